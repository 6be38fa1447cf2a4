// Random symmetries of Sudoku, which change how a puzzle looks and not how many solutions it has.
#pragma once

#include <array>

#include "base/random.h"
#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// Reorders bands, stacks and the lines inside them, and may transpose if the boxes are square.
class CellShuffle {
public:
    CellShuffle(Geometry geometry, base::Random& random);

    /// Both point to a value for each cell.
    template <class Value>
    void apply(const Value* from, Value* to) const {
        for (int row = 0, side = side_; row < side; ++row) {
            const Value* const line = from + rows_[row];
            for (int column = 0; column < side; ++column) *to++ = line[columns_[column]];
        }
    }

private:
    int side_;
    /// A cell is taken from the sum of its row's entry and its column's.
    std::array<int, Geometry::max_side> rows_{};
    std::array<int, Geometry::max_side> columns_{};
};

/// Shuffles the cells, and relabels the digits.
class Isomorphism {
public:
    /// Uniform over all such symmetries.
    Isomorphism(Geometry geometry, base::Random& random);

    [[nodiscard]] Grid operator()(const Grid& grid) const;
    [[nodiscard]] Puzzle operator()(const Puzzle& puzzle) const;

private:
    CellShuffle cells_;
    /// What each digit becomes; 0 stays 0.
    std::array<Digit, Geometry::max_side + 1> labels_{};
};

}  // namespace quadrille::sudoku
