// The primitives of generic/algorithm.h in plain vector arithmetic, for any lane_count and any processor. Like that
// file, this one is included inside a namespace.

// A WebAssembly module cannot choose its instructions at run time, so this is its only kernel.
#if defined(__wasm_simd128__)
#include "lanes/layers/simd128.h"
#else

using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline LaneSet lanes_equal(Lanes a, Lanes b) {
    LaneSet equal = 0;
    for (std::size_t lane = 0; lane < lane_count; ++lane) equal |= static_cast<LaneSet>(a[lane] == b[lane]) << lane;
    return equal;
}

inline Lanes minus_or_zero(Lanes a, Lanes b) { return a < b ? Lanes{} : a - b; }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) { return (a & b) == 0 ? Lanes{} : value; }

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    Lanes found{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) found[lane] = table[index[lane]];
    return found;
}

inline Lanes count_digits(Lanes masks) {
    const Lanes pairs = masks - (masks >> 1 & 0x55);
    const Lanes nibbles = (pairs & 0x133) + (pairs >> 2 & 0x33);
    return (nibbles + (nibbles >> 4) + (nibbles >> 8)) & 0xF;
}

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    std::array<std::uint16_t, lane_count> groups;
    for (std::size_t lane = 0; lane < lane_count; lane += 8) std::memcpy(&groups[lane], grids[lane] + offset, 16);
    Lanes value;
    std::memcpy(&value, groups.data(), sizeof value);
    return value;
}

class Router {
public:
    Router(Lanes source, Lanes filled) : source_(source), filled_(filled) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        Lanes moved{};
        for (std::size_t lane = 0; lane < lane_count; ++lane) moved[lane] = from[source_[lane]];
        return (moved & filled_) | (old & ~filled_);
    }

private:
    Lanes source_;
    Lanes filled_;
};

// The primitives of generic/slices/algorithm.h.
namespace slices {

constexpr std::size_t slice_bytes = 16;
using Slice = std::uint64_t __attribute__((vector_size(slice_bytes)));
using Bytes = std::uint8_t __attribute__((vector_size(slice_bytes)));

inline Slice but_not(Slice a, Slice b) { return a & ~b; }

inline Slice in_register(Slice slice) { return slice; }

[[gnu::noinline]] inline Slice shuffle_bytes(Slice table, Slice index) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, slice_bytes>>(table);
    std::uint64_t low = 0;
    std::uint64_t high = 0;
#pragma GCC unroll 8
    for (unsigned shift = 0; shift < 64; shift += 8) {
        low |= std::uint64_t{bytes[index[0] >> shift & 15]} << shift;
        high |= std::uint64_t{bytes[index[1] >> shift & 15]} << shift;
    }
    return Slice{low, high};
}

inline std::uint32_t top_bits(Slice slice) {
    // The product has the top bit of each byte in its own top byte.
    constexpr std::uint64_t tops = 0x8080'8080'8080'8080;
    constexpr std::uint64_t gather = 0x0002'0408'1020'4081;
    return static_cast<std::uint32_t>((slice[0] & tops) * gather >> 56 | (slice[1] & tops) * gather >> 56 << 8);
}

}  // namespace slices

#endif
