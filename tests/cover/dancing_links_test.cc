#include "cover/dlx/dancing_links.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>

#include "base/random.h"
#include "cover/problems.h"

namespace quadrille::tests {
namespace {

using cover::Branching;
using cover::DancingLinks;

/// Returns the path, which tells how the search ended.
cover::SearchPath search(DancingLinks& links, const cover::Visitor& visit, const Budget& budget = {}) {
    cover::SearchPath path(budget);
    cover::SearchTotals totals;
    links.search(path, visit, totals);
    return path;
}

cover::Visitor collect_into(std::vector<Cover>& covers) {
    return [&covers](std::span<const CoverIndex> options) {
        Cover& cover = covers.emplace_back(options.begin(), options.end());
        std::sort(cover.begin(), cover.end());
        return true;
    };
}

std::vector<Cover> search_all(DancingLinks& links) {
    std::vector<Cover> covers;
    EXPECT_FALSE(search(links, collect_into(covers)).stopped());
    std::sort(covers.begin(), covers.end());
    return covers;
}

TEST(DancingLinksReuse, ForcesAndExcludesLikeBruteForceUnderEveryRule) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        const std::vector<Cover> all = covers_by_trying_all_subsets(problem);
        const cover::Matrix matrix(problem);
        DancingLinks links(matrix, static_cast<Branching>(seed % 3), seed);
        base::Random random(seed, 1);
        for (int round = 0; round < 4; ++round) {
            links.restore();
            std::vector<Cover> expected = all;
            for (CoverIndex option = 0; option < problem.option_count(); ++option) {
                const int fate = random.below(8);
                if (fate > 1) continue;
                const auto has_option = [&](const Cover& cover) { return std::ranges::binary_search(cover, option); };
                std::erase_if(expected, [&](const Cover& cover) { return has_option(cover) == (fate == 0); });
                if (fate == 0) links.exclude(option);
                if (fate == 1 && !links.force(option)) {
                    ASSERT_TRUE(expected.empty()) << "seed " << seed;
                }
            }
            // A search that is stopped must leave no trace.
            search(links, [](std::span<const CoverIndex> /*options*/) { return false; });
            ASSERT_EQ(search_all(links), expected) << "seed " << seed << '\n' << write_dlx(problem);
        }
    }
}

TEST(DancingLinksReuse, TellsWhenForcedOptionsClash) {
    const cover::Matrix matrix(read_dlx("a b c | x\na x:red\nb x:red\nb x:green\na c\nc\n"));
    DancingLinks links(matrix);
    EXPECT_TRUE(links.force(0));
    EXPECT_TRUE(links.force(1));
    EXPECT_EQ(search_all(links), (std::vector<Cover>{{0, 1, 4}}));
    for (const CoverIndex other : {0, 2, 3}) {
        links.restore();
        EXPECT_TRUE(links.force(0));
        EXPECT_FALSE(links.force(other));
        EXPECT_TRUE(search_all(links).empty());
    }
}

TEST(DancingLinksBudget, StopsAtTheSameNodeAndSaysWhy) {
    const cover::Matrix matrix(queens(10));
    DancingLinks links(matrix);
    std::vector<Cover> covers;
    const cover::SearchPath spent = search(links, collect_into(covers), {.nodes = 1000});
    EXPECT_TRUE(spent.out_of_budget());
    EXPECT_EQ(spent.nodes(), 1001);
    EXPECT_GT(spent.guesses(), 0);
    const cover::SearchPath satisfied = search(links, [](std::span<const CoverIndex> /*options*/) { return false; });
    EXPECT_TRUE(satisfied.stopped());
    EXPECT_FALSE(satisfied.out_of_budget());
}

TEST(DancingLinksBranching, FollowsItsSeed) {
    const cover::Matrix matrix(queens(8));
    const auto order = [&](std::uint64_t seed) {
        std::vector<Cover> covers;
        DancingLinks links(matrix, Branching::random, seed);
        search(links, collect_into(covers));
        return covers;
    };
    EXPECT_EQ(order(1), order(1));
    EXPECT_NE(order(1), order(2));
    EXPECT_EQ(order(2).size(), 92);
}

// What threads do by chance, done here at every opportunity.
TEST(SearchPath, LosesAndRepeatsNothingWhenWorkIsGivenAway) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const cover::Matrix matrix(random_medium_problem(seed));
        DancingLinks links(matrix, static_cast<Branching>(seed % 3), seed);
        std::uint64_t whole = 0;
        search(links, [&](std::span<const CoverIndex> /*options*/) { return ++whole > 0; });

        cover::SearchPath path({});
        cover::SearchTotals totals;
        std::deque<cover::Route> routes(1);
        std::uint64_t found = 0;
        const auto give_away = [&](std::span<const CoverIndex> /*options*/) {
            const double left = path.share_left();
            if (const std::optional<cover::Route> route = ++found % 7 == 0 ? path.share_work() : std::nullopt) {
                EXPECT_NEAR(path.share_left() + cover::share_of(*route), left, 1e-12);
                routes.push_back(*route);
            }
            return true;
        };
        for (; !routes.empty(); routes.pop_front()) {
            path.start(routes.front());
            links.search(path, give_away, totals);
        }
        EXPECT_EQ(found, whole) << "seed " << seed;
    }
}

}  // namespace
}  // namespace quadrille::tests
