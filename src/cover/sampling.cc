// Uniform samples.
//
// Count the solutions, and draw a rank for each sample: the number of solutions that come before it in the tree. Then
// walk the tree again. Where the memo has the count of a subtree that holds none of the ranks, the walk steps over it.
// The problem is counted in parts, so that without a memo the second walk needs only the parts that hold a rank.
#include <algorithm>
#include <bit>
#include <numeric>

#include "base/pipeline.h"
#include "base/random.h"
#include "cover/memo/item_order.h"
#include "cover/parallel/shards.h"
#include "cover/search.h"

namespace quadrille {
namespace cover {
namespace {

constexpr std::uint64_t sampling_parts = 128;
/// The samples of one walk are all kept until it ends, and may have about this many options in all.
constexpr std::uint64_t most_options_per_walk = 1 << 24;

/// Uniform below `bound`, which is not 0.
BigCount draw_below(const BigCount& bound, base::Random& random) {
    std::vector<std::uint64_t> digits(1 + bound.high().size());
    const int unused_bits = std::countl_zero(bound.high().empty() ? bound.low() : bound.high().back());
    for (;;) {
        for (std::uint64_t& digit : digits) digit = random();
        digits.back() >>= unused_bits;
        if (BigCount drawn(digits); drawn < bound) return drawn;
    }
}

class Sampler {
public:
    /// The search has been counted to the end, and has solutions.
    Sampler(PendingSearch& counted, ParallelSearch& runner, std::uint64_t seed)
        : counted_(counted), runner_(runner), random_(seed), starts_(1) {
        for (const BigCount& count : counted.counts) starts_.push_back(BigCount(starts_.back()) += count);
    }

    /// In the order in which they were drawn. Nothing if the budget ran out.
    std::optional<std::vector<std::vector<Index>>> draw(std::size_t samples) {
        std::vector<std::vector<Draw>> draws(counted_.part_count());
        for (std::size_t place = 0; place < samples; ++place) {
            const BigCount rank = draw_below(starts_.back(), random_);
            const auto start = std::upper_bound(starts_.begin(), starts_.end(), rank) - 1;
            draws[start - starts_.begin()].push_back({rank - *start, place});
        }
        std::vector<std::vector<Index>> solutions(samples);
        std::atomic<bool> is_whole = true;
        std::atomic<std::uint64_t> nodes = 0;
        const base::BudgetMeter meter(runner_.budget_left());
        base::for_each_index(draws.size(), runner_.thread_count(), [&](std::size_t part, int thread) {
            if (draws[part].empty() || !is_whole) return;
            SearchPath path(meter.remaining());
            walk(static_cast<Index>(part), draws[part], path, counted_.engines[thread], solutions);
            nodes += path.nodes();
            if (path.out_of_budget()) is_whole = false;
        });
        runner_.add_nodes(nodes);
        return is_whole ? std::optional(std::move(solutions)) : std::nullopt;
    }

private:
    struct Draw {
        /// Within its part.
        BigCount rank;
        std::size_t place;
    };

    void walk(Index number, std::vector<Draw>& draws, SearchPath& path, std::unique_ptr<Engine>& engine,
              std::vector<std::vector<Index>>& solutions) const {
        std::ranges::sort(draws, [](const Draw& one, const Draw& other) { return one.rank < other.rank; });
        auto next = draws.begin();
        SearchTotals totals;
        totals.next_wanted = &next->rank;
        // The memo's policy goes by the work done, and the count has done plenty.
        totals.effort.work = counted_.work;
        const auto keep = [&](std::span<const Index> options) {
            for (; next != draws.end() && next->rank < totals.solutions; ++next) {
                name_solution(*counted_.plan.matrix, {}, options, solutions[next->place]);
            }
            if (next != draws.end()) totals.next_wanted = &next->rank;
            return next != draws.end();
        };
        if (!engine) engine = counted_.plan.make_engine();
        const Part part = counted_.part(number).value();
        path.start({}, &part);
        engine->search(path, keep, totals);
        assert(next == draws.end() || path.out_of_budget());
    }

    PendingSearch& counted_;
    ParallelSearch& runner_;
    base::Random random_;
    /// The solutions before each part, and then all of them.
    std::vector<BigCount> starts_;
};

PendingSearch plan_in_parts(const CoverProblem& problem, const Matrix& whole, const CoverSettings& settings) {
    std::shared_ptr<const Partition> parts = parts_of_shard(problem, whole, settings).parts;
    // The choice of a plan must not depend on a limit, or neither would the samples.
    CoverSettings unlimited = settings;
    unlimited.limit.reset();
    SearchPlan plan = make_plan(whole, Purpose::count, unlimited);
    if (!parts) {
        const bool sweep = plan.shape.sweep;
        parts =
            std::make_shared<const Partition>(sweep ? order_for_sweep(whole).matrix : whole, sweep, sampling_parts, 1);
    }
    return PendingSearch(std::move(plan), std::move(parts));
}

}  // namespace
}  // namespace cover

CoverResult sample_covers(const CoverProblem& problem, std::uint64_t samples, const CoverVisitor& visit,
                          const CoverSettings& settings) {
    using namespace cover;
    refuse_checkpoint(settings);
    ParallelSearch runner(settings);
    const CoverEnding ending = with_matrix(problem, settings, [&](const Matrix& whole) {
        PendingSearch pending = plan_in_parts(problem, whole, settings);
        const CoverEnding counting = runner.run(pending, {});
        if (counting != CoverEnding::exhausted || runner.solutions().saturated() == 0) return counting;

        std::uint64_t longest = 0;
        for (Index item = 0; item < whole.primary_count(); ++item) longest += whole.bounds(item).upper;
        // Each sample also has a rank and two vectors.
        const std::uint64_t batch = most_options_per_walk / (longest + 64) + 1;
        Sampler sampler(pending, runner, settings.seed);
        for (std::uint64_t left = samples; left > 0; left -= std::min(left, batch)) {
            const auto solutions = runner.has_budget_left() ? sampler.draw(std::min(left, batch)) : std::nullopt;
            if (!solutions) return CoverEnding::timeout;
            if (!std::ranges::all_of(*solutions, std::cref(visit))) return CoverEnding::enough;
        }
        return CoverEnding::exhausted;
    });
    return make_result(ending, runner.solutions(), runner);
}

}  // namespace quadrille
