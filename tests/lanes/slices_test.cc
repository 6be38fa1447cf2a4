#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

#include "assortment.h"
#include "awkward_grids.h"
#include "lanes/batch_search.h"
#include "support/puzzles.h"

namespace quadrille::lanes {
namespace {

/// The assortment over and over, so that it overflows a block.
std::vector<Puzzle> large_assortment() {
    std::vector<Puzzle> puzzles;
    while (puzzles.size() < 600) std::ranges::copy(assortment(), std::back_inserter(puzzles));
    return puzzles;
}

void expect_assorted_answers(const Batch& batch, std::uint64_t limit) {
    for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
        expect_answer(batch, i, std::min(limit, assortment_counts()[i % assortment().size()]));
    }
}

class EverySliceKernel : public testing::TestWithParam<Isa> {
protected:
    SliceSearch slices_{slice_kernel_for(GetParam())};
    BatchSearch search_{GetParam(), Method::slices};
    base::BudgetMeter meter_;
};

TEST_P(EverySliceKernel, AgreesWithTheOracleAtEachLimit) {
    for (const std::uint64_t limit : {oracle_limit, std::uint64_t{1}, std::uint64_t{2}}) {
        Batch batch(large_assortment());
        slices_.search(batch.queries, limit, meter_);
        expect_assorted_answers(batch, limit);
    }
}

TEST_P(EverySliceKernel, DivingChangesNoAnswer) {
    Batch batch(large_assortment());
    slices_.dive(batch.queries, 2, meter_);
    expect_assorted_answers(batch, 2);
}

TEST_P(EverySliceKernel, AnswersAlikeInBatchesOfAnySize) {
    Batch batch(large_assortment());
    std::span<Query> left = batch.queries;
    for (const std::size_t size : {0, 1, 2, 7, 127, 128, 129}) {
        search_.search(left.first(size), 2);
        left = left.subspan(size);
    }
    search_.search(left, 2);
    expect_assorted_answers(batch, 2);
}

TEST_P(EverySliceKernel, ReportsTheSolutionsThatTheLanesDoWhenAskedForDepthFirst) {
    for (const Method method : {Method::slices, Method::automatic}) {
        BatchSearch search(GetParam(), method);
        for (const std::uint64_t limit : {1, 2, 1}) {
            Batch expected(large_assortment());
            LaneSearch(Isa::portable).search(expected.queries, limit, {}, Order::depth_first);
            Batch batch(large_assortment());
            search.search(batch.queries, limit, {}, Order::depth_first);
            EXPECT_EQ(batch.first, expected.first);
            EXPECT_TRUE(limit == 1 || batch.second == expected.second);
            EXPECT_TRUE(std::ranges::equal(batch.queries, expected.queries, {}, &Query::solutions, &Query::solutions));
        }
    }
}

TEST_P(EverySliceKernel, AQueryAloneGetsTheSolutionsThatItDoesInABatch) {
    BatchSearch search(GetParam());
    Batch together(assortment());
    search.search(together.queries, 2, {}, Order::depth_first);
    Batch alone(assortment());
    for (Query& query : alone.queries) search.search({&query, 1}, 2, {}, Order::depth_first);
    expect_assorted_answers(alone, 2);
    EXPECT_EQ(alone.first, together.first);
    EXPECT_EQ(alone.second, together.second);
}

TEST_P(EverySliceKernel, RejectsFullGridsThatBreakOnlyOneKindOfHouse) {
    std::vector<Puzzle> puzzles(4, {.givens = tests::random_solution({}, 4)});
    std::swap(puzzles[1].givens[0], puzzles[1].givens[1]);
    std::swap(puzzles[2].givens[0], puzzles[2].givens[9]);
    for (Cell cell = 0; cell < 81; ++cell) puzzles[3].givens[cell] = static_cast<Digit>((cell / 9 + cell) % 9 + 1);
    Batch batch(puzzles);
    slices_.search(batch.queries, 2, meter_);
    for (std::size_t i = 0; i < puzzles.size(); ++i) expect_answer(batch, i, i == 0 ? 1 : 0);
}

TEST_P(EverySliceKernel, ADenialTakesAwayOneCandidate) {
    const Grid solution = tests::random_solution({}, 7);
    for (const Method method : {Method::slices, Method::lanes}) {
        Batch batch(std::vector(2 * cell_count, tests::random_unique_puzzle({}, 7)));
        for (std::uint8_t cell = 0; cell < cell_count; ++cell) {
            batch.queries[cell].denial = {cell, solution[cell]};
            batch.queries[cell_count + cell].denial = {cell, static_cast<std::uint8_t>(solution[cell] % 9 + 1)};
        }
        BatchSearch(GetParam(), method).search(batch.queries, 2);
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) expect_answer(batch, i, i < cell_count ? 0 : 1);
    }
}

TEST_P(EverySliceKernel, LeavesBadSearchesToTheLanes) {
    for (const AwkwardGrid& grid : awkward_grids) {
        SCOPED_TRACE(grid.name);
        Batch batch(isomorphs(grid.cells, 4));
        search_.search(batch.queries, 2);
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            expect_answer(batch, i, grid.solutions);
            EXPECT_LT(batch.queries[i].guesses, 8000);
        }
    }
}

// The signature. Unlike the lanes' guesses, these would change if a state had to wait for a hole.
TEST_P(EverySliceKernel, MakesThePinnedNumberOfGuesses) {
    Batch batch(isomorphs(hard_puzzle, 40));
    slices_.search(batch.queries, 2, meter_);
    std::uint64_t guesses = 0;
    for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
        expect_answer(batch, i, 1);
        guesses += batch.queries[i].guesses;
    }
    EXPECT_EQ(guesses, 302);
}

TEST_P(EverySliceKernel, TakesOverALongCountFromTheLanes) {
    const std::vector<Puzzle> puzzles{tests::random_puzzle({}, 23, 3), tests::puzzle_from(hard_puzzle),
                                      tests::random_puzzle({}, 26, 3)};
    Batch expected(puzzles);
    LaneSearch(GetParam()).search(expected.queries, 20'000);
    ASSERT_GT(expected.queries[0].solutions, 5'000);
    for (const Method method : {Method::automatic, Method::slices}) {
        Batch batch(puzzles);
        BatchSearch(GetParam(), method).search(batch.queries, 20'000);
        for (std::size_t i = 0; i < puzzles.size(); ++i) expect_answer(batch, i, expected.queries[i].solutions);
    }
}

TEST_P(EverySliceKernel, AnswersEveryQueryOfASeries) {
    const Batch all(assortment());
    const auto query_for = [&](std::size_t asked) {
        const Query& query = all.queries[asked % all.queries.size()];
        return Query{.digits = query.digits, .masks = query.masks};
    };
    // The series at a place has one to five queries, so that the places run out at different times.
    for (const Method method : {Method::automatic, Method::slices, Method::lanes}) {
        std::vector<Query> queries;
        std::vector<std::size_t> answered(300);
        for (std::size_t place = 0; place < answered.size(); ++place) queries.push_back(query_for(place));
        const NextQuery next = [&](std::size_t place) {
            const std::size_t asked = place + answered[place]++;
            EXPECT_FALSE(queries[place].gave_up);
            EXPECT_EQ(queries[place].solutions, assortment_counts()[asked % all.queries.size()] > 0 ? 1 : 0);
            queries[place] = query_for(asked + 1);
            return answered[place] <= place % 5;
        };
        EXPECT_TRUE(BatchSearch(GetParam(), method).search_series(queries, 1, next, {}));
        for (std::size_t place = 0; place < answered.size(); ++place) EXPECT_EQ(answered[place], place % 5 + 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Slices, EverySliceKernel, testing::ValuesIn(supported_isas()),
                         [](const auto& kernel) { return std::string(name_of(kernel.param)); });

BatchSearch best_slices() { return BatchSearch(supported_isas().front(), Method::slices); }

TEST(SliceSearch, ASpentBudgetStopsEveryQuery) {
    const std::atomic<bool> cancelled = true;
    for (const Budget& budget : {Budget{.cancel = &cancelled}, Budget{.seconds = 0.0}}) {
        Batch batch(isomorphs(hard_puzzle, 600));
        best_slices().search(batch.queries, 2, budget);
        EXPECT_TRUE(std::ranges::all_of(batch.queries, &Query::gave_up));

        std::vector<Query> series(600, {.digits = batch.queries[0].digits});
        EXPECT_FALSE(best_slices().search_series(
            series, 1, [](std::size_t) { return true; }, budget));
    }
}

TEST(SliceSearch, AStoppedBatchMarksEveryUnfinishedQuery) {
    SliceSearch slices(slice_kernel_for(supported_isas().front()));
    for (const std::uint64_t rounds : {1, 10, 30}) {
        Batch batch(isomorphs(hard_puzzle, 600));
        base::BudgetMeter meter({.nodes = rounds});
        slices.search(batch.queries, 2, meter);
        EXPECT_TRUE(std::ranges::any_of(batch.queries, &Query::gave_up));
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            if (!batch.queries[i].gave_up) expect_answer(batch, i, 1);
        }
    }
}

TEST(SliceSearch, CancellingEndsAnEndlessCountAndLeavesTheSearchUsable) { expect_cancelling_works(best_slices()); }

TEST(SliceSearch, MemoryDoesNotGrowWithTheBatchOrTheCount) {
    SliceSearch slices(slice_kernel_for(supported_isas().front()));
    base::BudgetMeter meter;
    Batch batch(std::vector<Puzzle>(1500));
    slices.search(batch.queries, 2, meter);
    slices.search({batch.queries.data(), 1}, 100'000, meter);
    EXPECT_LT(slices.peak_stack(), 64 * max_slice_lanes);
}

}  // namespace
}  // namespace quadrille::lanes
