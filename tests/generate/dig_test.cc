#include "generate/dig.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "base/random.h"
#include "generate/clue_board.h"
#include "generate/counted_search.h"
#include "support/paths.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using generator::Draft;

std::vector<Draft> assorted_drafts(const generator::Orbits& orbits) {
    std::vector<Draft> drafts(60);
    base::Random random(4);
    for (Draft& draft : drafts) {
        draft.puzzle = draft.solution = random_solution({}, random());
        draft.order.resize(orbits.count());
        std::iota(draft.order.begin(), draft.order.end(), 0);
        random.shuffle(draft.order);
        draft.fewest_clues = random.below(40);
    }
    return drafts;
}

TEST(Dig, LanesAndShortcutsMatchThePlainSearch) {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::diagonal, Symmetry::dihedral}) {
        const generator::Orbits orbits({}, symmetry);
        const std::vector<Draft> undug = assorted_drafts(orbits);
        std::vector<Draft> expected = undug;
        ASSERT_TRUE(generator::make_plain_digger({}, orbits)->dig(expected, {}));
        for (const Isa isa : supported_isas()) {
            std::vector<Draft> drafts = undug;
            ASSERT_TRUE(generator::make_lane_digger(isa, orbits)->dig(drafts, {}));
            for (std::size_t index = 0; index < drafts.size(); ++index) {
                ASSERT_EQ(drafts[index].puzzle, expected[index].puzzle) << name_of(isa) << ' ' << name_of(symmetry);
            }
        }
    }
}

TEST(Dig, StopsForItsBudgetAndCanBeUsedAgain) {
    const generator::Orbits orbits({}, Symmetry::none);
    const std::vector<Draft> undug = assorted_drafts(orbits);
    std::vector<Draft> expected = undug;
    ASSERT_TRUE(generator::make_plain_digger({}, orbits)->dig(expected, {}));
    const std::atomic<bool> cancelled = true;
    for (const auto& digger :
         {generator::make_lane_digger(Isa::portable, orbits), generator::make_plain_digger({}, orbits)}) {
        for (const Budget budget : {Budget{.seconds = 0}, Budget{.cancel = &cancelled}}) {
            std::vector<Draft> drafts = undug;
            EXPECT_FALSE(digger->dig(drafts, budget));
            drafts = undug;
            ASSERT_TRUE(digger->dig(drafts, {}));
            EXPECT_TRUE(std::ranges::equal(drafts, expected, {}, &Draft::puzzle, &Draft::puzzle));
        }
    }
}

TEST(Dig, ShortcutsAndCountedSearchAgreeWithTheOracle) {
    generator::CountedSearch search({});
    int singles = 0;
    int swaps = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Grid solution = random_solution({}, seed);
        const Grid puzzle = random_unique_puzzle({}, seed, 30).givens;
        for (Cell cell = 0; cell < 81; ++cell) {
            if (puzzle[cell] == 0) continue;
            Grid sparser = puzzle;
            sparser[cell] = 0;
            const bool is_unique = oracle_solutions({sparser}, 2).size() == 1;
            ASSERT_EQ(search.proves_forced(sparser, solution, cell, 1'000'000), is_unique) << sparser;
            ASSERT_EQ(search.proves_unique(sparser, solution, 1'000'000), is_unique) << sparser;
            generator::ClueBoard board;
            board.load(sparser, solution);
            ASSERT_FALSE(is_unique ? board.can_swap(cell) : board.is_single(cell)) << sparser << ' ' << cell;
            singles += board.is_single(cell) ? 1 : 0;
            swaps += board.can_swap(cell) ? 1 : 0;
        }
    }
    EXPECT_GT(singles, 20);
    EXPECT_GT(swaps, 20);
}

TEST(Dig, ResistanceRisesWithTheGradeAndItsShortcutLosesNothing) {
    generator::CountedSearch search({});
    std::vector<int> totals;
    for (const std::string grade : {"easy", "hard", "master", "extreme"}) {
        const std::vector<std::string> lines = lines_of(read_file(source_path("datasets/" + grade + ".txt")));
        totals.push_back(0);
        for (int index = 0; index < 30; ++index) {
            const Puzzle puzzle = puzzle_from(lines.at(index));
            const Grid solution = oracle_solutions(puzzle, 1).at(0);
            const int resistance = search.resistance(puzzle.givens, solution, 0);
            EXPECT_EQ(search.resistance(puzzle.givens, solution, resistance), resistance) << puzzle.givens;
            EXPECT_LE(search.resistance(puzzle.givens, solution, resistance + 1), resistance) << puzzle.givens;
            totals.back() += resistance;
        }
    }
    EXPECT_EQ(totals.front(), 0);
    EXPECT_TRUE(std::ranges::is_sorted(totals));
    EXPECT_GT(totals.back(), 0);
}

TEST(Dig, RunningOutOfGuessesProvesNothing) {
    const Grid solution = random_solution({}, 1);
    EXPECT_FALSE(generator::CountedSearch({}).proves_forced({}, solution, 0, 0));
    EXPECT_FALSE(generator::CountedSearch({}).proves_unique({}, solution, 3));
}

}  // namespace
}  // namespace quadrille::tests
