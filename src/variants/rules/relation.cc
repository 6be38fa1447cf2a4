// Any rule on two cells. It has a value for each digit of the first: the digits allowed in the second, as a DigitSet.
#include <fmt/core.h>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool is_listed(const Use& use, int first, int second) { return (use.values[first - 1] & mask_of(second)) != 0; }

std::string relation_fault(const Use& use) {
    const auto is_set = [&](int value) { return value >= 0 && value <= mask_of(1, use.side()); };
    if (std::ssize(use.values) == use.side() && std::ranges::all_of(use.values, is_set)) return "";
    return fmt::format("it takes {} values, each from 0 to {}", use.side(), mask_of(1, use.side()));
}

}  // namespace

std::vector<Rule> relation_rules() {
    return {pair_rule<steps_of, is_listed>("relation", line_cells, {1, Geometry::max_variant_side}, relation_fault)};
}

}  // namespace quadrille::variants
