// The HTTP server.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "web/exchange.h"
#include "web/limits.h"
#include "web/origin_check.h"

namespace quadrille::web {

/// Is called on a thread of its own for each request, and must not throw. The flag is set once no answer is wanted.
using Responder = std::function<Response(const Request&, const std::atomic<bool>& cancel)>;

struct ServerOptions {
    std::string host = "127.0.0.1";
    /// 0 picks a free one.
    std::uint16_t port = 0;
    ConnectionLimits limits{};
    /// Their pages may read every response, even the refusal of a request that is too large.
    OriginPolicy origins{};
};

class Server {
public:
    /// Starts to listen. Throws Error if the address is unknown or the port is taken.
    explicit Server(const ServerOptions& options);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] std::uint16_t port() const;
    /// Where to point a browser on this machine, as in `http://127.0.0.1:8080/`.
    [[nodiscard]] std::string address() const;
    /// Whether only this machine can connect.
    [[nodiscard]] bool is_local() const;

    /// Serves until `stop` is set, then cancels the work in hand and waits for it to end. Call it once.
    void run(Responder responder, const std::atomic<bool>& stop);

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace quadrille::web
