// Random full grids.
#pragma once

#include "base/random.h"
#include "generate/counted_search.h"
#include "quadrille/budget.h"
#include "quadrille/grid.h"

namespace quadrille::generator {

/// Fills by randomised backtracking, then shuffles the lines, so that no place in the grid is special. Every grid can
/// come out, and equivalent grids are equally likely. Use one for each thread.
class Filler {
public:
    explicit Filler(Geometry geometry) : geometry_(geometry), search_(geometry) {}

    /// False if the budget ran out, or after more dead ends than chance can account for.
    [[nodiscard]] bool fill(Grid& grid, base::Random& random, const Budget& budget = {});
    /// Fills the empty cells of a grid that has some solution. False if that proved hard.
    bool complete(Grid& grid, base::Random& random);

private:
    Geometry geometry_;
    CountedSearch search_;
    Grid unshuffled_;
};

}  // namespace quadrille::generator
