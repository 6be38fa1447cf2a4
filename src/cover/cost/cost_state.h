// Where the searches for the cheapest solutions stand between two turns.
#pragma once

#include <optional>
#include <vector>

#include "cover/cost/lagrangian_bound.h"
#include "cover/parallel/pending_search.h"

namespace quadrille::cover {

/// Of LagrangianRounds.
struct RoundsState {
    std::vector<double> multipliers;
    /// Whether those came from the linear relaxation, and the options that it found to be in no solution.
    bool has_lp_prices = false;
    std::vector<Index> useless{};
    /// The weight that the present round allows, and the factor by which the last one raised it.
    Weight allowance = 0;
    double growth = 0;
    double last_round_nodes = 0;
    /// If the round has begun: the weight of the heaviest option that it could use then, and what is left of it.
    Weight heaviest_option = 0;
    std::optional<SavedSearch> search{};
};

/// One side of a fork of the LP tree. With two items: whether one option has them both (Ryan and Foster). With `other`
/// as `nothing`: whether option `one` is taken.
struct Decision {
    Index one = nothing;
    Index other = nothing;
    bool answer = false;
    /// Whether the other side is still to be searched.
    bool has_sibling = false;
};

/// The node that these decisions lead to in one part, and the siblings on the way.
struct TreeTask {
    Index part = 0;
    std::vector<Decision> decisions{};
};

/// Of LpTree.
struct TreeState {
    /// The present round is for every solution that costs at most `target`, which is `allowance` above the root's
    /// bound.
    WideCost target = 0;
    double allowance = 0;
    double round_work = 0;
    std::vector<TreeTask> tasks;
};

/// By this much work of its own, a search had found every wanted solution that costs less than `floor`.
struct Milestone {
    double work = 0;
    WideCost floor = 0;
};

struct CostState {
    std::vector<std::vector<Index>> solutions;
    WideCost floor = 0;
    std::optional<RoundsState> rounds;
    std::optional<TreeState> tree;
    /// The last of each has all of its search's work so far.
    std::vector<Milestone> rounds_record;
    std::vector<Milestone> tree_record;
};

}  // namespace quadrille::cover
