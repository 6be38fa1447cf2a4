#include "quadrille/geometry.h"

#include <gtest/gtest.h>

#include <set>

#include "quadrille/error.h"
#include "quadrille/symbols.h"
#include "sudoku/invariant.h"
#include "sudoku/isomorph.h"
#include "support/puzzles.h"

namespace quadrille {
namespace {

TEST(Geometry, EveryShapeHasFullHousesAndTheRightPeers) {
    for (int rows = 2; rows <= 6; ++rows) {
        for (int columns = 2; columns <= 6; ++columns) {
            const Geometry geometry(rows, columns);
            const int side = rows * columns;
            ASSERT_EQ(std::ssize(geometry.houses()), 3 * side);
            for (const House& house : geometry.houses()) ASSERT_EQ(std::ssize(house.cells), side);
            for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
                ASSERT_EQ(std::ssize(geometry.peers(cell)), 2 * (side - 1) + (rows - 1) * (columns - 1));
                ASSERT_EQ(geometry.houses_of(cell)[2], 2 * side + geometry.box_of(cell));
            }
        }
    }
}

TEST(Geometry, UsualBoxesAreWide) {
    EXPECT_EQ(Geometry::with_side(6).box_name(), "2x3");
    EXPECT_EQ(Geometry::with_side(12).box_name(), "3x4");
    EXPECT_EQ(Geometry::with_side(9), Geometry());
    for (const int side : {-4, 0, 7, 14, 49}) EXPECT_THROW(static_cast<void>(Geometry::with_side(side)), Error) << side;
}

TEST(Geometry, CellNamesReadBackAndBadOnesAreRefused) {
    const Geometry geometry(3, 4);
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell)
        EXPECT_EQ(geometry.parse_cell(geometry.cell_name(cell)), cell);
    for (const char* name : {"", "r0c1", "r13c1", "r1", "c1r1", "r1c1x"}) {
        EXPECT_THROW(static_cast<void>(geometry.parse_cell(name)), Error) << name;
    }
}

TEST(Grid, NamesItsFirstClash) {
    const Grid grid = tests::puzzle_from("1....1.........1").givens;
    const Clash clash = find_clash(grid).value();
    EXPECT_EQ(name_of(grid.geometry().houses()[clash.house]), "box 1");
    EXPECT_EQ(clashing_cells(grid), (std::vector<Cell>{0, 5}));
}

TEST(Grid, IsStillAGridOnceMovedFrom) {
    const Grid large = tests::random_solution({3, 4}, 1);
    std::vector<Grid> grids{large, large, Grid()};
    const Grid built = std::move(grids[0]);
    grids[2] = std::move(grids[1]);
    EXPECT_EQ(built, large);
    EXPECT_EQ(grids, (std::vector{Grid(), Grid(), large}));
    grids[0].reshape(large.geometry());
    EXPECT_EQ(grids[0], Grid(large.geometry()));
    grids[2] = std::move(grids.back());
    EXPECT_EQ(grids[2], large);
}

TEST(Symbols, WriteAGridInAnyAlphabet) {
    const Grid grid = tests::puzzle_from("12.4............").givens;
    EXPECT_EQ(Symbols::characters("WXYZ").line(grid), "WX.Z............");
    EXPECT_EQ(Symbols::numbers().line(grid), "1 2 . 4 . . . . . . . . . . . .");
    EXPECT_THROW(static_cast<void>(Symbols::characters("ABCA")), Error);
}

TEST(RandomSolution, IsNoIsomorphOfOneGridAtLargeSizes) {
    for (const Geometry geometry : {Geometry(2, 5), Geometry(4, 3), Geometry(4, 4), Geometry(5, 5), Geometry(6, 6)}) {
        std::set<std::uint64_t> invariants;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Grid grid = tests::random_solution(geometry, seed);
            EXPECT_TRUE(is_solution({Grid(geometry)}, grid)) << grid;
            invariants.insert(sudoku::invariant_of(grid));
        }
        EXPECT_EQ(invariants.size(), 5U) << geometry.box_name();
    }
}

TEST(Isomorphism, TakesSolutionsToSolutions) {
    for (const Geometry geometry : {Geometry(2, 3), Geometry(3, 2), Geometry(), Geometry(4, 4)}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            base::Random random(seed);
            const sudoku::Isomorphism turn(geometry, random);
            const Puzzle puzzle = tests::random_puzzle(geometry, geometry.cell_count() / 2, seed);
            EXPECT_TRUE(is_solution(turn(puzzle), turn(tests::random_solution(geometry, seed)))) << "seed " << seed;
        }
    }
}

}  // namespace
}  // namespace quadrille
