// Limits, budgets, threads, large counts and estimates, through the public interface.
#include <gtest/gtest.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <set>

#include "cover/problems.h"
#include "quadrille/error.h"
#include "support/paths.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

class EachCoverStrategy : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, EachCoverStrategy, testing::ValuesIn(cover_strategy_names()),
                         [](const auto& test) { return test.param; });

TEST_P(EachCoverStrategy, StopsAtTheLimit) {
    for (const int threads : {1, 3}) {
        for (const std::uint64_t limit : {0, 1, 2, 500}) {
            const CoverSettings settings{.strategy = GetParam(), .limit = limit, .threads = threads};
            const std::vector<Cover> covers = visited_covers(queens(12), settings);
            EXPECT_EQ(covers.size(), limit);
            EXPECT_EQ(std::set(covers.begin(), covers.end()).size(), limit);
            const CoverResult counted = count_covers(dominoes(12, 12), settings);
            EXPECT_EQ(counted.count, limit);
            EXPECT_EQ(counted.ending, CoverEnding::enough);
        }
    }
    EXPECT_EQ(count_covers(queens(6), {.strategy = GetParam(), .limit = 5}).ending, CoverEnding::exhausted);
}

TEST_P(EachCoverStrategy, KeepsWhatItFoundWhenTheNodesRunOut) {
    for (const int threads : {1, 3}) {
        const CoverSettings settings{.strategy = GetParam(), .threads = threads, .budget = {.nodes = 20'000}};
        const CoverResult counted = count_covers(queens(13), settings);
        EXPECT_EQ(counted.ending, CoverEnding::timeout);
        EXPECT_GT(counted.count, 0);
        EXPECT_LT(counted.count, 73712);

        const CoverProblem large = queens(40);
        const CheapestCover cheapest = cheapest_cover(large, settings);
        EXPECT_EQ(cheapest.ending, CoverEnding::timeout);
        EXPECT_TRUE(is_cover(large, cheapest.solution.value_or(CoverSolution{}).options));
    }
}

TEST_P(EachCoverStrategy, StopsOnTimeAndWhenCancelled) {
    const CoverProblem endless = queens(24);
    EXPECT_EQ(count_covers(endless, {.strategy = GetParam(), .threads = 2, .budget = {.seconds = 0.02}}).ending,
              CoverEnding::timeout);
    std::atomic<bool> cancel = false;
    const auto cancel_now = [&](std::span<const CoverIndex> /*options*/) { return cancel = true; };
    const CoverSettings settings{.strategy = GetParam(), .threads = 2, .budget = {.cancel = &cancel}};
    EXPECT_EQ(visit_covers(queens(16), cancel_now, settings).ending, CoverEnding::timeout);
    EXPECT_EQ(cheapest_cover(endless, settings).ending, CoverEnding::timeout);
    EXPECT_EQ(estimate_covers(endless, 10, 0, settings).ending, CoverEnding::timeout);
}

TEST_P(EachCoverStrategy, RepeatsItsOrderOnOneThread) {
    const CoverSettings settings{.strategy = GetParam()};
    EXPECT_EQ(visited_covers(queens(10), settings), visited_covers(queens(10), settings));
}

TEST_P(EachCoverStrategy, PassesOnAVisitorsException) {
    int calls = 0;
    const auto fail_late = [&](std::span<const CoverIndex> /*options*/) {
        if (++calls == 2000) throw Error("full");
        return true;
    };
    EXPECT_THROW(visit_covers(queens(15), fail_late, {.strategy = GetParam(), .threads = 3}), Error);
    EXPECT_EQ(calls, 2000);
}

TEST_P(EachCoverStrategy, GoesVeryDeepWithLittleMemory) {
    const CoverSettings settings{.strategy = GetParam(), .limit = 1, .memory = 1000};
    const std::vector<Cover> covers = visited_covers(dominoes(4000, 2), settings);
    ASSERT_EQ(covers.size(), 1);
    EXPECT_EQ(covers.front().size(), 4000);
}

TEST_P(EachCoverStrategy, FindsTheEmptySolutionOfAnEmptyProblem) {
    const CoverSettings settings{.strategy = GetParam()};
    EXPECT_EQ(visited_covers({}, settings), std::vector<Cover>(1));
    EXPECT_TRUE(cheapest_cover({}, settings).solution);
}

TEST_P(EachCoverStrategy, EstimatesWithinItsStatedError) {
    const CoverSettings settings{.strategy = GetParam(), .memo = false};
    const CoverEstimate estimate = estimate_covers(queens(10), 4000, 1, settings);
    EXPECT_EQ(estimate.probes, 4000);
    EXPECT_LT(std::abs(estimate.solutions - 724), 4 * estimate.solutions_error);
    EXPECT_LT(estimate.solutions_error, 72);
    const auto nodes = static_cast<double>(count_covers(queens(10), settings).stats.nodes);
    EXPECT_NEAR(static_cast<double>(estimate.nodes), nodes, 0.15 * nodes);

    const CoverEstimate exact = estimate_covers(independent_items(3, 4), 5, 1, settings);
    EXPECT_EQ(exact.solutions, 64);
    EXPECT_EQ(exact.nodes, 1 + 4 + 16 + 64);
}

TEST(CoverCount, IsExactPast64Bits) {
    for (const int threads : {1, 3}) {
        const CoverResult powers = count_covers(independent_items(100, 10), {.threads = threads});
        EXPECT_EQ(powers.exact_count, std::string("1").append(100, '0'));
        EXPECT_EQ(powers.count, UINT64_MAX);
        EXPECT_EQ(count_covers(independent_items(64, 2), {.threads = threads}).exact_count, "18446744073709551616");
        // OEIS A004003.
        EXPECT_EQ(count_covers(dominoes(12, 12), {.threads = threads}).exact_count, "53060477521960000");
        EXPECT_EQ(count_covers(dominoes(14, 14), {.threads = threads}).exact_count, "112202208776036178000000");
    }
}

TEST(CoverCount, SweepsALongBoardFromItsShortSide) {
    // The 201st Fibonacci number. Row by row there would be 2^200 subproblems.
    EXPECT_EQ(count_covers(dominoes(2, 200)).exact_count, "453973694165307953197296969697410619233826");
}

TEST(CoverCount, AddsAndSubtractsCountsOfManyWords) {
    const std::string count = count_covers(independent_items(1280, 2), {.strategy = "memo"}).exact_count;
    EXPECT_EQ(count, boost::multiprecision::cpp_int(boost::multiprecision::cpp_int(1) << 1280).str());
}

TEST(CoverCount, ForgetsRoomThatNoOptionCanUse) {
    // Ways to put non-attacking wazirs on a 9x9 board (OEIS A006506): each edge takes at most one.
    const CoverProblem board = dominoes(9, 9);
    CoverProblem problem;
    std::vector<std::vector<CoverUse>> edges_of(board.items().size());
    for (CoverIndex edge = 0; edge < board.option_count(); ++edge) {
        problem.add_item({}, {0, 1});
        for (const CoverUse end : board.uses(edge)) edges_of[end.item].push_back({edge});
    }
    for (const std::vector<CoverUse>& edges : edges_of) problem.add_option(edges);
    EXPECT_EQ(count_covers(problem, {.budget = {.nodes = 1'000'000}}).exact_count, "770548397261707");
}

TEST(CoverCount, LeavesThePiecesOfATilingToTheEndOfASweep) {
    // As many dominoes lie one way as the other. The items that count them come first, and meet every cell.
    constexpr CoverIndex side = 8;
    const CoverProblem board = dominoes(side, side);
    CoverProblem problem;
    for (int way = 0; way < 2; ++way) problem.add_item({}, {16, 16});
    for (CoverIndex cell = 0; cell < side * side; ++cell) problem.add_item();
    for (CoverIndex option = 0; option < board.option_count(); ++option) {
        const CoverIndex from = board.uses(option)[0].item;
        const CoverIndex to = board.uses(option)[1].item;
        problem.add_option(std::vector<CoverUse>{{to == from + 1 ? 0U : 1U}, {2 + from}, {2 + to}});
    }
    const CoverResult result = count_covers(problem);
    // By a separate count, cell by cell, in Python.
    EXPECT_EQ(result.count, 3179916);
    EXPECT_LT(result.stats.nodes, 100'000);
}

TEST(CoverAuto, SweepsOnlyWhereRepeatsRepayIt) {
    // The transversals of a cyclic Latin square (OEIS A006717) repeat often enough to tempt, but not to pay.
    constexpr CoverIndex side = 13;
    CoverProblem transversals;
    for (CoverIndex item = 0; item < 3 * side; ++item) transversals.add_item();
    for (CoverIndex cell = 0; cell < side * side; ++cell) {
        const CoverIndex symbol = (cell / side + cell) % side;
        transversals.add_option(std::vector<CoverUse>{{cell / side}, {side + cell % side}, {2 * side + symbol}});
    }
    const CoverResult result = count_covers(transversals);
    EXPECT_EQ(result.count, 1030367);
    EXPECT_EQ(result.stats.strategy, "bitset");
    EXPECT_EQ(count_covers(queens(12)).stats.strategy, "bitset");
    EXPECT_EQ(count_covers(dominoes(12, 12)).stats.strategy, "memo");
}

TEST(CoverAuto, DoesNotSweepAWideProblemWhoseWalksFindNoSolution) {
    const std::filesystem::path path = shared_path("cover/hard/public/torto-combinatorial.dlx.gz");
    if (!std::filesystem::exists(path)) GTEST_SKIP() << "no public data";
    const CoverProblem problem = read_dlx(Process({"/bin/sh", "-c", "gzip -dc \"$0\"", path}).finish().out);
    EXPECT_EQ(count_covers(problem, {.limit = 3}).stats.strategy, "bitset");
}

TEST(CoverAuto, DancesWhereEachStepChangesLittleOfALargeMatrix) {
    const CoverResult result = count_covers(independent_items(1, 40'000));
    EXPECT_EQ(result.count, 40'000);
    EXPECT_EQ(result.stats.strategy, "dlx");
}

TEST(CoverBudget, StopsALargeProblemBeforeAStrategyIsSetUp) {
    const CoverProblem problem = dominoes(150, 150);
    const std::atomic<bool> cancelled = true;
    for (const Budget budget : {Budget{.seconds = 0}, Budget{.cancel = &cancelled}}) {
        const CoverResult result = count_covers(problem, {.budget = budget});
        EXPECT_EQ(result.ending, CoverEnding::timeout);
        EXPECT_EQ(result.stats.strategy, "auto");
        EXPECT_EQ(cheapest_cover(problem, {.budget = budget}).ending, CoverEnding::timeout);
        EXPECT_EQ(estimate_covers(problem, 1, 1, {.budget = budget}).ending, CoverEnding::timeout);
        EXPECT_EQ(count_covers(problem, {.shard = {1, 2}, .budget = budget}).ending, CoverEnding::timeout);
    }
}

TEST(CoverCount, IsRightHoweverLittleTheMemoHolds) {
    for (const std::size_t memory : {0, 3000, 20'000, 100'000}) {
        EXPECT_EQ(count_covers(dominoes(6, 8), {.strategy = "memo", .threads = 2, .memory = memory}).count, 167089);
    }
}

TEST(CoverCount, UsesNoMemoWhenToldNotTo) {
    EXPECT_GT(count_covers(dominoes(6, 8)).stats.memo_hits, 0);
    EXPECT_EQ(count_covers(dominoes(6, 8), {.memo = false}).stats.memo_hits, 0);
}

TEST(CoverBitset, GivesWayToSparseWhenItWouldNotFit) {
    const CoverSettings settings{.strategy = "bitset", .limit = 1, .memory = 1 << 20};
    EXPECT_EQ(count_covers(dominoes(5000, 2), settings).stats.strategy, "sparse");
    EXPECT_EQ(count_covers(dominoes(50, 2), settings).stats.strategy, "bitset");
}

TEST(CheapestCover, CatchesOverflowOnlyInTheLeastCost) {
    const std::string dear = "a b\na |18446744073709551615\nb |1\n";
    EXPECT_THROW(static_cast<void>(cheapest_cover(read_dlx(dear))), Error);
    EXPECT_EQ(cheapest_cover(read_dlx(dear + "b\n")).solution.value_or(CoverSolution{}).cost, UINT64_MAX);
}

TEST(CheapestCover, HasASolutionToShowWhenAVeryDeepSearchIsStopped) {
    const CoverProblem board = dominoes(3000, 2);
    CoverProblem problem;
    for (std::size_t cell = 0; cell < board.items().size(); ++cell) problem.add_item();
    for (CoverIndex option = 0; option < board.option_count(); ++option) {
        problem.add_option(board.uses(option), option * option % 1009);
    }
    const CheapestCover result = cheapest_cover(problem, {.budget = {.nodes = 4000}});
    EXPECT_TRUE(is_cover(problem, result.solution.value_or(CoverSolution{}).options));
}

TEST(CoverProgressReports, RiseAndStayWithinBounds) {
    std::vector<CoverProgress> reports;
    std::atomic<bool> cancel = false;
    CoverSettings settings{.threads = 2, .budget = {.cancel = &cancel}};
    settings.progress = [&](const CoverProgress& progress) {
        reports.push_back(progress);
        cancel = reports.size() >= 2;
    };
    EXPECT_EQ(count_covers(queens(19), settings).ending, CoverEnding::timeout);
    ASSERT_GE(reports.size(), 2);
    EXPECT_LE(reports[0].explored, reports[1].explored);
    EXPECT_GT(reports[1].explored, 0);
    EXPECT_LT(reports[1].explored, 0.5);
    EXPECT_LT(reports[0].nodes, reports[1].nodes);
}

TEST(CoverSettingsCheck, RefusesWhatDoesNotExist) {
    EXPECT_THROW(static_cast<void>(count_covers(queens(4), {.strategy = "guess"})), Error);
    EXPECT_THROW(static_cast<void>(count_covers(queens(4), {.shard = {3, 2}})), Error);
    EXPECT_THROW(static_cast<void>(count_covers(queens(4), {.shard = {0, 0}})), Error);
}

}  // namespace
}  // namespace quadrille::tests
