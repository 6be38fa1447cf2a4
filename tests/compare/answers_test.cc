#include "compare/external/answers.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/puzzles.h"

namespace quadrille::compare {
namespace {

std::vector<Answer> classic_answers(const std::string& output, Mode mode = Mode::first) {
    return parse_answers(output, {}, {}, mode);
}

TEST(Answers, ASolutionIsFoundInTheFormsThatSolversPrint) {
    const Grid grid = tests::random_solution({}, 1);
    const std::string line = to_string(grid);
    const std::string puzzle = to_string(tests::random_puzzle({}, 30, 1).givens);
    std::string zeros = puzzle;
    std::ranges::replace(zeros, '.', '0');
    std::string drawn;
    for (std::size_t cell = 0; cell < 81; ++cell) {
        drawn += std::string(" ") + line[cell] + (cell % 9 == 8 ? "\n" : cell % 3 == 2 ? " |" : "");
        if (cell % 27 == 26) drawn += "-------|-------|-------\n";
    }
    for (const std::string& output :
         {line, line + "\r\n", puzzle + ":1:" + line, zeros + "," + line + ",0.3", puzzle + "\n" + line + "\n\n",
          "Solving...\n" + line + "\n1\n1 solved in 3 ms\n", drawn}) {
        const std::vector<Answer> answers = classic_answers(output);
        ASSERT_EQ(answers.size(), 1) << output;
        EXPECT_EQ(answers[0].solution, grid) << output;
    }
    for (const std::string& output : {puzzle, zeros, line + "1", line.substr(1), std::string("\xff\0\n", 3)}) {
        EXPECT_TRUE(classic_answers(output).empty()) << output;
    }
}

TEST(Answers, WordsGiveVerdicts) {
    const std::vector<Answer> answers =
        classic_answers("none\nPuzzle is not possible.\nerrors: none\nMULTIPLE\nstuck\n timeout \nunsupported");
    ASSERT_EQ(answers.size(), 6);
    EXPECT_EQ(answers[0].count, 0);
    EXPECT_EQ(answers[1].count, 0);
    EXPECT_EQ(answers[2].count, 2);
    EXPECT_EQ(answers[3].outcome, Outcome::stuck);
    EXPECT_EQ(answers[4].outcome, Outcome::timeout);
    EXPECT_EQ(answers[5].outcome, Outcome::unsupported);
}

TEST(Answers, NumbersAreCountsWhenCounting) {
    const std::vector<Answer> answers = classic_answers("0\n123456789\n17+\n", Mode::count);
    ASSERT_EQ(answers.size(), 3);
    EXPECT_EQ(answers[0].count, 0);
    EXPECT_EQ(answers[1].count, 123456789);
    EXPECT_EQ(answers[2].outcome, Outcome::timeout);
}

TEST(Answers, LargeGridsAreReadInTheirOwnSymbols) {
    const Geometry geometry(3, 4);
    const Grid grid = tests::random_solution(geometry, 2);
    for (const Symbols& symbols : {Symbols::numbers(), Symbols::characters("0123456789AB")}) {
        const std::vector<Answer> answers = parse_answers(symbols.line(grid), geometry, symbols, Mode::first);
        ASSERT_EQ(answers.size(), 1);
        EXPECT_EQ(answers[0].solution, grid);
    }
}

}  // namespace
}  // namespace quadrille::compare
