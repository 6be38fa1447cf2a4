// The shapes of sets of cells.
#pragma once

#include <span>
#include <vector>

#include "variants/decorations.h"

namespace quadrille::variants {

[[nodiscard]] inline Spot centre_of(Geometry geometry, Cell cell) {
    return {geometry.column_of(cell) + 0.5, geometry.row_of(cell) + 0.5};
}

/// The corners of each loop of the boundary, moved `inset` into the cells.
[[nodiscard]] std::vector<std::vector<Spot>> outlines_of(Geometry geometry, std::span<const Cell> cells, double inset);

/// The first cell of each part that hangs together by sides, ascending.
[[nodiscard]] std::vector<Cell> first_of_each_part(Geometry geometry, std::span<const Cell> cells);

}  // namespace quadrille::variants
