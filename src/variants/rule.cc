#include "variants/rule.h"

#include <fmt/core.h>

namespace quadrille::variants {

std::string clue_name(Geometry geometry, const Clue& clue) {
    if (clue.cells.empty()) return fmt::format("the {} rule", clue.rule);
    return fmt::format("the {} at {}", clue.rule, geometry.cell_name(clue.cells.front()));
}

int sum_at(std::span<const Cell> cells, const Grid& grid) {
    int sum = 0;
    for (const Cell cell : cells) sum += grid[cell];
    return sum;
}

bool are_distinct(std::span<const Cell> cells, const Grid& grid) {
    DigitSet seen = 0;
    for (const Cell cell : cells) {
        if ((seen & only(grid[cell])) != 0) return false;
        seen |= only(grid[cell]);
    }
    return true;
}

std::vector<CellPair> steps_of(const Use& use) {
    std::vector<CellPair> steps;
    for (int place = 1; place < use.length(); ++place) steps.push_back({use.cells[place - 1], use.cells[place]});
    return steps;
}

std::vector<CellPair> pairs_apart(Geometry geometry, int down, int across) {
    std::vector<std::pair<int, int>> moves{{down, across}, {across, -down}};
    if (down != across && down != 0 && across != 0) moves.insert(moves.end(), {{down, -across}, {across, down}});
    std::vector<CellPair> pairs;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        const int row = geometry.row_of(cell);
        const int column = geometry.column_of(cell);
        for (const auto& [rows, columns] : moves) {
            if (geometry.has_cell(row + rows, column + columns))
                pairs.push_back({cell, geometry.cell_at(row + rows, column + columns)});
        }
    }
    return pairs;
}

std::vector<Cells> regions_of(const Use& use) {
    std::vector<Cells> regions;
    for (const House& house : use.geometry.houses()) {
        if (house.kind == HouseKind::box) regions.emplace_back(house.cells.begin(), house.cells.end());
    }
    for (const Clue& clue : use.clues) {
        if (clue.rule == "region") std::ranges::sort(regions.emplace_back(clue.cells.begin(), clue.cells.end()));
    }
    return regions;
}

std::string distinct_fault(const Use& use) {
    if (use.length() > use.side())
        return fmt::format("it has {} cells, and there are only {} different digits", use.length(), use.side());
    for (const Cell cell : use.cells) {
        if (std::ranges::count(use.cells, cell) > 1) return use.geometry.cell_name(cell) + " is listed twice";
    }
    return "";
}

std::string whole_line_fault(const Use& use) {
    const std::vector<Cell> backwards(use.cells.rbegin(), use.cells.rend());
    const auto is_this_line = [&](const House& house) {
        return house.kind != HouseKind::box && (std::ranges::equal(house.cells, use.cells) || house.cells == backwards);
    };
    return std::ranges::any_of(use.geometry.houses(), is_this_line) ? "" : "its cells must be a whole row or column";
}

std::string needs_regions_fault(const Use& use) { return regions_of(use).empty() ? "it needs boxes or regions" : ""; }

std::string range_fault(const Use& use, std::string_view what, int least, int most) {
    const int value = use.value_or(least);
    if (value >= least && value <= most) return "";
    return fmt::format("its {} is {}, and must be from {} to {}", what, value, least, most);
}

}  // namespace quadrille::variants
