// A renban line holds a run of consecutive digits, in any order.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool renban_holds(const Use& use, const Grid& grid) {
    const auto [lowest, highest] = std::ranges::minmax(use.cells, {}, [&](Cell cell) { return grid[cell]; });
    return are_distinct(use.cells, grid) && grid[highest] - grid[lowest] == use.length() - 1;
}

void lower_renban(const Use& use, Model& model) {
    Group& group = model.groups.emplace_back(Group{use.own_cells()});
    for (int high = use.length(); high <= use.side(); ++high)
        group.sets.push_back(mask_of(high - use.length() + 1, high));
}

}  // namespace

std::vector<Rule> renban_rules() {
    return {{"renban", some_cells, no_value, renban_holds, lower_renban, distinct_fault}};
}

}  // namespace quadrille::variants
