// The public steps, as the rest of the library gets them.
#pragma once

#include <vector>

#include "logic/wording/notation.h"
#include "quadrille/explain.h"

namespace quadrille::logic {

Step step_of(const Deduction& deduction, const Notation& notation);

/// The steps and the outcome of `explain`, for options that stop at a placement. A variant's path may begin with dozens
/// of removals that its first placement does not rest on, and those are left out.
Explanation explain_hint(const Puzzle& puzzle, const ExplainOptions& options);

struct OpenSteps {
    std::vector<Step> steps;
    /// False if the budget ran out, so that the harder steps are missing.
    bool is_complete = true;
};

/// Every step of the modern scale that is open at the options' `start`, on the conditions of `explain`.
/// `modern::Ladder::add_open_steps` says what `only` does.
OpenSteps open_steps(const Puzzle& puzzle, const ExplainOptions& options, std::span<const Technique> only = {});

}  // namespace quadrille::logic
