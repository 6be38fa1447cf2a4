#include "generate/fill.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

std::vector<Grid> filled_grids(Geometry geometry, int count) {
    generator::Filler filler(geometry);
    std::vector<Grid> grids(count);
    for (int index = 0; index < count; ++index) {
        base::Random random(1, index);
        EXPECT_TRUE(filler.fill(grids[index], random));
    }
    return grids;
}

TEST(Fill, GivesFullValidGridsOfEveryShape) {
    for (int rows = 2; rows <= 6; ++rows) {
        for (int columns = 2; columns <= 6 && rows * columns <= 25; ++columns) {
            const Geometry geometry(rows, columns);
            for (const Grid& grid : filled_grids(geometry, 3)) EXPECT_TRUE(is_solution({Grid(geometry)}, grid)) << grid;
        }
    }
}

TEST(Fill, StopsRetryingWhenItsTimeIsUp) {
    generator::Filler filler({5, 5});
    Grid grid;
    const auto fills = [&](std::uint64_t seed, const Budget& budget) {
        base::Random random(seed);
        return filler.fill(grid, random, budget);
    };
    // Most seeds need only one try.
    std::uint64_t seed = 0;
    while (seed < 1000 && fills(seed, {.seconds = 0})) ++seed;
    EXPECT_LT(seed, 1000U);
    EXPECT_TRUE(fills(seed, {}));
}

TEST(Fill, MakesEachDigitEquallyLikelyInEachCell) {
    for (const Geometry geometry : {Geometry(2, 2), Geometry(2, 3), Geometry(3, 3)}) {
        constexpr int count = 9'000;
        const int side = geometry.side();
        const int cells = geometry.cell_count();
        std::vector<int> counts(static_cast<std::size_t>(cells) * side);
        for (const Grid& grid : filled_grids(geometry, count)) {
            Cell cell = 0;
            for (const Digit digit : grid.digits()) ++counts[cell++ * side + digit - 1];
        }
        const double expected = static_cast<double>(count) / side;
        double chi_squared = 0;
        for (const int seen : counts) chi_squared += (seen - expected) * (seen - expected) / expected;
        // The cells of a grid depend on each other, which keeps the mean and at most doubles the variance.
        const double mean = cells * (side - 1);
        EXPECT_NEAR(chi_squared, mean, 3 * std::sqrt(4 * mean)) << geometry.box_name();
    }
}

/// Backtracking fills the first rows more freely than the last, which the counts of digits cannot see.
TEST(Fill, FavoursNoBandOrStack) {
    std::vector<int> rectangles(6);
    for (const Grid& grid : filled_grids({}, 3'000)) {
        const Digit* const digits = grid.digits().data();
        for (int chute = 0; chute < 6; ++chute) {
            const int along = chute < 3 ? 1 : 9;
            const int across = chute < 3 ? 9 : 1;
            const Digit* const first = digits + chute % 3 * 3 * across;
            const Digit* const second = first + across;
            for (int one = 0; one < 9 * along; one += along) {
                for (int other = 0; other < one; other += along) {
                    rectangles[chute] += first[one] == second[other] && first[other] == second[one] ? 1 : 0;
                }
            }
        }
    }
    for (const int count : rectangles) EXPECT_NEAR(count, 1'860, 180);
}

}  // namespace
}  // namespace quadrille::tests
