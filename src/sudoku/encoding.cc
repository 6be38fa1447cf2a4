#include "sudoku/encoding.h"

#include <fmt/core.h>

#include "base/bits.h"
#include "base/budget_guard.h"

namespace quadrille::sudoku {
namespace {

std::string house_item_name(const House& house, int digit) {
    constexpr std::string_view initials = "RCB";
    return fmt::format("{}{}#{}", initials[static_cast<std::size_t>(house.kind)], house.index + 1, digit);
}

}  // namespace

Encoding encode(Geometry geometry, const Candidates& candidates, ItemNames names, const Budget& budget) {
    constexpr Cell cells_always_encoded = 256;
    base::BudgetGuard guard({.seconds = budget.seconds, .cancel = budget.cancel});
    const bool is_named = names == ItemNames::readable;
    Encoding encoding;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        encoding.problem.add_item(is_named ? geometry.cell_name(cell) : "");
    }
    for (const House& house : geometry.houses()) {
        for (int digit = 1; digit <= geometry.side(); ++digit) {
            encoding.problem.add_item(is_named ? house_item_name(house, digit) : "");
        }
    }

    std::vector<CoverUse> uses;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        if (cell >= cells_always_encoded) guard.spend();
        for (const int bit : base::SetBits(candidates[cell])) {
            uses.assign({{.item = static_cast<CoverIndex>(cell)}});
            for (const int house : geometry.houses_of(cell)) {
                uses.push_back(
                    {.item = static_cast<CoverIndex>(geometry.cell_count() + house * geometry.side() + bit)});
            }
            encoding.problem.add_option(uses);
            encoding.placements.push_back({cell, static_cast<Digit>(bit + 1)});
        }
    }
    return encoding;
}

}  // namespace quadrille::sudoku
