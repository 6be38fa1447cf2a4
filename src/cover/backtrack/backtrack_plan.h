// Setting up a backtracker for a matrix: its order, its board and its share of the memory.
#pragma once

#include <cstdint>

#include "cover/engine.h"

namespace quadrille::cover {

enum class BoardKind : std::uint8_t { quickest, bits, sparse };

struct BacktrackStyle {
    /// A bit board that would not fit in memory gives way to a sparse one.
    BoardKind board = BoardKind::quickest;
    /// Cover the items in one sweep, and remember every subproblem.
    bool sweep = false;
};

[[nodiscard]] SearchPlan plan_backtracking(Matrix matrix, BacktrackStyle style, Purpose purpose,
                                           const CoverSettings& settings);

}  // namespace quadrille::cover
