// Putting a matrix in a good order.
//
// A sweep covers the items one after another. What is left to do at each step then differs only along a frontier: the
// items that options of the covered ones can reach. The narrower that is, the fewer distinct subproblems there are.
#pragma once

#include "cover/matrix.h"

namespace quadrille::cover {

/// Sorts the options by their first primary item, so that each item's options lie close together. Not for weights.
[[nodiscard]] Matrix group_options(Matrix matrix);

struct SweepOrder {
    Matrix matrix;
    /// The options of an item reach no further than this many items from it, other than to a few that all options
    /// share.
    Index window;
};

/// Keeps the primary items in the order given, unless it finds one with a clearly narrower frontier.
[[nodiscard]] SweepOrder order_for_sweep(const Matrix& matrix);

/// The share of all items that is on the frontier at its widest, in the order given. There must be a primary item.
[[nodiscard]] double frontier_share(const Matrix& matrix);
/// Below this share, a sweep meets the same subproblems again in the end, however seldom it does at first.
inline constexpr double narrow_frontier = 0.25;

}  // namespace quadrille::cover
