// Random symmetries of Sudoku, which change how a puzzle looks and not how many solutions it has.
#pragma once

#include <vector>

#include "base/random.h"
#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// Relabels the digits, reorders bands, stacks and the lines inside them, and may transpose if the boxes are square.
class Isomorphism {
public:
    /// Uniform over all such symmetries.
    Isomorphism(Geometry geometry, base::Random& random);

    [[nodiscard]] Grid operator()(const Grid& grid) const;
    [[nodiscard]] Puzzle operator()(const Puzzle& puzzle) const;

private:
    /// The cell that each cell is taken from.
    std::vector<Cell> sources_;
    /// What each digit becomes; 0 stays 0.
    std::vector<Digit> labels_;
};

}  // namespace quadrille::sudoku
