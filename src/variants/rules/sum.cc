// Sums in which digits may repeat: along a little killer's diagonal, or of any cells, each with a factor.
#include <fmt/core.h>

#include <cstdlib>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

/// The values are the total, and then a factor for each cell or for none.
int factor_at(const Use& use, int place) { return use.values.size() > 1 ? use.values[place + 1] : 1; }

bool sum_holds(const Use& use, const Grid& grid) {
    int sum = 0;
    for (int place = 0; place < use.length(); ++place) sum += factor_at(use, place) * grid[use.cells[place]];
    return sum == use.values[0];
}

void lower_sum(const Use& use, Model& model) {
    Terms terms;
    for (int place = 0; place < use.length(); ++place) terms.push_back({use.cells[place], factor_at(use, place)});
    model.add_sum(std::move(terms), use.values[0]);
}

std::string sum_fault(const Use& use) {
    if (use.values.size() > 1 && use.values.size() != use.cells.size() + 1)
        return "after its total it takes a factor for every cell, or for none";
    std::int64_t plus = 0;
    std::int64_t minus = 0;
    for (int place = 0; place < use.length(); ++place)
        (factor_at(use, place) > 0 ? plus : minus) += std::abs(std::int64_t{factor_at(use, place)});
    if ((plus + minus) * use.side() > largest_value)
        return fmt::format("its terms can come to more than the limit of {}", largest_value);
    return range_fault(use, "sum", static_cast<int>(plus - minus * use.side()),
                       static_cast<int>(plus * use.side() - minus));
}

std::string little_killer_fault(const Use& use) {
    const Geometry geometry = use.geometry;
    const auto move = [geometry](CellPair step) {
        return std::pair(geometry.row_of(step.second) - geometry.row_of(step.first),
                         geometry.column_of(step.second) - geometry.column_of(step.first));
    };
    const std::vector<CellPair> steps = steps_of(use);
    for (const CellPair step : steps) {
        const auto [down, across] = move(step);
        if (std::abs(down * across) != 1 || move(step) != move(steps.front())) return "its cells must run diagonally";
    }
    return sum_fault(use);
}

}  // namespace

std::vector<Rule> sum_rules() {
    return {{"little-killer", some_cells, one_value, sum_holds, lower_sum, little_killer_fault},
            {"sum", some_cells, {1, most_clue_cells + 1}, sum_holds, lower_sum, sum_fault}};
}

}  // namespace quadrille::variants
