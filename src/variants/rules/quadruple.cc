// The digits in a quadruple's circle all appear in the cells around it, as often as they are listed.
#include <fmt/core.h>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool quadruple_holds(const Use& use, const Grid& grid) {
    return std::ranges::all_of(use.values, [&](int digit) {
        return std::ranges::count(use.cells, digit, [&](Cell cell) { return grid[cell]; }) >=
               std::ranges::count(use.values, digit);
    });
}

/// The state has a bit for each value that has been seen.
void lower_quadruple(const Use& use, Model& model) {
    const int count = static_cast<int>(use.values.size());
    const auto next = [&](int seen, int place, int digit) -> std::optional<int> {
        int value = 0;
        while (value < count && (use.values[value] != digit || (seen >> value & 1) != 0)) ++value;
        if (value < count) seen |= 1 << value;
        return place + 1 < use.length() || seen == (1 << count) - 1 ? std::optional(seen) : std::nullopt;
    };
    model.automata.push_back(unroll(use.own_cells(), use.side(), next));
}

std::string quadruple_fault(const Use& use) {
    for (const int digit : use.values) {
        if (digit < 1 || digit > use.side()) return fmt::format("{} is not a digit of this grid", digit);
    }
    return use.values.size() > use.cells.size() ? "it has more digits than cells" : distinct_fault(use);
}

}  // namespace

std::vector<Rule> quadruple_rules() {
    return {{"quadruple", {1, 4}, {1, 4}, quadruple_holds, lower_quadruple, quadruple_fault}};
}

}  // namespace quadrille::variants
