// Grids drawn in text, in a form that the reader takes back.
#include <algorithm>
#include <vector>

#include "base/bits.h"
#include "quadrille/write.h"

namespace quadrille {
namespace {

/// Each column is as wide as its widest cell, and at least `least_width`.
std::string draw_cells(Geometry geometry, const std::vector<std::string>& cells, std::size_t least_width) {
    std::vector<std::size_t> widths(geometry.width(), least_width);
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        widths[geometry.column_of(cell)] = std::max(widths[geometry.column_of(cell)], cells[cell].size());
    }
    const auto ends_box = [geometry](int column) { return (column + 1) % geometry.box_columns() == 0; };
    std::string rule(1, '+');
    for (int column = 0; column < geometry.width(); ++column)
        rule.append(widths[column] + 1, '-').append(ends_box(column) ? "-+" : "");
    rule += '\n';

    const int band = geometry.has_boxes() ? geometry.box_rows() : geometry.side();
    std::string text = rule;
    for (int row = 0; row < geometry.height(); ++row) {
        text += '|';
        for (int column = 0; column < geometry.width(); ++column) {
            const std::string cell = geometry.has_cell(row, column) ? cells[geometry.cell_at(row, column)] : "";
            text.append(1 + widths[column] - cell.size(), ' ').append(cell).append(ends_box(column) ? " |" : "");
        }
        text.append(1, '\n').append((row + 1) % band == 0 ? rule : "");
    }
    return text;
}

bool are_single_characters(const Symbols& symbols, Geometry geometry) {
    return symbols.symbol(geometry.side()).size() == 1;
}

}  // namespace

std::string draw_grid(const Grid& grid, const Symbols& symbols) {
    std::vector<std::string> cells;
    for (const Digit digit : grid.digits()) cells.push_back(symbols.symbol(digit));
    return draw_cells(grid.geometry(), cells, symbols.symbol(grid.geometry().side()).size());
}

std::string draw_marks(const Puzzle& puzzle, const Symbols& symbols) {
    const Geometry geometry = puzzle.geometry();
    const char* const separator = are_single_characters(symbols, geometry) ? "" : ",";
    std::vector<std::string> cells(geometry.cell_count());
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        std::string& text = cells[cell];
        for (const int bit : base::SetBits(puzzle.allowed(cell)))
            text.append(text.empty() ? "" : separator).append(symbols.symbol(bit + 1));
        if (text.empty()) text += '!';
    }
    return draw_cells(geometry, cells, 1);
}

}  // namespace quadrille
