// The search for one solution: each finder by itself, and the portfolio, against brute force.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/cpu.h"
#include "base/random.h"
#include "cover/first/finder.h"
#include "cover/problems.h"

namespace quadrille::tests {
namespace {

std::unique_ptr<cover::Finder> finder_named(std::string_view name, const cover::Matrix& matrix, std::uint64_t seed) {
    if (name == "weighted") return make_weighted_finder(matrix, cover::kernels_for(base::choose_isa({})), seed);
    return name == "scaled" ? make_scaled_finder(matrix, seed) : make_sat_finder(matrix, seed);
}

/// In turns that are so short that it is stopped at nearly every node.
std::optional<Cover> found_by(cover::Finder& finder) {
    const std::atomic<bool> is_decided = false;
    cover::Verdict verdict = cover::Verdict::open;
    while (verdict == cover::Verdict::open) verdict = finder.run({finder.work() + 500, {}, is_decided});
    return verdict == cover::Verdict::found ? std::optional(finder.solution()) : std::nullopt;
}

/// One more pigeon than there are holes.
CoverProblem pigeons(CoverIndex holes) {
    CoverProblem problem;
    for (CoverIndex hole = 0; hole < holes; ++hole) problem.add_secondary_item();
    for (CoverIndex pigeon = 0; pigeon <= holes; ++pigeon) {
        const CoverIndex item = problem.add_item();
        for (CoverIndex hole = 0; hole < holes; ++hole) problem.add_option(std::vector<CoverUse>{{item}, {hole}});
    }
    return problem;
}

TEST(EveryFinder, AgreesWithBruteForceOnEveryMixOfFeatures) {
    for (std::uint64_t seed = 0; seed < 640; ++seed) {
        const CoverProblem problem = seed < 16 ? random_medium_problem(seed) : random_small_problem(seed);
        const bool is_solvable = seed < 16 ? count_covers(problem, {.strategy = "dlx", .limit = 1}).count > 0
                                           : !covers_by_trying_all_subsets(problem).empty();
        const cover::Matrix matrix(problem);
        for (const char* name : {"weighted", "scaled", "sat"}) {
            const std::optional<Cover> found = found_by(*finder_named(name, matrix, seed % 3));
            ASSERT_EQ(found.has_value(), is_solvable) << name << ", seed " << seed;
            ASSERT_TRUE(!found || is_cover(problem, *found)) << name << ", seed " << seed;
        }
    }
}

TEST(EveryFinder, ProvesThatThereIsNoneInSpiteOfRestarts) {
    const CoverProblem problem = pigeons(6);
    const cover::Matrix matrix(problem);
    for (const char* name : {"weighted", "scaled", "sat"})
        EXPECT_FALSE(found_by(*finder_named(name, matrix, 1))) << name;
}

TEST(CoverPortfolio, AgreesWithBruteForceWhateverTheSeedAndShard) {
    for (std::uint64_t seed = 0; seed < 480; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        const std::vector<Cover> all = covers_by_trying_all_subsets(problem);
        const auto shards = static_cast<std::uint32_t>(1 + seed / 400);
        std::vector<Cover> found;
        for (std::uint32_t number = 1; number <= shards; ++number) {
            const CoverSettings settings{.limit = 1, .shard = {number, shards}, .seed = seed / 16 % 3};
            std::ranges::copy(visited_covers(problem, settings), std::back_inserter(found));
        }
        ASSERT_EQ(found.empty(), all.empty()) << "seed " << seed;
        for (const Cover& cover : found) ASSERT_TRUE(std::ranges::binary_search(all, cover)) << "seed " << seed;
    }
}

TEST(CoverPortfolio, PlacesQueensThatPlainBacktrackingCannot) {
    const CoverProblem problem = queens(120);
    const Budget budget{.nodes = 20'000};
    EXPECT_EQ(count_covers(problem, {.strategy = "sparse", .limit = 1, .budget = budget}).ending, CoverEnding::timeout);
    std::set<Cover> seen;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const CoverSettings settings{.limit = 1, .budget = budget, .seed = seed};
        const std::vector<Cover> found = visited_covers(problem, settings);
        ASSERT_EQ(found.size(), 1);
        EXPECT_TRUE(is_cover(problem, found[0]));
        EXPECT_EQ(found, visited_covers(problem, settings));
        seen.insert(found[0]);
    }
    EXPECT_EQ(seen.size(), 3);
}

TEST(CoverPortfolio, FindsTheSameSolutionWithEveryKernel) {
    const CoverProblem problem = queens(70);
    const std::vector<Cover> expected = visited_covers(problem, {.limit = 1, .seed = 5});
    for (const Isa isa : supported_isas())
        EXPECT_EQ(visited_covers(problem, {.limit = 1, .isa = isa, .seed = 5}), expected);
}

TEST(CoverPortfolio, LeavesAProofMostlyToTheEngine) {
    const CoverProblem problem = pigeons(9);
    const std::uint64_t alone = count_covers(problem, {.strategy = "bitset", .limit = 1}).stats.nodes;
    for (const int threads : {1, 3}) {
        const CoverResult result = count_covers(problem, {.limit = 1, .threads = threads});
        EXPECT_EQ(result.ending, CoverEnding::exhausted);
        EXPECT_EQ(result.count, 0);
        if (threads == 1) {
            EXPECT_LT(result.stats.nodes, 2 * alone);
        }
    }
}

TEST(CoverPortfolio, StopsWhenItsBudgetRunsOut) {
    const CoverProblem problem = pigeons(40);
    for (const int threads : {1, 3}) {
        for (const Budget budget : {Budget{.seconds = 0.05}, Budget{.nodes = 100'000}}) {
            EXPECT_EQ(count_covers(problem, {.limit = 1, .threads = threads, .budget = budget}).ending,
                      CoverEnding::timeout);
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
