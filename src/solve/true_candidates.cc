#include "base/budget_meter.h"
#include "solve/strategy.h"

namespace quadrille::solve {

/// Each solution vouches for a digit in every cell, so only a digit that none has used yet needs a search of its own.
TrueCandidates find_true_candidates(Strategy& strategy, Puzzle puzzle, const Budget& budget) {
    const Geometry geometry = puzzle.geometry();
    const base::BudgetMeter meter(budget);
    TrueCandidates found{.digits = std::vector<DigitSet>(geometry.cell_count())};
    const auto search = [&](std::uint64_t limit) {
        SolveResult result;
        Collector collector(result, limit);
        strategy.search(puzzle, collector, meter.remaining());
        for (Cell cell = 0; cell < geometry.cell_count() && result.count > 0; ++cell)
            found.digits[cell] |= only(result.solution[cell]);
        return result.status;
    };
    found.status = search(prove_unique);
    if (found.status != Status::multiple) return found;
    puzzle.marks.resize(geometry.cell_count(), geometry.all_digits());
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        for (Status status = Status::solved; status == Status::solved;) {
            puzzle.marks[cell] &= ~found.digits[cell];
            status = puzzle.allowed(cell) == 0 ? Status::none : search(first_solution);
            if (status == Status::timeout) return {status, std::move(found.digits)};
        }
        puzzle.marks[cell] = found.digits[cell];
    }
    return found;
}

}  // namespace quadrille::solve
