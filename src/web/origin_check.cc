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

/// As a browser writes it: in lower case, with no slash at the end and no default port.
std::string parse_origin(std::string_view text) {
    std::string origin = io::lowered(text);
    if (origin == "*") return origin;
    if (origin.ends_with('/')) origin.pop_back();
    const std::size_t scheme_end = origin.find("://");
    const std::string host = scheme_end == std::string::npos ? "" : origin.substr(scheme_end + 3);
    const std::string_view name = without_port(host);
    const bool is_name = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-._") == std::string_view::npos;
    if (scheme_end == 0 || name.empty() || !(is_name || is_loopback_address(name).has_value())) {
        throw Error(
            "`allow_origin` takes * or a scheme, a host and perhaps a port, as in http://localhost:5173, and not " +
            base::quoted(text));
    }
    const bool has_default_port = (origin.starts_with("http:") && host.ends_with(":80")) ||
                                  (origin.starts_with("https:") && host.ends_with(":443"));
    return has_default_port ? origin.substr(0, origin.rfind(':')) : origin;
}

}  // namespace

OriginPolicy::OriginPolicy(const std::vector<std::string>& origins) {
    for (const std::string& origin : origins) origins_.push_back(parse_origin(origin));
}

bool OriginPolicy::allows(std::string_view origin) const {
    const auto matches = [origin](std::string_view allowed) { return allowed == "*" || same_name(allowed, origin); };
    return !origin.empty() && std::ranges::any_of(origins_, matches);
}

void OriginPolicy::share(std::string_view origin, Response& response) const {
    if (!allows(origin)) return;
    response.headers.emplace_back("Access-Control-Allow-Origin", origin);
    response.headers.emplace_back("Access-Control-Expose-Headers", "Content-Disposition, Quadrille-Message");
    response.headers.emplace_back("Vary", "Origin");
}

Response preflight_response(std::string_view method) {
    return {.content_type = "text/plain",
            .headers = {{"Access-Control-Allow-Methods", std::string(method)},
                        {"Access-Control-Allow-Headers", "*"},
                        {"Access-Control-Max-Age", "600"},
                        // Chromium asks for this before a public site may reach a local server.
                        {"Access-Control-Allow-Private-Network", "true"}}};
}

void check_sender(const HostPolicy& hosts, const OriginPolicy& origins, const Request& request) {
    const std::string& host = request.host;
    if (host.empty()) throw Refusal(Code::bad_request, "the request needs one Host header");
    if (!allows_host(hosts, without_port(host))) {
        throw Refusal(Code::forbidden, "this server does not answer to " + base::quoted(host) + "; see --allow-host");
    }
    const std::string& origin = request.origin;
    const bool is_own = origin.empty() || same_name(origin, "http://" + host) || same_name(origin, "https://" + host);
    if (!is_own && !origins.allows(origin)) {
        throw Refusal(Code::forbidden,
                      "a page at " + base::quoted(origin) + " may not use this server; see --allow-origin");
    }
}

}  // namespace quadrille::web
