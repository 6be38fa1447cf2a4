#include "cover/sweep.h"

#include <algorithm>
#include <numeric>

namespace quadrille::cover {
namespace {

/// The sum, over the steps of a sweep in this order, of the items on the frontier.
double frontier_area(const Matrix& matrix, std::span<const Index> order) {
    // An option is settled at the first of its items. An item is on the frontier from when the first of its options
    // is settled until the last is.
    std::vector<Index> settled_at(matrix.option_count());
    for (auto step = static_cast<Index>(order.size()); step-- > 0;) {
        for (const Member member : matrix.members(order[step])) settled_at[member.option] = step;
    }
    double area = 0;
    for (Index item = 0; item < matrix.item_count(); ++item) {
        if (matrix.members(item).empty()) continue;
        const auto step_of = [&](Member member) { return settled_at[member.option]; };
        const auto [first, last] = std::ranges::minmax(matrix.members(item), {}, step_of);
        area += step_of(last) - step_of(first);
    }
    return area;
}

/// The primary items by their distance from `start` (Cuthill and McKee), and then those that it cannot reach.
std::vector<Index> breadth_first_order(const Matrix& matrix, Index start) {
    std::vector<bool> item_seen(matrix.item_count());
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

Matrix order_for_sweep(const Matrix& matrix) {
    if (matrix.primary_count() == 0) return matrix;
    std::vector<Index> given(matrix.primary_count());
    std::iota(given.begin(), given.end(), 0);
    // The item farthest from any one lies at an end of the problem.
    const std::vector<Index> found = breadth_first_order(matrix, breadth_first_order(matrix, 0).back());
    constexpr double clearly = 0.9;
    return frontier_area(matrix, found) < clearly * frontier_area(matrix, given) ? matrix.with_item_order(found)
                                                                                 : matrix;
}

Index bandwidth(const Matrix& matrix) {
    Index widest = 1;
    for (const Index option : matrix.usable_options()) {
        const auto [first, last] = std::ranges::minmax(matrix.primary_uses(option), {}, &Use::item);
        widest = std::max(widest, last.item - first.item + 1);
    }
    return widest;
}

}  // namespace quadrille::cover
