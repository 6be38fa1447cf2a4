// The law of leftovers. Some lines side by side hold every digit equally often, and so do as many regions. Without the
// cells that they share, what is left of the lines has the same digits as what is left of the regions.
#pragma once

#include <array>
#include <vector>

#include "logic/variant/finders/search.h"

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
    static bool try_balance(Search& search, const Balance& balance);

    const Network& network_;
    /// By the cells of one side.
    std::array<std::vector<Balance>, most_cells + 1> balances_;
};

}  // namespace quadrille::logic::variant
