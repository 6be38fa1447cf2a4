#include "logic/human_solver.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "logic/catalogue.h"
#include "logic/effort.h"
#include "logic/modern/ladder.h"
#include "logic/patterns/singles.h"
#include "logic/size_limit.h"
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
          effort_(options.scale) {
        grading_.scale = options.scale;
        if (with_effort_) effort_.add_singles(position);
    }

    bool has_stopped_before() const { return has_stopped_before_; }

    /// Returns whether to go on.
    bool advance(auto& ladder) {
        const std::optional<Single> single = find_hidden_single(position_);
        if (single) return single->rating <= ceiling_ && may_take(single->technique) && take(*single);
        const Deduction* step = ladder.next_step(position_, ceiling_, listener_ ? Detail::proof : Detail::conclusion);
        if (step != nullptr) return may_take(step->technique) && take(*step);
        if (!options_.max_rating && !position_.is_broken()) grading_.rating = beyond_every_technique;
        return false;
    }

    Grading finish(GradeOutcome outcome) && {
        grading_.outcome = outcome;
        if (!has_placed_) grading_.ep = grading_.rating;
        if (with_effort_) grading_.effort = effort_.minutes(grading_.rating.tenths);
        // A modern grade has to follow from the effort as it is printed and stored.
        if (options_.scale == Scale::modern) grading_.effort = std::round(grading_.effort * 10) / 10;
        grading_.techniques.reserve(kinds_used_);
        for (const TechniqueInfo& info : techniques(options_.scale)) {
            if (grading_.techniques.size() == kinds_used_) break;
            const int count = counts_[static_cast<std::size_t>(info.technique)];
            if (count != 0) grading_.techniques.push_back({info.technique, count});
        }
        grading_.reached.reshape(position_.layout().geometry());
        std::ranges::copy(position_.values(), grading_.reached.digits().begin());
        return std::move(grading_);
    }

private:
    bool may_take(Technique technique) {
        has_stopped_before_ = technique == stop_before_;
        return !has_stopped_before_;
    }

    bool take(const Single& single) {
        const bool goes_on = !listener_ || listener_(position_.marks(), deduction_of(single));
        record(single.technique, single.rating, true);
        position_.place(single.mark);
        return goes_on;
    }

    bool take(const Deduction& step) {
        assert(std::ranges::all_of(step.removals, [&](Mark mark) { return position_.has(mark); }));
        assert(step.placement ? position_.has(*step.placement) : !step.removals.empty());
        const bool goes_on = !listener_ || listener_(position_.marks(), step);
        record(step.technique, step.rating, step.placement.has_value());
        if (with_effort_) effort_.add_harder_step(position_, step.rating);
        for (const Mark mark : step.removals) position_.remove(mark);
        if (step.placement) position_.place(*step.placement);
        if (with_effort_) effort_.add_singles(position_);
        return goes_on;
    }

    void record(Technique technique, int tenths, bool places) {
        assert(info_of(technique, options_.scale).lowest.tenths <= tenths &&
               tenths <= info_of(technique, options_.scale).highest.tenths);
        kinds_used_ += counts_[static_cast<std::size_t>(technique)]++ == 0 ? 1 : 0;
        if (tenths > grading_.rating.tenths) {
            if (!grading_.hardest) grading_.ed = {tenths};
            grading_.rating = {tenths};
            grading_.hardest = technique;
        }
        if (!has_placed_ && places) {
            grading_.ep = grading_.rating;
            has_placed_ = true;
        }
    }

    Position& position_;
    const GradeOptions& options_;
    const HumanSolver::Listener& listener_;
    int ceiling_;
    bool with_effort_;
    std::optional<Technique> stop_before_;
    bool has_stopped_before_ = false;
    EffortEstimate effort_;
    Grading grading_;
    std::array<std::uint16_t, technique_count> counts_{};
    std::size_t kinds_used_ = 0;
    bool has_placed_ = false;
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
