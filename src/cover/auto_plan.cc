// Branching on the scarcest item gives the smallest tree, but a sweep meets the same subproblems again and again, and
// with a memo that can be worth many orders of magnitude. Nothing in a matrix says plainly which will win, so when a
// search is long enough to pay for it, both are sampled.
#include "cover/auto_plan.h"

#include <cmath>

#include "cover/probe.h"
#include "cover/walk_plan.h"

namespace quadrille::cover {
namespace {

/// A search that ends within this many nodes needs no choosing.
constexpr std::uint64_t quick_nodes = 1000;
constexpr std::uint64_t trial_nodes = 5000;
/// A sweep must have the memo answer this share of its nodes from the start. Tilings give 3% to 30%, and problems on
/// which a sweep loses give under 1%.
constexpr double least_hit_rate = 0.015;
/// The memo's gain grows with the tree, so the sweep's tree may be larger by this factor and then by this power.
constexpr long double tree_factor = 30;
constexpr long double tree_power = 1.1L;

/// A trial's budget: so many nodes, within the time that the search has left.
Budget with_nodes(const base::BudgetMeter& meter, std::uint64_t nodes) {
    Budget budget = meter.remaining();
    budget.nodes = nodes;
    return budget;
}

struct Trial {
    bool finished = false;
    double hit_rate = 0;
};

Trial try_out(const Plan& plan, Purpose purpose, const Budget& budget) {
    Trail trail(budget);
    Findings findings;
    const Visitor ignore = [](std::span<const Index> /*options*/) { return true; };
    plan.make_engine()->search(trail, purpose == Purpose::visit ? ignore : Visitor(), findings);
    return {!trail.stopped(), static_cast<double>(findings.memo_hits) / static_cast<double>(trail.nodes() + 1)};
}

long double tree_size(const Plan& plan, const Budget& budget) {
    constexpr std::uint64_t probes = 64;
    base::Random random(0);
    return probe_tree(plan, probes, random, budget).nodes.value();
}

/// Trials are not worth it for someone who wants only a few solutions, or who allows only a few nodes.
bool may_sweep(Purpose purpose, const CoverSettings& settings) {
    if (!settings.memo || (purpose != Purpose::count && purpose != Purpose::visit)) return false;
    return (!settings.limit || *settings.limit > 2) &&
           (!settings.budget.nodes || *settings.budget.nodes > 20 * trial_nodes);
}

}  // namespace

Plan plan_automatically(Matrix matrix, Purpose purpose, const CoverSettings& settings) {
    if (!may_sweep(purpose, settings)) return plan_walk(std::move(matrix), {}, purpose, settings);
    const base::BudgetMeter meter(settings.budget);
    Plan scarcest = plan_walk(matrix, {}, purpose, settings);
    if (try_out(scarcest, purpose, with_nodes(meter, quick_nodes)).finished) return scarcest;

    // Some problems are deeper than a trial is long, and nothing is remembered until the search has been to the bottom.
    const std::uint64_t depth =
        std::uint64_t{matrix.primary_count()} * matrix.option_count() / (matrix.use_count() + 1);
    const Budget budget = with_nodes(meter, trial_nodes + 3 * depth);
    Plan sweep = plan_walk(std::move(matrix), {.sweep = true}, purpose, settings);
    const Trial trial = try_out(sweep, purpose, budget);
    if (trial.finished) return sweep;
    if (trial.hit_rate < least_hit_rate) return scarcest;
    const long double tolerated = tree_factor * std::pow(tree_size(scarcest, budget), tree_power);
    return tree_size(sweep, budget) <= tolerated ? sweep : scarcest;
}

}  // namespace quadrille::cover
