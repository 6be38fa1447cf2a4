#include "compare/stats/statistics.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"
#include "compare/stats/ranking.h"

namespace quadrille::compare {
namespace {

std::vector<double> exponentials(std::vector<double> values) {
    for (double& value : values) value = std::exp(value);
    return values;
}

/// Rates with 10% of noise, of which one in ten is also cut to a third, as if by an interruption.
std::vector<double> noisy_rates(double centre, int count, base::Random& random) {
    std::vector<double> rates(count);
    for (double& rate : rates) rate = centre * (0.9 + random.below(2000) / 1e4) / (random.below(10) == 0 ? 3 : 1);
    return rates;
}

TEST(Statistics, QuantilesInterpolate) {
    const std::vector<double> values{7, 1, 3, 15};
    EXPECT_DOUBLE_EQ(quantile(values, 0), 1);
    EXPECT_DOUBLE_EQ(quantile(values, 1), 15);
    EXPECT_DOUBLE_EQ(quantile({4}, 0.99), 4);
    const Spread spread = spread_of(values);
    EXPECT_DOUBLE_EQ(spread.lower_quartile, 2.5);
    EXPECT_DOUBLE_EQ(spread.median, 5);
    EXPECT_DOUBLE_EQ(spread.upper_quartile, 9);
    EXPECT_DOUBLE_EQ(spread.relative(), 0.65);
}

TEST(Statistics, AFewPairsGiveStudentsInterval) {
    // The mean is 2, its standard error is the root of 1/3, and t for 2 degrees of freedom is 4.3027.
    const Ratio ratio = paired_ratio(exponentials({1, 2, 3}), std::vector<double>{1, 1, 1}).value();
    EXPECT_NEAR(std::log(ratio.value), 2, 1e-9);
    EXPECT_NEAR(std::log(ratio.low), 2 - 2.4841, 1e-4);
    EXPECT_NEAR(std::log(ratio.high), 2 + 2.4841, 1e-4);
}

TEST(Statistics, OutliersAreTrimmed) {
    // Drawn in, these are 1 1 2 3 3, so the squared error is 4 / (3 * 2).
    const Ratio ratio = paired_ratio(exponentials({-50, 1, 2, 3, 90}), std::vector<double>(5, 1)).value();
    EXPECT_NEAR(std::log(ratio.value), 2, 1e-9);
    EXPECT_NEAR(std::log(ratio.high), 2 + 4.3027 * std::sqrt(4.0 / 6), 1e-4);
}

TEST(Statistics, UnpairedSamplesGiveWelchsInterval) {
    // The squared errors are 1/3 each, which gives 4 degrees of freedom, and t is 2.7764.
    const Ratio ratio = unpaired_ratio(exponentials({4, 5, 6}), exponentials({1, 2, 3})).value();
    EXPECT_NEAR(std::log(ratio.value), 3, 1e-9);
    EXPECT_NEAR(std::log(ratio.low), 3 - 2.7764 * std::sqrt(2.0 / 3), 1e-4);
}

TEST(Statistics, PairingCancelsADriftThatBothShare) {
    const std::vector<double> slow{10, 20, 40, 80};
    const std::vector<double> fast{12, 24, 48, 96, 5};
    EXPECT_NEAR(paired_ratio(fast, slow).value().low, 1.2, 1e-9);
    EXPECT_TRUE(unpaired_ratio(fast, slow).value().is_tie(0));
}

TEST(Statistics, OneValueGivesNoIntervalAndEqualValuesAPoint) {
    const std::vector<double> one{2};
    const std::vector<double> same{2, 2, 2};
    EXPECT_FALSE(paired_ratio(one, same));
    EXPECT_FALSE(unpaired_ratio(same, one));
    EXPECT_DOUBLE_EQ(unpaired_ratio(same, same).value().high, 1);
}

TEST(Statistics, IntervalsHoldTheTruthAboutAsOftenAsTheyClaim) {
    base::Random random(1);
    int paired = 0;
    int unpaired = 0;
    const auto holds_two = [](const std::optional<Ratio>& ratio) { return ratio && ratio->low < 2 && 2 < ratio->high; };
    for (int trial = 0; trial < 1000; ++trial) {
        const std::vector<double> top = noisy_rates(2, 9, random);
        const std::vector<double> bottom = noisy_rates(1, 9, random);
        paired += holds_two(paired_ratio(top, bottom)) ? 1 : 0;
        unpaired += holds_two(unpaired_ratio(top, bottom)) ? 1 : 0;
    }
    EXPECT_NEAR(paired, 960, 30);
    EXPECT_NEAR(unpaired, 960, 30);
}

TEST(Ranking, EqualsTieAndARealLeadDoesNot) {
    base::Random random(2);
    int ties = 0;
    int leads = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Race race;
        race.entries = {{.contestant = "a", .rates = noisy_rates(1, 20, random)},
                        {.contestant = "b", .rates = noisy_rates(1, 20, random)},
                        {.contestant = "c", .rates = noisy_rates(2, 20, random)}};
        const std::vector<RankedEntry> table = ranking(race, 1);
        leads += table[0].entry->contestant == "c" && !table[0].tied ? 1 : 0;
        ties += table[1].rank == table[2].rank ? 1 : 0;
    }
    EXPECT_GE(ties, 290);
    EXPECT_GE(leads, 290);
}

TEST(Ranking, OnlySoundContestantsAreRankedAndTiesDoNotChain) {
    Race race;
    race.entries = {{.contestant = "liar", .outcome = Outcome::wrong, .rates = {900, 900}},
                    {.contestant = "third", .rates = {96, 96}},
                    {.contestant = "first", .rates = {100, 100}},
                    {.contestant = "second", .rates = {98, 98}},
                    {.contestant = "first", .threads = 2, .rates = {200, 200}}};
    std::string order;
    for (const RankedEntry& each : ranking(race, 1)) order += each.entry->contestant + std::to_string(each.rank) + ' ';
    EXPECT_EQ(order, "first1 second1 third3 liar0 ");
}

}  // namespace
}  // namespace quadrille::compare
