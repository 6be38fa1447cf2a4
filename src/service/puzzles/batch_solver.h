// Solving records, many at once where that is faster.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "lanes/batch_search.h"
#include "service/puzzles/answerer.h"

namespace quadrille::service {

class BatchSolver : public Answerer {
public:
    BatchSolver(const SolveOptions& options, std::uint64_t limit);

    /// Solves the 9x9 puzzles, which take microseconds. The others wait their turn, so that their time counts against
    /// their own limit.
    void prepare(std::span<const Record> records) override;
    std::span<BriefAnswer> answer_briefly(std::span<const io::ClassicCells> grids) override;
    /// The status and the solutions, with the cause if there is no unique one.
    [[nodiscard]] Answer answer(const Record& record, std::size_t index) override;
    [[nodiscard]] const SolveResult& solve(const Record& record, std::size_t index);

private:
    [[nodiscard]] std::string why_unsolved(const Record& record, const SolveResult& result) const;

    SolveOptions options_;
    Solver solver_;
    std::uint64_t limit_;
    std::vector<const Puzzle*> puzzles_;
    std::vector<SolveResult> results_;
    /// Each record's place in those two, and then their end.
    std::vector<std::size_t> places_;
    SolveResult single_;

    /// Made for the first brief answers, if the strategy has one.
    std::unique_ptr<lanes::BatchSearch> search_;
    std::vector<lanes::Query> queries_;
    std::vector<BriefAnswer> brief_;
};

}  // namespace quadrille::service
