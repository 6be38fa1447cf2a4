// A given that is needed stays needed as others go, so one pass over the givens leaves a minimal puzzle.
#include <algorithm>
#include <numeric>

#include "base/random.h"
#include "generate/orbits.h"
#include "generate/setting/givens.h"
#include "quadrille/setting.h"
#include "sudoku/validate.h"

namespace quadrille {
namespace generator {
namespace {

void take_out_givens(const Puzzle& puzzle, const MinimizeOptions& options, TrialSolver& solver,
                     MinimizeResult& result) {
    const Orbits orbits(puzzle.geometry(), options.symmetry);
    std::vector<bool> is_needed(puzzle.geometry().cell_count());
    for (const Candidate given : givens_of(puzzle.givens)) {
        is_needed[given.cell] = !solver.is_unique(with_given(puzzle, given.cell, 0));
        if (!is_needed[given.cell]) result.removable.push_back(given);
    }
    std::vector<int> order(orbits.count());
    std::iota(order.begin(), order.end(), 0);
    if (options.seed) base::Random(*options.seed).shuffle(order);
    for (const int orbit : order) {
        if (std::ranges::any_of(orbits[orbit], [&](Cell cell) { return is_needed[cell]; })) continue;
        Puzzle smaller = result.puzzle;
        for (const Cell cell : orbits[orbit]) smaller = with_given(std::move(smaller), cell, 0);
        if (smaller != result.puzzle && solver.is_unique(smaller)) result.puzzle = std::move(smaller);
    }
}

}  // namespace
}  // namespace generator

MinimizeResult minimize(const Puzzle& puzzle, const MinimizeOptions& options) {
    sudoku::validate_any(puzzle);
    generator::TrialSolver solver(options.budget);
    MinimizeResult result;
    result.puzzle = puzzle;
    try {
        const SolveResult solved = solver.solve(puzzle);
        result.status = solved.status;
        if (solved.status != Status::unique) return result;
        result.solution = solved.solution;
        generator::take_out_givens(puzzle, options, solver, result);
    } catch (const base::OutOfBudget&) {
        result.status = Status::timeout;
    }
    result.redundant = generator::givens_of(puzzle.givens);
    std::erase_if(result.redundant, [&](Candidate given) { return result.puzzle.givens[given.cell] != 0; });
    return result;
}

}  // namespace quadrille
