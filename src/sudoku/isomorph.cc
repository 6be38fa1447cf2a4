#include "sudoku/isomorph.h"

#include <numeric>

#include "base/bits.h"

namespace quadrille::sudoku {
namespace {

std::vector<int> shuffled_range(int count, base::Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

/// An order of the lines that keeps each group together.
std::vector<int> shuffled_lines(int groups, int lines_per_group, base::Random& random) {
    std::vector<int> lines;
    for (const int group : shuffled_range(groups, random)) {
        for (const int line : shuffled_range(lines_per_group, random)) lines.push_back(group * lines_per_group + line);
    }
    return lines;
}

}  // namespace

Isomorphism::Isomorphism(Geometry geometry, base::Random& random) : labels_{0} {
    const std::vector<int> rows = shuffled_lines(geometry.box_columns(), geometry.box_rows(), random);
    const std::vector<int> columns = shuffled_lines(geometry.box_rows(), geometry.box_columns(), random);
    const bool transposed = geometry.box_rows() == geometry.box_columns() && random.below(2) == 1;
    for (const int row : rows) {
        for (const int column : columns) {
            const int cell = geometry.cell_at(row, column);
            sources_.push_back(transposed ? geometry.cell_at(geometry.column_of(cell), geometry.row_of(cell)) : cell);
        }
    }
    for (const int label : shuffled_range(geometry.side(), random)) labels_.push_back(static_cast<Digit>(label + 1));
}

Grid Isomorphism::operator()(const Grid& grid) const {
    Grid image(grid.geometry());
    for (Cell cell = 0; cell < grid.geometry().cell_count(); ++cell) image[cell] = labels_[grid[sources_[cell]]];
    return image;
}

Puzzle Isomorphism::operator()(const Puzzle& puzzle) const {
    Puzzle image{(*this)(puzzle.givens), std::vector<DigitSet>(puzzle.marks.size())};
    for (std::size_t cell = 0; cell < image.marks.size(); ++cell) {
        const DigitSet marks = puzzle.marks[sources_[cell]] & puzzle.geometry().all_digits();
        for (const int bit : base::SetBits(marks)) image.marks[cell] |= only(labels_[bit + 1]);
    }
    return image;
}

}  // namespace quadrille::sudoku
