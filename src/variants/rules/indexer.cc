// A column indexer's digit names the column in which its row holds the number of the indexer's own column.
// A row indexer is the same with rows and columns exchanged.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

template <bool names_column>
Rule indexer_rule(std::string_view name) {
    static constexpr auto own_number = [](Geometry geometry, Cell cell) {
        return 1 + (names_column ? geometry.column_of(cell) : geometry.row_of(cell));
    };
    static constexpr auto named_cell = [](Geometry geometry, Cell cell, int digit) {
        return names_column ? geometry.cell_at(geometry.row_of(cell), digit - 1)
                            : geometry.cell_at(digit - 1, geometry.column_of(cell));
    };
    const auto holds = [](const Use& use, const Grid& grid) {
        return std::ranges::all_of(use.cells, [&](Cell cell) {
            return grid[named_cell(use.geometry, cell, grid[cell])] == own_number(use.geometry, cell);
        });
    };
    const auto lower = [](const Use& use, Model& model) {
        for (const Cell cell : use.cells) {
            const int number = own_number(use.geometry, cell);
            Table table;
            for (int digit = 1; digit <= use.side(); ++digit)
                table.cells.push_back(named_cell(use.geometry, cell, digit));
            for (int digit = 1; digit <= use.side(); ++digit) {
                const std::span<Mask> row = table.add_row(model.all_digits() & ~(mask_of(digit) | mask_of(number)));
                row[number - 1] = mask_of(digit);
                row[digit - 1] = mask_of(number);
            }
            model.tables.push_back(std::move(table));
        }
    };
    const auto fault = [](const Use& use) -> std::string {
        return use.geometry.corners().size() > 1 ? "it needs a single grid" : "";
    };
    return {name, some_cells, no_value, holds, lower, fault};
}

}  // namespace

std::vector<Rule> indexer_rules() { return {indexer_rule<true>("column-indexer"), indexer_rule<false>("row-indexer")}; }

}  // namespace quadrille::variants
