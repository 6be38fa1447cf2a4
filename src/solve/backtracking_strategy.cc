// The search that everyone writes first: fill the empty cells in order, trying each digit that fits.
#include <algorithm>
#include <bit>

#include "base/budget_meter.h"
#include "solve/strategy.h"
#include "sudoku/candidates.h"

namespace quadrille::solve {
namespace {

class CellSearch {
public:
    CellSearch(const Puzzle& puzzle, const sudoku::Candidates& candidates)
        : geometry_(puzzle.geometry()), grid_(puzzle.givens), used_(geometry_.houses().size()) {
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            if (grid_[cell] == 0) blanks_.push_back({.cell = cell, .candidates = candidates[cell]});
        }
    }

    void search(Collector& collector, base::BudgetMeter& meter) {
        std::uint64_t guesses = 0;
        bool wants_more = arrive(0, collector) && !blanks_.empty();
        for (std::ptrdiff_t depth = 0; wants_more && depth >= 0 && meter.spend();) {
            Blank& blank = blanks_[depth];
            if (grid_[blank.cell] != 0) put(blank.cell, 0);
            if (blank.untried == 0) {
                --depth;
                continue;
            }
            put(blank.cell, std::countr_zero(blank.untried) + 1);
            blank.untried &= blank.untried - 1;
            if (blank.untried != 0) ++guesses;
            wants_more = arrive(depth + 1, collector);
            if (depth + 1 < std::ssize(blanks_)) ++depth;
        }
        collector.finish(wants_more && meter.exhausted(), guesses);
    }

private:
    struct Blank {
        Cell cell = 0;
        DigitSet candidates = 0;
        DigitSet untried = 0;
    };

    /// Readies the blank at this depth or, past the last, reports a solution. False if the search is to stop.
    bool arrive(std::ptrdiff_t depth, Collector& collector) {
        if (depth == std::ssize(blanks_)) return collector.add([this] { return grid_; });
        Blank& blank = blanks_[depth];
        blank.untried = blank.candidates;
        for (const int house : geometry_.houses_of(blank.cell)) blank.untried &= ~used_[house];
        return true;
    }

    /// Fills an empty cell, or with 0 empties a filled one.
    void put(Cell cell, int digit) {
        const DigitSet change = only(digit == 0 ? grid_[cell] : digit);
        for (const int house : geometry_.houses_of(cell)) used_[house] ^= change;
        grid_[cell] = static_cast<Digit>(digit);
    }

    Geometry geometry_;
    Grid grid_;
    /// The digits that the search has put in each house.
    std::vector<DigitSet> used_;
    std::vector<Blank> blanks_;
};

}  // namespace

void search_by_backtracking(const Puzzle& puzzle, Collector& collector, const Budget& budget) {
    const sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
    if (std::ranges::count(candidates, 0) != 0) return collector.finish(false, 0);
    base::BudgetMeter meter(budget, 4096);
    CellSearch(puzzle, candidates).search(collector, meter);
}

}  // namespace quadrille::solve
