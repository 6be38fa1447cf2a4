// Hardly any full grid has a unique puzzle in a given pattern of 24 cells. So the digits are annealed instead: each
// round counts the solutions of a batch of small changes, and moves to the one with the fewest, unless that is much
// worse. Only counts are taken from the solver, and those depend on no kernel.
#include "generate/setting/pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/budget_meter.h"
#include "generate/draws.h"
#include "quadrille/error.h"
#include "quadrille/solve.h"
#include "sudoku/candidates.h"

namespace quadrille::generator {
namespace {

/// Two lines without a clue, in one band or stack, could swap in any solution.
void check_empty_lines(std::string_view lines, std::string_view group, int group_size, const std::vector<int>& clues) {
    for (int line = 0; line < std::ssize(clues); ++line) {
        for (int other = line + 1; other < (line / group_size + 1) * group_size; ++other) {
            if (clues[line] + clues[other] > 0) continue;
            throw Error(fmt::format(
                "no puzzle fits the pattern: {} {} and {} have no clue and lie in one {}, so they could swap", lines,
                line + 1, other + 1, group));
        }
    }
}

class PatternFitter final : public Digger {
public:
    PatternFitter(std::span<const Cell> pattern, Geometry geometry, std::optional<Isa> isa)
        : pattern_(pattern.begin(), pattern.end()),
          geometry_(geometry),
          is_large_(geometry.side() > 9),
          solver_({.strategy = geometry.is_classic() ? "auto" : "dlx", .isa = isa, .repeatable = false}),
          trials_(geometry.is_classic() ? 64 : 16),
          results_(trials_.size()) {}

    bool dig(std::span<Draft> drafts, const Budget& budget) override {
        base::BudgetMeter meter(budget);
        return std::ranges::all_of(drafts, [&](Draft& draft) { return fit(draft, meter); });
    }

private:
    /// Counting further costs more than it tells. Among puzzles with this many, fewer candidates count as better.
    static constexpr std::uint64_t most_solutions = 256;
    /// Of dancing links, for a trial above 9x9, where a sparse one can take hours. It then counts as having none.
    static constexpr std::uint64_t most_nodes = 20'000;

    bool fit(Draft& draft, base::BudgetMeter& meter) {
        base::Random random(draft.seed);
        std::uint64_t solutions = most_solutions;
        draft.nodes = 0;
        for (int round = 0; round < (is_large_ ? 16 : 128) && solutions > 1; ++round) {
            Budget budget = meter.remaining();
            if (is_large_) budget.nodes = most_nodes;
            solver_.set_budget(budget);
            // Now and then it takes a step back, which is the only way out of a dip.
            const std::uint64_t allowed = std::min(solutions * (random.below(4) == 0 ? 3 : 1), most_solutions);
            for (Puzzle& trial : trials_) trial.givens = changed(draft.puzzle, random);
            solver_.solve(trials_, results_, allowed + 1);
            if (!meter.check()) return false;
            draft.nodes += cost_of_round();
            const std::optional<std::size_t> best = best_trial(draft.puzzle);
            if (!best || std::min(results_[*best].count, most_solutions) > allowed) continue;
            draft.puzzle = trials_[*best].givens;
            draft.solution = results_[*best].solution;
            solutions = std::min(results_[*best].count, most_solutions);
        }
        draft.extra_solutions = static_cast<int>(solutions) - 1;
        return true;
    }

    /// With new digits, which clash with nothing, in one or two of its cells.
    Grid changed(Grid puzzle, base::Random& random) const {
        const auto draw_cell = [&] { return pattern_[draw_below(random, static_cast<int>(pattern_.size()))]; };
        // A dense pattern leaves no room for another digit until more cells are cleared.
        const int most_cells = 2 * std::ssize(pattern_) > geometry_.cell_count() ? 6 : 2;
        Grid before = puzzle;
        std::array<Cell, 6> cells{};
        const std::span cleared(cells.data(), 1 + draw_below(random, most_cells));
        for (Cell& cell : cleared) puzzle[cell = draw_cell()] = 0;
        for (const Cell cell : cleared) {
            DigitSet free = geometry_.all_digits();
            for (const Cell peer : geometry_.peers(cell)) free &= puzzle[peer] != 0 ? ~only(puzzle[peer]) : free;
            if (free == 0) return before;
            if (free != only(before[cell])) free &= ~only(before[cell]);
            for (int skipped = draw_below(random, std::popcount(free)); skipped > 0; --skipped) free &= free - 1;
            puzzle[cell] = static_cast<Digit>(std::countr_zero(free) + 1);
        }
        return puzzle;
    }

    std::optional<std::size_t> best_trial(const Grid& current) const {
        std::optional<std::size_t> best;
        std::pair<std::uint64_t, int> least;
        for (std::size_t index = 0; index < trials_.size(); ++index) {
            const SolveResult& result = results_[index];
            if (result.count == 0 || result.status == Status::timeout) continue;
            std::pair rank(result.count, 0);
            if (trials_[index].givens == current) {
                // Staying is the last resort, for a dense pattern that is unique as it is and has no neighbour.
                if (result.count > 1) continue;
                rank.first = most_solutions + 2;
            }
            if (best && rank.first > least.first) continue;
            if (result.count > most_solutions) {
                for (const DigitSet digits : sudoku::candidates_of(trials_[index]))
                    rank.second += std::popcount(digits);
            }
            if (best && rank >= least) continue;
            best = index;
            least = rank;
        }
        return best;
    }

    /// In the nodes of `Draft`, which take about a microsecond.
    std::uint64_t cost_of_round() const {
        std::uint64_t cost = 0;
        for (const SolveResult& result : results_)
            cost += result.status == Status::timeout ? 256 : 3 + result.count / 4;
        return cost * (geometry_.is_classic() ? 1 : geometry_.side());
    }

    std::vector<Cell> pattern_;
    Geometry geometry_;
    bool is_large_;
    Solver solver_;
    std::vector<Puzzle> trials_;
    std::vector<SolveResult> results_;
};

}  // namespace

void check_pattern(std::span<const Cell> pattern, Geometry geometry, const Orbits& orbits) {
    std::vector<int> in_row(geometry.side());
    std::vector<int> in_column(geometry.side());
    std::vector<bool> is_clue(geometry.cell_count());
    for (const Cell cell : pattern) {
        if (cell < 0 || cell >= geometry.cell_count() || is_clue[cell]) {
            throw Error("the pattern has a cell twice, or one outside the grid");
        }
        is_clue[cell] = true;
        ++in_row[geometry.row_of(cell)];
        ++in_column[geometry.column_of(cell)];
    }
    check_empty_lines("rows", "band", geometry.box_rows(), in_row);
    check_empty_lines("columns", "stack", geometry.box_columns(), in_column);
    for (int orbit = 0; orbit < orbits.count(); ++orbit) {
        const Cell first = orbits[orbit].front();
        for (const Cell cell : orbits[orbit]) {
            if (is_clue[cell] == is_clue[first]) continue;
            throw Error(fmt::format("the pattern lacks that symmetry: it has just one of {} and {}",
                                    geometry.cell_name(first), geometry.cell_name(cell)));
        }
    }
}

std::unique_ptr<Digger> make_pattern_fitter(std::span<const Cell> pattern, Geometry geometry, std::optional<Isa> isa) {
    return std::make_unique<PatternFitter>(pattern, geometry, isa);
}

}  // namespace quadrille::generator
