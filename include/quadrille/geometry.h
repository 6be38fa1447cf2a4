// The shape of a Sudoku: its cells, and the houses that must each hold every digit once.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)
namespace quadrille {

/// A cell's number, from 0, row by row.
using Cell = int;
/// A digit from 1 to the grid's side, whatever its symbol; 0 is an empty cell.
using Digit = std::uint8_t;
/// A set of digits: bit d - 1 stands for digit d.
using DigitSet = std::uint64_t;

[[nodiscard]] constexpr DigitSet only(int digit) { return DigitSet{1} << (digit - 1); }

enum class HouseKind : std::uint8_t { row, column, box };

struct House {
    HouseKind kind = HouseKind::row;
    /// From 0, among the houses of its kind. Boxes are numbered row by row.
    int index = 0;
    /// Ascending.
    std::vector<Cell> cells;
};

/// A handle on shared, immutable tables: as cheap to copy as a pointer.
class Geometry {
public:
    static constexpr int min_box_side = 2;
    static constexpr int max_box_side = 6;
    static constexpr int max_side = max_box_side * max_box_side;

    /// The classic 9x9.
    Geometry();
    /// Boxes of the given shape. Throws Error outside 2x2 to 6x6.
    Geometry(int box_rows, int box_columns);
    /// The usual boxes for a side: as square as can be, and wide rather than tall. Throws Error if there are none.
    [[nodiscard]] static Geometry with_side(int side);
    [[nodiscard]] static bool is_valid_side(int side);
    /// Reads a box shape such as `2x3`. Throws Error.
    [[nodiscard]] static Geometry parse_box(std::string_view text);

    [[nodiscard]] int box_rows() const { return tables_->box_rows; }
    [[nodiscard]] int box_columns() const { return tables_->box_columns; }
    [[nodiscard]] int side() const { return tables_->side; }
    [[nodiscard]] int cell_count() const { return tables_->side * tables_->side; }
    [[nodiscard]] bool is_classic() const { return tables_->side == 9; }
    [[nodiscard]] DigitSet all_digits() const { return (DigitSet{1} << side()) - 1; }

    /// Rows, columns and boxes count from 0 here, and from 1 in names.
    [[nodiscard]] Cell cell_at(int row, int column) const { return row * side() + column; }
    [[nodiscard]] int row_of(Cell cell) const { return cell / side(); }
    [[nodiscard]] int column_of(Cell cell) const { return cell % side(); }
    [[nodiscard]] int box_of(Cell cell) const {
        return row_of(cell) / box_rows() * box_rows() + column_of(cell) / box_columns();
    }

    /// The rows, then the columns, then the boxes.
    [[nodiscard]] std::span<const House> houses() const { return tables_->houses; }
    /// The places in `houses()` of those that hold this cell.
    [[nodiscard]] std::span<const int> houses_of(Cell cell) const { return tables_->houses_of[cell]; }
    /// The other cells that share a house with this one, ascending.
    [[nodiscard]] std::span<const Cell> peers(Cell cell) const { return tables_->peers[cell]; }

    /// As in `2x3`.
    [[nodiscard]] std::string box_name() const;
    /// As in `r5c3`.
    [[nodiscard]] std::string cell_name(Cell cell) const;
    /// Throws Error unless `name` is like `r5c3` and inside the grid.
    [[nodiscard]] Cell parse_cell(std::string_view name) const;

    friend bool operator==(Geometry, Geometry) = default;

private:
    struct Tables {
        Tables(int rows, int columns);

        int box_rows;
        int box_columns;
        int side;
        std::vector<House> houses;
        std::vector<std::vector<int>> houses_of;
        std::vector<std::vector<Cell>> peers;
    };

    const Tables* tables_;
};

[[nodiscard]] std::string_view name_of(HouseKind kind);
/// As in `row 5` or `box 3`.
[[nodiscard]] std::string name_of(const House& house);

}  // namespace quadrille
#pragma GCC visibility pop
