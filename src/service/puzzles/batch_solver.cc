#include "service/puzzles/batch_solver.h"

#include <cassert>

#include "service/puzzles/diagnosis.h"

namespace quadrille::service {

BatchSolver::BatchSolver(const SolveOptions& options, std::uint64_t limit)
    : options_(options), solver_(options), limit_(limit) {}

void BatchSolver::prepare(std::span<const Record> records) {
    puzzles_.clear();
    places_.assign(1, 0);
    for (const Record& record : records) {
        const Puzzle& puzzle = record.puzzle;
        if (record.is_valid() && puzzle.geometry().is_classic() && puzzle.rules.empty()) puzzles_.push_back(&puzzle);
        places_.push_back(puzzles_.size());
    }
    if (results_.size() < puzzles_.size()) results_.resize(puzzles_.size());
    solver_.solve(puzzles_, std::span(results_).first(puzzles_.size()), limit_);
}

const SolveResult& BatchSolver::solve(const Record& record, std::size_t index) {
    if (places_.empty() || places_[index] == places_[index + 1]) return single_ = solver_.solve(record.puzzle, limit_);
    assert(puzzles_[places_[index]] == &record.puzzle);
    return results_[places_[index]];
}

Answer BatchSolver::answer(const Record& record, std::size_t index) {
    const SolveResult& solved = solve(record, index);
    Answer answer{results::result_for(record, solved), outcome_of(solved.status)};
    if (answer.outcome != Outcome::done) answer.cause = [&] { return why_unsolved(record, solved); };
    return answer;
}

std::string BatchSolver::why_unsolved(const Record& record, const SolveResult& result) const {
    if (result.status != Status::multiple || options_.repeatable) return diagnose(record, result);
    // Only the few puzzles that get a message pay for solutions that are the same on every run.
    return diagnose(record, result.status, options_.budget);
}

}  // namespace quadrille::service
