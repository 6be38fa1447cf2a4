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

/// Throws a Refusal unless the Host is allowed, and the Origin, if there is one, is that same host and port.
void check_sender(const HostPolicy& policy, const Request& request);

}  // namespace quadrille::web
