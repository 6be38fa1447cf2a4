// Every strategy against brute force on small problems, and against dancing links on larger ones.
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "base/random.h"
#include "cover/problems.h"

namespace quadrille::tests {
namespace {

std::optional<std::uint64_t> least_cost_of(const CoverProblem& problem, const std::vector<Cover>& covers) {
    std::optional<std::uint64_t> least;
    for (const Cover& cover : covers) least = std::min(least.value_or(UINT64_MAX), problem.total_cost(cover));
    return least;
}

std::optional<std::uint64_t> cheapest_cost(const CoverProblem& problem, const CoverSettings& settings) {
    const CheapestCover result = cheapest_cover(problem, settings);
    EXPECT_EQ(result.ending, CoverEnding::exhausted);
    if (!result.solution) return std::nullopt;
    EXPECT_TRUE(is_cover(problem, result.solution->options));
    EXPECT_EQ(problem.total_cost(result.solution->options), result.solution->cost);
    return result.solution->cost;
}

/// Stands for a set of solutions, whatever their order, without keeping them.
struct Digest {
    std::uint64_t count = 0;
    std::uint64_t hash = 0;
    std::optional<std::uint64_t> least_cost;

    void add(const CoverProblem& problem, const CoverSettings& settings) {
        const auto note = [&](std::span<const CoverIndex> options) {
            std::uint64_t own = 1;
            for (const CoverIndex* option = options.data(); option != options.data() + options.size(); ++option) {
                own = (own + *option) * 0x9e3779b97f4a7c15;
            }
            hash += base::mix(own);
            least_cost = std::min(least_cost.value_or(UINT64_MAX), problem.total_cost(options));
            return true;
        };
        count += visit_covers(problem, note, settings).count;
    }
};

void expect_like_links(const CoverProblem& problem, const Digest& expected, const CoverSettings& settings) {
    Digest found;
    found.add(problem, settings);
    EXPECT_EQ(found.count, expected.count);
    EXPECT_EQ(found.hash, expected.hash);
    EXPECT_EQ(count_covers(problem, settings).count, expected.count);
    EXPECT_EQ(cheapest_cost(problem, settings), expected.least_cost);
}

TEST(EveryCoverStrategy, AgreesWithBruteForceOnEveryMixOfFeatures) {
    std::size_t solvable = 0;
    for (std::uint64_t seed = 0; seed < 960; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        const std::vector<Cover> expected = covers_by_trying_all_subsets(problem);
        solvable += expected.empty() ? 0 : 1;
        for (const std::string& strategy : cover_strategy_names()) {
            SCOPED_TRACE(strategy + ", seed " + std::to_string(seed) + "\n" + write_dlx(problem));
            const CoverSettings settings{.strategy = strategy};
            ASSERT_EQ(sorted_covers(problem, settings), expected);
            ASSERT_EQ(count_covers(problem, settings).count, expected.size());
            ASSERT_EQ(cheapest_cost(problem, settings), least_cost_of(problem, expected));
        }
    }
    EXPECT_GT(solvable, 400);
}

TEST(EveryCoverStrategy, AgreesWithDancingLinksOnAnyNumberOfThreads) {
    std::uint64_t solutions = 0;
    for (std::uint64_t seed = 0; seed < 48; ++seed) {
        const CoverProblem problem = random_medium_problem(seed);
        Digest expected;
        expected.add(problem, {.strategy = "dlx"});
        solutions += expected.count;
        for (const std::string& strategy : cover_strategy_names()) {
            SCOPED_TRACE(strategy + ", seed " + std::to_string(seed));
            expect_like_links(problem, expected,
                              {.strategy = strategy, .threads = seed / 16 == 0 ? 1 : 3, .memo = seed < 40});
        }
    }
    EXPECT_GT(solutions, 50'000);
}

/// Dense enough for endgames of every size, with up to 64 items and 255 options.
CoverProblem dense_problem(CoverIndex items, CoverIndex options, CoverIndex size) {
    base::Random random(items);
    CoverProblem problem;
    std::vector<CoverUse> uses;
    for (CoverIndex item = 0; item < items; ++item) uses.push_back({problem.add_item()});
    for (CoverIndex option = 0; option < options; option += items / size) {
        random.shuffle(uses);
        for (CoverIndex first = 0; first < items; first += size)
            problem.add_option(std::span(uses).subspan(first, size));
    }
    return problem;
}

/// Options that each have a row and a column of a grid. There are enough items for the widest endgames with
/// multiplicities, and some may go unused.
CoverProblem bounded_grid() {
    constexpr CoverIndex side = 20;
    CoverProblem problem;
    for (CoverIndex line = 0; line < 2 * side; ++line)
        problem.add_item({}, line % 5 == 0 ? CoverBounds{2, 2} : CoverBounds{line == 1 ? 0U : 1U, 1});
    for (CoverIndex row = 0; row < side; ++row) {
        for (const CoverIndex step : {0, 1, 5})
            problem.add_option(std::vector<CoverUse>{{row}, {side + (row + step) % side}}, row * step % 7);
    }
    return problem;
}

TEST(EveryCoverKernel, AgreesWithDancingLinksAndCountsTheSameNodes) {
    for (const CoverProblem& problem : {queens(9), dominoes(6, 6), random_medium_problem(2), random_medium_problem(6),
                                        dense_problem(24, 900, 6), random_medium_problem(13), random_medium_problem(23),
                                        bounded_grid(), dense_problem(72, 220, 6), dense_problem(96, 150, 4)}) {
        Digest expected;
        expected.add(problem, {.strategy = "dlx"});
        for (const char* strategy : {"bitset", "sparse"}) {
            const std::uint64_t nodes = count_covers(problem, {.strategy = strategy}).stats.nodes;
            for (const Isa isa : supported_isas()) {
                SCOPED_TRACE(std::string(strategy) + " on " + std::string(name_of(isa)));
                const CoverSettings settings{.strategy = strategy, .isa = isa};
                expect_like_links(problem, expected, settings);
                EXPECT_EQ(count_covers(problem, settings).stats.nodes, nodes);
            }
        }
    }
}

// The endgame rounds weights, and the sparse board cuts its options off word by word.
TEST(EveryCoverKernel, FindsTheLeastCostOfALargerProblem) {
    for (const int size : {13, 15, 16}) {
        const CoverProblem problem = queens(size);
        const std::optional<std::uint64_t> expected = cheapest_cost(problem, {.strategy = "dlx"});
        for (const Isa isa : supported_isas()) {
            for (const char* strategy : {"bitset", "sparse"}) {
                EXPECT_EQ(cheapest_cost(problem, {.strategy = strategy, .isa = isa}), expected) << strategy << size;
            }
        }
    }
}

TEST(CoverShards, HoldEachSolutionOnceWhateverEachMachineUses) {
    const std::vector<std::string> strategies = cover_strategy_names();
    for (std::uint64_t seed = 0; seed < 176; ++seed) {
        const CoverProblem problem = seed < 16 ? random_medium_problem(seed) : random_small_problem(seed);
        Digest whole;
        whole.add(problem, {.strategy = "dlx"});
        Digest joined;
        std::uint64_t counted = 0;
        std::optional<std::uint64_t> least;
        const auto shards = static_cast<std::uint32_t>(2 + seed % 3);
        for (std::uint32_t number = 1; number <= shards; ++number) {
            const CoverSettings settings{.strategy = strategies[(seed + number) % strategies.size()],
                                         .shard = {number, shards}};
            joined.add(problem, settings);
            counted += count_covers(problem, settings).count;
            if (const auto cost = cheapest_cost(problem, settings)) least = std::min(least.value_or(*cost), *cost);
        }
        SCOPED_TRACE("seed " + std::to_string(seed));
        ASSERT_EQ(joined.hash, whole.hash);
        ASSERT_EQ(counted, whole.count);
        ASSERT_EQ(least, whole.least_cost);
    }
}

TEST(CoverShards, AreOfAboutOneSize) {
    for (std::uint32_t number = 1; number <= 4; ++number) {
        EXPECT_NEAR(static_cast<double>(count_covers(queens(11), {.shard = {number, 4}}).count), 2680 / 4.0, 200);
    }
}

TEST(CoverShards, TakeNoMoreThanTwiceTheNodesOfACountThatRestsOnTheMemo) {
    const CoverProblem problem = dominoes(12, 12);
    const CoverResult whole = count_covers(problem);
    std::uint64_t sum = 0;
    for (std::uint32_t number = 1; number <= 4; ++number) {
        const CoverResult shard = count_covers(problem, {.shard = {number, 4}});
        EXPECT_LT(shard.stats.nodes, 2 * whole.stats.nodes);
        sum += shard.count;
    }
    EXPECT_EQ(sum, whole.count);
}

TEST(CoverShards, SplitAnItemWithVeryManyOptions) {
    CoverProblem pairs;
    const std::vector<CoverUse> uses{{pairs.add_item({}, {2, 2})}};
    for (int option = 0; option < 300; ++option) pairs.add_option(uses);
    // The first item's options go in ranges, which the memo must tell apart.
    CoverProblem ranges = independent_items(4, 600);
    for (const char* strategy : {"auto", "bitset", "sparse", "memo", "dlx"}) {
        const auto sum = [&](const CoverProblem& problem) {
            return count_covers(problem, {.strategy = strategy, .shard = {1, 2}}).count +
                   count_covers(problem, {.strategy = strategy, .shard = {2, 2}}).count;
        };
        EXPECT_EQ(sum(pairs), 300 * 299 / 2) << strategy;
        if (strategy == std::string_view("dlx")) ranges = independent_items(1, 600);
        EXPECT_EQ(sum(ranges), ranges.items().size() == 1 ? 600 : std::uint64_t{600} * 600 * 600 * 600) << strategy;
    }
}

// A change that is not meant to alter a search must leave these alone.
TEST(CoverSignature, CountsTheSameWork) {
    const auto work = [](const CoverProblem& problem, const char* strategy) {
        const CoverStats stats = count_covers(problem, {.strategy = strategy}).stats;
        return stats.strategy + " " + std::to_string(stats.nodes) + " " +
               std::to_string(stats.updates + stats.memo_hits);
    };
    EXPECT_EQ(work(queens(10), "dlx"), "dlx 16391 308125");
    EXPECT_EQ(work(queens(10), "bitset"), "bitset 16453 0");
    EXPECT_EQ(work(queens(10), "sparse"), "sparse 16448 0");
    EXPECT_EQ(work(queens(10), "auto"), "bitset 26357 4");
    EXPECT_EQ(work(dominoes(10, 10), "memo"), "memo 7406 2038");
    EXPECT_EQ(work(dominoes(12, 12), "auto"), "memo 32525 8115");
    EXPECT_EQ(cheapest_cover(queens(14), {.strategy = "bitset"}).stats.nodes, 12100);
    EXPECT_EQ(count_covers(queens(70), {.limit = 1}).stats.nodes, 108);
}

}  // namespace
}  // namespace quadrille::tests
