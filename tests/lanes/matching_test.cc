#include "lanes/matching.h"

#include <gtest/gtest.h>

#include <bit>

#include "base/random.h"

namespace quadrille::lanes {
namespace {

/// Hall's theorem: every set of cells has at least as many digits as cells.
bool meets_halls_condition(const std::array<std::uint16_t, 9>& house) {
    for (unsigned cells = 1; cells < 512; ++cells) {
        unsigned digits = 0;
        for (unsigned i = 0; i < 9; ++i) digits |= (cells >> i & 1) != 0 ? house[i] : 0;
        if (std::popcount(digits) < std::popcount(cells)) return false;
    }
    return true;
}

TEST(Matching, AgreesWithHallsTheoremInEveryHouse) {
    base::Random random(7);
    int fillable = 0;
    for (std::size_t trial = 0; trial < 1080; ++trial) {
        // No cell is left with under three digits, so the three that this house shares with another never spoil it.
        std::array<std::uint16_t, 9> house{};
        for (std::uint16_t& mask : house) {
            while (std::popcount(mask) < 3) mask |= 1 << random.below(9);
        }
        std::array<std::uint16_t, cell_count> masks;
        masks.fill(all_digits);
        const std::size_t n = trial % 9;
        for (std::size_t i = 0; i < 9; ++i) {
            const std::array places{9 * n + i, n + 9 * i, n / 3 * 27 + n % 3 * 3 + i / 3 * 9 + i % 3};
            masks[places[trial / 9 % 3]] = house[i];
        }
        ASSERT_EQ(every_house_can_be_filled(masks), meets_halls_condition(house)) << "trial " << trial;
        fillable += meets_halls_condition(house) ? 1 : 0;
    }
    EXPECT_GT(fillable, 100);
    EXPECT_LT(fillable, 980);
}

}  // namespace
}  // namespace quadrille::lanes
