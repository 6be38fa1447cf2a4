// Keeps other web sites from using the server through the player's browser.
#pragma once

#include <string>
#include <vector>

#include "web/exchange.h"

namespace quadrille::web {

/// What the Host header may name, besides `localhost` and the loopback addresses. Any port goes, as a tunnel changes
/// it.
struct HostPolicy {
    /// Any numeric address. Unlike a name, nobody else can point one at this machine.
    bool any_address = false;
    std::vector<std::string> names{};
};

/// The other sites whose pages may use the server.
class OriginPolicy {
public:
    OriginPolicy() = default;
    /// Each is a scheme, a host and perhaps a port, or `*` for any site. Throws Error for anything else.
    explicit OriginPolicy(const std::vector<std::string>& origins);

    [[nodiscard]] bool allows(std::string_view origin) const;
    /// Adds the headers without which a browser keeps the response from a page of that origin, if it is allowed.
    void share(std::string_view origin, Response& response) const;

private:
    std::vector<std::string> origins_;
};

/// Throws a Refusal unless the Host is allowed, and the Origin, if there is one, is allowed or is that same host and
/// port.
void check_sender(const HostPolicy& hosts, const OriginPolicy& origins, const Request& request);

/// The answer to a browser that asks whether a page may send its request.
[[nodiscard]] Response preflight_response(std::string_view method);

}  // namespace quadrille::web
