#include "web/origin_check.h"

#include <arpa/inet.h>
#include <netinet/in.h>

#include <algorithm>
#include <optional>

#include "base/message.h"
#include "base/number.h"
#include "io/text.h"

namespace quadrille::web {
namespace {

bool same_name(std::string_view first, std::string_view second) { return io::lowered(first) == io::lowered(second); }

std::string_view without_port(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    const bool has_port = colon != std::string_view::npos && base::parse_number<std::uint16_t>(host.substr(colon + 1));
    return has_port ? host.substr(0, colon) : host;
}

/// Nothing if `host` is not a numeric address.
std::optional<bool> is_loopback_address(std::string_view host) {
    if (host.starts_with('[') && host.ends_with(']')) {
        in6_addr address{};
        if (inet_pton(AF_INET6, std::string(host.substr(1, host.size() - 2)).c_str(), &address) != 1)
            return std::nullopt;
        return std::ranges::equal(address.s6_addr, in6addr_loopback.s6_addr);
    }
    in_addr address{};
    if (inet_pton(AF_INET, std::string(host).c_str(), &address) != 1) return std::nullopt;
    return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

bool allows_host(const HostPolicy& policy, std::string_view host) {
    const auto is_host = [host](std::string_view name) { return same_name(name, host); };
    if (is_host("localhost") || std::ranges::any_of(policy.names, is_host)) return true;
    const std::optional<bool> is_loopback = is_loopback_address(host);
    return is_loopback.has_value() && (*is_loopback || policy.any_address);
}

}  // namespace

void check_sender(const HostPolicy& policy, const Request& request) {
    const std::string& host = request.host;
    if (host.empty()) throw Refusal(Code::bad_request, "the request needs one Host header");
    if (!allows_host(policy, without_port(host))) {
        throw Refusal(Code::forbidden, "this server does not answer to " + base::quoted(host) + "; see --allow-host");
    }
    const std::string& origin = request.origin;
    if (!origin.empty() && !same_name(origin, "http://" + host) && !same_name(origin, "https://" + host)) {
        throw Refusal(Code::forbidden, "a page at " + base::quoted(origin) + " may not use this server");
    }
}

}  // namespace quadrille::web
