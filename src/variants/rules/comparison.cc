// Greater-than signs, thermometers, and the cells of a fortress, which beat the side neighbours not marked alike.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool falls(const Use& /*use*/, int first, int second) { return first > second; }
bool rises(const Use& /*use*/, int first, int second) { return first < second; }
bool never_falls(const Use& /*use*/, int first, int second) { return first <= second; }

template <bool is_maximum>
std::vector<CellPair> fortress_walls(const Use& use) {
    const Geometry geometry = use.geometry;
    const auto is_marked = [&](Cell cell) {
        return std::ranges::any_of(use.clues, [cell](const Clue& clue) {
            return clue.rule == (is_maximum ? "maximum" : "minimum") && std::ranges::count(clue.cells, cell) > 0;
        });
    };
    std::vector<CellPair> walls;
    for (const Cell cell : use.cells) {
        for (const auto& [down, across] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            const int row = geometry.row_of(cell) + down;
            const int column = geometry.column_of(cell) + across;
            if (geometry.has_cell(row, column) && !is_marked(geometry.cell_at(row, column)))
                walls.push_back({cell, geometry.cell_at(row, column)});
        }
    }
    return walls;
}

/// The steps imply the rest, which saves the search from finding it out.
void lower_thermometer(const Use& use, Model& model) {
    for (int place = 0; place < use.length(); ++place)
        model.domains[use.cells[place]] &= mask_of(place + 1, use.side() - use.length() + place + 1);
    model.add_relations(steps_of(use), std::less());
    model.add_distinct(use.own_cells());
}

}  // namespace

std::vector<Rule> comparison_rules() {
    Rule thermometer = pair_rule<steps_of, rises>("thermometer", line_cells, no_value, distinct_fault);
    thermometer.lower = lower_thermometer;
    return {thermometer, pair_rule<steps_of, never_falls>("slow-thermometer", line_cells),
            pair_rule<steps_of, falls>("greater-than", two_cells),
            pair_rule<fortress_walls<false>, rises>("minimum", some_cells),
            pair_rule<fortress_walls<true>, falls>("maximum", some_cells)};
}

}  // namespace quadrille::variants
