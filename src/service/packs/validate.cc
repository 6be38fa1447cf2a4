#include "service/packs/validate.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/pipeline.h"
#include "generate/repeat_filter.h"
#include "service/puzzles/batch_solver.h"

namespace quadrille::service {
namespace {

class EntryChecker {
public:
    EntryChecker(const ValidateOptions& options, Geometry geometry) {
        const SolveOptions solving{.isa = options.isa, .budget = options.budget};
        answerer_ = options.grade && geometry.side() <= max_graded_side
                        ? make_grader(solving, {.scale = options.scale})
                        : std::make_unique<BatchSolver>(solving, prove_unique);
    }

    /// Takes the entries from `first` on, to prove them unique in one batch.
    void prepare(std::span<const pack::Entry> entries, std::size_t first) {
        first_ = first;
        records_.resize(entries.size());
        for (std::size_t place = 0; place < entries.size(); ++place)
            records_[place].puzzle = entries[place].as_puzzle();
        answerer_->prepare(records_);
    }

    [[nodiscard]] std::optional<Rejection> check(pack::Entry& entry, std::size_t index) {
        const auto unfit = [index](std::string cause) { return Rejection{index, Flaw::unfit, std::move(cause)}; };
        const Geometry geometry = entry.puzzle.geometry();
        if (const std::optional<Clash> clash = find_clash(entry.puzzle)) {
            return unfit(fmt::format("the puzzle has no solution: {} and {} clash in {}",
                                     geometry.cell_name(clash->first), geometry.cell_name(clash->second),
                                     name_of(geometry.houses()[clash->house])));
        }
        if (entry.puzzle.is_full()) return unfit("the grid has no empty cell, so it is not a puzzle");

        const results::Result result = answerer_->answer(records_[index - first_], index - first_).result;
        if (result.status == Status::none) return unfit("the puzzle has no solution");
        if (result.status == Status::multiple) return unfit("the puzzle is ambiguous: it has multiple solutions");
        if (result.status == Status::stuck) return unfit("the puzzle is beyond every technique, so it has no grade");
        if (result.status != Status::unique) {
            return Rejection{index, Flaw::timeout,
                             fmt::format("{} the puzzle timed out", result.grading != nullptr ? "grading" : "solving")};
        }
        entry.solution = *result.solution;
        if (result.grading != nullptr) entry.grading = *result.grading;
        return std::nullopt;
    }

private:
    std::unique_ptr<Answerer> answerer_;
    std::vector<Record> records_;
    std::size_t first_ = 0;
};

}  // namespace

std::vector<Rejection> validate(std::vector<pack::Entry>& entries, const ValidateOptions& options) {
    generator::RepeatFilter seen(options.distinct);
    generator::RepeatFilter excluded(options.distinct);
    for (const Puzzle& puzzle : options.exclude) excluded.insert(puzzle);

    std::vector<std::optional<EntryChecker>> checkers(base::thread_count(options.threads));
    std::vector<std::optional<Rejection>> verdicts(entries.size());
    std::vector<std::uint64_t> keys(entries.size());
    // Several batches for each thread keep the threads level. Only 9x9 puzzles gain from a batch.
    const bool are_classic = !entries.empty() && entries.front().puzzle.geometry().is_classic();
    const std::size_t batch =
        std::clamp<std::size_t>(entries.size() / (4 * checkers.size()), 1, are_classic ? 1024 : 1);
    base::for_each_index((entries.size() + batch - 1) / batch, options.threads, [&](std::size_t number, int worker) {
        const std::size_t first = number * batch;
        const std::size_t end = std::min(first + batch, entries.size());
        std::optional<EntryChecker>& checker = checkers[worker];
        (checker ? *checker : checker.emplace(options, entries[first].puzzle.geometry()))
            .prepare(std::span(entries).subspan(first, end - first), first);
        for (std::size_t index = first; index < end; ++index) {
            verdicts[index] = checker->check(entries[index], index);
            keys[index] = seen.key_of(entries[index].as_puzzle());
        }
    });

    std::vector<pack::Entry> kept;
    std::vector<Rejection> rejections;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (const std::optional<Rejection>& verdict = verdicts[index]) {
            rejections.push_back(*verdict);
        } else if (excluded.contains(entries[index].as_puzzle(), keys[index])) {
            rejections.push_back({index, Flaw::unwanted, "the puzzle is among the excluded ones"});
        } else if (!seen.insert(entries[index].as_puzzle(), keys[index])) {
            rejections.push_back(
                {index, Flaw::unwanted, "the puzzle repeats an earlier one, perhaps turned or relabelled"});
        } else {
            kept.push_back(std::move(entries[index]));
        }
    }
    entries = std::move(kept);
    return rejections;
}

}  // namespace quadrille::service
