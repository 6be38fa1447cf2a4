#include "io/variants/building.h"

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <cstdlib>
#include <functional>

#include "base/message.h"
#include "base/number.h"
#include "io/cells/cells.h"
#include "quadrille/error.h"
#include "variants/rule.h"

namespace quadrille::io {
namespace {

bool are_boxes_of(Geometry geometry, const std::map<int, std::vector<Cell>>& regions) {
    return std::ssize(regions) == geometry.side() && std::ranges::all_of(regions, [&](const auto& region) {
               return std::ranges::count(geometry.houses().last(geometry.side()), region.second, &House::cells) > 0;
           });
}

}  // namespace

Geometry usual_frame(int side) {
    const bool has_boxes = side <= Geometry::max_variant_side && Geometry::is_valid_side(side);
    return has_boxes ? Geometry::with_side(side) : Geometry::without_boxes(side);
}

void start_puzzle(Geometry geometry, Record& record) {
    record.puzzle = {Grid(geometry)};
    record.symbols = geometry.side() <= 9 ? Symbols() : Symbols::usual(geometry);
}

void drop_holes(Geometry geometry, Words& cells) {
    if (std::ssize(cells) != std::ptrdiff_t{geometry.width()} * geometry.height()) return;
    Words kept;
    for (int place = 0; place < std::ssize(cells); ++place) {
        const auto [row, column] = std::div(place, geometry.width());
        if (geometry.has_cell(row, column)) {
            kept.push_back(cells[place]);
        } else if (has_any_of(cells[place], "123456789")) {
            throw Error(fmt::format("r{}c{} has a digit, but lies in none of the grids", row + 1, column + 1));
        }
    }
    cells = std::move(kept);
}

void start_puzzle(Geometry geometry, Words cells, const Conventions& conventions, Record& record) {
    if (conventions.side.value_or(geometry.side()) != geometry.side())
        throw Error(fmt::format("the puzzle is {0}x{0}, which does not fit `size` or `symbols`", geometry.side()));
    start_puzzle(geometry, record);
    drop_holes(geometry, cells);
    if (std::ssize(cells) != geometry.cell_count()) {
        throw Error(fmt::format("the puzzle has {} where {} are needed", base::counted(cells.size(), "cell"),
                                geometry.cell_count()));
    }
    const bool has_numbers = std::ranges::any_of(cells, [](std::string_view cell) { return cell.size() > 1; });
    const std::optional<CellFault> fault =
        read_grid_cells({std::move(cells), has_numbers}, conventions, record.puzzle.givens, record.symbols);
    if (fault) throw Error(cause_of(fault));
}

void restrict_cell(Puzzle& puzzle, Cell cell, DigitSet digits) {
    if (std::has_single_bit(digits) && puzzle.givens[cell] == 0) {
        puzzle.givens[cell] = static_cast<Digit>(std::bit_width(digits));
    } else if ((puzzle.allowed(cell) & ~digits) != 0) {
        puzzle.marks.resize(puzzle.geometry().cell_count(), puzzle.geometry().all_digits());
        puzzle.marks[cell] &= digits;
    }
}

void add_clues(Puzzle& puzzle, Clues clues) {
    clues.insert(clues.begin(), puzzle.rules.clues().begin(), puzzle.rules.clues().end());
    puzzle.rules = Rules(puzzle.geometry(), std::move(clues));
}

Clues window_regions(Geometry geometry) {
    const Clue windoku{"windoku"};
    const variants::Rule& rule = variants::rule_named(windoku.rule);
    const variants::Use use{geometry, {}, windoku};
    if (!rule.fault(use).empty()) return {};
    variants::Model model = variants::Model::bare(geometry);
    rule.lower(use, model);
    Clues windows;
    for (const variants::Cells& house : model.houses) windows.push_back({"extra-region", {house.begin(), house.end()}});
    return windows;
}

Clues with_parts_joined(Geometry geometry, Clues clues) {
    const auto is_alike = [](const Clue& one, const Clue& other) {
        return one.rule == other.rule && one.values == other.values &&
               std::ranges::is_permutation(one.cells, other.cells);
    };
    const auto join = [&](const Clues& parts, const Clue& whole) {
        const auto is_among = [&](const Clues& list) {
            return [&](const Clue& clue) { return std::ranges::any_of(list, std::bind_front(is_alike, clue)); };
        };
        if (parts.empty() || !std::ranges::all_of(parts, is_among(clues))) return;
        *std::ranges::find_if(clues, is_among(parts)) = whole;
        std::erase_if(clues, is_among(parts));
    };
    join({{"rising-diagonal"}, {"falling-diagonal"}}, {"diagonal"});
    if (std::ranges::count(clues, "extra-region", &Clue::rule) > 0) join(window_regions(geometry), {"windoku"});
    return clues;
}

std::map<int, std::vector<Cell>> cells_by_label(std::span<const int> labels) {
    std::map<int, std::vector<Cell>> groups;
    for (Cell cell = 0; cell < std::ssize(labels); ++cell) {
        if (labels[cell] >= 0) groups[labels[cell]].push_back(cell);
    }
    return groups;
}

void set_regions(Puzzle& puzzle, std::span<const int> labels) {
    const int side = puzzle.geometry().side();
    if (std::ssize(labels) != side * side || puzzle.geometry().cell_count() != side * side) {
        throw Error(fmt::format("the map of regions has {} where {} are needed", base::counted(labels.size(), "cell"),
                                puzzle.geometry().cell_count()));
    }
    std::map<int, std::vector<Cell>> regions = cells_by_label(labels);
    Geometry frame = Geometry::without_boxes(side);
    for (int rows = 2; rows < side; ++rows) {
        const std::optional<Geometry> box = side % rows == 0 ? box_of(rows, side / rows) : std::nullopt;
        if (box && are_boxes_of(*box, regions)) frame = *box;
    }
    Clues clues;
    for (auto& [label, cells] : regions) {
        if (!frame.has_boxes()) clues.push_back({"region", std::move(cells)});
    }
    std::ranges::sort(clues, {}, &Clue::cells);
    std::ranges::copy(puzzle.rules.clues(), back_inserter(clues));
    Grid givens(frame);
    std::ranges::copy(puzzle.givens.digits(), givens.digits().begin());
    puzzle.rules = Rules(frame, std::move(clues));
    puzzle.givens = std::move(givens);
}

void set_regions(Puzzle& puzzle, const Words& labels) {
    std::vector<int> numbers;
    for (const std::string_view label : labels)
        numbers.push_back(static_cast<int>(std::ranges::find(labels, label) - labels.begin()));
    set_regions(puzzle, numbers);
}

Clue cage_of(std::vector<Cell> cells, int sum) {
    return {"cage", std::move(cells), sum == 0 ? std::vector<int>() : std::vector{sum}};
}

int number_in(std::string_view text, std::string_view what) {
    const std::optional<int> number = base::parse_number<int>(text);
    if (!number) throw Error(fmt::format("{} is {}, which is not a whole number", what, base::quoted(text)));
    return *number;
}

std::vector<Cell> ray_from(Geometry geometry, int row, int column, int down, int across) {
    std::vector<Cell> cells;
    for (; geometry.has_cell(row, column); row += down, column += across)
        cells.push_back(geometry.cell_at(row, column));
    return cells;
}

bool are_side_neighbours(Geometry geometry, Cell first, Cell second) {
    return std::abs(geometry.row_of(first) - geometry.row_of(second)) +
               std::abs(geometry.column_of(first) - geometry.column_of(second)) ==
           1;
}

bool has_rule(const Puzzle& puzzle, std::string_view rule) {
    return std::ranges::count(puzzle.rules.clues(), rule, &Clue::rule) > 0;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const std::string_view code = text.substr(place + 1, text[place] == '%' ? 2 : 0);
        std::uint8_t byte = 0;
        const bool is_escape =
            code.size() == 2 && std::from_chars(code.begin(), code.end(), byte, 16).ptr == code.end();
        decoded += is_escape ? static_cast<char>(byte) : text[place];
        place += is_escape ? 2 : 0;
    }
    return decoded;
}

}  // namespace quadrille::io
