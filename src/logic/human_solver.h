// The rating scale's procedure: take the first step that the table offers, and start again at the top.
#pragma once

#include <functional>

#include "logic/board/position.h"
#include "logic/ladder.h"
#include "quadrille/grade.h"

namespace quadrille::logic {

/// Throws Error if the puzzle is malformed or too large.
Position position_of(const Puzzle& puzzle);

class HumanSolver {
public:
    /// Sees each step, with its proof, and the marks before it. Returns whether to go on after that step.
    using Listener = std::function<bool(const Marks& before, const Deduction& step)>;

    /// Advances `position` as far as the options allow.
    Grading solve(Position& position, const GradeOptions& options, const Listener& listener = {});

private:
    BudgetGuard budget_;
    Ladder ladder_{budget_};
};

}  // namespace quadrille::logic
