// Grading and explaining a variant: take the first step that the ladder offers, and start again at the top.
#pragma once

#include <functional>
#include <optional>

#include "logic/step.h"
#include "logic/variant/finders/workspace.h"
#include "logic/variant/ladder.h"

namespace quadrille::logic::variant {

/// Keeps what it has worked out about the rules for as long as they stay the same.
class VariantSolver {
public:
    Grading grade(const Puzzle& puzzle, const GradeOptions& options);
    Explanation explain(const Puzzle& puzzle, const ExplainOptions& options);
    Explanation explain_hint(const Puzzle& puzzle, const ExplainOptions& options);
    OpenSteps open_steps(const Puzzle& puzzle, const ExplainOptions& options, std::span<const Technique> only);
    /// The work counted since the rules last changed.
    std::uint64_t work_done() const { return network_ ? network_->work() : 0; }

private:
    /// Sees each step before it is taken. Returns whether to go on after it.
    using Listener = std::function<bool(const Finding& finding)>;

    /// `start` has the digits and marks to begin from.
    void prepare(const Puzzle& puzzle, const Puzzle& start, const GradeOptions& options);
    Grading run(const GradeOptions& options, const Listener& listener);
    bool keeps_every_rule() const;
    Step word(const Finding& finding, const ExplainOptions& options);

    std::optional<Network> network_;
    Workspace work_;
    State state_;
    Search search_{state_, work_};
    Ladder ladder_;
};

}  // namespace quadrille::logic::variant
