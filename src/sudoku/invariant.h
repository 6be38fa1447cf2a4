// A cheap first test of equivalence.
#pragma once

#include <cstdint>

#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// A hash that equivalent grids share, at any size. Grids that are not equivalent seldom share it, but may.
[[nodiscard]] std::uint64_t invariant_of(const Grid& grid);

}  // namespace quadrille::sudoku
