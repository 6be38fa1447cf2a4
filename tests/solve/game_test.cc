#include "quadrille/game.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "quadrille/error.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

Game small_game() { return Game(puzzle_from("1.....2.........")); }

TEST(Game, SetsAndClearsCellsAndKeepsTheirNotes) {
    Game game = small_game();
    game.toggle_note(1, 2);
    game.toggle_note(1, 3);
    game.toggle_note(1, 2);
    game.set(1, 4);
    EXPECT_EQ(game.grid()[1], 4);
    game.clear(1);
    EXPECT_EQ(game.grid(), game.puzzle().givens);
    EXPECT_EQ(game.notes(1), only(3));
}

TEST(Game, RefusesGivensAndWhatIsOutsideTheGrid) {
    Game game = small_game();
    EXPECT_THROW(game.set(0, 2), Error);
    EXPECT_THROW(game.clear(0), Error);
    EXPECT_THROW(game.toggle_note(0, 2), Error);
    for (const int digit : {-1, 0, 5, 257}) {
        EXPECT_THROW(game.set(1, digit), Error);
        EXPECT_THROW(game.toggle_note(1, digit), Error);
    }
    for (const Cell cell : {-1, 16}) {
        EXPECT_THROW(game.set(cell, 1), Error);
        EXPECT_THROW(static_cast<void>(game.candidates(cell)), Error);
    }
    EXPECT_FALSE(game.can_undo());
}

TEST(Game, FindsConflictsAndCandidates) {
    Game game = small_game();
    EXPECT_EQ(game.candidates(2), only(3) | only(4));
    EXPECT_EQ(game.candidates(0), 0U);
    game.set(3, 1);
    EXPECT_THAT(game.conflicts(), testing::ElementsAre(0, 3));
    game.set(3, 3);
    EXPECT_THAT(game.conflicts(), testing::IsEmpty());
    EXPECT_EQ(game.candidates(2), only(4));
}

TEST(Game, HoldsThePlayerToAPuzzlesMarks) {
    Puzzle puzzle = small_game().puzzle();
    puzzle.marks.assign(16, puzzle.geometry().all_digits());
    puzzle.marks[15] = only(3);
    Game game(puzzle);
    EXPECT_EQ(game.candidates(15), only(3));
    game.set(15, 4);
    EXPECT_THAT(game.conflicts(), testing::ElementsAre(15));
}

TEST(Game, IsSolvedByEachOfSeveralSolutions) {
    const std::vector<Grid> solutions = oracle_solutions(small_game().puzzle(), 100);
    ASSERT_GT(solutions.size(), 1U);
    for (const Grid& solution : solutions) {
        Game game = small_game();
        for (Cell cell = 0; cell < 16; ++cell) {
            EXPECT_FALSE(game.is_solved());
            if (!game.is_given(cell)) game.set(cell, solution[cell]);
        }
        EXPECT_TRUE(game.is_solved());
        game.set(15, solution[14]);
        EXPECT_FALSE(game.is_solved());
    }
}

TEST(Game, UndoesAndRedoesThroughEveryEarlierGrid) {
    base::Random random(1);
    Game game(random_puzzle(Geometry(3, 4), 40, 1));
    std::vector<Grid> grids{game.grid()};
    while (grids.size() < 200) {
        const Cell cell = random.below(144);
        if (game.is_given(cell)) continue;
        game.set(cell, 1 + random.below(12));
        if (game.grid() != grids.back()) grids.push_back(game.grid());
    }
    for (std::size_t index = grids.size() - 1; index > 0; --index) {
        ASSERT_TRUE(game.undo());
        ASSERT_EQ(game.grid(), grids[index - 1]);
    }
    EXPECT_FALSE(game.undo());
    for (std::size_t index = 1; index < grids.size(); ++index) {
        ASSERT_TRUE(game.redo());
        ASSERT_EQ(game.grid(), grids[index]);
    }
    EXPECT_FALSE(game.redo());
}

TEST(Game, OnlyARealMoveEndsTheChanceToRedo) {
    Game game = small_game();
    game.set(1, 2);
    game.undo();
    game.clear(1);
    EXPECT_TRUE(game.can_redo());
    game.toggle_note(1, 3);
    EXPECT_FALSE(game.can_redo());
    game.undo();
    EXPECT_EQ(game.notes(1), 0U);
}

}  // namespace
}  // namespace quadrille::tests
