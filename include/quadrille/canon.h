// Telling when two puzzles are the same but for relabelling and turning.
#pragma once

#include "quadrille/grid.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Larger grids have no canonical form here.
inline constexpr int max_canonical_side = 9;

/// The least of all equivalent grids, read row by row with an empty cell lowest. Grids are equivalent if one becomes
/// the other by relabelling digits, reordering bands, stacks and the lines inside them, and (if the boxes are square)
/// transposing. The grid need not have a solution. Throws Error above `max_canonical_side`.
[[nodiscard]] Grid canonical_form(const Grid& grid);

}  // namespace quadrille
#pragma GCC visibility pop
