// The digits between the lowest and the highest of a row or column add up to its sandwich clue.
#include <fmt/core.h>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool sandwich_holds(const Use& use, const Grid& grid) {
    const auto is_crust = [&](Cell cell) { return grid[cell] == 1 || grid[cell] == use.side(); };
    const auto first = std::ranges::find_if(use.cells, is_crust) + 1;
    return sum_at({first, std::find_if(first, use.cells.end(), is_crust)}, grid) == use.values[0];
}

Mask crusts_of(const Use& use) { return mask_of(1) | mask_of(use.side()); }

Masks fillings_of(const Use& use, int size) {
    Masks fillings;
    for (const Mask set : combinations(use.side(), size, use.values[0])) {
        if ((set & crusts_of(use)) == 0) fillings.push_back(set);
    }
    return fillings;
}

void lower_sandwich(const Use& use, Model& model) {
    Table table{use.own_cells()};
    for (int size = 0; size + 2 <= use.side(); ++size) {
        for (const Mask filling : fillings_of(use, size)) {
            for (int first = 0; first + size + 2 <= use.side(); ++first) {
                const std::span<Mask> row = table.add_row(model.all_digits() ^ crusts_of(use) ^ filling);
                std::ranges::fill(row.subspan(first + 1, size), filling);
                row[first] = row[first + size + 1] = crusts_of(use);
            }
        }
    }
    model.tables.push_back(std::move(table));
}

std::string sandwich_fault(const Use& use) {
    for (int size = 0; size + 2 <= use.side(); ++size) {
        if (!fillings_of(use, size).empty()) return whole_line_fault(use);
    }
    return fmt::format("no digits between 1 and {} add up to {}", use.side(), use.values[0]);
}

}  // namespace

std::vector<Rule> sandwich_rules() {
    return {{"sandwich", line_cells, one_value, sandwich_holds, lower_sandwich, sandwich_fault}};
}

}  // namespace quadrille::variants
