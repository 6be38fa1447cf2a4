// Lines on which no class of digit repeats within a stretch: the remainders of a modulus, or low, middle and high.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

int remainder_class(const Use& use, int digit) { return digit % period_of(use); }
int size_class(const Use& use, int digit) { return (digit - 1) * 3 / use.side(); }

std::vector<CellPair> pairs_along(const Use& use, int least_distance, int most_distance) {
    std::vector<CellPair> pairs;
    for (int distance = least_distance; distance <= most_distance; ++distance) {
        for (int place = distance; place < use.length(); ++place)
            pairs.push_back({use.cells[place - distance], use.cells[place]});
    }
    return pairs;
}

template <auto class_of>
constexpr Rule class_rule(std::string_view name, Count values, Fault fault) {
    const auto holds = [](const Use& use, const Grid& grid) {
        return std::ranges::all_of(pairs_along(use, 1, period_of(use) - 1), [&](CellPair pair) {
            return class_of(use, grid[pair.first]) != class_of(use, grid[pair.second]);
        });
    };
    const auto lower = [](const Use& use, Model& model) {
        const int period = period_of(use);
        const auto are_alike = [&use](int first, int second) { return class_of(use, first) == class_of(use, second); };
        model.add_relations(pairs_along(use, 1, period - 1), std::not_fn(are_alike));
        model.add_relations(pairs_along(use, period, period), are_alike);
    };
    return {name, line_cells, values, holds, lower, fault};
}

std::string modular_fault(const Use& use) { return range_fault(use, "modulus", 2, use.side()); }
std::string entropic_fault(const Use& use) { return use.side() % 3 == 0 ? "" : "it needs a side that 3 divides"; }

}  // namespace

std::vector<Rule> modular_rules() {
    return {class_rule<remainder_class>("modular", optional_value, modular_fault),
            class_rule<size_class>("entropic", no_value, entropic_fault)};
}

}  // namespace quadrille::variants
