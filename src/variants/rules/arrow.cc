// The digits along an arrow add up to its bulb. Those between the ends of a double arrow add up to the two ends.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

/// The value is the number of cells in the bulb, which come first and are read as a decimal number.
bool arrow_holds(const Use& use, const Grid& grid) {
    int bulb = 0;
    for (const Cell cell : use.cells.first(bulb_length(use))) bulb = 10 * bulb + grid[cell];
    return bulb == sum_at(use.cells.subspan(bulb_length(use)), grid);
}

void lower_arrow(const Use& use, Model& model) {
    Terms terms = terms_of(use.cells.subspan(bulb_length(use)));
    for (int place = bulb_length(use) - 1, factor = -1; place >= 0; --place, factor *= 10)
        terms.push_back({use.cells[place], factor});
    model.add_sum(std::move(terms), 0);
}

std::string arrow_fault(const Use& use) { return range_fault(use, "bulb's length", 1, std::min(4, use.length() - 1)); }

bool double_arrow_holds(const Use& use, const Grid& grid) {
    return 2 * (grid[use.cells.front()] + grid[use.cells.back()]) == sum_at(use.cells, grid);
}

void lower_double_arrow(const Use& use, Model& model) {
    model.add_sum(terms_of(use.cells.subspan(1, use.length() - 2), std::array{use.cells.front(), use.cells.back()}), 0);
}

}  // namespace

std::vector<Rule> arrow_rules() {
    return {{"arrow", line_cells, optional_value, arrow_holds, lower_arrow, arrow_fault},
            {"double-arrow", {3, most_clue_cells}, no_value, double_arrow_holds, lower_double_arrow}};
}

}  // namespace quadrille::variants
