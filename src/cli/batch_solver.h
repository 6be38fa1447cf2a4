// Solving a batch of records at once, for the commands that need to know about solutions.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli/reply.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"

namespace quadrille::cli {

class BatchSolver {
public:
    /// Grids above `largest_side` are passed over, for a command that refuses them.
    BatchSolver(const SolveOptions& options, std::uint64_t limit, int largest_side = Geometry::max_side);

    void solve(std::span<const Record> records);
    /// For the good record at `index` of that batch. Throws Error if the strategy cannot take it.
    [[nodiscard]] const SolveResult& result(const Record& record, std::size_t index);

    /// Unless the record was solved, raises the outcome and says why it was not.
    void complain(const Record& record, const SolveResult& result, Reply& reply) {
        if (outcome_of(result.status) != Outcome::done) {
            reply.complain(record, outcome_of(result.status), [&] { return why_unsolved(record, result); });
        }
    }

private:
    [[nodiscard]] std::string why_unsolved(const Record& record, const SolveResult& result) const;

    SolveOptions options_;
    Solver solver_;
    std::uint64_t limit_;
    int largest_side_;
    std::vector<const Puzzle*> puzzles_;
    std::vector<SolveResult> results_;
    /// Each record's place in those two.
    std::vector<std::size_t> places_;
};

/// What the summary says was used, as in `auto, avx2`.
[[nodiscard]] std::string method_of(const SolveOptions& options);

}  // namespace quadrille::cli
