// The cheapest solutions: the race, and the LP tree by itself, against a list of all solutions.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/random.h"
#include "cover/cost/lp_tree.h"
#include "cover/problems.h"
#include "quadrille/error.h"

namespace quadrille::tests {
namespace {

using Costs = std::vector<std::uint64_t>;

Costs lowest_costs(const CoverProblem& problem, const std::vector<Cover>& covers, std::size_t count) {
    Costs costs;
    costs.reserve(covers.size());
    for (const Cover& cover : covers) costs.push_back(problem.total_cost(cover));
    std::sort(costs.begin(), costs.end());
    costs.resize(std::min(count, costs.size()));
    return costs;
}

/// Also checks that they are solutions, and all different.
Costs costs_of(const CoverProblem& problem, const std::vector<CoverSolution>& solutions) {
    Costs costs;
    std::set<Cover> seen;
    for (const CoverSolution& solution : solutions) {
        EXPECT_TRUE(is_cover(problem, solution.options) && seen.insert(solution.options).second);
        EXPECT_EQ(problem.total_cost(solution.options), solution.cost);
        costs.push_back(solution.cost);
    }
    return costs;
}

/// In a race the engine finishes any small problem first, so here the tree runs alone. After every few nodes a new one
/// takes over from its saved state.
Costs cheapest_by_lp_tree(const CoverProblem& problem, std::uint64_t count, int threads, Shard shard = {}) {
    using namespace cover;
    const CoverSettings settings{.threads = threads};
    const Matrix matrix(problem);
    ParallelSearch runner(settings);
    SolutionPool pool(problem, matrix, count);
    std::shared_ptr<Partition> parts;
    if (shard.count > 1) (parts = std::make_shared<Partition>(matrix, false, 6, 1))->keep_only(shard);
    const CostJob job{matrix, parts, settings, runner, pool};
    RootRelaxation root(matrix, pool);
    while (!root.is_solved()) root.run(1, {});
    std::optional<TreeState> state;
    for (WideCost floor = root.floor(); floor <= pool.ceiling();) {
        LpTree tree(job, root, state);
        if (!state) tree.dive(1e6);
        for (int turn = 0; turn < 8; ++turn) tree.run(1e5);
        floor = tree.floor();
        state = tree.state();
    }
    std::vector<CoverSolution> solutions;
    for (const SolutionPool::Entry& entry : pool.entries())
        solutions.push_back({entry.options, problem.total_cost(entry.options)});
    return costs_of(problem, solutions);
}

/// Runs of a few items, at about one cost for each item, so that the relaxation is fractional and close.
CoverProblem partitioning(std::uint64_t seed, CoverIndex items, CoverIndex options) {
    base::Random random(seed);
    CoverProblem problem;
    std::vector<CoverUse> uses;
    for (CoverIndex item = 0; item < items; ++item) uses.push_back({problem.add_item()});
    while (problem.option_count() < options) {
        random.shuffle(uses);
        for (CoverIndex first = 0; first < items;) {
            const CoverIndex size = std::min(2 + random.below(4U), items - first);
            problem.add_option(std::span(uses).subspan(first, size), 100 * size + random.below(100U));
            first += size;
        }
    }
    return problem;
}

class WithLpSolver : public testing::Test {
    void SetUp() override {
        if (!cover::LinearProgram::is_available()) GTEST_SKIP() << "built without Clp";
    }
};

TEST(CheapestCovers, AgreeWithBruteForceOnEveryMixOfFeatures) {
    for (std::uint64_t seed = 0; seed < 640; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        const std::uint64_t count = 2 + seed % 7;
        const Costs expected = lowest_costs(problem, covers_by_trying_all_subsets(problem), count);
        for (const char* strategy : {"auto", "dlx", "sparse"}) {
            const CheapestCovers found = cheapest_covers(problem, count, {.strategy = strategy});
            ASSERT_EQ(costs_of(problem, found.solutions), expected) << strategy << ", seed " << seed;
            ASSERT_EQ(found.lower_bound, expected.empty() ? 0 : expected.back());
        }
    }
    EXPECT_THROW(static_cast<void>(cheapest_covers(queens(4), 0)), Error);
}

TEST(CheapestCovers, AgreeWithAFullListOnAnyNumberOfThreads) {
    for (std::uint64_t seed = 8; seed < 64; seed += seed % 16 == 15 ? 9 : 1) {
        const CoverProblem problem = random_medium_problem(seed);
        const Costs expected = lowest_costs(problem, visited_covers(problem, {}), 25);
        EXPECT_EQ(costs_of(problem, cheapest_covers(problem, 25, {.threads = seed % 2 == 0 ? 1 : 3}).solutions),
                  expected)
            << seed;
    }
}

// A quarter of these have costs of 2^58 that differ in their last bits, which floating point cannot tell apart.
TEST_F(WithLpSolver, TheTreeAgreesWithBruteForceEvenOnHugeCosts) {
    for (std::uint64_t seed = 0; seed < 768; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        const std::uint64_t count = seed / 64 % 2 == 0 ? 1 : 4;
        ASSERT_EQ(cheapest_by_lp_tree(problem, count, 1),
                  lowest_costs(problem, covers_by_trying_all_subsets(problem), count))
            << "seed " << seed << '\n'
            << write_dlx(problem);
    }
}

TEST_F(WithLpSolver, TheTreeAgreesWithTheEngineWhereItMustBranch) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const CoverProblem problem =
            seed < 8 ? partitioning(seed, 24, seed < 4 ? 150 : 600) : random_medium_problem(32 + seed * 2 % 8 + 8);
        const std::uint64_t count = 1 + seed % 3;
        const Costs expected = costs_of(problem, cheapest_covers(problem, count, {.strategy = "dlx"}).solutions);
        ASSERT_EQ(cheapest_by_lp_tree(problem, count, seed % 2 == 0 ? 1 : 3), expected) << "seed " << seed;
        if (seed % 4 != 0) continue;
        Costs joined = cheapest_by_lp_tree(problem, count, 1, {1, 2});
        std::ranges::copy(cheapest_by_lp_tree(problem, count, 1, {2, 2}), std::back_inserter(joined));
        std::sort(joined.begin(), joined.end());
        joined.resize(expected.size());
        ASSERT_EQ(joined, expected) << "seed " << seed;
    }
}

TEST_F(WithLpSolver, AnAssignmentEndsAtTheRoot) {
    constexpr CoverIndex side = 60;
    CoverProblem problem;
    for (CoverIndex item = 0; item < 2 * side; ++item) problem.add_item();
    for (CoverIndex cell = 0; cell < side * side; ++cell) {
        const CoverIndex row = cell / side;
        const CoverIndex column = cell % side;
        problem.add_option(std::vector<CoverUse>{{row}, {side + column}}, std::uint64_t{row + 1} * (column + 1));
    }
    const CheapestCover result = cheapest_cover(problem, {.budget = {.nodes = 5'000'000}});
    // By the rearrangement inequality, the sum of k * (side + 1 - k).
    EXPECT_EQ(result.solution.value_or(CoverSolution{}).cost, side * (side + 1) * (side + 2) / 6);
    EXPECT_EQ(result.ending, CoverEnding::exhausted);
    EXPECT_EQ(result.stats.strategy, "lp");
}

TEST(CheapestCover, KeepsItsLowerBoundBelowTheTruthWheneverItIsStopped) {
    const CoverProblem problem = queens(22);
    const std::uint64_t least = cheapest_cover(problem).solution.value_or(CoverSolution{}).cost;
    for (const char* strategy : {"auto", "bitset"}) {
        std::set<std::uint64_t> bounds;
        for (std::uint64_t nodes = 100; nodes < 100'000; nodes *= 3) {
            const CheapestCover result = cheapest_cover(problem, {.strategy = strategy, .budget = {.nodes = nodes}});
            EXPECT_LE(result.lower_bound, least);
            EXPECT_GE(result.solution.value_or(CoverSolution{.options = {}, .cost = least}).cost, least);
            bounds.insert(result.lower_bound);
        }
        EXPECT_GT(bounds.size(), 1);
        EXPECT_GT(*bounds.begin(), least / 2);
    }
}

TEST(CheapestCover, ReportsItsBoundsAsItGoes) {
    std::atomic<bool> cancel = false;
    CoverProgress last;
    CoverSettings settings{.budget = {.cancel = &cancel}};
    settings.progress = [&](const CoverProgress& progress) {
        last = progress;
        cancel = progress.best_cost && progress.lower_bound > 0;
    };
    const CheapestCover result = cheapest_cover(queens(60), settings);
    EXPECT_EQ(result.ending, CoverEnding::timeout);
    EXPECT_GE(result.lower_bound, last.lower_bound);
    EXPECT_LE(result.solution.value_or(CoverSolution{}).cost, last.best_cost);
    EXPECT_LT(last.lower_bound, last.best_cost);
}

}  // namespace
}  // namespace quadrille::tests
