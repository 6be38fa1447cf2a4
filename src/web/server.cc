// One thread does all the reading and writing. Each request is worked out on a thread of its own, so a hard puzzle
// shares the processor with other requests instead of standing in front of them; the limit on connections bounds the
// threads, and the router the long work. This is the only file that includes Beast, which is slow to compile.
#include "web/server.h"

#include <fmt/core.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <optional>
#include <ranges>
#include <thread>
#include <vector>

#include "base/message.h"

namespace quadrille::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::beast::bind_front_handler;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using HttpRequest = http::request<http::string_body>;
using HttpResponse = http::response<http::string_body>;

/// How often deadlines and the stop flag are looked at.
constexpr std::chrono::milliseconds round_interval{100};
/// A client may close its sending side and still want its answer, so quick work is never cancelled for that.
constexpr std::chrono::milliseconds work_never_cancelled{1000};
/// Closing with input unread resets the connection, which can destroy the response. So input is drained for a while.
constexpr std::chrono::milliseconds drain_time{2000};

constexpr const char* content_policy =
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Repeats are joined, which no valid Host or Origin survives.
std::string header_of(const HttpRequest& message, http::field name) {
    const auto [first, last] = message.equal_range(name);
    return base::listed(std::ranges::subrange(first, last), [](const auto& line) { return std::string(line.value()); });
}

Request from_http(HttpRequest& message) {
    return {.method = std::string(message.method_string()),
            .target = std::string(message.target()),
            .host = header_of(message, http::field::host),
            .origin = header_of(message, http::field::origin),
            .body = std::move(message.body())};
}

HttpResponse to_http(Response response) {
    HttpResponse message;
    message.result(static_cast<unsigned>(response.code));
    message.set(http::field::content_type, response.content_type);
    message.set(http::field::cache_control, "no-store");
    message.set("Content-Security-Policy", content_policy);
    message.set("X-Content-Type-Options", "nosniff");
    message.set("Cross-Origin-Resource-Policy", "same-origin");
    for (const auto& [name, value] : response.headers) message.insert(name, value);
    message.body() = std::move(response.body);
    message.prepare_payload();
    return message;
}

}  // namespace

/// Lives for as long as one of its operations is pending.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Tcp::socket socket, const ServerOptions& options, const Responder& responder)
        : socket_(std::move(socket)),
          limits_(options.limits),
          origins_(options.origins),
          responder_(responder),
          input_(limits_.header_bytes + limits_.body_bytes) {}

    void read_request() {
        parser_.emplace();
        parser_->header_limit(limits_.header_bytes);
        parser_->body_limit(limits_.body_bytes);
        enter(Phase::reading, limits_.patience);
        http::async_read_header(socket_, input_, *parser_, then(&Connection::on_head));
    }

    /// Answers with an error, and ends the connection.
    void refuse(Code code, std::string_view cause) { send(error_response(code, cause), false); }

    /// Enforces the deadline of whatever the connection is doing.
    void look_at_clock() {
        if (Clock::now() < deadline_) return;
        if (phase_ == Phase::working) {
            if (has_client_left()) cancel_ = true;
        } else if (phase_ == Phase::reading && parser_->got_some()) {
            error_code ignored;
            socket_.cancel(ignored);
        } else {
            close();
        }
    }

    void close() {
        cancel_ = true;
        error_code ignored;
        socket_.close(ignored);
    }

private:
    enum class Phase : std::uint8_t { reading, working, writing };
    using Step = void (Connection::*)(error_code);

    /// A completion handler. Having one type for them all keeps Beast's templates from multiplying.
    std::function<void(error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](error_code error, std::size_t /*bytes*/) { (*self.*step)(error); };
    }

    void enter(Phase phase, std::chrono::milliseconds allowance) {
        phase_ = phase;
        deadline_ = Clock::now() + allowance;
    }

    void on_head(error_code error) {
        if (error) return fail_to_read(error);
        // Boost 1.74 forgets its limit when a whole request arrives in one piece.
        if (parser_->content_length().value_or(0) > limits_.body_bytes) return fail_to_read(http::error::body_limit);
        enter(Phase::reading, limits_.patience);
        if (!boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) return read_body({});
        static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
        asio::async_write(socket_, asio::buffer(go_on.data(), go_on.size()), then(&Connection::read_body));
    }

    void read_body(error_code error) {
        if (!error) http::async_read(socket_, input_, *parser_, then(&Connection::on_request));
    }

    void fail_to_read(error_code error) {
        if (!socket_.is_open() || !parser_->got_some()) return;
        if (error == http::error::body_limit || error == http::error::buffer_overflow) {
            refuse(Code::content_too_large,
                   fmt::format("the request is larger than {} KiB", limits_.body_bytes / 1024));
        } else if (error == http::error::header_limit) {
            refuse(Code::headers_too_large,
                   fmt::format("the headers are larger than {} KiB", limits_.header_bytes / 1024));
        } else if (error == asio::error::operation_aborted) {
            refuse(Code::request_timeout, "the request took too long to arrive");
        } else {
            refuse(Code::bad_request, "the request is not valid HTTP: " + error.message());
        }
    }

    void on_request(error_code error) {
        if (error) return fail_to_read(error);
        enter(Phase::working, work_never_cancelled);
        cancel_ = !socket_.is_open();
        // Holding this executor keeps the event loop running until the answer is back.
        auto loop = asio::prefer(socket_.get_executor(), asio::execution::outstanding_work.tracked);
        try {
            worker_ = std::thread([self = shared_from_this(), loop, request = from_http(parser_->get())]() mutable {
                Response response = self->responder_(request, self->cancel_);
                asio::post(loop, bind_front_handler(&Connection::on_response, std::move(self), std::move(response)));
            });
        } catch (const std::system_error&) {
            refuse(Code::unavailable, "the server is too busy; try again soon");
        }
    }

    void on_response(Response response) {
        worker_.join();
        send(std::move(response), parser_->keep_alive());
    }

    void send(Response response, bool keep_alive) {
        if (parser_) origins_.share(header_of(parser_->get(), http::field::origin), response);
        output_ = to_http(std::move(response));
        if (parser_ && parser_->is_header_done()) {
            output_.version(parser_->get().version());
            if (parser_->get().method() == http::verb::head) output_.body().clear();
        }
        output_.keep_alive(keep_alive);
        enter(Phase::writing, limits_.patience);
        http::async_write(socket_, output_, then(&Connection::on_sent));
    }

    void on_sent(error_code error) {
        if (error) return;
        const bool keep_alive = output_.keep_alive();
        output_ = {};
        if (keep_alive) return read_request();
        socket_.shutdown(Tcp::socket::shutdown_send, error);
        enter(Phase::writing, drain_time);
        drain(error);
    }

    void drain(error_code error) {
        if (!error) socket_.async_read_some(asio::buffer(drained_), then(&Connection::drain));
    }

    bool has_client_left() {
        char next = 0;
        const ssize_t count = ::recv(socket_.native_handle(), &next, 1, MSG_PEEK | MSG_DONTWAIT);
        return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    }

    Tcp::socket socket_;
    const ConnectionLimits& limits_;
    const OriginPolicy& origins_;
    const Responder& responder_;
    Phase phase_ = Phase::reading;
    Clock::time_point deadline_;
    boost::beast::flat_buffer input_;
    std::optional<http::request_parser<http::string_body>> parser_;
    HttpResponse output_;
    std::array<char, 4096> drained_{};
    std::atomic<bool> cancel_ = false;
    std::thread worker_;
};

Tcp::endpoint find_endpoint(asio::io_context& loop, const ServerOptions& options) {
    error_code error;
    const asio::ip::address address = asio::ip::make_address(options.host, error);
    if (!error) return {address, options.port};
    const auto found = Tcp::resolver(loop).resolve(options.host, std::to_string(options.port), {}, error);
    if (error || found.empty()) throw Error("cannot find the host " + base::quoted(options.host));
    return *found.begin();
}

class Server::Listener {
public:
    explicit Listener(const ServerOptions& options) : options_(options) {
        const Tcp::endpoint wanted = find_endpoint(loop_, options);
        try {
            acceptor_ = Tcp::acceptor(loop_, wanted);
        } catch (const boost::system::system_error& error) {
            const std::string cause =
                error.code() == asio::error::address_in_use
                    ? "the port is in use; choose another with --port, or --port 0 for any free one"
                    : error.code().message();
            throw Error(fmt::format("cannot listen on {} port {}: {}", options.host, options.port, cause));
        }
        endpoint_ = acceptor_.local_endpoint();
    }

    [[nodiscard]] const Tcp::endpoint& endpoint() const { return endpoint_; }

    void run(Responder responder, const std::atomic<bool>& stop) {
        responder_ = std::move(responder);
        while (!stop) {
            // A failed accept, such as one for want of descriptors, is tried again only here, so that it cannot spin.
            if (!is_accepting_) accept();
            run_one_round();
            for_each_connection(&Connection::look_at_clock);
        }
        acceptor_.close();
        for_each_connection(&Connection::close);
        loop_.run();
    }

private:
    void run_one_round() {
        const auto keep_running = asio::make_work_guard(loop_);
        loop_.restart();
        loop_.run_for(round_interval);
        loop_.restart();
    }

    void for_each_connection(void (Connection::*action)()) {
        for (const std::weak_ptr<Connection>& handle : connections_) {
            if (const std::shared_ptr<Connection> connection = handle.lock()) (*connection.*action)();
        }
    }

    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept(bind_front_handler(&Listener::on_accept, this));
    }

    void on_accept(error_code error, Tcp::socket socket) {
        is_accepting_ = false;
        if (error || !acceptor_.is_open()) return;
        accept();
        std::erase_if(connections_, [](const std::weak_ptr<Connection>& handle) { return handle.expired(); });
        const std::size_t open = connections_.size();
        // Refusing politely holds a connection too, so that has a limit of its own.
        if (open >= 2 * options_.limits.connections) return;
        socket.set_option(Tcp::no_delay(true), error);
        const auto connection = std::make_shared<Connection>(std::move(socket), options_, responder_);
        connections_.push_back(connection);
        if (open < options_.limits.connections) return connection->read_request();
        connection->refuse(Code::unavailable, "the server has too many connections; try again soon");
    }

    ServerOptions options_;
    Responder responder_;
    asio::io_context loop_;
    Tcp::acceptor acceptor_{loop_};
    Tcp::endpoint endpoint_;
    bool is_accepting_ = false;
    std::vector<std::weak_ptr<Connection>> connections_;
};

Server::Server(const ServerOptions& options) : listener_(std::make_unique<Listener>(options)) {}

Server::~Server() = default;

std::uint16_t Server::port() const { return listener_->endpoint().port(); }

std::string Server::address() const {
    const asio::ip::address bound = listener_->endpoint().address();
    if (bound.is_v6())
        return fmt::format("http://[{}]:{}/", bound.is_unspecified() ? "::1" : bound.to_string(), port());
    return fmt::format("http://{}:{}/", bound.is_unspecified() ? "127.0.0.1" : bound.to_string(), port());
}

bool Server::is_local() const { return listener_->endpoint().address().is_loopback(); }

void Server::run(Responder responder, const std::atomic<bool>& stop) { listener_->run(std::move(responder), stop); }

}  // namespace quadrille::web
