#include "logic/variant/solver.h"

#include <algorithm>
#include <set>

#include "logic/effort.h"
#include "logic/size_limit.h"
#include "logic/step_counter.h"
#include "logic/variant/board/fillings.h"
#include "logic/variant/finders/classic_views.h"
#include "logic/variant/finders/forcing.h"
#include "logic/variant/wording/steps.h"
#include "sudoku/validate.h"

namespace quadrille::logic::variant {
namespace {

/// A hash of what the finding places and removes.
std::uint64_t effect_of(const Finding& finding) {
    std::set<int> codes;
    for (const auto [cell, digits] : finding.removals) {
        for (const int digit : SetBits(digits)) codes.insert(cell * max_side + digit + 1);
    }
    if (finding.places()) codes.insert(-(finding.placement.cell * max_side + value_of(finding.placement.digits)));
    std::uint64_t effect = 0;
    for (const int code : codes) effect += base::mix(static_cast<std::uint64_t>(code));
    return effect;
}

/// Whether the technique says in general terms what easier ones say by shape.
bool is_general(Technique technique) {
    using enum Technique;
    return technique == common_peer || technique == naked_pair || technique == naked_triple ||
           technique == cage_combinations || technique == clue_filling || technique == turbot_fish ||
           info_of(technique, Scale::modern).lowest >= info_of(x_chain, Scale::modern).lowest;
}

}  // namespace

Workspace::Workspace() = default;
Workspace::~Workspace() = default;

void Workspace::forget_rules() {
    totals.reset();
    leftovers.reset();
    if (views) views->forget_rules();
}

void VariantSolver::prepare(const Puzzle& puzzle, const Puzzle& start, const GradeOptions& options) {
    sudoku::validate_any(puzzle);
    check_size(puzzle.geometry());
    if (&start != &puzzle) sudoku::validate_any(start);
    if (start.geometry() != puzzle.geometry()) throw Error("the position has another shape than its puzzle");
    check_switched_off(options.without, Scale::modern);
    work_.prober.reset();
    if (work_.totals) work_.totals->forget_equations();
    if (!network_ || network_->geometry() != puzzle.geometry() || network_->rules() != puzzle.rules) {
        work_.forget_rules();
        network_.emplace(puzzle.geometry(), puzzle.rules);
    }
    work_.budget = BudgetGuard(options.budget);
    work_.switched_off = TechniqueSet(options.without);
    state_.reset(*network_, start);
    search_.all = nullptr;
    search_.is_thorough = false;
}

/// Singles may finish the grid before a clue is looked at again.
bool VariantSolver::keeps_every_rule() const {
    for (int number = 0; number < network_->unit_count(); ++number) {
        const Unit& unit = (*network_)[number];
        if (unit.is(constraints) && !can_fill(*network_, unit, options_of(state_, unit.cells))) return false;
    }
    return true;
}

Grading VariantSolver::run(const GradeOptions& options, const Listener& listener) {
    const int ceiling = options.max_rating ? options.max_rating->tenths : no_limit;
    work_.is_worded = listener != nullptr;
    ladder_.reset(*network_, [&](const Rung& rung) {
        return rung.rating <= ceiling && !work_.switched_off.contains(rung.technique);
    });
    StepCounter counter(Scale::modern);
    VariantEffort effort(network_->geometry());
    GradeOutcome outcome = GradeOutcome::stuck;
    const Finding& finding = search_.finding;
    try {
        // Every step removes a candidate, so this ends.
        for (bool goes_on = true; goes_on && state_.open_count() > 0;) {
            work_.budget.spend();
            if (!ladder_.find(state_, search_)) {
                if (!options.max_rating) counter.set_beyond_every_technique();
                break;
            }
            if (finding.is_contradiction || finding.rating > ceiling) break;
            goes_on = !listener || listener(finding);
            counter.add(finding.technique, finding.rating, finding.places());
            effort.add_step(finding.technique, finding.rating, state_.open_count());
            finding.apply_to(state_);
        }
        if (state_.open_count() == 0 && state_.emptied() == none && keeps_every_rule()) outcome = GradeOutcome::solved;
    } catch (const base::OutOfBudget&) {
        outcome = GradeOutcome::timeout;
    }
    Grading grading = std::move(counter).finish(outcome);
    grading.is_variant = true;
    if (options.with_effort) grading.effort = effort.minutes(grading.rating.tenths);
    grading.reached = state_.digits();
    return grading;
}

Grading VariantSolver::grade(const Puzzle& puzzle, const GradeOptions& options) {
    prepare(puzzle, puzzle, options);
    return run(options, {});
}

Step VariantSolver::word(const Finding& finding, const ExplainOptions& options) {
    Step step = step_of(finding, state_, options.symbols.value_or(Symbols::usual(network_->geometry())), work_);
    if (options.with_positions) step.position = state_.position();
    return step;
}

Explanation VariantSolver::explain(const Puzzle& puzzle, const ExplainOptions& options) {
    prepare(puzzle, options.start ? *options.start : puzzle, options.limits);
    Explanation explanation;
    explanation.grading = run(options.limits, [&](const Finding& finding) {
        explanation.steps.push_back(word(finding, options));
        return !options.one_step && (!options.until_placement || !finding.places());
    });
    for (Cell cell = 0; cell < network_->cell_count(); ++cell)
        explanation.candidates.push_back(state_.candidates(cell));
    return explanation;
}

Explanation VariantSolver::explain_hint(const Puzzle& puzzle, const ExplainOptions& options) {
    prepare(puzzle, options.start ? *options.start : puzzle, options.limits);
    const State start = state_;
    std::vector<Finding> path;
    Explanation explanation;
    explanation.grading = run(options.limits, [&](const Finding& finding) {
        path.push_back(finding);
        return !options.one_step && !finding.places();
    });
    // Each step is worded in the position that the player will have reached, without the steps that are left out.
    state_ = start;
    const auto tell = [&](const Finding& finding) {
        explanation.steps.push_back(word(finding, options));
        finding.apply_to(state_);
    };
    if (path.empty() || !path.back().places()) {
        std::ranges::for_each(path, tell);
    } else {
        std::ranges::for_each(needed_steps(start, path, false), tell, &NeededStep::finding);
    }
    return explanation;
}

OpenSteps VariantSolver::open_steps(const Puzzle& puzzle, const ExplainOptions& options,
                                    std::span<const Technique> only) {
    prepare(puzzle, options.start ? *options.start : puzzle, {.budget = options.limits.budget});
    const TechniqueSet wanted(only);
    work_.switched_off = TechniqueSet(options.limits.without);
    work_.is_worded = true;
    std::vector<Finding> findings;
    search_.all = &findings;
    search_.is_thorough = !only.empty();
    OpenSteps open;
    std::set<std::uint64_t> effects;
    std::set<std::pair<Technique, std::uint64_t>> listed;
    for (const Rung& rung : all_rungs()) {
        if (work_.switched_off.contains(rung.technique) || (!only.empty() && !wanted.contains(rung.technique)))
            continue;
        if (!open.is_complete || (is_forcing_chain(rung.technique) && only.empty() && !open.steps.empty())) break;
        findings.clear();
        ladder_.reset(*network_, [&](const Rung& each) { return &each == &rung; });
        try {
            ladder_.find(state_, search_);
        } catch (const base::OutOfBudget&) {
            open.is_complete = false;
        }
        for (const Finding& finding : findings) {
            const std::uint64_t effect = effect_of(finding);
            const bool is_new = effects.insert(effect).second || !only.empty();
            if (listed.emplace(rung.technique, effect).second && (is_new || !is_general(rung.technique)))
                open.steps.push_back(word(finding, options));
        }
    }
    search_.all = nullptr;
    std::ranges::stable_sort(open.steps, {}, &Step::rating);
    return open;
}

}  // namespace quadrille::logic::variant
