// The server's sockets and limits, with a stand-in for the routes. Each test talks to a server of its own on loopback.
#include "web/server.h"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <thread>

#include "support/process.h"

namespace quadrille::web {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;
using testing::StartsWith;

class Client {
public:
    explicit Client(std::uint16_t port) {
        const sockaddr_in address{
            .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
        EXPECT_EQ(::connect(socket_, static_cast<const sockaddr*>(static_cast<const void*>(&address)), sizeof address),
                  0);
    }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() { ::close(socket_); }

    void send(std::string_view bytes) const {
        EXPECT_EQ(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
    }

    /// Empty once the server has closed the connection.
    [[nodiscard]] std::string read_some() const {
        std::string bytes(4096, '\0');
        bytes.resize(std::max<ssize_t>(0, ::recv(socket_, bytes.data(), bytes.size(), 0)));
        return bytes;
    }

    [[nodiscard]] std::string read_all() const {
        std::string bytes;
        for (std::string piece = read_some(); !piece.empty(); piece = read_some()) bytes += piece;
        return bytes;
    }

private:
    int socket_ = ::socket(AF_INET, SOCK_STREAM, 0);
};

/// Echoes each request, but for `/slow`, which works until it is cancelled.
class EchoServer {
public:
    explicit EchoServer(const ConnectionLimits& limits = {}) : server_({.limits = limits}) {
        thread_ = std::thread([this] {
            server_.run(
                [this](const Request& request, const std::atomic<bool>& cancel) { return echo(request, cancel); },
                stop_);
        });
    }
    EchoServer(const EchoServer&) = delete;
    EchoServer& operator=(const EchoServer&) = delete;
    ~EchoServer() {
        stop_ = true;
        thread_.join();
    }

    [[nodiscard]] std::uint16_t port() const { return server_.port(); }

    [[nodiscard]] std::string exchange(std::string_view bytes) const {
        const Client client(port());
        client.send(bytes);
        return client.read_all();
    }

    void wait_for_slow_requests(int count) const {
        while (slow_requests_ != count) std::this_thread::sleep_for(1ms);
    }

private:
    Response echo(const Request& request, const std::atomic<bool>& cancel) {
        if (request.target == "/slow") {
            ++slow_requests_;
            while (!cancel) std::this_thread::sleep_for(5ms);
            --slow_requests_;
        }
        return {.body = request.host + request.target + request.body};
    }

    Server server_;
    std::atomic<bool> stop_ = false;
    std::atomic<int> slow_requests_ = 0;
    std::thread thread_;
};

std::string last_request(const std::string& start, const std::string& headers = "", const std::string& body = "") {
    return start + " HTTP/1.1\r\nHost: h\r\nConnection: close\r\n" + headers + "\r\n" + body;
}

std::string post_of(const std::string& body) {
    return last_request("POST /", "Content-Length: " + std::to_string(body.size()) + "\r\n", body);
}

TEST(Server, AnswersSeveralRequestsOnOneConnectionInOrder) {
    const std::string answers = EchoServer().exchange("GET /first HTTP/1.1\r\nHost: h\r\n\r\n" + post_of("second"));
    EXPECT_THAT(answers, testing::HasSubstr("\r\n\r\nh/firstHTTP/1.1 200 OK"));
    EXPECT_THAT(answers, EndsWith("\r\n\r\nh/second"));
}

TEST(Server, SpeaksTheRestOfHttpThatClientsUse) {
    const EchoServer server;
    EXPECT_THAT(server.exchange(last_request("HEAD /")),
                AllOf(testing::HasSubstr("Content-Length: 2\r\n"), EndsWith("\r\n\r\n")));
    EXPECT_THAT(server.exchange(last_request("POST /", "Transfer-Encoding: chunked\r\n", "2\r\nab\r\n0\r\n\r\n")),
                EndsWith("h/ab"));
    EXPECT_THAT(server.exchange(last_request("GET /", "Host: again\r\n")), EndsWith("h, again/"));
    const Client client(server.port());
    client.send(last_request("POST /", "Expect: 100-continue\r\nContent-Length: 2\r\n"));
    EXPECT_THAT(client.read_some(), StartsWith("HTTP/1.1 100"));
    client.send("ab");
    EXPECT_THAT(client.read_all(), EndsWith("h/ab"));
}

TEST(Server, RefusesWhatIsTooLargeOrIsNotHttp) {
    const EchoServer server({.header_bytes = 1024, .body_bytes = 16});
    EXPECT_THAT(server.exchange(post_of(std::string(16, 'x'))), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(server.exchange(post_of(std::string(17, 'x'))), StartsWith("HTTP/1.1 413"));
    EXPECT_THAT(server.exchange(post_of(std::string(1'000'000, 'x'))), StartsWith("HTTP/1.1 413"));
    EXPECT_THAT(server.exchange(last_request("POST /", "Transfer-Encoding: chunked\r\n",
                                             "11\r\n" + std::string(17, 'x') + "\r\n0\r\n\r\n")),
                StartsWith("HTTP/1.1 413"));
    EXPECT_THAT(server.exchange(last_request("GET /", "Long: " + std::string(5000, 'x') + "\r\n")),
                StartsWith("HTTP/1.1 431"));
    EXPECT_THAT(server.exchange("hello\r\n\r\n"), AllOf(StartsWith("HTTP/1.1 400"), testing::HasSubstr("{\"error\":")));
}

TEST(Server, DoesNotWaitForEver) {
    const EchoServer server({.patience = 300ms});
    EXPECT_THAT(server.exchange("GET / HTTP/1.1\r\nHo"), StartsWith("HTTP/1.1 408"));
    EXPECT_EQ(Client(server.port()).read_all(), "");
}

TEST(Server, TurnsAwayConnectionsPastItsLimit) {
    const EchoServer server({.connections = 1});
    const Client first(server.port());
    EXPECT_THAT(server.exchange(last_request("GET /")), StartsWith("HTTP/1.1 503"));
    first.send(last_request("GET /"));
    EXPECT_THAT(first.read_all(), StartsWith("HTTP/1.1 200"));
}

TEST(Server, SlowWorkHoldsNobodyUpAndEndsWhenItsClientLeavesOrTheServerStops) {
    std::optional<Client> staying;
    const EchoServer server;
    staying.emplace(server.port()).send(last_request("GET /slow"));
    {
        const Client leaving(server.port());
        leaving.send(last_request("GET /slow"));
        server.wait_for_slow_requests(2);
        EXPECT_THAT(server.exchange(last_request("GET /quick")), EndsWith("h/quick"));
    }
    server.wait_for_slow_requests(1);
}

TEST(ServeCommand, PrintsItsAddressAndStopsOnCtrlC) {
    tests::Process program(tests::quadrille_words({"serve", "--port", "0"}));
    const std::string address = program.read_line();
    ASSERT_THAT(address, testing::MatchesRegex("http://127.0.0.1:[0-9]+/"));
    const Client client(static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1))));
    client.send("GET / HTTP/1.0\r\nHost: localhost\r\n\r\n");
    EXPECT_THAT(client.read_all(), testing::HasSubstr("<title>Quadrille"));
    program.signal(SIGINT);
    EXPECT_EQ(program.wait().status, 130);
}

TEST(ServeCommand, SaysWhenItsPortIsInUse) {
    const Server other({});
    const tests::Finished finished = tests::run_quadrille({"serve", "--port", std::to_string(other.port())});
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, testing::HasSubstr("the port is in use"));
}

}  // namespace
}  // namespace quadrille::web
