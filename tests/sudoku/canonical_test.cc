#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "quadrille/canon.h"
#include "quadrille/error.h"
#include "quadrille/symbols.h"
#include "sudoku/invariant.h"
#include "sudoku/isomorph.h"
#include "support/paths.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

/// Every order of `side` lines that keeps each group of `group_size` together.
std::vector<std::vector<int>> line_orders(int side, int group_size) {
    std::vector<std::vector<int>> orders{{}};
    for (int place = 0; place < side; ++place) {
        std::vector<std::vector<int>> longer;
        for (const std::vector<int>& order : orders) {
            for (int line = 0; line < side; ++line) {
                if (std::ranges::count(order, line) > 0) continue;
                if (place % group_size != 0 && line / group_size != order.back() / group_size) continue;
                longer.emplace_back(order).push_back(line);
            }
        }
        orders = std::move(longer);
    }
    return orders;
}

/// Replaces `least` if the grid, so arranged and relabelled in reading order, is less.
void keep_least(const Digit* digits, const int* rows, const int* columns, int side, bool transpose, Digit* least) {
    std::array<Digit, 10> label_table{};
    Digit* const labels = label_table.data();
    Digit label_count = 0;
    bool is_less = false;
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = rows[cell / side];
        const int column = columns[cell % side];
        const Digit digit = digits[transpose ? column * side + row : row * side + column];
        if (digit != 0 && labels[digit] == 0) labels[digit] = ++label_count;
        if (!is_less && labels[digit] > least[cell]) return;
        is_less = is_less || labels[digit] < least[cell];
        least[cell] = labels[digit];
    }
}

Grid least_by_trying_all(const Grid& grid) {
    const Geometry geometry = grid.geometry();
    Grid least(geometry);
    std::ranges::fill(least.digits(), 10);
    const Digit* const from = grid.digits().data();
    Digit* const to = least.digits().data();
    const int side = geometry.side();
    const bool is_square = geometry.box_rows() == geometry.box_columns();
    const auto column_orders = line_orders(side, geometry.box_columns());
    for (const std::vector<int>& rows : line_orders(side, geometry.box_rows())) {
        for (const std::vector<int>& columns : column_orders) {
            keep_least(from, rows.data(), columns.data(), side, false, to);
            if (is_square) keep_least(from, rows.data(), columns.data(), side, true, to);
        }
    }
    return least;
}

/// From empty to full as the seed rises, and every third one with a clash.
Grid assorted_grid(Geometry geometry, int seed) {
    Grid grid = random_puzzle(geometry, seed * 7 % (geometry.cell_count() + 1), seed).givens;
    if (seed % 3 == 1) grid[1] = grid[0] = 2;
    return grid;
}

TEST(CanonicalForm, IsTheLeastOfAllArrangements) {
    const std::array<std::pair<Geometry, int>, 6> cases{
        {{{2, 2}, 100}, {{2, 3}, 74}, {{3, 2}, 74}, {{2, 4}, 4}, {{4, 2}, 2}, {{3, 3}, 2}}};
    for (const auto& [geometry, count] : cases) {
        for (int seed = 2; seed < 2 + count; ++seed) {
            const Grid grid = assorted_grid(geometry, seed);
            ASSERT_EQ(canonical_form(grid), least_by_trying_all(grid)) << geometry.box_name() << ' ' << grid;
        }
    }
}

/// A solution; one with many symmetries; and a Latin square whose boxes clash.
std::array<Grid, 3> full_grids(Geometry geometry, int seed) {
    std::array grids{random_solution(geometry, seed), Grid(geometry), Grid(geometry)};
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        const int row = geometry.row_of(cell);
        const int shift = row % geometry.box_rows() * geometry.box_columns() + row / geometry.box_rows();
        grids[1][cell] = (cell + shift) % geometry.side() + 1;
        grids[2][cell] = (cell + row) % geometry.side() + 1;
    }
    base::Random random(seed);
    for (Grid& grid : grids) grid = sudoku::Isomorphism(geometry, random)(grid);
    return grids;
}

TEST(CanonicalForm, OfAFullGridIsTheLeastOfAllArrangements) {
    const std::array<std::pair<Geometry, int>, 5> cases{
        {{{2, 2}, 10}, {{2, 3}, 20}, {{3, 2}, 20}, {{2, 4}, 1}, {{3, 3}, 1}}};
    for (const auto& [geometry, count] : cases) {
        for (int seed = 0; seed < count; ++seed) {
            for (const Grid& grid : full_grids(geometry, seed)) {
                ASSERT_EQ(canonical_form(grid), least_by_trying_all(grid)) << geometry.box_name() << ' ' << grid;
            }
        }
    }
}

TEST(CanonicalForm, OfAFullGridIsSharedByIsomorphs) {
    base::Random random(3);
    for (int seed = 0; seed < 100; ++seed) {
        const Grid grid = random_solution({}, seed);
        ASSERT_EQ(canonical_form(sudoku::Isomorphism({}, random)(grid)), canonical_form(grid)) << grid;
    }
}

TEST(CanonicalForm, IsSharedByIsomorphs) {
    base::Random random(1);
    for (const Geometry geometry : {Geometry(3, 3), Geometry(2, 4), Geometry(3, 2)}) {
        for (int seed = 0; seed < 164; ++seed) {
            const Grid grid = assorted_grid(geometry, seed);
            ASSERT_EQ(canonical_form(sudoku::Isomorphism(geometry, random)(grid)), canonical_form(grid)) << grid;
        }
    }
}

TEST(CanonicalForm, CopesWithAGridThatEverySymmetryFixes) {
    Grid ones(Geometry(2, 4));
    std::ranges::fill(ones.digits(), 1);
    EXPECT_EQ(canonical_form(ones), ones);
}

TEST(CanonicalForm, TellsAllKnown17CluePuzzlesApart) {
    const std::filesystem::path path = shared_path("corpora/17_clue.txt");
    if (!std::filesystem::exists(path)) GTEST_SKIP() << "the public corpora are absent";
    std::unordered_set<std::string> forms;
    for (const std::string& line : lines_of(read_file(path))) {
        if (line.size() == 81) forms.insert(to_string(canonical_form(puzzle_from(line).givens)));
    }
    EXPECT_EQ(forms.size(), 49'158);
}

TEST(CanonicalForm, RefusesLargeGrids) { EXPECT_THROW((void)canonical_form(Grid(Geometry(2, 5))), Error); }

TEST(Invariant, IsSharedByIsomorphs) {
    base::Random random(2);
    for (const Geometry geometry : {Geometry(2, 2), Geometry(3, 2), Geometry(3, 3), Geometry(3, 4), Geometry(4, 4)}) {
        for (int seed = 0; seed < 40; ++seed) {
            const Grid grid = assorted_grid(geometry, seed);
            const Grid isomorph = sudoku::Isomorphism(geometry, random)(grid);
            ASSERT_EQ(sudoku::invariant_of(isomorph), sudoku::invariant_of(grid)) << grid;
        }
    }
}

TEST(Invariant, TellsOrdinaryPuzzlesApart) {
    std::set<std::uint64_t> invariants;
    for (const std::string& line : lines_of(read_file(source_path("datasets/minimal.txt")))) {
        ASSERT_TRUE(invariants.insert(sudoku::invariant_of(puzzle_from(line).givens)).second) << line;
    }
}

}  // namespace
}  // namespace quadrille::tests
