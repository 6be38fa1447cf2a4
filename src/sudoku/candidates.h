// The digits that each cell can still take, at any size.
#pragma once

#include <vector>

#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// A set for each cell. A cell that is settled has just its digit.
using Candidates = std::vector<DigitSet>;

/// What each cell allows, less the givens of its peers. Givens that clash leave each other nothing.
[[nodiscard]] Candidates candidates_of(const Puzzle& puzzle);

/// Applies naked and hidden singles until none is left. False if they lead to a contradiction.
[[nodiscard]] bool settle_singles(Geometry geometry, Candidates& candidates);

/// The cells that have one candidate.
[[nodiscard]] Grid settled_cells(Geometry geometry, const Candidates& candidates);

}  // namespace quadrille::sudoku
