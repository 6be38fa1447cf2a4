#include "service/puzzles/batch_solver.h"

#include <algorithm>
#include <cassert>

#include "service/puzzles/diagnosis.h"
#include "solve/strategy.h"

namespace quadrille::service {

BatchSolver::BatchSolver(const SolveOptions& options, std::uint64_t limit)
    : options_(options), solver_(options), limit_(limit) {}

void BatchSolver::prepare(std::span<const Record> records) {
    puzzles_.clear();
    queries_.clear();
    places_.assign(1, 0);
    for (const Record& record : records) {
        const Puzzle& puzzle = record.puzzle;
        if (record.is_valid() && puzzle.geometry().is_classic() && puzzle.rules.empty()) puzzles_.push_back(&puzzle);
        places_.push_back(puzzles_.size());
    }
    if (results_.size() < puzzles_.size()) results_.resize(puzzles_.size());
    solver_.solve(puzzles_, std::span(results_).first(puzzles_.size()), limit_);
}

std::span<BriefAnswer> BatchSolver::answer_briefly(std::span<const io::ClassicCells> grids) {
    if (!search_) search_ = solve::make_batch_search(options_);
    if (!search_ || (options_.repeatable && limit_ > prove_unique)) return {};
    places_.clear();
    queries_.resize(grids.size());
    brief_.resize(grids.size());
    for (std::size_t index = 0; index < grids.size(); ++index) {
        queries_[index].digits = grids[index].data();
        queries_[index].first = limit_ <= prove_unique ? brief_[index].solution.data() : nullptr;
    }
    Budget budget = options_.budget;
    if (budget.seconds) budget.seconds = std::min(*budget.seconds, solve::seconds_for_batch);
    search_->search(queries_, limit_, budget, options_.repeatable ? lanes::Order::depth_first : lanes::Order::any);
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const lanes::Query& query = queries_[index];
        BriefAnswer& brief = brief_[index];
        brief.status = query.gave_up ? Status::timeout : solve::status_for(query.solutions, limit_);
        brief.outcome = brief.status == Status::unique ? Outcome::done : outcome_of(brief.status);
        brief.count = query.solutions;
    }
    return brief_;
}

const SolveResult& BatchSolver::solve(const Record& record, std::size_t index) {
    if (places_.empty() || places_[index] == places_[index + 1]) {
        single_ = solver_.solve(record.puzzle, limit_);
        // If it was stopped, the brief try may have the better lower bound.
        if (single_.status == Status::timeout && !queries_.empty())
            single_.count = std::max(single_.count, queries_[index].solutions);
        return single_;
    }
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
