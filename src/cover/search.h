// What the public searches have in common.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "cover/parallel/parallel_search.h"

namespace quadrille::cover {

/// One of the parts that make up the shard being searched.
struct Portion {
    Matrix matrix;
    /// The problem's options that every solution in it has.
    std::span<const Index> taken;
    /// The stretch of the progress bar that it fills.
    double progress_from = 0;
    double progress_to = 1;
};

/// Checks the settings, and hands `search` each portion until it answers with another ending than `exhausted`.
CoverEnding for_each_portion(const CoverProblem& problem, const CoverSettings& settings,
                             const std::function<CoverEnding(Portion)>& search);

/// Fills `solution` with the problem's own numbers for `taken` and the matrix's `options`, ascending.
void name_solution(const Matrix& matrix, std::span<const Index> taken, std::span<const Index> options,
                   std::vector<Index>& solution);

}  // namespace quadrille::cover
