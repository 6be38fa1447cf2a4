// The symmetries of a tiling puzzle, as permutations of its exact-cover problem.
#pragma once

#include <vector>

#include "tile/placements.h"

namespace quadrille::tile {

/// The image of each item and of each option.
struct Symmetry {
    std::vector<CoverIndex> items;
    std::vector<CoverIndex> options;
};

/// They form a group, with the identity first. No two move the cells alike.
[[nodiscard]] std::vector<Symmetry> find_symmetries(const Placements& placements);

}  // namespace quadrille::tile
