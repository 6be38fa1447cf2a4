// What the server offers, and what it will not go past.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace quadrille::web {

/// A pack may take this many times as long as any other request.
inline constexpr double pack_time_factor = 3;

/// A request that is not answered in this time has to wait for one of a few places, which bounds the memory in use.
inline constexpr double quick_request_seconds = 0.05;
inline constexpr int long_requests_for_each_thread = 2;
inline constexpr int fewest_long_requests = 4;
inline constexpr std::size_t max_cover_memory = std::size_t{128} << 20;
inline constexpr std::size_t max_answer_bytes = std::size_t{16} << 20;

struct ConnectionLimits {
    std::size_t connections = 256;
    std::uint32_t header_bytes = 16 * 1024;
    std::uint64_t body_bytes = std::uint64_t{256} * 1024;
    /// For a client to send a request's head, to send its body, or to take a response.
    std::chrono::milliseconds patience{15'000};
};

}  // namespace quadrille::web
