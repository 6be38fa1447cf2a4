#include "cover/select/tree_estimate.h"

#include <algorithm>
#include <cmath>

#include "cover/search.h"

namespace quadrille {
namespace cover {

void Mean::add(long double value) {
    ++count_;
    // Infinity less infinity would spoil the mean.
    if (std::isinf(mean_)) return;
    const long double before = value - mean_;
    mean_ += before / static_cast<long double>(count_);
    squares_ += std::isinf(mean_) ? mean_ : before * (value - mean_);
}

long double Mean::variance() const {
    return count_ < 2 ? 0 : squares_ / static_cast<long double>(count_ - 1) / static_cast<long double>(count_);
}

TreeSize probe_tree(const SearchPlan& plan, std::uint64_t probes, base::Random& random, const Budget& budget) {
    const std::unique_ptr<Engine> engine = plan.make_engine();
    SearchPath path(budget);
    long double likes = 1;
    long double nodes = 0;
    std::uint64_t counted = 0;
    const auto count_nodes = [&] {
        nodes += likes * static_cast<long double>(path.nodes() - counted);
        counted = path.nodes();
    };
    path.branch_at_random([&](Index width) {
        count_nodes();
        likes *= width;
        return random.below(width);
    });

    TreeSize size;
    while (size.nodes.count() < probes) {
        likes = 1;
        nodes = 0;
        SearchTotals totals;
        path.start();
        engine->search(path, {}, totals);
        if (path.out_of_budget()) break;
        count_nodes();
        size.nodes.add(nodes);
        size.solutions.add(totals.solutions.saturated() == 0 ? 0 : likes);
    }
    size.nodes_visited = path.nodes();
    return size;
}

}  // namespace cover

CoverEstimate estimate_covers(const CoverProblem& problem, std::uint64_t probes, std::uint64_t seed,
                              const CoverSettings& settings) {
    using namespace cover;
    const base::Stopwatch stopwatch;
    base::BudgetMeter meter(settings.budget);
    base::Random random(seed);
    CoverEstimate estimate;
    refuse_checkpoint(settings);
    estimate.ending = for_each_portion(problem, settings, [&](Portion portion) {
        const double share = portion.share;
        const std::uint64_t wanted =
            share >= 1 ? probes : static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(probes)));
        const SearchPlan plan = make_plan(std::move(portion.matrix), Purpose::estimate, settings);
        const TreeSize size = probe_tree(plan, wanted, random, meter.remaining());
        meter.spend(size.nodes_visited);
        estimate.probes += size.nodes.count();
        estimate.nodes += size.nodes.value();
        estimate.solutions += size.solutions.value();
        estimate.nodes_error = std::hypot(estimate.nodes_error, std::sqrt(size.nodes.variance()));
        estimate.solutions_error = std::hypot(estimate.solutions_error, std::sqrt(size.solutions.variance()));
        estimate.stats.strategy = plan.strategy;
        return size.nodes.count() == wanted ? CoverEnding::exhausted : CoverEnding::timeout;
    });
    estimate.stats.nodes = meter.spent();
    estimate.stats.seconds = stopwatch.seconds();
    return estimate;
}

}  // namespace quadrille
