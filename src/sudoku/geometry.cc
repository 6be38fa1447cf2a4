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

}  // namespace

Geometry::Tables::Tables(int rows, int columns) : box_rows(rows), box_columns(columns), side(rows * columns) {
    const int cell_count = side * side;
    for (const HouseKind kind : {HouseKind::row, HouseKind::column, HouseKind::box}) {
        for (int index = 0; index < side; ++index) houses.push_back({kind, index, {}});
    }
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const int row = cell / side;
        const int column = cell % side;
        houses_of.push_back({row, side + column, 2 * side + row / rows * rows + column / columns});
        for (const int house : houses_of.back()) houses[house].cells.push_back(cell);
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

std::string Geometry::box_name() const { return fmt::format("{}x{}", box_rows(), box_columns()); }

std::string Geometry::cell_name(Cell cell) const {
    return fmt::format("r{}c{}", row_of(cell) + 1, column_of(cell) + 1);
}

Cell Geometry::parse_cell(std::string_view name) const {
    const auto place = name.starts_with('r') || name.starts_with('R') ? parse_pair(name.substr(1), "cC") : std::nullopt;
    if (!place) throw Error(fmt::format("{} is not a cell; write it as in r5c3", base::quoted(name)));
    const auto [row, column] = *place;
    if (std::min(row, column) < 1 || std::max(row, column) > side()) {
        throw Error(fmt::format("{0} is outside the {1}x{1} grid", base::quoted(name), side()));
    }
    return cell_at(row - 1, column - 1);
}

std::string_view name_of(HouseKind kind) {
    constexpr std::array<std::string_view, 3> names{"row", "column", "box"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string name_of(const House& house) { return fmt::format("{} {}", name_of(house.kind), house.index + 1); }

}  // namespace quadrille
