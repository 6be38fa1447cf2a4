// Samples, by Pearson's chi-squared test against a list of all solutions.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "cover/problems.h"

namespace quadrille::tests {
namespace {

std::vector<Cover> samples_of(const CoverProblem& problem, std::uint64_t count, const CoverSettings& settings) {
    std::vector<Cover> samples;
    const auto keep = [&](std::span<const CoverIndex> options) {
        samples.emplace_back(options.data(), options.data() + options.size());
        return true;
    };
    EXPECT_EQ(sample_covers(problem, count, keep, settings).ending, CoverEnding::exhausted);
    return samples;
}

/// How many standard deviations the statistic is from its mean, by Wilson and Hilferty's approximation. There are
/// `kinds` equally likely outcomes, of which those that never came up are missing.
template <class Key>
double deviations_from_uniform(const std::map<Key, double>& tally, std::size_t kinds, std::size_t draws) {
    const double expected = static_cast<double>(draws) / static_cast<double>(kinds);
    double statistic = static_cast<double>(kinds - tally.size()) * expected;
    for (const auto& [key, seen] : tally) statistic += (seen - expected) * (seen - expected) / expected;
    const auto freedom = static_cast<double>(kinds - 1);
    const double variance = 2 / (9 * freedom);
    return (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
}

void expect_uniform(const CoverProblem& problem, const std::vector<Cover>& all, const CoverSettings& settings) {
    const std::size_t draws = 20 * all.size();
    std::map<Cover, double> tally;
    for (const Cover& sample : samples_of(problem, draws, settings)) tally[sample] += 1;
    ASSERT_EQ(tally.size(), all.size());
    for (const Cover& cover : all) ASSERT_TRUE(tally.contains(cover));
    if (all.size() > 1) {
        EXPECT_LT(deviations_from_uniform(tally, all.size(), draws), 4.5);
    }
}

TEST(CoverSamples, AreUniformOnEveryMixOfFeatures) {
    const std::vector<std::string> strategies = cover_strategy_names();
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const CoverProblem problem = random_small_problem(seed);
        expect_uniform(problem, covers_by_trying_all_subsets(problem),
                       {.strategy = strategies[seed % strategies.size()], .seed = seed});
    }
}

TEST(CoverSamples, AreUniformByEveryStrategy) {
    for (const CoverProblem& problem : {dominoes(6, 5), queens(10)}) {
        const std::vector<Cover> all = sorted_covers(problem, {.strategy = "dlx"});
        for (const std::string& strategy : cover_strategy_names()) {
            SCOPED_TRACE(strategy);
            expect_uniform(problem, all, {.strategy = strategy, .threads = 2, .seed = 1});
        }
    }
}

TEST(CoverSamples, AreIndependentOfTheOneBefore) {
    const std::vector<Cover> samples = samples_of(dominoes(3, 4), 4000, {.seed = 2});
    std::map<std::pair<Cover, Cover>, double> pairs;
    for (std::size_t place = 0; place < samples.size(); place += 2) pairs[{samples[place], samples[place + 1]}] += 1;
    EXPECT_LT(std::abs(deviations_from_uniform(pairs, std::size_t{11} * 11, samples.size() / 2)), 4.5);
}

TEST(CoverSamples, AreUniformPast64Bits) {
    const CoverProblem problem = independent_items(30, 10);
    std::map<CoverIndex, double> tally;
    for (const Cover& sample : samples_of(problem, 500, {.seed = 3})) {
        ASSERT_TRUE(is_cover(problem, sample));
        for (const CoverIndex option : sample) tally[option] += 1;
    }
    EXPECT_LT(std::abs(deviations_from_uniform(tally, 300, std::size_t{500} * 30)), 4.5);
}

TEST(CoverSamples, FollowFromTheSeedAlone) {
    for (const CoverProblem& problem : {dominoes(10, 10), queens(11), random_medium_problem(4)}) {
        std::vector<Cover> samples = samples_of(problem, 30, {.seed = 7});
        EXPECT_EQ(samples_of(problem, 30, {.threads = 3, .seed = 7}), samples);
        EXPECT_NE(samples_of(problem, 30, {.seed = 8}), samples);
        samples.resize(5);
        EXPECT_EQ(samples_of(problem, 5, {.seed = 7}), samples);
    }
}

TEST(CoverSamples, AreNotDrawnFromAPartialCount) {
    int shown = 0;
    const auto note = [&](std::span<const CoverIndex> /*options*/) { return ++shown < 3; };
    EXPECT_EQ(sample_covers(queens(14), 5, note, {.budget = {.nodes = 50'000}}).ending, CoverEnding::timeout);
    EXPECT_EQ(shown, 0);
    const CoverResult stopped = sample_covers(queens(8), 5, note);
    EXPECT_EQ(stopped.ending, CoverEnding::enough);
    EXPECT_EQ(stopped.count, 92);
    EXPECT_EQ(shown, 3);
}

}  // namespace
}  // namespace quadrille::tests
