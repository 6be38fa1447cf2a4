#include "quadrille/assist.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/budget_meter.h"
#include "logic/step.h"
#include "logic/wording/nudge.h"
#include "quadrille/error.h"
#include "quadrille/explain.h"
#include "quadrille/solve.h"
#include "sudoku/validate.h"

namespace quadrille {
namespace {

/// Checks one attempt, with all its searches sharing one budget.
class AttemptChecker {
public:
    AttemptChecker(const Puzzle& puzzle, const Grid& attempt, const Budget& budget)
        : puzzle_(puzzle), attempt_(attempt), meter_(budget) {
        sudoku::validate_any(attempt);
        if (attempt.geometry().side() != puzzle.geometry().side()) {
            throw Error(fmt::format("the attempt is {0}x{0}, but the puzzle is {1}x{1}", attempt.geometry().side(),
                                    puzzle.geometry().side()));
        }
        if (attempt.geometry().cell_count() != puzzle.geometry().cell_count()) {
            throw Error(fmt::format("the attempt has {} cells, but the puzzle has {}", attempt.geometry().cell_count(),
                                    puzzle.geometry().cell_count()));
        }
    }

    CheckResult check() {
        const SolveResult solved = search(puzzle_, prove_unique);
        CheckResult result{.status = solved.status, .verdict = {}, .wrong = {}};
        if (solved.status != Status::unique && solved.status != Status::multiple) return result;
        solution_ = solved.solution;
        if (solved.status == Status::multiple) move_to_nearest_solution();
        if (has_timed_out_) return {.status = Status::timeout, .verdict = {}, .wrong = {}};

        result.wrong = departures();
        const Verdict when_right = position().givens.is_full() ? Verdict::solved : Verdict::incomplete;
        result.verdict = result.wrong.empty() ? when_right : Verdict::wrong;
        return result;
    }

    /// The solution that the attempt was held against.
    [[nodiscard]] const Grid& solution() const { return solution_; }

    /// The givens, and the player's entries in the other cells.
    [[nodiscard]] Puzzle position() const {
        Puzzle position = puzzle_;
        for (Cell cell = 0; cell < puzzle_.geometry().cell_count(); ++cell) {
            if (position.givens[cell] == 0) position.givens[cell] = attempt_[cell];
        }
        return position;
    }

private:
    SolveResult search(const Puzzle& puzzle, std::uint64_t limit) {
        solver_.set_budget(meter_.remaining());
        SolveResult result = solver_.solve(puzzle, limit);
        has_timed_out_ = has_timed_out_ || result.status == Status::timeout;
        return result;
    }

    [[nodiscard]] std::vector<Cell> departures() const {
        std::vector<Cell> cells;
        for (Cell cell = 0; cell < puzzle_.geometry().cell_count(); ++cell) {
            if (attempt_[cell] != 0 && attempt_[cell] != solution_[cell]) cells.push_back(cell);
        }
        return cells;
    }

    bool adopt_solution_of(const Puzzle& puzzle) {
        const SolveResult result = search(puzzle, first_solution);
        if (result.status == Status::solved) solution_ = result.solution;
        return result.status == Status::solved;
    }

    /// Finds a solution that keeps as many entries as it readily can.
    void move_to_nearest_solution() {
        const Puzzle entered = position();
        if (adopt_solution_of(entered)) return;
        std::vector<Cell> entries;
        for (Cell cell = 0; cell < puzzle_.geometry().cell_count(); ++cell) {
            if (entered.givens[cell] != puzzle_.givens[cell]) entries.push_back(cell);
        }
        // One slip is the usual case, and taking entries in order could blame many right ones for it.
        for (const Cell suspect : entries) {
            Puzzle without = entered;
            without.givens[suspect] = 0;
            if (has_timed_out_ || adopt_solution_of(without)) return;
        }
        Puzzle kept = puzzle_;
        for (const Cell cell : entries) {
            kept.givens[cell] = attempt_[cell];
            if (solution_[cell] != attempt_[cell] && (has_timed_out_ || !adopt_solution_of(kept)))
                kept.givens[cell] = 0;
        }
    }

    const Puzzle& puzzle_;
    const Grid& attempt_;
    base::BudgetMeter meter_;
    Solver solver_;
    Grid solution_;
    bool has_timed_out_ = false;
};

/// Narrows the position by the player's marks, and adds the cells whose marks lack their digit to the wrong ones.
void apply_marks(const std::vector<DigitSet>& marks, const Grid& solution, Puzzle& position, CheckResult& checked) {
    if (marks.empty()) return;
    position.marks.resize(marks.size(), position.geometry().all_digits());
    for (Cell cell = 0; cell < position.geometry().cell_count(); ++cell) {
        if (position.givens[cell] != 0 || marks[cell] == 0) continue;
        position.marks[cell] &= marks[cell];
        if ((marks[cell] & only(solution[cell])) == 0) checked.wrong.push_back(cell);
    }
    std::ranges::sort(checked.wrong);
    if (!checked.wrong.empty()) checked.verdict = Verdict::wrong;
}

void add_steps(const Puzzle& puzzle, Puzzle position, const HintOptions& options, const Budget& budget, Hint& hint) {
    const ExplainOptions asked{.limits = {.budget = budget, .scale = options.scale, .without = options.without},
                               .symbols = options.symbols,
                               .until_placement = true,
                               .one_step = options.kind != HintKind::placement,
                               .with_positions = options.with_positions,
                               .start = std::move(position)};
    if (options.kind == HintKind::all_steps) {
        logic::OpenSteps open = logic::open_steps(puzzle, asked, options.only);
        hint.steps = std::move(open.steps);
        if (hint.steps.empty()) hint.check.status = Status::stuck;
        if (!open.is_complete) hint.check.status = Status::timeout;
        return;
    }
    Explanation next = logic::explain_hint(puzzle, asked);
    if (next.steps.empty()) {
        hint.check.status = next.grading.outcome == GradeOutcome::timeout ? Status::timeout : Status::stuck;
    } else if (options.kind == HintKind::nudge) {
        const Geometry geometry = puzzle.geometry();
        hint.nudge = logic::nudge_for(next.steps.front(), geometry, options.symbols.value_or(Symbols::usual(geometry)));
    } else {
        hint.steps = std::move(next.steps);
    }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "incomplete", "wrong"};
    return names.at(static_cast<std::size_t>(verdict));
}

CheckResult check(const Puzzle& puzzle, const Grid& attempt, const Budget& budget) {
    return AttemptChecker(puzzle, attempt, budget).check();
}

Hint hint(const Puzzle& puzzle, const Grid& attempt, const HintOptions& options) {
    sudoku::validate_any(puzzle);
    if (options.cell && (*options.cell < 0 || *options.cell >= puzzle.geometry().cell_count())) {
        throw Error("the cell is outside the grid");
    }
    sudoku::validate_any(Puzzle{puzzle.givens, options.marks});
    const base::BudgetMeter meter(options.budget);
    AttemptChecker checker(puzzle, attempt, options.budget);
    Hint hint{.check = checker.check(), .steps = {}, .revealed = {}};
    if (hint.check.status != Status::unique) return hint;
    if (options.cell) {
        hint.revealed = Candidate{*options.cell, checker.solution()[*options.cell]};
        return hint;
    }
    Puzzle position = checker.position();
    apply_marks(options.marks, checker.solution(), position, hint.check);
    if (hint.check.verdict == Verdict::incomplete)
        add_steps(puzzle, std::move(position), options, meter.remaining(), hint);
    return hint;
}

}  // namespace quadrille
