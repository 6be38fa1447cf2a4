// Colour refinement (Weisfeiler and Leman) on the clues. Each round colours a line, band, box or digit by the sum of
// its clues' colours, and then recolours each clue from all that it belongs to. Sums forget order, so no symmetry
// changes the outcome.
#include "sudoku/invariant.h"

#include <array>
#include <boost/container/small_vector.hpp>

#include "base/random.h"

namespace quadrille::sudoku {
namespace {

struct ColouredClue {
    std::uint8_t row;
    std::uint8_t column;
    std::uint8_t band;
    std::uint8_t stack;
    Digit digit;
    std::uint64_t colour;
};

using ColouredClues = boost::container::small_vector<ColouredClue, 81>;

ColouredClues clues_of(const Grid& grid) {
    const Geometry geometry = grid.geometry();
    ColouredClues clues(geometry.cell_count(), boost::container::default_init);
    const Digit* digit = grid.digits().data();
    std::size_t count = 0;
    for (int row = 0; row < geometry.side(); ++row) {
        const auto band = static_cast<std::uint8_t>(row / geometry.box_rows());
        std::uint8_t column = 0;
        for (std::uint8_t stack = 0; column < geometry.side(); ++stack) {
            // Every cell is written and only the clues are kept, as a branch here could not be predicted.
            for (int offset = 0; offset < geometry.box_columns(); ++offset, ++digit) {
                clues[count] = {static_cast<std::uint8_t>(row), column++, band, stack, *digit, 1};
                count += *digit != 0 ? 1 : 0;
            }
        }
    }
    clues.resize(count);
    return clues;
}

/// Refinement alone cannot tell full grids apart, so the clues of a dense grid start from the number of rectangles
/// `a b / b a` of which they are a corner.
void colour_by_rectangles(const Grid& grid, ColouredClues& clues) {
    const Geometry geometry = grid.geometry();
    const auto at = [&](int row, int column) { return grid[geometry.cell_at(row, column)]; };
    for (ColouredClue& clue : clues) {
        for (const ColouredClue& opposite : clues) {
            if (opposite.digit != clue.digit) continue;
            const Digit corner = at(clue.row, opposite.column);
            if (corner != 0 && corner == at(opposite.row, clue.column)) ++clue.colour;
        }
        clue.colour = base::mix(clue.colour);
    }
}

void refine(ColouredClues& clues) {
    constexpr int most_bands = Geometry::max_box_side;
    std::array<std::uint64_t, Geometry::max_side> rows{};
    std::array<std::uint64_t, Geometry::max_side> columns{};
    std::array<std::uint64_t, Geometry::max_side + 1> digits{};
    std::array<std::uint64_t, most_bands> bands{};
    std::array<std::uint64_t, most_bands> stacks{};
    std::array<std::array<std::uint64_t, most_bands>, most_bands> boxes{};
    for (const ColouredClue& clue : clues) {
        rows[clue.row] += clue.colour;
        columns[clue.column] += clue.colour;
        digits[clue.digit] += clue.colour;
        bands[clue.band] += clue.colour;
        stacks[clue.stack] += clue.colour;
        boxes[clue.band][clue.stack] += clue.colour;
    }
    // Any unrelated odd numbers will do. Rows and columns get the same treatment, because transposing swaps them.
    constexpr std::uint64_t band_weight = 0xd6e8feb86659fd93;
    constexpr std::uint64_t box_weight = 0xa0761d6478bd642f;
    constexpr std::uint64_t digit_weight = 0xe7037ed1a0b428db;
    for (ColouredClue& clue : clues) {
        const std::uint64_t lines = base::mix(rows[clue.row] + band_weight * bands[clue.band]) +
                                    base::mix(columns[clue.column] + band_weight * stacks[clue.stack]);
        clue.colour = base::mix(clue.colour + lines + box_weight * boxes[clue.band][clue.stack] +
                                digit_weight * digits[clue.digit]);
    }
}

}  // namespace

std::uint64_t invariant_of(const Grid& grid) {
    ColouredClues clues = clues_of(grid);
    const bool is_dense = 4 * static_cast<int>(clues.size()) > 3 * grid.geometry().cell_count();
    if (is_dense) colour_by_rectangles(grid, clues);
    refine(clues);
    refine(clues);
    std::uint64_t sum = grid.geometry().side();
    for (const ColouredClue& clue : clues) sum += clue.colour;
    return sum;
}

}  // namespace quadrille::sudoku
