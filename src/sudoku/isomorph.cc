#include "sudoku/isomorph.h"

#include <numeric>

#include "base/bits.h"

namespace quadrille::sudoku {
namespace {

/// A random order of the lines that keeps each group of `group_size` together.
void draw_lines(std::span<int> lines, int group_size, base::Random& random) {
    std::array<int, Geometry::max_box_side> groups{};
    std::iota(groups.begin(), groups.end(), 0);
    random.shuffle(std::span(groups).first(lines.size() / group_size));
    for (int start = 0, group = 0; start < std::ssize(lines); start += group_size, ++group) {
        const std::span<int> members = lines.subspan(start, group_size);
        std::iota(members.begin(), members.end(), groups[group] * group_size);
        random.shuffle(members);
    }
}

}  // namespace

CellShuffle::CellShuffle(Geometry geometry, base::Random& random) : side_(geometry.side()) {
    draw_lines(std::span(rows_).first(side_), geometry.box_rows(), random);
    draw_lines(std::span(columns_).first(side_), geometry.box_columns(), random);
    const bool transposed = geometry.box_rows() == geometry.box_columns() && random.below(2) == 1;
    for (int& line : std::span(transposed ? columns_ : rows_).first(side_)) line *= side_;
}

Isomorphism::Isomorphism(Geometry geometry, base::Random& random) : cells_(geometry, random) {
    std::iota(labels_.begin(), labels_.end(), Digit{0});
    random.shuffle(std::span(labels_).subspan(1, geometry.side()));
}

Grid Isomorphism::operator()(const Grid& grid) const {
    Grid image(grid.geometry());
    cells_.apply(grid.digits().data(), image.digits().data());
    for (Digit& digit : image.digits()) digit = labels_[digit];
    return image;
}

Puzzle Isomorphism::operator()(const Puzzle& puzzle) const {
    Puzzle image{(*this)(puzzle.givens), puzzle.marks};
    if (!puzzle.marks.empty()) cells_.apply(puzzle.marks.data(), image.marks.data());
    for (DigitSet& marks : image.marks) {
        const DigitSet before = std::exchange(marks, 0) & puzzle.geometry().all_digits();
        for (const int bit : base::SetBits(before)) marks |= only(labels_[bit + 1]);
    }
    return image;
}

}  // namespace quadrille::sudoku
