// The cheapest solutions by branch and bound on the linear relaxation.
//
// It goes in rounds, each for the solutions that cost at most a target. A low target lets reduced costs rule out most
// options, so a round is quick, and one that ends with too few solutions has still proved a bound.
#pragma once

#include <memory>
#include <optional>

#include "cover/cost/branch_and_bound.h"

namespace quadrille::cover {

class LpTree {
public:
    /// Both must outlive it, and the root must be solved. It goes on from `saved`, if there is one.
    LpTree(const CostJob& job, const RootRelaxation& root, std::optional<TreeState> saved);

    /// Searches for about this much work on each thread, and returns how much it did.
    double run(double work);
    /// The same for a greedy search, which proves nothing. It does no work once it has had its chance.
    double dive(double work);

    /// Every wanted solution that costs less is in the pool.
    [[nodiscard]] WideCost floor() const { return floor_; }
    /// What the floor will pass when the present round ends.
    [[nodiscard]] WideCost target() const { return state_.target; }
    [[nodiscard]] TreeState state() const;

private:
    void begin_round();
    void end_round();
    void share_out_work();
    double run_workers(double work);

    const CostJob& job_;
    const RootRelaxation& root_;
    /// Its tasks are those that no worker has.
    TreeState state_;
    WideCost floor_;
    std::vector<std::unique_ptr<BranchAndBound>> workers_;
    std::unique_ptr<BranchAndBound> diver_;
    Index parts_dived_ = 0;
};

}  // namespace quadrille::cover
