// The shape of a Sudoku: its cells, and the houses that must each hold every digit once.
#pragma once

#include <compare>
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
    /// From 0: its row or column, or for a box its place row by row.
    int index = 0;
    /// Ascending.
    std::vector<Cell> cells;
};

/// Where one of several overlapping grids has its first cell, counting rows and columns from 0.
struct Corner {
    int row = 0;
    int column = 0;

    friend auto operator<=>(Corner, Corner) = default;
};

/// A handle on shared, immutable tables: as cheap to copy as a pointer.
class Geometry {
public:
    static constexpr int min_box_side = 2;
    static constexpr int max_box_side = 6;
    static constexpr int max_side = max_box_side * max_box_side;
    /// For a puzzle with other rules or another frame.
    static constexpr int max_variant_side = 16;

    /// The classic 9x9.
    Geometry();
    /// Boxes of the given shape. Throws Error outside 2x2 to 6x6.
    Geometry(int box_rows, int box_columns);
    /// The usual boxes for a side: as square as can be, and wide rather than tall. Throws Error if there are none.
    [[nodiscard]] static Geometry with_side(int side);
    [[nodiscard]] static bool is_valid_side(int side);
    /// Reads a box shape such as `2x3`. Throws Error.
    [[nodiscard]] static Geometry parse_box(std::string_view text);
    /// Rows and columns alone, as under the regions of a jigsaw. Throws Error outside 4x4 to 16x16.
    [[nodiscard]] static Geometry without_boxes(int side);
    /// Copies of a plain grid on one canvas, as in a samurai. Cells are numbered row by row, leaving out the holes.
    /// Throws Error unless the grids overlap in whole boxes, or past the limits in docs/variants.md.
    [[nodiscard]] static Geometry overlapping(Geometry grid, std::span<const Corner> corners);

    [[nodiscard]] int box_rows() const { return tables_->box_rows; }
    [[nodiscard]] int box_columns() const { return tables_->box_columns; }
    [[nodiscard]] int side() const { return tables_->side; }
    [[nodiscard]] int cell_count() const { return tables_->cell_count; }
    /// Whether it is one square of rows, columns and boxes; and whether that is 9x9.
    [[nodiscard]] bool is_plain() const { return tables_->is_plain; }
    [[nodiscard]] bool is_classic() const { return tables_->is_classic; }
    /// If not, each row stands in for a box, and `houses()` leaves those out.
    [[nodiscard]] bool has_boxes() const { return box_rows() > 1; }
    [[nodiscard]] DigitSet all_digits() const { return (DigitSet{1} << side()) - 1; }

    /// One for each grid, ascending.
    [[nodiscard]] std::span<const Corner> corners() const { return tables_->corners; }
    /// Of the canvas, which for a single grid is its side.
    [[nodiscard]] int width() const { return tables_->width; }
    [[nodiscard]] int height() const { return tables_->height; }

    /// Rows, columns and boxes count from 0 here, and from 1 in names. A hole in the canvas is cell -1.
    [[nodiscard]] Cell cell_at(int row, int column) const {
        const int place = row * width() + column;
        return tables_->cells.empty() ? place : tables_->cells[place];
    }
    [[nodiscard]] bool has_cell(int row, int column) const {
        return row >= 0 && row < height() && column >= 0 && column < width() && cell_at(row, column) >= 0;
    }
    [[nodiscard]] int row_of(Cell cell) const { return place_of(cell) / width(); }
    [[nodiscard]] int column_of(Cell cell) const { return place_of(cell) % width(); }
    [[nodiscard]] int box_of(Cell cell) const {
        return row_of(cell) / box_rows() * tables_->boxes_across + column_of(cell) / box_columns();
    }

    /// The rows, then the columns, then the boxes.
    [[nodiscard]] std::span<const House> houses() const { return tables_->houses; }
    /// The places in `houses()` of those that hold this cell.
    [[nodiscard]] std::span<const int> houses_of(Cell cell) const { return tables_->houses_of[cell]; }
    /// The other cells that share a house with this one, ascending.
    [[nodiscard]] std::span<const Cell> peers(Cell cell) const { return tables_->peers[cell]; }

    /// As in `2x3`, or `none`.
    [[nodiscard]] std::string box_name() const;
    /// As in `r5c3`.
    [[nodiscard]] std::string cell_name(Cell cell) const;
    /// Throws Error unless `name` is like `r5c3` and inside the grid.
    [[nodiscard]] Cell parse_cell(std::string_view name) const;

    friend bool operator==(Geometry, Geometry) = default;

private:
    struct Tables {
        Tables(int rows, int columns, std::vector<Corner> grids = {{}});

        int box_rows;
        int box_columns;
        int side;
        int width = 0;
        int height = 0;
        int boxes_across = 0;
        int cell_count = 0;
        bool is_plain = false;
        bool is_classic = false;
        std::vector<Corner> corners;
        /// The cell at each place of the canvas, and the place of each cell. Both are empty for a single grid.
        std::vector<Cell> cells;
        std::vector<int> places;
        std::vector<House> houses;
        std::vector<std::vector<int>> houses_of;
        std::vector<std::vector<Cell>> peers;

    private:
        void number_cells();
        void list_houses();
    };

    explicit Geometry(const Tables* tables) : tables_(tables) {}
    [[nodiscard]] int place_of(Cell cell) const { return tables_->places.empty() ? cell : tables_->places[cell]; }

    const Tables* tables_;
};

[[nodiscard]] std::string_view name_of(HouseKind kind);
/// As in `row 5` or `box 3`.
[[nodiscard]] std::string name_of(const House& house);

}  // namespace quadrille
#pragma GCC visibility pop
