// Mending a puzzle. An impossible one has its likeliest slip undone, or else loses givens until it has a solution. An
// ambiguous one gains the givens that rule out the most solutions.
#include <algorithm>
#include <limits>

#include "generate/setting/slips.h"
#include "quadrille/error.h"
#include "quadrille/setting.h"
#include "sudoku/validate.h"

namespace quadrille {
namespace generator {
namespace {

class Repairer {
public:
    Repairer(const Puzzle& puzzle, const RepairOptions& options)
        : puzzle_(puzzle),
          geometry_(puzzle.geometry()),
          symbols_(options.symbols.value_or(Symbols::usual(geometry_))),
          solver_(options.budget) {
        if (options.solution && is_solution({Grid(geometry_)}, *options.solution)) meant_ = &*options.solution;
    }

    /// Sets all but the changes.
    void run(RepairResult& result) {
        result.original_status = solver_.solve(puzzle_).status;
        if (result.original_status == Status::none) {
            result.slips = find_slips(puzzle_, meant_, symbols_, solver_);
            if (!result.slips.empty()) undo(result.slips.front());
            if (result.slips.empty() && !take_out_givens()) return;
        }
        add_givens();
        result.solution = solver_.solve(puzzle_).solution;
        result.status = Status::unique;
        result.puzzle = puzzle_;
    }

private:
    /// It only takes the wrong givens out, where that is enough.
    void undo(const Slip& slip) {
        std::vector<Change> removals = slip.changes;
        for (Change& change : removals) change.to = 0;
        puzzle_ = with_changes(puzzle_, solver_.is_unique(with_changes(puzzle_, removals)) ? removals : slip.changes);
    }

    /// False if it has no solution even with none.
    bool take_out_givens() {
        std::vector<Candidate> givens = givens_of(puzzle_.givens);
        if (meant_ == nullptr && (take_out_few(givens, 1) || (geometry_.side() <= 9 && take_out_few(givens, 2)))) {
            return true;
        }
        // Givens go back in for as long as they fit, starting with those that nothing speaks against.
        const std::vector<Cell> clashing = clashing_cells(puzzle_.givens);
        std::ranges::stable_partition(givens, [&](Candidate given) {
            return meant_ != nullptr ? (*meant_)[given.cell] == given.digit
                                     : !std::ranges::binary_search(clashing, given.cell);
        });
        for (const Candidate given : givens) puzzle_ = with_given(std::move(puzzle_), given.cell, 0);
        SolveResult solved = solver_.solve(puzzle_, first_solution);
        if (solved.count == 0) return false;
        if (meant_ != nullptr && is_solution(puzzle_, *meant_)) solved.solution = *meant_;
        for (const Candidate given : givens) {
            Puzzle fuller = with_given(puzzle_, given.cell, given.digit);
            if (solved.solution[given.cell] != given.digit) {
                if (meant_ != nullptr) continue;
                const SolveResult other = solver_.solve(fuller, first_solution);
                if (other.count == 0) continue;
                solved = other;
            }
            puzzle_ = std::move(fuller);
        }
        return true;
    }

    /// Takes out the one or two givens whose loss leaves the fewest solutions. False if there are none such.
    bool take_out_few(const std::vector<Candidate>& givens, int count) {
        std::optional<Puzzle> best;
        std::uint64_t fewest = sample_size();
        for (std::size_t first = 0; first < givens.size(); ++first) {
            for (std::size_t second = first + count - 1; second < (count == 1 ? first + 1 : givens.size()); ++second) {
                Puzzle fewer = with_given(with_given(puzzle_, givens[first].cell, 0), givens[second].cell, 0);
                const std::uint64_t solutions = solver_.solve(fewer, fewest).count;
                if (solutions == 0 || (best && solutions >= fewest)) continue;
                best = std::move(fewer);
                fewest = solutions;
            }
        }
        if (best) puzzle_ = *best;
        return best.has_value();
    }

    void add_givens() {
        if (meant_ != nullptr && !is_solution(puzzle_, *meant_)) meant_ = nullptr;
        std::vector<Cell> added;
        while (const std::optional<Candidate> given = rarest_candidate()) {
            puzzle_.givens[given->cell] = given->digit;
            added.push_back(given->cell);
        }
        // A later given may have made an earlier one needless.
        for (const Cell cell : added) {
            const Digit digit = std::exchange(puzzle_.givens[cell], 0);
            if (!solver_.is_unique(puzzle_)) puzzle_.givens[cell] = digit;
        }
    }

    /// The candidate that is in the fewest of a sample of the solutions. Nothing if there is just one.
    std::optional<Candidate> rarest_candidate() {
        const int side = geometry_.side();
        std::vector<std::uint64_t> counts(static_cast<std::size_t>(geometry_.cell_count()) * side);
        std::uint64_t sampled = 0;
        const auto note = [&](const Grid& solution) {
            for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) ++counts[cell * side + solution[cell] - 1];
            return ++sampled < sample_size();
        };
        solver_.for_each_solution(puzzle_, note);
        if (sampled == 1) return std::nullopt;
        const bool is_whole = sampled < sample_size();
        if (meant_ != nullptr) note(*meant_);

        std::optional<Candidate> rarest;
        std::uint64_t fewest = std::numeric_limits<std::uint64_t>::max();
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            for (Digit digit = 1; puzzle_.givens[cell] == 0 && digit <= side; ++digit) {
                if (meant_ != nullptr && (*meant_)[cell] != digit) continue;
                std::uint64_t count = counts[cell * side + digit - 1];
                // The first solutions are much alike, so their counts mislead. A 9x9 is quick to count afresh.
                if (!is_whole && count < sampled && geometry_.is_classic() && puzzle_.givens.filled_count() >= 17) {
                    count = solver_.solve(with_given(puzzle_, cell, digit), std::min(fewest, sampled - 1)).count;
                }
                if (count == 0 || count >= std::min(fewest, sampled)) continue;
                rarest = {cell, digit};
                fewest = count;
            }
        }
        return rarest;
    }

    /// Each solution of a large grid is dear.
    std::uint64_t sample_size() const { return geometry_.side() <= 9 ? 2'000 : 16; }

    Puzzle puzzle_;
    Geometry geometry_;
    Symbols symbols_;
    const Grid* meant_ = nullptr;
    TrialSolver solver_;
};

}  // namespace
}  // namespace generator

RepairResult repair(const Puzzle& puzzle, const RepairOptions& options) {
    sudoku::validate_any(puzzle);
    if (puzzle.is_variant())
        throw Error(
            "a variant cannot be repaired: the fault may be in one of its clues, and repair changes only givens");
    RepairResult result;
    result.original_status = Status::timeout;
    result.puzzle = puzzle;
    try {
        generator::Repairer(puzzle, options).run(result);
    } catch (const base::OutOfBudget&) {
        result.status = Status::timeout;
    }
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        const Change change{cell, puzzle.givens[cell], result.puzzle.givens[cell]};
        if (change.from != change.to) result.changes.push_back(change);
    }
    return result;
}

}  // namespace quadrille
