// Checking a solution to an exact-cover problem, with no solver.
#pragma once

#include <span>

#include "quadrille/cover.h"

namespace quadrille::compare {

/// Whether these options are distinct, use each primary item within its bounds, and agree on every secondary item.
[[nodiscard]] bool is_cover(const CoverProblem& problem, std::span<const CoverIndex> options);

}  // namespace quadrille::compare
