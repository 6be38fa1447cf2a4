// `grade`, `explain`, `hint`, `check` and `techniques`.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/samples.h"
#include "quadrille/technique.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(GradeCommand, RatesOnlyUniquePuzzles) {
    const Finished run = run_quadrille({"grade", sample_puzzle, empty_grid, clashing_puzzle});
    const std::vector<std::string> lines = lines_of(run.out);
    EXPECT_THAT(lines, ElementsAre(StartsWith(sample_puzzle), empty_grid + "\tmultiple", clashing_puzzle + "\tnone"));
    EXPECT_EQ(run.status, 1);

    const std::vector<std::string> fields = split(lines.at(0), '\t');
    const nlohmann::json json = json_lines(run_quadrille({"grade", "--format", "jsonl", sample_puzzle}).out).at(0);
    ASSERT_EQ(fields.size(), 6U);
    EXPECT_EQ(json["rating"], std::stod(fields[1]));
    EXPECT_EQ(json["grade"], fields[2]);
    EXPECT_EQ(json["effort"], std::stod(fields[3]));
    EXPECT_THAT(fields[5], HasSubstr(fmt::format("{}:{}", fields[4], json["techniques"][fields[4]].get<int>())));
    EXPECT_LE(json["ed"], json["ep"]);
}

TEST(GradeCommand, RefusesALargeGridBeforeSolvingIt) {
    for (const char* command : {"grade", "explain"}) {
        const Finished run = run_quadrille({command, "--size", "25"}, std::string(625, '.') + '\n');
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr("up to 16x16"));
    }
}

TEST(GradeCommand, MarksARatingThatTimeCutShort) {
    // Arto Inkala's. On a busy machine the time may run out before uniqueness is proved.
    const std::string puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    const Finished run = run_quadrille({"grade", "--timeout", "0.002", puzzle});
    EXPECT_THAT(run.out, testing::ContainsRegex("\t(timeout|[.0-9]+[+]\t(extreme|[a-z]+[+]))"));
    EXPECT_EQ(run.status, 3);
}

TEST(GradeCommand, SummaryCountsEveryRecord) {
    const Finished run = run_quadrille(
        {"grade", "--summary"}, fmt::format("{0}\n{0}\n{1}\n{2}\n", sample_puzzle, empty_grid, empty_grid.substr(1)));
    EXPECT_THAT(run.out, StartsWith("4 puzzles by grade\n"));
    EXPECT_THAT(run.out, testing::ContainsRegex("\\(multiple\\) +1 +25.0%"));
    EXPECT_THAT(run.out, testing::ContainsRegex("\\(invalid\\) +1 +25.0%"));
    EXPECT_THAT(run.out, testing::ContainsRegex("hidden-single +2 +50.0%"));
}

TEST(ExplainCommand, StepsLeadToTheSolution) {
    const nlohmann::json result = json_lines(run_quadrille({"explain", "--format", "jsonl", sample_puzzle}).out).at(0);
    std::string grid = sample_puzzle;
    for (const nlohmann::json& step : result["steps"]) {
        for (const nlohmann::json& placed : step["place"]) {
            grid.at(9 * (placed["row"].get<int>() - 1) + placed["column"].get<int>() - 1) =
                static_cast<char>('0' + placed["digit"].get<int>());
        }
    }
    EXPECT_EQ(grid, sample_solution);
    const std::vector<std::string> lines = lines_of(run_quadrille({"explain", sample_puzzle}).out);
    EXPECT_EQ(lines.size(), result["steps"].size() + 1);
    EXPECT_THAT(lines.front(), HasSubstr(result["steps"][0]["text"].get<std::string>()));
}

TEST(ExplainCommand, EndsStuckWithCandidatesThatStillSolve) {
    const Finished run = run_quadrille({"explain", "--max-rating", "1.2", sample_puzzle});
    EXPECT_EQ(run.status, 1);
    const std::size_t stuck = run.out.find("stuck");
    ASSERT_NE(stuck, std::string::npos);
    const std::string candidates = run.out.substr(run.out.find('\n', run.out.find('\n', stuck) + 1) + 1);
    EXPECT_EQ(run_quadrille({"solve"}, candidates).out, sample_solution + '\n');
}

TEST(CheckCommand, JudgesAnAttempt) {
    std::string attempt = sample_puzzle;
    attempt[4] = '8';
    EXPECT_EQ(run_quadrille({"check", sample_puzzle, "--attempt", attempt}).out, "incomplete\n");
    EXPECT_EQ(run_quadrille({"check", sample_puzzle, "--attempt", sample_solution}).out, "solved\n");
    attempt[4] = '1';
    for (const char* command : {"check", "hint"}) {
        const Finished run = run_quadrille({command, sample_puzzle, "--attempt", attempt});
        EXPECT_EQ(run.out, "wrong r1c5\n");
        EXPECT_EQ(run.status, 1);
    }
    EXPECT_EQ(run_quadrille({"check", sample_puzzle}).status, 2);
    EXPECT_THAT(run_quadrille({"check", sample_puzzle, "--attempt", attempt.substr(1)}).err,
                HasSubstr("the attempt cannot be read"));
}

TEST(CheckCommand, JudgesEachStatedSolution) {
    std::string mistaken = sample_solution;
    mistaken[80] = '2';
    const Finished run =
        run_quadrille({"check"}, fmt::format("puzzle,solution\n{0},{1}\n{0},{2}\n{0},{3}\n", sample_puzzle,
                                             sample_solution, mistaken, mistaken.substr(1)));
    EXPECT_THAT(lines_of(run.out), ElementsAre("solved", "wrong r9c9", "invalid"));
    EXPECT_THAT(lines_of(run.err),
                ElementsAre(HasSubstr(":3: the stated solution does not match"), HasSubstr("80 cells")));
}

TEST(HintCommand, GivesAStepOrOneCellAndNeverTheSolution) {
    EXPECT_THAT(run_quadrille({"hint", sample_puzzle}).out, StartsWith("1. "));
    EXPECT_EQ(run_quadrille({"hint", sample_puzzle, "--cell", "r1c5"}).out, "8\n");
    EXPECT_EQ(run_quadrille({"hint", sample_puzzle, "--cell", "r10c5"}).status, 2);
    EXPECT_EQ(run_quadrille({"hint", empty_grid}).out, "multiple\n");
    EXPECT_FALSE(
        json_lines(run_quadrille({"hint", "--format", "jsonl", sample_puzzle}).out).at(0).contains("solution"));
}

TEST(TechniquesCommand, ListsTheCatalogue) {
    const std::vector<nlohmann::json> listed = json_lines(run_quadrille({"techniques", "--format", "jsonl"}).out);
    ASSERT_EQ(listed.size(), techniques().size());
    for (std::size_t index = 0; index < listed.size(); ++index)
        EXPECT_EQ(listed[index]["technique"], techniques()[index].id);
    EXPECT_THAT(run_quadrille({"techniques"}).out, HasSubstr("\nx-wing "));
}

}  // namespace
}  // namespace quadrille::tests
