#include "quadrille/grid.h"

#include <algorithm>

#include "sudoku/validate.h"

namespace quadrille {

void Grid::reset(Geometry geometry) {
    const std::size_t cells = geometry.cell_count();
    large_.assign(cells > small_.size() ? cells : 0, 0);
    small_.fill(0);
    geometry_ = geometry;
}

int Grid::filled_count() const { return geometry_.cell_count() - static_cast<int>(std::ranges::count(digits(), 0)); }

std::optional<Clash> find_clash(const Grid& grid) {
    sudoku::validate_any(grid);
    const std::span<const House> houses = grid.geometry().houses();
    for (std::size_t house = 0; house < houses.size(); ++house) {
        const std::vector<Cell>& cells = houses[house].cells;
        DigitSet seen = 0;
        for (const Cell cell : cells) {
            if (grid[cell] == 0) continue;
            if ((seen & only(grid[cell])) != 0) {
                const Cell first = *std::ranges::find_if(cells, [&](Cell other) { return grid[other] == grid[cell]; });
                return Clash{static_cast<int>(house), first, cell};
            }
            seen |= only(grid[cell]);
        }
    }
    return std::nullopt;
}

std::vector<Cell> clashing_cells(const Grid& grid) {
    sudoku::validate_any(grid);
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid.geometry().cell_count(); ++cell) {
        const auto has_same_digit = [&](Cell peer) { return grid[peer] == grid[cell]; };
        if (grid[cell] != 0 && std::ranges::any_of(grid.geometry().peers(cell), has_same_digit)) cells.push_back(cell);
    }
    return cells;
}

}  // namespace quadrille
