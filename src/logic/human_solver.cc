#include "logic/human_solver.h"

#include <algorithm>
#include <cassert>

#include "logic/effort.h"
#include "logic/patterns/singles.h"
#include "logic/size_limit.h"
#include "sudoku/validate.h"

namespace quadrille::logic {
namespace {

constexpr Rating beyond_every_technique{200};
constexpr std::size_t technique_count = static_cast<std::size_t>(Technique::nested_forcing_chain) + 1;

/// One puzzle's walk down the table.
class GradingRun {
public:
    GradingRun(Position& position, const GradeOptions& options, const HumanSolver::Listener& listener)
        : position_(position),
          options_(options),
          listener_(listener),
          ceiling_(options.max_rating ? options.max_rating->tenths : no_limit) {
        if (options.with_effort) effort_.add_singles(position);
    }

    /// Returns whether to go on.
    bool advance(Ladder& ladder) {
        const std::optional<Single> single = find_hidden_single(position_);
        if (single) return single->rating <= ceiling_ && take(*single);
        const Deduction* step = ladder.next_step(position_, ceiling_, listener_ ? Detail::proof : Detail::conclusion);
        if (step != nullptr) return take(*step);
        if (!options_.max_rating && !position_.is_broken()) grading_.rating = beyond_every_technique;
        return false;
    }

    Grading finish(GradeOutcome outcome) && {
        grading_.outcome = outcome;
        if (!has_placed_) grading_.ep = grading_.rating;
        if (options_.with_effort) grading_.effort = effort_.minutes(grading_.rating.tenths);
        grading_.techniques.reserve(std::ranges::count_if(counts_, [](int count) { return count != 0; }));
        for (std::size_t index = 0; index < technique_count; ++index) {
            if (counts_[index] != 0) grading_.techniques.push_back({static_cast<Technique>(index), counts_[index]});
        }
        grading_.reached.reshape(position_.layout().geometry());
        std::ranges::copy(position_.values(), grading_.reached.digits().begin());
        return std::move(grading_);
    }

private:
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
        if (options_.with_effort) effort_.add_harder_step(position_, step.rating);
        for (const Mark mark : step.removals) position_.remove(mark);
        if (step.placement) position_.place(*step.placement);
        if (options_.with_effort) effort_.add_singles(position_);
        return goes_on;
    }

    void record(Technique technique, int tenths, bool places) {
        assert(info_of(technique).lowest.tenths <= tenths && tenths <= info_of(technique).highest.tenths);
        ++counts_[static_cast<std::size_t>(technique)];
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
    EffortEstimate effort_;
    Grading grading_;
    std::array<int, technique_count> counts_{};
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

Grading HumanSolver::solve(Position& position, const GradeOptions& options, const Listener& listener) {
    budget_ = BudgetGuard(options.budget);
    ladder_.reset();
    GradingRun run(position, options, listener);
    try {
        // Every step removes a candidate, so this ends.
        for (bool goes_on = !position.has_clash(); goes_on && position.open_count() > 0;) {
            budget_.spend();
            goes_on = run.advance(ladder_);
        }
    } catch (const base::OutOfBudget&) {
        return std::move(run).finish(GradeOutcome::timeout);
    }
    const bool solved = position.open_count() == 0 && !position.has_clash();
    return std::move(run).finish(solved ? GradeOutcome::solved : GradeOutcome::stuck);
}

}  // namespace quadrille::logic
