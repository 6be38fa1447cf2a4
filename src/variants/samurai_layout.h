// Where the five grids of a samurai stand.
#pragma once

#include <array>

#include "quadrille/geometry.h"

namespace quadrille::variants {

/// Four grids with boxes of this shape, each with one corner box in a fifth; ascending.
[[nodiscard]] inline std::array<Corner, 5> samurai_corners(Geometry grid) {
    const int down = grid.side() - grid.box_rows();
    const int across = grid.side() - grid.box_columns();
    return {{{0, 0}, {0, 2 * across}, {down, across}, {2 * down, 0}, {2 * down, 2 * across}}};
}

}  // namespace quadrille::variants
