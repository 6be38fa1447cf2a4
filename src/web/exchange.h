// A request and its response as plain data, so that only the server knows of sockets.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quadrille/error.h"

namespace quadrille::web {

enum class Code : std::uint16_t {
    ok = 200,
    bad_request = 400,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    request_timeout = 408,
    content_too_large = 413,
    unprocessable = 422,
    headers_too_large = 431,
    internal_error = 500,
    unavailable = 503,
};

struct Request {
    std::string method;
    /// The path, and perhaps a query.
    std::string target;
    /// The headers of those names; empty if absent.
    std::string host{};
    std::string origin{};
    std::string body{};
};

struct Response {
    Code code = Code::ok;
    std::string content_type = "application/json";
    std::string body{};
    std::vector<std::pair<std::string, std::string>> headers{};
    /// More time might give a better answer.
    bool is_cut_short = false;
};

/// `{"error": cause}`.
[[nodiscard]] Response error_response(Code code, std::string_view cause);

/// An Error with a status of its own. Any other Error is a bad request.
class Refusal : public Error {
public:
    Refusal(Code code, const std::string& cause) : Error(cause), code_(code) {}

    [[nodiscard]] Code code() const { return code_; }

private:
    Code code_;
};

}  // namespace quadrille::web
