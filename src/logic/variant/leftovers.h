// The law of leftovers. Some lines side by side hold every digit equally often, and so do as many regions. Without the
// cells that they share, what is left of the lines has the same digits as what is left of the regions.
#pragma once

#include <array>
#include <vector>

#include "logic/variant/search.h"

namespace quadrille::logic::variant {

class Leftovers {
public:
    /// Beyond this many cells a side, nearly every digit is possible on both.
    static constexpr int most_cells = 9;

    explicit Leftovers(const Network& network);

    /// The rung goes by the cells of one side. A finding's units are the lines and then the regions, and its cells are
    /// the lines' leftovers and then the regions'.
    bool find(Search& search) const;

private:
    struct Balance {
        SmallList<int, 8> units;
        std::array<CellList, 2> sides;
    };

    void add_runs(std::span<const int> lines, std::span<const int> regions);

    const Network& network_;
    /// Smallest first.
    std::vector<Balance> balances_;
};

/// What one side's leftovers have or may have, once the digits that fill a cell on both sides are paired off.
struct Leftover {
    Mask candidates = 0;
    Mask unpaired = 0;
};
std::array<Leftover, 2> leftovers_of(const State& state, const std::array<CellList, 2>& sides);

}  // namespace quadrille::logic::variant
