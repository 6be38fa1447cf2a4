// Telling when two puzzles are the same but for relabelling and turning.
#pragma once

#include "quadrille/grid.h"

namespace quadrille {

/// The least of all equivalent grids, read row by row with an empty cell lowest. Throws Error above 9x9.
[[nodiscard]] Grid canonical_form(const Grid& grid);

}  // namespace quadrille
