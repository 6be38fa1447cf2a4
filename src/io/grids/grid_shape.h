// What the rows of a grid say together: its size, its blank, and which columns are cells.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/grids/grid_row.h"

namespace quadrille::io {

class GridShape {
public:
    /// `rows` start at the top of a grid, and may run on into the next.
    GridShape(std::span<const GridRow* const> rows, std::optional<int> expected_side);

    [[nodiscard]] std::size_t side() const { return side_; }
    /// The row's cells, without its label or a sheet's margins. Their number may be wrong.
    [[nodiscard]] std::vector<std::string_view> cells_of(const GridRow& row) const;
    /// The width of a box as the row's borders show it, or 0.
    [[nodiscard]] int box_columns_of(const GridRow& row) const;
    /// False for what only looks like a row: a rule, a date, a checksum, the numbers above the columns.
    [[nodiscard]] bool has_row(const GridRow& row) const;

private:
    using Rows = std::span<const GridRow* const>;

    bool fit_spaces(Rows rows, Rows marked);
    void fit_sheet(Rows rows, Rows marked, std::size_t width);
    [[nodiscard]] std::vector<std::string_view> compartments_of(const GridRow& row) const;
    [[nodiscard]] std::vector<std::string_view> placed_cells(const GridRow& row) const;

    std::size_t side_ = 9;
    /// The character of an empty cell, or 0 if none is seen.
    char blank_ = 0;
    /// The number of fields before the first cell.
    std::size_t margin_ = 0;
    bool has_labels_ = false;

    /// Where empty cells are spaces, each stretch between two borders is shared out among this many cells; else 0.
    std::size_t cells_per_compartment_ = 0;
    std::size_t compartment_width_ = 0;
    bool has_outer_border_ = false;
};

/// Whether the row is 1, 2, 3 or A, B, C and so on, as the headings of columns are.
[[nodiscard]] bool is_sequence(const GridRow& row);

}  // namespace quadrille::io
