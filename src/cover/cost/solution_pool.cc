#include "cover/cost/solution_pool.h"

#include <algorithm>
#include <numeric>

namespace quadrille::cover {

SolutionPool::SolutionPool(const CoverProblem& problem, const Matrix& whole, std::uint64_t capacity)
    : costs_(whole.option_count()), capacity_(capacity) {
    for (const Index option : whole.usable_options()) {
        costs_[option] = problem.cost(option);
        if (step_ != 1) step_ = std::gcd(step_, costs_[option]);
    }
    step_ = std::max<std::uint64_t>(step_, 1);
    if (step_ > 1) {
        for (std::uint64_t& cost : costs_) cost /= step_;
    }
    // No solution costs more than one that gave each item its dearest option, as often as it has room for.
    for (Index item = 0; item < whole.primary_count(); ++item) {
        std::uint64_t dearest = 0;
        for (const Member member : whole.members(item)) dearest = std::max(dearest, costs_[member.option]);
        ceiling_ += WideCost{dearest} * whole.bounds(item).upper;
    }
}

WideCost SolutionPool::cost_of(std::span<const Index> options) const {
    WideCost cost = 0;
    for (const Index option : options) cost += costs_[option];
    return cost;
}

void SolutionPool::offer(std::span<const Index> options) {
    const WideCost cost = cost_of(options);
    const std::scoped_lock lock(mutex_);
    if (cost > ceiling_) return;
    Entry entry{cost, {options.begin(), options.end()}};
    std::ranges::sort(entry.options);
    entries_.insert(std::move(entry));
    if (entries_.size() > capacity_) entries_.erase(std::prev(entries_.end()));
    if (entries_.size() == capacity_) ceiling_ = entries_.rbegin()->cost - 1;
}

WideCost SolutionPool::ceiling() const {
    const std::scoped_lock lock(mutex_);
    return ceiling_;
}

bool SolutionPool::is_full() const {
    const std::scoped_lock lock(mutex_);
    return entries_.size() == capacity_;
}

std::optional<WideCost> SolutionPool::least_cost() const {
    const std::scoped_lock lock(mutex_);
    return entries_.empty() ? std::nullopt : std::optional(entries_.begin()->cost);
}

std::vector<SolutionPool::Entry> SolutionPool::entries() const {
    const std::scoped_lock lock(mutex_);
    return {entries_.begin(), entries_.end()};
}

}  // namespace quadrille::cover
