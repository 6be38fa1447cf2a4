// Putting a matrix in a good order.
//
// A sweep covers the items one after another. What is left to do at each step then differs only along a frontier: the
// items that options of the covered ones can reach. The narrower that is, the fewer distinct subproblems there are.
#pragma once

#include "cover/matrix.h"

namespace quadrille::cover {

/// Sorts the options by their first primary item, so that each item's options lie close together. Not for weights.
[[nodiscard]] Matrix group_options(Matrix matrix);

/// The matrix with its primary items in the order given, or in one that has a clearly narrower frontier.
[[nodiscard]] Matrix order_for_sweep(const Matrix& matrix);

/// The most consecutive primary items that one option spans.
[[nodiscard]] Index bandwidth(const Matrix& matrix);

}  // namespace quadrille::cover
