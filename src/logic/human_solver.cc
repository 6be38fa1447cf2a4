#include "logic/human_solver.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "logic/catalogue.h"
#include "logic/effort.h"
#include "logic/modern/ladder.h"
#include "logic/patterns/singles.h"
#include "logic/size_limit.h"
#include "logic/step_counter.h"
#include "sudoku/validate.h"

namespace quadrille::logic {
namespace {

/// One puzzle's walk down the table.
class GradingRun {
public:
    GradingRun(Position& position, const GradeOptions& options, const HumanSolver::Listener& listener,
               std::optional<Technique> stop_before)
        : position_(position),
          options_(options),
          listener_(listener),
          ceiling_(options.max_rating ? options.max_rating->tenths : no_limit),
          with_effort_(options.with_effort || (options.scale == Scale::modern && !stop_before)),
          stop_before_(stop_before),
          effort_(options.scale),
          counter_(options.scale) {
        if (with_effort_) effort_.add_singles(position);
    }

    bool has_stopped_before() const { return has_stopped_before_; }

    /// Returns whether to go on.
    bool advance(auto& ladder) {
        const std::optional<Single> single = find_hidden_single(position_);
        if (single) return single->rating <= ceiling_ && may_take(single->technique) && take(*single);
        const Deduction* step = ladder.next_step(position_, ceiling_, listener_ ? Detail::proof : Detail::conclusion);
        if (step != nullptr) return may_take(step->technique) && take(*step);
        if (!options_.max_rating && !position_.is_broken()) counter_.set_beyond_every_technique();
        return false;
    }

    Grading finish(GradeOutcome outcome) && {
        Grading grading = std::move(counter_).finish(outcome);
        if (with_effort_) grading.effort = effort_.minutes(grading.rating.tenths);
        // A modern grade has to follow from the effort as it is printed and stored.
        if (options_.scale == Scale::modern) grading.effort = std::round(grading.effort * 10) / 10;
        grading.reached.reshape(position_.layout().geometry());
        std::ranges::copy(position_.values(), grading.reached.digits().begin());
        return grading;
    }

private:
    bool may_take(Technique technique) {
        has_stopped_before_ = technique == stop_before_;
        return !has_stopped_before_;
    }

    bool take(const Single& single) {
        const bool goes_on = !listener_ || listener_(position_.marks(), deduction_of(single));
        counter_.add(single.technique, single.rating, true);
        position_.place(single.mark);
        return goes_on;
    }

    bool take(const Deduction& step) {
        assert(std::ranges::all_of(step.removals, [&](Mark mark) { return position_.has(mark); }));
        assert(step.placement ? position_.has(*step.placement) : !step.removals.empty());
        const bool goes_on = !listener_ || listener_(position_.marks(), step);
        counter_.add(step.technique, step.rating, step.placement.has_value());
        if (with_effort_) effort_.add_harder_step(position_, step.rating);
        for (const Mark mark : step.removals) position_.remove(mark);
        if (step.placement) position_.place(*step.placement);
        if (with_effort_) effort_.add_singles(position_);
        return goes_on;
    }

    Position& position_;
    const GradeOptions& options_;
    const HumanSolver::Listener& listener_;
    int ceiling_;
    bool with_effort_;
    std::optional<Technique> stop_before_;
    bool has_stopped_before_ = false;
    EffortEstimate effort_;
    StepCounter counter_;
};

}  // namespace

Position position_of(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    sudoku::validate(puzzle);
    check_size(geometry);
    const Layout& layout = Layout::of(geometry);
    if (puzzle.marks.empty()) return {layout, puzzle.givens.digits()};
    std::array<PackedMask, max_cells> allowed{};
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell)
        allowed[cell] = static_cast<PackedMask>(puzzle.allowed(cell));
    return {layout, puzzle.givens.digits(), allowed};
}

Puzzle puzzle_of(const Marks& marks, std::span<const Digit> values) {
    Puzzle puzzle{Grid(marks.layout().geometry())};
    std::ranges::copy(values, puzzle.givens.digits().begin());
    for (int cell = 0; cell < marks.layout().cell_count(); ++cell) {
        puzzle.marks.push_back(values[cell] != 0 ? only(values[cell]) : marks.candidates(cell));
    }
    return puzzle;
}

HumanSolver::HumanSolver() = default;
HumanSolver::~HumanSolver() = default;

Grading HumanSolver::solve(Position& position, const GradeOptions& options, const Listener& listener,
                           const RunSettings& settings) {
    check_switched_off(options.without, options.scale);
    budget_ = BudgetGuard(options.budget);
    has_stopped_before_ = false;
    const bool is_modern = options.scale == Scale::modern;
    if (is_modern) {
        if (!modern_ladder_) modern_ladder_ = std::make_unique<modern::Ladder>(budget_);
        modern_ladder_->reset(settings.puzzle != nullptr ? *settings.puzzle : position.marks(), options.without);
    } else {
        ladder_.reset();
    }
    GradingRun run(position, options, listener, settings.stop_before);
    try {
        // Every step removes a candidate, so this ends.
        for (bool goes_on = !position.has_clash(); goes_on && position.open_count() > 0;) {
            budget_.spend();
            goes_on = is_modern ? run.advance(*modern_ladder_) : run.advance(ladder_);
        }
    } catch (const base::OutOfBudget&) {
        return std::move(run).finish(GradeOutcome::timeout);
    }
    has_stopped_before_ = run.has_stopped_before();
    const bool solved = position.open_count() == 0 && !position.has_clash();
    return std::move(run).finish(solved ? GradeOutcome::solved : GradeOutcome::stuck);
}

}  // namespace quadrille::logic
