// What the public searches have in common.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "cover/parallel/parallel_search.h"

namespace quadrille::cover {

/// Throws Error for an unknown strategy, a kernel that the processor lacks, or a shard that does not exist.
void check_settings(const CoverSettings& settings);

/// Checks the settings, and hands `search` the problem's matrix. Running out of time while setting up is a timeout.
CoverEnding with_matrix(const CoverProblem& problem, const CoverSettings& settings,
                        const std::function<CoverEnding(Matrix)>& search);

/// One of the parts of the shard being searched, as a problem of its own.
struct Portion {
    Matrix matrix;
    /// The problem's options that every solution in it has.
    std::span<const Index> taken;
    /// Of the shard's parts.
    double share = 1;
};

/// The same, but hands `search` each portion until it answers with another ending than `exhausted`.
CoverEnding for_each_portion(const CoverProblem& problem, const CoverSettings& settings,
                             const std::function<CoverEnding(Portion)>& search);

/// Throws Error if the settings name one.
void refuse_checkpoint(const CoverSettings& settings);

/// Fills `solution` with the problem's own numbers for `taken` and the matrix's `options`, ascending.
void name_solution(const Matrix& matrix, std::span<const Index> taken, std::span<const Index> options,
                   std::vector<Index>& solution);

[[nodiscard]] CoverResult make_result(CoverEnding ending, const BigCount& count, const ParallelSearch& runner);

}  // namespace quadrille::cover
