// The largest grid that the human techniques take.
#pragma once

#include <fmt/core.h>

#include "quadrille/error.h"
#include "quadrille/grade.h"

namespace quadrille::logic {

/// Throws Error above `max_graded_side`.
inline void check_size(Geometry geometry) {
    if (geometry.side() <= max_graded_side) return;
    throw Error(fmt::format("a {0}x{0} grid is too large for the human techniques, which go up to {1}x{1}",
                            geometry.side(), max_graded_side));
}

}  // namespace quadrille::logic
