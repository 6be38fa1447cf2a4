// What minimizing and repairing share: trying a puzzle with other givens, all within one budget.
#pragma once

#include <vector>

#include "base/budget_guard.h"
#include "quadrille/solve.h"
#include "quadrille/step.h"

namespace quadrille::generator {

/// With that digit as the cell's given, or none for 0. The old given's pencil mark goes with it.
inline Puzzle with_given(Puzzle puzzle, Cell cell, Digit digit) {
    if (!puzzle.marks.empty() && puzzle.givens[cell] != 0) puzzle.marks[cell] = puzzle.geometry().all_digits();
    puzzle.givens[cell] = digit;
    return puzzle;
}

inline std::vector<Candidate> givens_of(const Grid& grid) {
    std::vector<Candidate> givens;
    for (Cell cell = 0; cell < grid.geometry().cell_count(); ++cell) {
        if (grid[cell] != 0) givens.push_back({cell, grid[cell]});
    }
    return givens;
}

/// Its searches throw `base::OutOfBudget`.
class TrialSolver {
public:
    explicit TrialSolver(const Budget& budget) : meter_(budget) {}

    SolveResult solve(const Puzzle& puzzle, std::uint64_t limit = prove_unique) {
        return checked(started().solve(puzzle, limit));
    }
    SolveResult for_each_solution(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit) {
        return checked(started().for_each_solution(puzzle, visit));
    }
    bool is_unique(const Puzzle& puzzle) { return solve(puzzle).status == Status::unique; }
    Budget remaining() const { return meter_.remaining(); }

private:
    Solver& started() {
        if (!meter_.check()) throw base::OutOfBudget();
        solver_.set_budget(meter_.remaining());
        return solver_;
    }

    static SolveResult checked(SolveResult result) {
        if (result.status == Status::timeout) throw base::OutOfBudget();
        return result;
    }

    base::BudgetMeter meter_;
    Solver solver_;
};

}  // namespace quadrille::generator
