// The groups of cells that a symmetry makes clues together.
#pragma once

#include <span>
#include <vector>

#include "quadrille/generate.h"

namespace quadrille::generator {

/// Where a move takes each cell.
using CellMap = std::vector<Cell>;

/// Every move of the symmetry, starting with the one that moves nothing. Throws Error if the canvas lacks it.
[[nodiscard]] std::vector<CellMap> symmetry_maps(Geometry geometry, Symmetry symmetry);

class Orbits {
public:
    Orbits(Geometry geometry, Symmetry symmetry);

    [[nodiscard]] int count() const { return static_cast<int>(starts_.size()) - 1; }
    [[nodiscard]] std::span<const Cell> operator[](int orbit) const {
        return {cells_.data() + starts_[orbit], cells_.data() + starts_[orbit + 1]};
    }
    /// The numbers of clues within `range` that whole orbits can add up to, ascending.
    [[nodiscard]] std::vector<int> totals_within(Range<int> range) const;

private:
    /// Orbit by orbit.
    std::vector<Cell> cells_;
    std::vector<int> starts_{0};
};

}  // namespace quadrille::generator
