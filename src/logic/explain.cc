// A puzzle's path as worded steps, and the steps that are open at one point of it.

#include "quadrille/explain.h"

#include <cassert>

#include "logic/human_solver.h"
#include "logic/modern/ladder.h"
#include "logic/step.h"
#include "logic/variant/solver.h"
#include "quadrille/error.h"

namespace quadrille {
namespace logic {
namespace {

/// A puzzle as it was set, and the position that has been reached in it.
class Explainer {
public:
    Explainer(const Puzzle& puzzle, const ExplainOptions& options, Scale scale)
        : options_(options),
          scale_(scale),
          symbols_(options.symbols.value_or(Symbols::usual(puzzle.geometry()))),
          set_(position_of(puzzle)),
          position_(options.start ? position_of(*options.start) : set_) {
        if (&set_.layout() != &position_.layout()) throw Error("the position has another shape than its puzzle");
    }

    const Marks& puzzle() { return set_.marks(); }
    Position& position() { return position_; }

    Step word(const Deduction& deduction, const Marks& before) const {
        Step step = step_of(deduction, {before, position_.values(), symbols_, scale_});
        if (options_.with_positions) step.position = puzzle_of(before, position_.values());
        return step;
    }

private:
    const ExplainOptions& options_;
    Scale scale_;
    Symbols symbols_;
    Position set_;
    Position position_;
};

}  // namespace

Explanation explain_hint(const Puzzle& puzzle, const ExplainOptions& options) {
    assert(options.until_placement);
    return puzzle.is_variant() ? variant::VariantSolver().explain_hint(puzzle, options) : explain(puzzle, options);
}

OpenSteps open_steps(const Puzzle& puzzle, const ExplainOptions& options, std::span<const Technique> only) {
    for (const std::span named : {only, std::span<const Technique>(options.limits.without)}) {
        for (const Technique technique : named) static_cast<void>(info_of(technique, Scale::modern));
    }
    if (puzzle.is_variant()) return variant::VariantSolver().open_steps(puzzle, options, only);
    Explainer explainer(puzzle, options, Scale::modern);
    BudgetGuard budget(options.limits.budget);
    const auto ladder = std::make_unique<modern::Ladder>(budget);
    ladder->reset(explainer.puzzle(), options.limits.without);
    OpenSteps open;
    std::vector<Deduction> deductions;
    try {
        ladder->add_open_steps(explainer.position(), only, deductions);
    } catch (const base::OutOfBudget&) {
        open.is_complete = false;
    }
    const Marks& marks = explainer.position().marks();
    open.steps.reserve(deductions.size());
    for (const Deduction& deduction : deductions) open.steps.push_back(explainer.word(deduction, marks));
    return open;
}

}  // namespace logic

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options) {
    if (puzzle.is_variant()) return logic::variant::VariantSolver().explain(puzzle, options);
    logic::Explainer explainer(puzzle, options, options.limits.scale);
    logic::Position& position = explainer.position();
    Explanation explanation;
    const auto listener = [&](const logic::Marks& before, const logic::Deduction& deduction) {
        explanation.steps.push_back(explainer.word(deduction, before));
        return !options.one_step && (!options.until_placement || !deduction.placement);
    };
    explanation.grading =
        logic::HumanSolver().solve(position, options.limits, listener, {.puzzle = &explainer.puzzle()});
    const std::span<const logic::PackedMask> candidates = position.marks().all_candidates();
    explanation.candidates.assign(candidates.begin(), candidates.end());
    return explanation;
}

}  // namespace quadrille
