#include "cli/batch_solver.h"

#include <fmt/core.h>

#include "base/cpu.h"
#include "io/diagnosis.h"

namespace quadrille::cli {

BatchSolver::BatchSolver(const SolveOptions& options, std::uint64_t limit, int largest_side)
    : options_(options), solver_(options), limit_(limit), largest_side_(largest_side) {}

void BatchSolver::solve(std::span<const Record> records) {
    puzzles_.clear();
    places_.clear();
    for (const Record& record : records) {
        places_.push_back(puzzles_.size());
        const Geometry geometry = record.puzzle.geometry();
        if (record.is_valid() && geometry.side() <= largest_side_ && solver_.supports(geometry)) {
            puzzles_.push_back(&record.puzzle);
        }
    }
    places_.push_back(puzzles_.size());
    if (results_.size() < puzzles_.size()) results_.resize(puzzles_.size());
    solver_.solve(puzzles_, std::span(results_).first(puzzles_.size()), limit_);
}

const SolveResult& BatchSolver::result(const Record& record, std::size_t index) {
    // A puzzle that was left out is put to the solver only to have it say why.
    if (places_[index] == places_[index + 1]) static_cast<void>(solver_.solve(record.puzzle));
    return results_[places_[index]];
}

std::string BatchSolver::why_unsolved(const Record& record, const SolveResult& result) const {
    if (result.status != Status::multiple || options_.repeatable) return io::diagnose(record, result);
    // Only the few puzzles that get a message pay for solutions that are the same on every run.
    const SolveResult again = Solver({.budget = options_.budget}).solve(record.puzzle);
    return io::diagnose(record, again.status == Status::multiple ? again : result);
}

std::string method_of(const SolveOptions& options) {
    const bool has_kernel = options.strategy == "auto" || options.strategy == "lanes" || options.strategy == "bitset";
    return has_kernel ? fmt::format("{}, {}", options.strategy, name_of(base::choose_isa(options.isa)))
                      : options.strategy;
}

}  // namespace quadrille::cli
