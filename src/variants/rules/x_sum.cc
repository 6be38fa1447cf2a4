// The first X digits of a row or column add up to its X-sum, where X is the first of them.
#include <fmt/core.h>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool x_sum_holds(const Use& use, const Grid& grid) {
    return sum_at(use.cells.first(grid[use.cells.front()]), grid) == use.values[0];
}

Table x_sum_table(const Use& use) {
    Table table{use.own_cells()};
    for (int count = 1; count <= use.side(); ++count) {
        for (const Mask set : combinations(use.side(), count, use.values[0])) {
            if ((set & mask_of(count)) == 0) continue;
            const std::span<Mask> row = table.add_row(mask_of(1, use.side()) ^ set);
            std::ranges::fill(row.first(count), set ^ mask_of(count));
            row.front() = mask_of(count);
        }
    }
    return table;
}

void lower_x_sum(const Use& use, Model& model) { model.tables.push_back(x_sum_table(use)); }

std::string x_sum_fault(const Use& use) {
    if (std::string fault = whole_line_fault(use); !fault.empty()) return fault;
    return x_sum_table(use).rows.empty() ? fmt::format("no first X digits add up to {}", use.values[0]) : "";
}

}  // namespace

std::vector<Rule> x_sum_rules() { return {{"x-sum", line_cells, one_value, x_sum_holds, lower_x_sum, x_sum_fault}}; }

}  // namespace quadrille::variants
