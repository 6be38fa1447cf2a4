// The steps by which a person can solve a puzzle.
#pragma once

#include <optional>
#include <vector>

#include "quadrille/grade.h"
#include "quadrille/step.h"
#include "quadrille/symbols.h"

#pragma GCC visibility push(default)
namespace quadrille {

struct ExplainOptions {
    GradeOptions limits{};
    /// How the sentences write digits. The default is the grid's usual symbols.
    std::optional<Symbols> symbols{};
    /// Stop, as `stuck`, after the first step that places a digit.
    bool until_placement = false;
    /// Stop, as `stuck`, after one step of any kind.
    bool one_step = false;
    /// Gives each step its `position`.
    bool with_positions = false;
    /// Goes on from these digits and pencil marks, which must hold the givens and allow the solution.
    std::optional<Puzzle> start{};
};

struct Explanation {
    Grading grading;
    std::vector<Step> steps;
    /// The candidates of each cell after the last step; none for a filled cell.
    std::vector<DigitSet> candidates;
};

/// Takes the same path as `Grader::grade`, on the same conditions, and words each step.
[[nodiscard]] Explanation explain(const Puzzle& puzzle, const ExplainOptions& options = {});

}  // namespace quadrille
#pragma GCC visibility pop
