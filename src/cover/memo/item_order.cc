#include "cover/memo/item_order.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "cover/subproblem.h"

namespace quadrille::cover {
namespace {

std::vector<Index> given_order(const Matrix& matrix) {
    std::vector<Index> order(matrix.primary_count());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// How many items are on the frontier after each step of a sweep in this order.
std::vector<std::int64_t> frontier_sizes(const Matrix& matrix, std::span<const Index> order) {
    matrix.check_budget();
    // An option is settled at the first of its items. An item is on the frontier from when the first of its options
    // is settled until the last is.
    std::vector<Index> settled_at(matrix.option_count());
    for (auto step = static_cast<Index>(order.size()); step-- > 0;) {
        for (const Member member : matrix.members(order[step])) settled_at[member.option] = step;
    }
    std::vector<std::int64_t> sizes(order.size());
    for (Index item = 0; item < matrix.item_count(); ++item) {
        if (matrix.members(item).empty()) continue;
        const auto step_of = [&](Member member) { return settled_at[member.option]; };
        const auto [first, last] = std::ranges::minmax(matrix.members(item), {}, step_of);
        ++sizes[step_of(first)];
        --sizes[step_of(last)];
    }
    std::partial_sum(sizes.begin(), sizes.end(), sizes.begin());
    return sizes;
}

double frontier_area(const Matrix& matrix, std::span<const Index> order) {
    const std::vector<std::int64_t> sizes = frontier_sizes(matrix, order);
    return std::accumulate(sizes.begin(), sizes.end(), 0.0);
}

/// Marks the primary items that meet far more items than most do, as a piece of a tiling meets every cell. Wherever a
/// sweep is, they are on its frontier, so they are best left to the end and say nothing of what lies near what.
std::vector<bool> find_hubs(const Matrix& matrix) {
    constexpr std::uint64_t most_reads = 20'000'000;
    std::vector<bool> hubs(matrix.item_count());
    std::vector<Index> last_met_by(matrix.item_count(), nothing);
    std::vector<Index> neighbours(matrix.primary_count());
    std::uint64_t read = 0;
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        for (const Member member : matrix.members(item)) {
            for (const Use use : matrix.uses(member.option)) {
                neighbours[item] += std::exchange(last_met_by[use.item], item) != item ? 1 : 0;
            }
            read += matrix.uses(member.option).size();
            if (read > most_reads) return hubs;
        }
    }
    std::vector<Index> sorted = neighbours;
    std::ranges::sort(sorted);
    const Index many = std::max(sorted[sorted.size() / 2] * 3 / 2, matrix.item_count() / 2);
    for (Index item = 0; item < matrix.primary_count(); ++item) hubs[item] = neighbours[item] > many;
    return hubs;
}

/// The primary items by their distance from `start` (Cuthill and McKee), and then those that it cannot reach.
/// Those that are marked as seen already are left out.
std::vector<Index> breadth_first_order(const Matrix& matrix, Index start, std::vector<bool> item_seen) {
    matrix.check_budget();
    std::vector<bool> option_seen(matrix.option_count());
    std::vector<Index> queue;
    const auto meet = [&](Index item) {
        if (!item_seen[item]) queue.push_back(item);
        item_seen[item] = true;
    };
    meet(start);
    Index unreached = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Member member : matrix.members(queue[next])) {
            if (option_seen[member.option]) continue;
            option_seen[member.option] = true;
            for (const Use use : matrix.uses(member.option)) meet(use.item);
        }
        while (next + 1 == queue.size() && unreached < matrix.primary_count()) meet(unreached++);
    }
    std::erase_if(queue, [&](Index item) { return item >= matrix.primary_count(); });
    return queue;
}

/// The most consecutive items that one option spans, counting only the first `items`.
Index bandwidth(const Matrix& matrix, Index items) {
    Index widest = 1;
    for (const Index option : matrix.usable_options()) {
        const Index first = std::ranges::min(matrix.primary_uses(option), {}, &Use::item).item;
        for (const Use use : matrix.primary_uses(option)) {
            if (use.item < items) widest = std::max(widest, use.item - first + 1);
        }
    }
    return widest;
}

}  // namespace

Matrix group_options(Matrix matrix) {
    std::vector<Index> first_items(matrix.option_count());
    for (Index item = matrix.primary_count(); item-- > 0;) {
        for (const Member member : matrix.members(item)) first_items[member.option] = item;
    }
    if (std::ranges::is_sorted(first_items)) return matrix;
    std::vector<Index> options = matrix.usable_options();
    std::ranges::stable_sort(options, {}, [&](Index option) { return first_items[option]; });
    return matrix.after({}, options);
}

SweepOrder order_for_sweep(const Matrix& matrix) {
    if (matrix.primary_count() == 0) return {matrix, 1};
    const std::vector<bool> is_hub = find_hubs(matrix);
    std::vector<Index> given = given_order(matrix);
    const auto hubs = std::ranges::stable_partition(given, [&](Index item) { return !is_hub[item]; });

    // The item farthest from any one lies at an end of the problem.
    const Index end = breadth_first_order(matrix, given.front(), is_hub).back();
    std::vector<Index> found = breadth_first_order(matrix, end, is_hub);
    const auto swept = static_cast<Index>(found.size());
    found.insert(found.end(), hubs.begin(), hubs.end());

    constexpr double clearly = 0.9;
    const bool is_narrower = frontier_area(matrix, found) < clearly * frontier_area(matrix, given);
    Matrix ordered = matrix.with_item_order(is_narrower ? found : given);
    const Index window = bandwidth(ordered, swept);
    return {std::move(ordered), window};
}

double frontier_share(const Matrix& matrix) {
    return static_cast<double>(std::ranges::max(frontier_sizes(matrix, given_order(matrix)))) / matrix.item_count();
}

}  // namespace quadrille::cover
