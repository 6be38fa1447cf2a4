// One lane of a block, seen from scalar code.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "lanes/kernel.h"

namespace quadrille::lanes {

/// A state's place in its search tree, from left to right. It is the middle of the range that its subtree takes, so
/// its lowest set bit is half that range:
///
///                1000
///         0100          1100
///     0010    0110  1010    1110
using Rank = std::uint64_t;

inline constexpr Rank root_rank = Rank{1} << 63;

/// How far a state's two parts are from it. 0 if it is too deep for them to be told apart.
constexpr Rank step_below(Rank rank) { return (rank & (~rank + 1)) / 2; }

class State {
public:
    State(std::uint16_t* block, std::size_t lane_count, std::size_t lane)
        : fields_(block + lane), stride_(lane_count) {}

    [[nodiscard]] std::size_t owner() const { return field(owner_field); }

    [[nodiscard]] Rank rank() const {
        Rank rank = 0;
        for (std::size_t word = 0; word < rank_words; ++word) rank |= Rank{field(rank_field + word)} << 16 * word;
        return rank;
    }

    void set_rank(Rank rank) const {
        for (std::size_t word = 0; word < rank_words; ++word) {
            field(rank_field + word) = static_cast<std::uint16_t>(rank >> 16 * word);
        }
    }

    [[nodiscard]] std::array<std::uint16_t, cell_count> masks() const {
        std::array<std::uint16_t, cell_count> masks;
        for (std::size_t cell = 0; cell < cell_count; ++cell) masks[cell] = field(cell);
        return masks;
    }

private:
    [[nodiscard]] std::uint16_t& field(std::size_t index) const { return fields_[index * stride_]; }

    std::uint16_t* fields_;
    std::size_t stride_;
};

}  // namespace quadrille::lanes
