// The cheapest solutions by an ordinary engine, under a bound that is fixed at the root.
//
// The search goes in rounds. Each allows a solution a certain weight, so it needs only the options that are that light,
// and of those ever fewer as it goes down the tree. The allowance grows until nothing beyond it could be wanted.
#pragma once

#include <memory>
#include <optional>

#include "cover/cost/cost_state.h"
#include "cover/cost/solution_pool.h"
#include "cover/parallel/parallel_search.h"

namespace quadrille::cover {

/// What the searches for the cheapest solutions work on.
struct CostJob {
    /// Its options have the problem's own numbers.
    const Matrix& matrix;
    /// Null for the whole problem.
    std::shared_ptr<const Partition> parts;
    const CoverSettings& settings;
    ParallelSearch& runner;
    SolutionPool& pool;
};

class LagrangianRounds {
public:
    /// Goes on from `state`. One that has only its multipliers starts at the first round. The job must outlive this.
    LagrangianRounds(const CostJob& job, RoundsState state);

    /// Searches for about this much work on each thread, and returns how much it did.
    double run(double work);
    /// Every wanted solution that costs less is in the pool.
    [[nodiscard]] WideCost floor() const { return floor_; }
    [[nodiscard]] bool has_lp_prices() const { return state_.has_lp_prices; }
    [[nodiscard]] RoundsState state() const;

private:
    [[nodiscard]] Weight first_allowance() const;
    [[nodiscard]] Weight wanted_weight() const { return bound_.ceiling_for(job_.pool.ceiling()); }
    [[nodiscard]] Matrix options_within(Weight ceiling) const;
    PendingSearch begin_search(Weight ceiling);
    /// Returns whether the search has ended.
    bool advance(PendingSearch& search, Weight allowance, double work);
    void dive();
    void end_round();

    const CostJob& job_;
    RoundsState state_;
    std::vector<Index> lightest_first_;
    LagrangianBound bound_;
    std::optional<PendingSearch> round_;
    double round_nodes_ = 0;
    /// A search with no allowance, which is run beside the rounds so that one that is stopped has something to show.
    std::optional<PendingSearch> dive_;
    WideCost floor_ = 0;
    double work_ = 0;
};

}  // namespace quadrille::cover
