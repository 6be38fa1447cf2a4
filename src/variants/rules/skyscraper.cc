// A skyscraper clue counts the digits of a row or column that are higher than all those before them.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool skyscraper_holds(const Use& use, const Grid& grid) {
    int highest = 0;
    int seen = 0;
    for (const Cell cell : use.cells) {
        seen += grid[cell] > highest ? 1 : 0;
        highest = std::max<int>(highest, grid[cell]);
    }
    return seen == use.values[0];
}

/// The state is the number seen and the highest so far.
void lower_skyscraper(const Use& use, Model& model) {
    const int base = use.side() + 1;
    const auto next = [&](int state, int place, int digit) -> std::optional<int> {
        const int highest = std::max(state % base, digit);
        const int seen = state / base + (digit > state % base ? 1 : 0);
        // Digits differ, so the highest exceeds the place; and nothing is seen behind the tallest of all.
        const bool is_possible = digit != state % base && highest > place && seen <= use.values[0] &&
                                 (highest == use.side()) == (seen == use.values[0]);
        return is_possible ? std::optional(seen * base + highest) : std::nullopt;
    };
    model.automata.push_back(unroll(use.own_cells(), use.side(), next));
}

std::string skyscraper_fault(const Use& use) {
    const std::string fault = whole_line_fault(use);
    return fault.empty() ? range_fault(use, "count", 1, use.side()) : fault;
}

}  // namespace

std::vector<Rule> skyscraper_rules() {
    return {{"skyscraper", line_cells, one_value, skyscraper_holds, lower_skyscraper, skyscraper_fault}};
}

}  // namespace quadrille::variants
