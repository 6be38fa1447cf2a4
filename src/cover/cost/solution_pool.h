// The cheapest solutions found so far, which all the searches for them share.
#pragma once

#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "cover/cost/lagrangian_bound.h"

namespace quadrille::cover {

/// Its costs are in steps: the problem's own, divided by their greatest common divisor. Any thread may call it.
class SolutionPool {
public:
    struct Entry {
        WideCost cost = 0;
        /// Ascending.
        std::vector<Index> options;

        friend bool operator<(const Entry& one, const Entry& other) {
            return one.cost != other.cost ? one.cost < other.cost : one.options < other.options;
        }
    };

    /// Keeps `capacity` solutions, which is at least 1. The matrix is the whole problem's.
    SolutionPool(const CoverProblem& problem, const Matrix& whole, std::uint64_t capacity);

    [[nodiscard]] std::span<const std::uint64_t> costs() const { return costs_; }
    [[nodiscard]] std::uint64_t step() const { return step_; }
    [[nodiscard]] WideCost cost_of(std::span<const Index> options) const;

    /// The options may be in any order, and the solution may have been offered before.
    void offer(std::span<const Index> options);
    /// The highest cost that is still of interest.
    [[nodiscard]] WideCost ceiling() const;
    [[nodiscard]] bool is_full() const;
    [[nodiscard]] std::optional<WideCost> least_cost() const;
    /// Cheapest first.
    [[nodiscard]] std::vector<Entry> entries() const;

private:
    std::vector<std::uint64_t> costs_;
    std::uint64_t step_ = 0;
    std::uint64_t capacity_;
    mutable std::mutex mutex_;
    std::set<Entry> entries_;
    WideCost ceiling_ = 0;
};

}  // namespace quadrille::cover
