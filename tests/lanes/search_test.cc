#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

#include "assortment.h"
#include "awkward_grids.h"
#include "base/cpu.h"
#include "batch.h"
#include "lanes/lane_search.h"
#include "quadrille/error.h"
#include "support/paths.h"
#include "support/puzzles.h"

namespace quadrille::lanes {
namespace {

class EveryKernel : public testing::TestWithParam<NamedKernel> {
protected:
    void SetUp() override {
        if (GetParam().kernel == nullptr) GTEST_SKIP() << "this processor cannot run " << GetParam();
    }
    static LaneSearch new_search() { return LaneSearch(*GetParam().kernel); }
    /// Tests are not optimised, and so neither is the kernel that they define.
    static bool is_slow() { return GetParam().kernel == &portable32_kernel(); }
};

TEST_P(EveryKernel, AgreesWithTheOracleAtEachLimit) {
    LaneSearch search = new_search();
    for (const std::uint64_t limit : {oracle_limit, std::uint64_t{1}, std::uint64_t{2}}) {
        Batch batch(assortment());
        search.search(batch.queries, limit, {});
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            expect_answer(batch, i, std::min(limit, assortment_counts()[i]));
        }
    }
}

TEST_P(EveryKernel, AnswersAlikeInBatchesOfAnySize) {
    LaneSearch search = new_search();
    Batch batch(assortment());
    std::span<Query> left = batch.queries;
    for (const std::size_t size : {0, 1, 1, 2, 7, 8, 9, 16, 17, 31, 33}) {
        search.search(left.first(size), 2, {});
        left = left.subspan(size);
    }
    for (std::size_t i = 0; i < batch.puzzles.size() - left.size(); ++i) {
        expect_answer(batch, i, std::min<std::uint64_t>(2, assortment_counts()[i]));
    }
}

TEST_P(EveryKernel, ReportsTheSameSolutionsInAnyBatchWhenAskedForDepthFirst) {
    std::vector<Puzzle> puzzles = assortment();
    for (const AwkwardGrid& grid : awkward_grids) {
        if (grid.solutions > 1) std::ranges::copy(isomorphs(grid.cells, 2), std::back_inserter(puzzles));
    }
    Batch alone(puzzles);
    LaneSearch reference(Isa::portable);
    for (Query& query : alone.queries) reference.search({&query, 1}, 2, {}, Order::depth_first);
    for (const std::uint64_t limit : {1, 2}) {
        Batch together(puzzles);
        new_search().search(together.queries, limit, {}, Order::depth_first);
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            expect_answer(together, i, std::min(limit, alone.queries[i].solutions));
        }
        EXPECT_EQ(together.first, alone.first);
        EXPECT_TRUE(limit == 1 || together.second == alone.second);
    }
}

// The signature. A search that ends by running out of states makes the same guesses in any lane of any kernel.
TEST_P(EveryKernel, MakesThePinnedNumberOfGuesses) {
    Batch batch(isomorphs(hard_puzzle, 40));
    new_search().search(batch.queries, 2, {});
    std::uint64_t guesses = 0;
    for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
        expect_answer(batch, i, 1);
        guesses += batch.queries[i].guesses;
    }
    EXPECT_EQ(guesses, 447);
}

TEST_P(EveryKernel, SettlesAwkwardGridsAndTheirIsomorphsInFewGuesses) {
    LaneSearch search = new_search();
    for (const AwkwardGrid& grid : awkward_grids) {
        SCOPED_TRACE(grid.name);
        Batch batch(isomorphs(grid.cells, is_slow() ? 2 : 20));
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            search.search({&batch.queries[i], 1}, 2, {.nodes = 5000});
            expect_answer(batch, i, grid.solutions);
        }
    }
}

TEST_P(EveryKernel, CountsEverySolutionOfALooseGrid) {
    Batch batch({tests::random_puzzle({}, 26, 3)});
    const std::size_t expected = tests::oracle_solutions(batch.puzzles[0], 100'000).size();
    ASSERT_GT(expected, 300);
    ASSERT_LT(expected, 100'000);
    new_search().search(batch.queries, UINT64_MAX, {});
    expect_answer(batch, 0, expected);
}

TEST_P(EveryKernel, RejectsFullGridsThatBreakOnlyOneKindOfHouse) {
    const Puzzle solved{.givens = tests::random_solution({}, 4)};
    std::vector<Puzzle> puzzles(4, solved);
    std::swap(puzzles[1].givens[0], puzzles[1].givens[1]);
    std::swap(puzzles[2].givens[0], puzzles[2].givens[9]);
    for (Cell cell = 0; cell < 81; ++cell) puzzles[3].givens[cell] = static_cast<Digit>((cell / 9 + cell) % 9 + 1);
    Batch batch(puzzles);
    new_search().search(batch.queries, 2, {});
    for (std::size_t i = 0; i < puzzles.size(); ++i) expect_answer(batch, i, i == 0 ? 1 : 0);
}

TEST_P(EveryKernel, FindsNothingWhereACellHasNoPossibleDigit) {
    std::vector<std::array<std::uint8_t, cell_count>> digits(cell_count);
    std::vector<std::array<std::uint16_t, cell_count>> masks(cell_count);
    std::vector<Query> queries(2 * cell_count);
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        digits[cell][cell] = static_cast<std::uint8_t>(10 + 3 * cell);
        masks[cell].fill(0xFFFF);
        masks[cell][cell] = 0xFE00;
        queries[cell].digits = digits[cell].data();
        queries[cell_count + cell].masks = masks[cell].data();
    }
    new_search().search(queries, 2, {});
    for (const Query& query : queries) EXPECT_TRUE(query.solutions == 0 && !query.gave_up);
}

INSTANTIATE_TEST_SUITE_P(Lanes, EveryKernel, testing::ValuesIn(kernels_to_test()), testing::PrintToStringParamName());

LaneSearch best_search() { return LaneSearch(supported_isas().front()); }

TEST(LaneSearch, TheAssortmentHasEveryVerdict) {
    for (const std::uint64_t count : {std::uint64_t{0}, std::uint64_t{1}, oracle_limit}) {
        EXPECT_GE(std::ranges::count(assortment_counts(), count), 5) << count;
    }
}

TEST(LaneSearch, RefusesAKernelThatTheProcessorLacks) {
    EXPECT_THROW(LaneSearch{base::is_supported(Isa::neon) ? Isa::avx2 : Isa::neon}, Error);
}

TEST(LaneSearch, ALimitOfZeroFindsNothing) {
    Batch batch({Puzzle{}});
    batch.queries[0].solutions = 7;
    best_search().search(batch.queries, 0);
    expect_answer(batch, 0, 0);
}

TEST(LaneSearch, TakesMoreQueriesThanALaneCanName) {
    const Grid solved = tests::random_solution({}, 5);
    Grid broken = solved;
    broken[0] = broken[1];
    std::vector<Query> queries(70'000);
    for (std::size_t i = 0; i < queries.size(); ++i) {
        queries[i].digits = (i % 3 == 0 ? solved : broken).digits().data();
    }
    best_search().search(queries, 2);
    for (std::size_t i = 0; i < queries.size(); ++i) ASSERT_EQ(queries[i].solutions, i % 3 == 0 ? 1 : 0) << i;
}

TEST(LaneSearch, TheNodeBudgetIsForEachQuery) {
    Batch batch({tests::puzzle_from(hard_puzzle), tests::random_puzzle({}, 70, 6)});
    LaneSearch search = best_search();
    search.search(batch.queries, 2);
    const std::uint64_t needed = batch.queries[0].guesses;

    search.search(batch.queries, 2, {.nodes = needed - 1});
    EXPECT_TRUE(batch.queries[0].gave_up);
    EXPECT_EQ(batch.queries[0].guesses, needed - 1);
    expect_answer(batch, 1, 1);

    search.search(batch.queries, 2, {.nodes = needed});
    expect_answer(batch, 0, 1);
}

TEST(LaneSearch, ASpentBudgetStopsEveryQuery) {
    const std::atomic<bool> cancelled = true;
    for (const Budget& budget : {Budget{.cancel = &cancelled}, Budget{.seconds = 0.0}}) {
        Batch batch(isomorphs(hard_puzzle, 600));
        best_search().search(batch.queries, 2, budget);
        EXPECT_TRUE(std::ranges::all_of(batch.queries, &Query::gave_up));
    }
}

TEST(LaneSearch, CancellingEndsAnEndlessCountAndLeavesTheSearchUsable) { expect_cancelling_works(best_search()); }

TEST(LaneSearch, AStoppedBatchMarksEveryUnfinishedQuery) {
    for (const double seconds : {1e-4, 1e-3, 3e-3}) {
        Batch batch(isomorphs(hard_puzzle, 600));
        best_search().search(batch.queries, 2, {.seconds = seconds});
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            if (!batch.queries[i].gave_up) expect_answer(batch, i, 1);
        }
    }
}

TEST(LaneSearch, GivesUpOnAFlawThatNoSingleHouseShows) {
    // Five rows share four columns for digit 1.
    Puzzle puzzle{.givens = {}, .marks = std::vector<DigitSet>(cell_count, all_digits)};
    for (const int row : {0, 1, 3, 4, 6}) {
        for (const int column : {1, 2, 5, 7, 8}) puzzle.marks[9 * row + column] ^= only(1);
    }
    Batch batch({puzzle});
    best_search().search(batch.queries, 2);
    EXPECT_TRUE(batch.queries[0].gave_up);
    EXPECT_EQ(batch.queries[0].solutions, 0);
}

TEST(LaneSearch, MemoryDoesNotGrowWithTheBatchOrTheCount) {
    LaneSearch search(kernel_for(supported_isas().front()));
    Batch batch(std::vector<Puzzle>(1500));
    search.search(batch.queries, 2, {});
    search.search({batch.queries.data(), 1}, 100'000, {});
    expect_answer(batch, 0, 100'000);
    EXPECT_LT(search.peak_blocks(), 1200);
}

TEST(LaneSearch, GetsThePublicCorporaRight) {
    if (!std::filesystem::exists(tests::shared_path("corpora"))) GTEST_SKIP() << "the public corpora are absent";
    for (const std::string name :
         {"kaggle", "typical", "17_clue", "top1465", "hardest_1106", "hardest_11plus", "serg"}) {
        std::vector<Puzzle> puzzles;
        for (const auto& line : tests::lines_of(tests::read_file(tests::shared_path("corpora/" + name + ".txt")))) {
            puzzles.push_back(tests::puzzle_from(line.substr(0, cell_count)));
        }
        Batch batch(std::move(puzzles));
        best_search().search(batch.queries, 2);
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            ASSERT_EQ(batch.queries[i].solutions, name == "serg" ? 2 : 1) << name << " line " << i + 1;
            ASSERT_TRUE(is_solution(batch.puzzles[i], batch.first[i])) << name << " line " << i + 1;
        }
    }
}

}  // namespace
}  // namespace quadrille::lanes
