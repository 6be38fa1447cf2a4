#include "pack/validate.h"

#include <fmt/core.h>

#include "base/pipeline.h"
#include "generate/repeat_filter.h"
#include "quadrille/solve.h"

namespace quadrille::pack {
namespace {

/// One thread's tools.
class Examiner {
public:
    explicit Examiner(const ValidateOptions& options)
        : options_(options), solver_({.isa = options.isa, .budget = options.budget}) {}

    [[nodiscard]] std::optional<Rejection> examine(Entry& entry, std::size_t index) {
        const auto unfit = [index](std::string cause) { return Rejection{index, Flaw::unfit, std::move(cause)}; };
        const Geometry geometry = entry.puzzle.geometry();
        if (const std::optional<Clash> clash = find_clash(entry.puzzle)) {
            return unfit(fmt::format("the puzzle has no solution: {} and {} clash in {}",
                                     geometry.cell_name(clash->first), geometry.cell_name(clash->second),
                                     name_of(geometry.houses()[clash->house])));
        }
        if (entry.puzzle.is_full()) return unfit("the grid has no empty cell, so it is not a puzzle");

        const Puzzle puzzle{entry.puzzle};
        const SolveResult solved = solver_.solve(puzzle);
        if (solved.status == Status::none) return unfit("the puzzle has no solution");
        if (solved.status == Status::multiple) return unfit("the puzzle is ambiguous: it has multiple solutions");
        if (solved.status != Status::unique) return Rejection{index, Flaw::timeout, "solving the puzzle timed out"};
        entry.solution = solved.solution;

        if (!options_.grade || geometry.side() > max_graded_side) return std::nullopt;
        const Grading& grading = entry.grading.emplace(grader_.grade(puzzle, {.budget = options_.budget}));
        if (grading.outcome == GradeOutcome::stuck)
            return unfit("the puzzle is beyond every technique, so it has no grade");
        if (grading.outcome == GradeOutcome::timeout)
            return Rejection{index, Flaw::timeout, "grading the puzzle timed out"};
        return std::nullopt;
    }

private:
    const ValidateOptions& options_;
    Solver solver_;
    Grader grader_;
};

}  // namespace

std::vector<Rejection> validate(std::vector<Entry>& entries, const ValidateOptions& options) {
    generator::RepeatFilter seen(options.distinct);
    generator::RepeatFilter excluded(options.distinct);
    for (const Grid& puzzle : options.exclude) excluded.insert(puzzle);

    std::vector<std::optional<Examiner>> examiners(base::thread_count(options.threads));
    std::vector<std::optional<Rejection>> verdicts(entries.size());
    std::vector<std::uint64_t> keys(entries.size());
    base::for_each_index(entries.size(), options.threads, [&](std::size_t index, int worker) {
        std::optional<Examiner>& examiner = examiners[worker];
        verdicts[index] = (examiner ? *examiner : examiner.emplace(options)).examine(entries[index], index);
        keys[index] = seen.key_of(entries[index].puzzle);
    });

    std::vector<Entry> kept;
    std::vector<Rejection> rejections;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (const std::optional<Rejection>& verdict = verdicts[index]) {
            rejections.push_back(*verdict);
        } else if (excluded.contains(entries[index].puzzle, keys[index])) {
            rejections.push_back({index, Flaw::unwanted, "the puzzle is among the excluded ones"});
        } else if (!seen.insert(entries[index].puzzle, keys[index])) {
            rejections.push_back(
                {index, Flaw::unwanted, "the puzzle repeats an earlier one, perhaps turned or relabelled"});
        } else {
            kept.push_back(std::move(entries[index]));
        }
    }
    entries = std::move(kept);
    return rejections;
}

}  // namespace quadrille::pack
