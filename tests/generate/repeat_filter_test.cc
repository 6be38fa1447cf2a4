#include "generate/repeat_filter.h"

#include <gtest/gtest.h>

#include "sudoku/isomorph.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using generator::RepeatFilter;

Grid isomorph_of(const Grid& grid, std::uint64_t seed) {
    base::Random random(seed);
    return sudoku::Isomorphism(grid.geometry(), random)(grid);
}

TEST(RepeatFilter, CatchesIsomorphsFrom9x9Up) {
    RepeatFilter filter;
    for (const Geometry geometry : {Geometry(3, 3), Geometry(3, 4), Geometry(4, 4)}) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Grid puzzle = random_puzzle(geometry, 3 * geometry.side(), seed).givens;
            EXPECT_FALSE(filter.contains(puzzle));
            EXPECT_TRUE(filter.insert(puzzle));
            EXPECT_TRUE(filter.contains(isomorph_of(puzzle, 1)));
            EXPECT_FALSE(filter.insert(isomorph_of(puzzle, 2)));
            EXPECT_TRUE(filter.contains(isomorph_of(puzzle, 3)));
        }
    }
}

TEST(RepeatFilter, IsExactWhenKeysCollide) {
    constexpr std::uint64_t key = 7;
    RepeatFilter filter;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Grid puzzle = random_puzzle({}, 25, seed).givens;
        EXPECT_FALSE(filter.contains(puzzle, key));
        EXPECT_TRUE(filter.insert(puzzle, key));
    }
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        EXPECT_FALSE(filter.insert(isomorph_of(random_puzzle({}, 25, seed).givens, 1), key));
    }
}

TEST(RepeatFilter, LetsSmallIsomorphsThroughUnlessDistinct) {
    const Grid puzzle = random_puzzle({2, 3}, 12, 0).givens;
    for (const bool distinct : {false, true}) {
        RepeatFilter filter(distinct);
        EXPECT_TRUE(filter.insert(puzzle));
        EXPECT_FALSE(filter.insert(puzzle));
        EXPECT_EQ(filter.insert(isomorph_of(puzzle, 1)), !distinct);
    }
}

TEST(RepeatFilter, SeesThroughATurnThatChangesTheBoxes) {
    const Grid wide = random_puzzle({2, 3}, 12, 0).givens;
    Grid tall(Geometry(3, 2));
    for (Cell cell = 0; cell < 36; ++cell) tall[cell % 6 * 6 + cell / 6] = wide[cell];
    RepeatFilter filter(true);
    EXPECT_TRUE(filter.insert(wide));
    EXPECT_FALSE(filter.insert(tall));
}

}  // namespace
}  // namespace quadrille::tests
