#include "quadrille/geometry.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>
#include <utility>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

/// The rows of the squarest wide box for this side, or 0 if there is none.
int usual_box_rows(int side) {
    for (int rows = Geometry::max_box_side; rows >= Geometry::min_box_side; --rows) {
        if (side % rows == 0 && side / rows >= rows && side / rows <= Geometry::max_box_side) return rows;
    }
    return 0;
}

/// The numbers on either side of the first of `separators`.
std::optional<std::pair<int, int>> parse_pair(std::string_view text, std::string_view separators) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto first = base::parse_number<int>(text.substr(0, middle));
    const auto second = base::parse_number<int>(text.substr(middle + 1));
    if (!first || !second) return std::nullopt;
    return std::pair{*first, *second};
}

/// Throws Error unless they place grids as `Geometry::overlapping` allows.
std::vector<Corner> sorted_corners(Geometry grid, std::span<const Corner> corners) {
    // The search counts a puzzle's candidates in 16 bits.
    const int most_grids = std::min(64, UINT16_MAX / (grid.cell_count() * grid.side()));
    constexpr int widest_canvas = 128;
    if (!grid.is_plain() || grid.side() > Geometry::max_variant_side)
        throw Error(fmt::format("grids that overlap need boxes, and a side of at most {}", Geometry::max_variant_side));
    if (corners.empty() || std::ssize(corners) > most_grids)
        throw Error(fmt::format("there must be 1 to {} overlapping grids, not {}", most_grids, corners.size()));
    for (const auto [row, column] : corners) {
        if (std::min(row, column) < 0 || std::max(row, column) > widest_canvas - grid.side())
            throw Error(fmt::format("a grid lies outside the largest canvas, which is {0}x{0}", widest_canvas));
        if (row % grid.box_rows() != 0 || column % grid.box_columns() != 0)
            throw Error(fmt::format("the grid at r{}c{} does not start where a box does", row + 1, column + 1));
    }
    std::vector<Corner> sorted(corners.begin(), corners.end());
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
        throw Error(fmt::format("two grids start at r{}c{}", twice->row + 1, twice->column + 1));
    if (sorted.front().row != 0 || std::ranges::min(sorted, {}, &Corner::column).column != 0)
        throw Error("the grids must reach the first row and the first column of their canvas");
    return sorted;
}

}  // namespace

void Geometry::Tables::number_cells() {
    cells.assign(static_cast<std::size_t>(width) * height, -1);
    for (int place = 0; place < width * height; ++place) {
        const auto covers = [&, row = place / width, column = place % width](Corner corner) {
            return row >= corner.row && row < corner.row + side && column >= corner.column &&
                   column < corner.column + side;
        };
        if (std::ranges::none_of(corners, covers)) continue;
        cells[place] = static_cast<Cell>(places.size());
        places.push_back(place);
    }
}

void Geometry::Tables::list_houses() {
    const Geometry geometry(this);
    const auto add = [&](HouseKind kind, int top, int left, int columns) {
        House house{kind, kind == HouseKind::row ? top : left, {}};
        for (int place = 0; place < side; ++place)
            house.cells.push_back(geometry.cell_at(top + place / columns, left + place % columns));
        if (kind == HouseKind::box) house.index = geometry.box_of(house.cells.front());
        // Grids that overlap share boxes, and may share lines.
        if (std::ranges::count(houses, house.cells, &House::cells) == 0) houses.push_back(std::move(house));
    };
    for (const auto [top, left] : corners) {
        for (int row = 0; row < side; ++row) add(HouseKind::row, top + row, left, side);
    }
    for (const auto [top, left] : corners) {
        for (int column = 0; column < side; ++column) add(HouseKind::column, top, left + column, 1);
    }
    for (const auto [top, left] : corners) {
        for (int box = 0; box < side && geometry.has_boxes(); ++box)
            add(HouseKind::box, top + box / box_rows * box_rows, left + box % box_rows * box_columns, box_columns);
    }
}

Geometry::Tables::Tables(int rows, int columns, std::vector<Corner> grids)
    : box_rows(rows), box_columns(columns), side(rows * columns), corners(std::move(grids)) {
    for (const Corner corner : corners) {
        width = std::max(width, corner.column + side);
        height = std::max(height, corner.row + side);
    }
    if (corners.size() > 1) number_cells();
    boxes_across = width / columns;
    cell_count = corners.size() > 1 ? static_cast<int>(places.size()) : side * side;
    is_plain = corners.size() == 1 && rows > 1;
    is_classic = is_plain && side == 9;
    list_houses();
    houses_of.resize(cell_count);
    for (int house = 0; house < std::ssize(houses); ++house) {
        for (const Cell cell : houses[house].cells) houses_of[cell].push_back(house);
    }
    for (Cell cell = 0; cell < cell_count; ++cell) {
        std::vector<Cell>& seen = peers.emplace_back();
        for (const int house : houses_of[cell]) {
            std::ranges::remove_copy(houses[house].cells, std::back_inserter(seen), cell);
        }
        std::ranges::sort(seen);
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
    }
}

Geometry::Geometry() {
    static const Tables* const classic = Geometry(3, 3).tables_;
    tables_ = classic;
}

Geometry::Geometry(int box_rows, int box_columns) {
    if (std::min(box_rows, box_columns) < min_box_side || std::max(box_rows, box_columns) > max_box_side) {
        throw Error(fmt::format("boxes of {}x{} are not supported; they go from 2x2 to 6x6", box_rows, box_columns));
    }
    struct Shape {
        std::once_flag built;
        const Tables* tables = nullptr;
    };
    // Built on first use and never freed, so that a Geometry stays good while other statics are destroyed.
    static std::array<std::array<Shape, max_box_side + 1>, max_box_side + 1> shapes;
    Shape& shape = shapes[box_rows][box_columns];
    std::call_once(shape.built, [&] { shape.tables = new Tables(box_rows, box_columns); });
    tables_ = shape.tables;
}

Geometry Geometry::without_boxes(int side) {
    if (side < 4 || side > max_variant_side)
        throw Error(fmt::format("a variant has a side of 4 to {}, not {}", max_variant_side, side));
    static std::array<std::once_flag, max_variant_side + 1> built;
    static std::array<const Tables*, max_variant_side + 1> tables;
    std::call_once(built[side], [side] { tables[side] = new Tables(1, side); });
    return Geometry(tables[side]);
}

Geometry Geometry::overlapping(Geometry grid, std::span<const Corner> corners) {
    std::vector<Corner> sorted = sorted_corners(grid, corners);
    if (sorted.size() == 1) return grid;
    // These are never freed either, so there is a limit on how many a program may meet.
    constexpr std::size_t most_layouts = 256;
    static std::mutex mutex;
    static auto& layouts = *new std::vector<const Tables*>;
    const std::lock_guard lock(mutex);
    for (const Tables* tables : layouts) {
        if (tables->corners == sorted && tables->box_rows == grid.box_rows() && tables->side == grid.side())
            return Geometry(tables);
    }
    if (layouts.size() == most_layouts)
        throw Error(fmt::format("more than the limit of {} layouts of overlapping grids are in use", most_layouts));
    return Geometry(layouts.emplace_back(new Tables(grid.box_rows(), grid.box_columns(), std::move(sorted))));
}

Geometry Geometry::with_side(int side) {
    const int rows = usual_box_rows(side);
    if (rows == 0) {
        throw Error(fmt::format(
            "there is no Sudoku of side {}; the sides are 4, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30 and 36",
            side));
    }
    return {rows, side / rows};
}

bool Geometry::is_valid_side(int side) { return usual_box_rows(side) != 0; }

Geometry Geometry::parse_box(std::string_view text) {
    const auto shape = parse_pair(text, "xX");
    if (!shape) throw Error(fmt::format("{} is not a box shape; write rows by columns, as in 2x3", base::quoted(text)));
    return {shape->first, shape->second};
}

std::string Geometry::box_name() const {
    return has_boxes() ? fmt::format("{}x{}", box_rows(), box_columns()) : "none";
}

std::string Geometry::cell_name(Cell cell) const {
    return fmt::format("r{}c{}", row_of(cell) + 1, column_of(cell) + 1);
}

Cell Geometry::parse_cell(std::string_view name) const {
    const auto place = name.starts_with('r') || name.starts_with('R') ? parse_pair(name.substr(1), "cC") : std::nullopt;
    if (!place) throw Error(fmt::format("{} is not a cell; write it as in r5c3", base::quoted(name)));
    const auto [row, column] = *place;
    if (std::min(row, column) < 1 || !has_cell(row - 1, column - 1)) {
        throw Error(fmt::format("{} is outside the {}x{} grid", base::quoted(name), height(), width()));
    }
    return cell_at(row - 1, column - 1);
}

std::string_view name_of(HouseKind kind) {
    constexpr std::array<std::string_view, 3> names{"row", "column", "box"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string name_of(const House& house) { return fmt::format("{} {}", name_of(house.kind), house.index + 1); }

}  // namespace quadrille
