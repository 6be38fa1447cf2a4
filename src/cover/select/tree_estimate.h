// Knuth's estimate of a search tree (Estimating the efficiency of backtrack programs, 1975).
//
// Walk from the root to a leaf, taking a random branch at each fork, and suppose that every other branch is like the
// one taken. Each node on the way then stands for as many as the product of the widths above it. Any one walk may be
// far out, but their mean is the truth.
#pragma once

#include <cstdint>

#include "base/random.h"
#include "cover/engine.h"

namespace quadrille::cover {

/// A running mean and variance, by Welford's method.
class Mean {
public:
    void add(long double value);

    [[nodiscard]] std::uint64_t count() const { return count_; }
    [[nodiscard]] long double value() const { return mean_; }
    /// The variance of the mean itself.
    [[nodiscard]] long double variance() const;

private:
    std::uint64_t count_ = 0;
    long double mean_ = 0;
    long double squares_ = 0;
};

struct TreeSize {
    Mean nodes;
    Mean solutions;
    /// By the probes themselves.
    std::uint64_t nodes_visited = 0;
};

/// Makes fewer probes if the budget runs out.
[[nodiscard]] TreeSize probe_tree(const SearchPlan& plan, std::uint64_t probes, base::Random& random,
                                  const Budget& budget);

}  // namespace quadrille::cover
