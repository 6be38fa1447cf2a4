// The rating scale's procedure: take the first step that the table offers, and start again at the top.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "logic/board/position.h"
#include "logic/ladder.h"
#include "quadrille/grade.h"

namespace quadrille::logic {

/// Throws Error if the puzzle is malformed or too large.
Position position_of(const Puzzle& puzzle);

namespace modern {
class Ladder;
}

/// The digits of a position, and the candidates of its open cells. A filled cell is marked with its digit.
Puzzle puzzle_of(const Marks& marks, std::span<const Digit> values);

/// What a run may be told besides its options.
struct RunSettings {
    /// The puzzle as it was set, if the run starts later in its solution. Uniqueness techniques have to know.
    const Marks* puzzle = nullptr;
    /// The run ends, as `stuck`, where the next step is of this technique.
    std::optional<Technique> stop_before{};
};

class HumanSolver {
public:
    HumanSolver();
    ~HumanSolver();

    /// Sees each step, with its proof, and the marks before it. Returns whether to go on after that step.
    using Listener = std::function<bool(const Marks& before, const Deduction& step)>;

    /// Advances `position` as far as the options allow.
    Grading solve(Position& position, const GradeOptions& options, const Listener& listener = {},
                  const RunSettings& settings = {});
    /// Whether the last run ended at its `stop_before`.
    bool has_stopped_before() const { return has_stopped_before_; }

private:
    BudgetGuard budget_;
    Ladder ladder_{budget_};
    /// Made when it is first needed.
    std::unique_ptr<modern::Ladder> modern_ladder_;
    bool has_stopped_before_ = false;
};

}  // namespace quadrille::logic
