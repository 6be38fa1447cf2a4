// A shard is no more work than the whole job only if its parts are branches of the tree that the whole job searches.
// Splitting a tiling at its scarcest items, which are its corners, would make a sweep repeat itself for each way to
// fill the far ones. So the split follows whichever tree `auto` would count by, under settings that never vary.
#include "cover/parallel/shards.h"

#include <algorithm>

#include "cover/memo/item_order.h"

namespace quadrille::cover {
namespace {

/// Parts differ greatly in size, so each shard gets many, at random.
constexpr std::uint64_t parts_per_shard = 64;

/// The trials of a count could take far longer than the job itself, if that is to find one solution or the cheapest.
bool is_seldom_counted(const CoverProblem& problem, const Matrix& whole) {
    constexpr Index huge = 1 << 21;
    for (Index option = 0; option < problem.option_count(); ++option) {
        if (problem.cost(option) != 0) return true;
    }
    return whole.use_count() > huge;
}

}  // namespace

ShardParts parts_of_shard(const CoverProblem& problem, const Matrix& whole, const CoverSettings& settings) {
    ShardParts shard;
    if (settings.shard.count == 1) return shard;
    const CoverSettings usual{.threads = settings.threads, .isa = settings.isa};
    bool sweep = false;
    if (is_seldom_counted(problem, whole)) {
        sweep = whole.primary_count() > 0 && frontier_share(order_for_sweep(whole).matrix) < narrow_frontier;
    } else {
        SearchPlan plan = select_strategy(whole, Purpose::count, usual);
        // Trials that were cut short may have chosen otherwise.
        if (!base::BudgetMeter(whole.time_left()).check()) throw base::OutOfBudget();
        sweep = plan.shape.sweep;
        if (settings.strategy == usual.strategy && settings.memo && settings.memory == usual.memory) {
            shard.counting_plan = std::move(plan);
        }
    }
    Partition parts(sweep ? order_for_sweep(whole).matrix : whole, sweep, settings.shard.count * parts_per_shard,
                    settings.shard.count);
    parts.keep_only(settings.shard);
    shard.parts = std::make_shared<const Partition>(std::move(parts));
    return shard;
}

Matrix matrix_of_part(const Matrix& whole, const Part& part) {
    std::vector<bool> settled(whole.option_count());
    for (const Index option : part.taken) settled[option] = true;
    for (const Index option : part.excluded) settled[option] = true;
    std::vector<Index> kept = whole.usable_options();
    std::erase_if(kept, [&](Index option) { return settled[option]; });
    return whole.after(part.taken, kept);
}

}  // namespace quadrille::cover
