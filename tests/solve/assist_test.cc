#include "quadrille/assist.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "quadrille/error.h"
#include "support/puzzles.h"

namespace quadrille {
namespace {

class Assist : public testing::Test {
protected:
    /// The givens and one wrong entry that clashes with nothing, whose cell is returned.
    Cell enter_quiet_slip() {
        for (Cell cell = 0;; ++cell) {
            for (Digit digit = 1; digit <= 9 && puzzle_.givens[cell] == 0; ++digit) {
                attempt_ = puzzle_.givens;
                attempt_[cell] = digit;
                if (digit != solution_[cell] && !find_clash(attempt_)) return cell;
            }
        }
    }

    Puzzle puzzle_ = tests::random_unique_puzzle(Geometry(), 2, 26);
    Grid solution_ = tests::random_solution(Geometry(), 2);
    Grid attempt_;
};

TEST_F(Assist, ChecksRightAttempts) {
    EXPECT_EQ(check(puzzle_, Grid()).verdict, Verdict::incomplete);
    EXPECT_EQ(check(puzzle_, solution_).verdict, Verdict::solved);
    for (Cell cell = 0; cell < 81; ++cell) attempt_[cell] = puzzle_.givens[cell] == 0 ? solution_[cell] : 0;
    EXPECT_EQ(check(puzzle_, attempt_).verdict, Verdict::solved) << "the givens may be left out";
}

TEST_F(Assist, FindsAWrongEntryThatClashesWithNothing) {
    const Cell cell = enter_quiet_slip();
    EXPECT_EQ(check(puzzle_, attempt_).wrong, std::vector{cell});
    const Hint found = hint(puzzle_, attempt_);
    EXPECT_EQ(found.check.verdict, Verdict::wrong);
    EXPECT_TRUE(found.steps.empty());
    EXPECT_EQ(hint(puzzle_, attempt_, {.cell = cell}).revealed, (Candidate{cell, solution_[cell]}));
}

TEST_F(Assist, FollowingHintsSolvesThePuzzle) {
    attempt_ = puzzle_.givens;
    for (int left = 81 - attempt_.filled_count(); left > 0; --left) {
        const Hint found = hint(puzzle_, attempt_);
        ASSERT_FALSE(found.steps.empty());
        const Candidate placed = found.steps.back().place.at(0);
        attempt_[placed.cell] = placed.digit;
    }
    EXPECT_EQ(attempt_, solution_);
    EXPECT_EQ(hint(puzzle_, attempt_).check.verdict, Verdict::solved);
}

TEST_F(Assist, AcceptsAnySolutionOfAnAmbiguousPuzzleAndBlamesOnlyTheSlip) {
    const Puzzle loose = tests::random_puzzle(Geometry(), 20, 4);
    for (Grid grid : tests::oracle_solutions(loose, 3)) {
        EXPECT_EQ(check(loose, grid).verdict, Verdict::solved);
        const auto cell =
            static_cast<Cell>(std::ranges::find(loose.givens.digits(), 0) - loose.givens.digits().begin());
        grid[cell] = static_cast<Digit>(grid[cell] % 9 + 1);
        EXPECT_EQ(check(loose, grid).wrong, std::vector{cell});
    }
}

TEST_F(Assist, GivesNoVerdictOnAnUnsolvablePuzzle) {
    enter_quiet_slip();
    const CheckResult result = check(Puzzle{attempt_}, Grid());
    EXPECT_EQ(result.status, Status::none);
    EXPECT_FALSE(result.verdict);
    EXPECT_THROW(static_cast<void>(check(puzzle_, Grid(Geometry(2, 2)))), Error);
}

}  // namespace
}  // namespace quadrille
