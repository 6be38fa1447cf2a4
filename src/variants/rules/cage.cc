// The digits of a killer cage differ, and add up to its sum if it has one.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool cage_holds(const Use& use, const Grid& grid) {
    return are_distinct(use.cells, grid) && (use.values.empty() || sum_at(use.cells, grid) == use.values[0]);
}

void lower_cage(const Use& use, Model& model) {
    if (use.values.empty()) return model.add_distinct(use.own_cells());
    const std::span<const Mask> sets = combinations(use.side(), use.length(), use.values[0]);
    model.groups.push_back({use.own_cells(), {sets.begin(), sets.end()}, use.values[0]});
}

std::string cage_fault(const Use& use) {
    if (std::string fault = distinct_fault(use); !fault.empty()) return fault;
    const int least = use.length() * (use.length() + 1) / 2;
    return range_fault(use, "sum", least, least + use.length() * (use.side() - use.length()));
}

}  // namespace

std::vector<Rule> cage_rules() { return {{"cage", some_cells, optional_value, cage_holds, lower_cage, cage_fault}}; }

}  // namespace quadrille::variants
