// Several slips often explain one puzzle. The likeliest is the one that gives the puzzle most like a published one:
// its pattern is symmetric, and it takes the least work.
#include "generate/setting/slips.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "generate/orbits.h"
#include "quadrille/grade.h"

namespace quadrille::generator {
namespace {

bool has_symmetry(const Grid& givens) {
    return std::ranges::any_of(std::array{Symmetry::rotate_180, Symmetry::mirror, Symmetry::diagonal}, [&](auto kind) {
        const Orbits orbits(givens.geometry(), kind);
        for (int orbit = 0; orbit < orbits.count(); ++orbit) {
            if ((givens[orbits[orbit].front()] == 0) != (givens[orbits[orbit].back()] == 0)) return false;
        }
        return true;
    });
}

class SlipSearch {
public:
    SlipSearch(const Puzzle& puzzle, const Grid* meant, const Symbols& symbols, TrialSolver& solver)
        : puzzle_(puzzle), geometry_(puzzle.geometry()), meant_(meant), symbols_(symbols), solver_(solver) {}

    std::vector<Slip> run() && {
        for (const Candidate given : givens_of(puzzle_.givens)) {
            const SolveResult without = solver_.solve(with_given(puzzle_, given.cell, 0));
            if (without.count > 0) try_retyping(given, without);
            for (const Cell next : neighbours(given.cell)) {
                if (puzzle_.givens[next] == 0 ? without.count > 0 : given.cell < next) try_exchange(given.cell, next);
            }
        }
        std::ranges::stable_sort(found_, {}, &Ranked::rank);
        std::vector<Slip> slips;
        slips.reserve(found_.size());
        for (Ranked& ranked : found_) slips.push_back(std::move(ranked.slip));
        return slips;
    }

private:
    struct Ranked {
        std::tuple<bool, bool, double> rank;
        Slip slip;
    };

    /// Those before and after it in reading order, and above and below it.
    std::vector<Cell> neighbours(Cell cell) const {
        std::vector<Cell> cells{cell - 1, cell + 1, cell - geometry_.side(), cell + geometry_.side()};
        std::erase_if(cells, [this](Cell next) { return next < 0 || next >= geometry_.cell_count(); });
        return cells;
    }

    void try_retyping(Candidate given, const SolveResult& without) {
        const std::string cell = geometry_.cell_name(given.cell);
        const std::string typed = symbols_.symbol(given.digit);
        if (without.status == Status::unique) {
            const Digit right = without.solution[given.cell];
            // An extra given is the rarer slip, so only the pattern can speak for it.
            if (has_symmetry(with_given(puzzle_, given.cell, 0).givens) && !has_symmetry(puzzle_.givens)) {
                return offer({{given.cell, given.digit, 0}}, fmt::format("{} should be empty, not {}", cell, typed));
            }
            return offer({{given.cell, given.digit, right}},
                         fmt::format("{} should be {} or empty, not {}", cell, symbols_.symbol(right), typed));
        }
        for (Digit digit = 1; digit <= static_cast<Digit>(geometry_.side()); ++digit) {
            if (digit == given.digit) continue;
            offer({{given.cell, given.digit, digit}},
                  fmt::format("{} should be {}, not {}", cell, symbols_.symbol(digit), typed));
        }
    }

    void try_exchange(Cell cell, Cell next) {
        const Digit digit = puzzle_.givens[cell];
        const Digit other = puzzle_.givens[next];
        const std::string first = fmt::format("the {} at {}", symbols_.symbol(digit), geometry_.cell_name(cell));
        offer({{cell, digit, other}, {next, other, digit}},
              other == 0 ? fmt::format("{} belongs in {}", first, geometry_.cell_name(next))
                         : fmt::format("{} and the {} at {} have changed places", first, symbols_.symbol(other),
                                       geometry_.cell_name(next)));
    }

    void offer(std::vector<Change> changes, std::string text) {
        const Puzzle mended = with_changes(puzzle_, changes);
        const SolveResult solved = solver_.solve(mended);
        if (solved.status != Status::unique) return;
        const bool misses_solution = meant_ != nullptr && solved.solution != *meant_;
        found_.push_back({{misses_solution, !has_symmetry(mended.givens), oddness(mended, changes.size())},
                          {std::move(changes), std::move(text)}});
    }

    /// A chance puzzle is often hard. One wrong digit is the commonest slip.
    double oddness(const Puzzle& mended, std::size_t changes) {
        const auto oddness = static_cast<double>(changes);
        if (geometry_.side() > max_graded_side) return oddness;
        const Grading grading =
            grader_.grade(mended, {.max_rating = info_of(Grade::expert).highest, .budget = solver_.remaining()});
        return oddness + (grading.outcome == GradeOutcome::solved ? grading.rating.value() / 8 : 1);
    }

    const Puzzle& puzzle_;
    Geometry geometry_;
    const Grid* meant_;
    const Symbols& symbols_;
    TrialSolver& solver_;
    Grader grader_;
    std::vector<Ranked> found_;
};

}  // namespace

std::vector<Slip> find_slips(const Puzzle& puzzle, const Grid* meant, const Symbols& symbols, TrialSolver& solver) {
    return SlipSearch(puzzle, meant, symbols, solver).run();
}

Puzzle with_changes(Puzzle puzzle, const std::vector<Change>& changes) {
    for (const Change change : changes) puzzle = with_given(std::move(puzzle), change.cell, change.to);
    return puzzle;
}

}  // namespace quadrille::generator
