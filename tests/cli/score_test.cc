// `check --attempt-column`, `check --summary` and `--keep-columns`.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/samples.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// The sample leaves 56 cells empty, and r1c5 is the first of them.
std::vector<std::string> model_answers() {
    return {sample_solution, "24591" + sample_solution.substr(5), "2459." + sample_solution.substr(5),
            sample_solution.substr(1), ""};
}

std::string answers_as_csv() {
    std::string text = "puzzle,prediction,note\n";
    for (const std::string& answer : model_answers()) text += fmt::format("{},{},\"a,\nb\"\n", sample_puzzle, answer);
    return text;
}

TEST(Scoring, GivesEachRowAVerdictInATableOrInJsonLines) {
    std::string lines;
    for (const std::string& answer : model_answers())
        lines += nlohmann::json{{"puzzle", sample_puzzle}, {"prediction", answer}}.dump() + '\n';
    for (const std::string& input : {answers_as_csv(), lines}) {
        const Finished run = run_quadrille({"check", "--attempt-column", "Prediction"}, input);
        EXPECT_THAT(lines_of(run.out), ElementsAre("solved", "wrong r1c5", "incomplete", "malformed", "malformed"));
        EXPECT_THAT(run.err, HasSubstr("the attempt is malformed: it is empty"));
        EXPECT_EQ(run.status, 1);
    }
}

TEST(Scoring, SumsUpOverallByCellAndByGrade) {
    const std::string input = answers_as_csv() + fmt::format("{},{},\n", clashing_puzzle, sample_solution);
    const Finished run = run_quadrille({"check", "--attempt-column", "2", "--summary"}, input);
    EXPECT_THAT(run.out, testing::ContainsRegex("\nall +5 +1 +20.0% +59.3% +1 +1 +2\n"));

    const nlohmann::json score =
        json_lines(
            run_quadrille({"check", "--attempt-column", "prediction", "--summary", "--format", "jsonl"}, input).out)
            .at(0);
    const auto empty_cells = std::ranges::count(sample_puzzle, '.');
    EXPECT_EQ(score["cells"], 5 * empty_cells);
    EXPECT_EQ(score["right_cells"], 3 * empty_cells - 2);
    EXPECT_EQ(score["left_out"], 1);
    const std::string grade = split(run_quadrille({"grade", sample_puzzle}).out, '\t').at(2);
    EXPECT_EQ(score["by_grade"][grade]["share_solved"], 0.2);
}

TEST(Scoring, NeverTakesAnAttemptForAMapOfRegions) {
    std::string regions;
    for (char digit = '1'; digit <= '9'; ++digit) regions += std::string(9, digit);
    const Finished run = run_quadrille({"check", "--attempt-column", "answer"},
                                       fmt::format("puzzle,answer\n{},{}\n", sample_puzzle, regions));
    EXPECT_THAT(run.out, StartsWith("wrong "));
}

TEST(Scoring, RefusesAnInputThatLacksTheColumn) {
    const Finished unnamed = run_quadrille({"check", "--attempt-column", "guess"}, answers_as_csv());
    EXPECT_THAT(unnamed.err, HasSubstr("no column 'guess' beside the puzzles; there are 'prediction', 'note'"));
    EXPECT_EQ(unnamed.status, 2);
    const Finished plain = run_quadrille({"check", "--attempt-column", "guess"}, sample_puzzle + '\n');
    EXPECT_THAT(plain.err, HasSubstr("--attempt-column needs a table"));
    EXPECT_EQ(plain.status, 2);
}

TEST(KeptColumns, FollowEachResultEvenOfABadRow) {
    const std::string input =
        fmt::format("source;puzzle;status;loss\n\"a;b\";{};new;-1.5\n=1+1;12;old;0\n", sample_puzzle);
    const Finished csv = run_quadrille({"solve", "--keep-columns", "--format", "csv"}, input);
    EXPECT_THAT(lines_of(csv.out), ElementsAre(EndsWith(",error,source,input_status,loss"),
                                               EndsWith("\"a;b\",new,-1.5"), EndsWith(",'=1+1,old,0")));
    const nlohmann::json first =
        json_lines(run_quadrille({"solve", "--keep-columns", "--format", "jsonl"}, input).out).at(0);
    EXPECT_EQ(first["source"], "a;b");
    EXPECT_EQ(first["status"], "unique");
    EXPECT_EQ(first["input_status"], "new");
}

TEST(KeptColumns, KeepTheTypesOfJsonAndStayWithTheirRowsOnAnyThread) {
    constexpr int rows = 3000;
    std::string input;
    for (int row = 0; row < rows; ++row)
        input +=
            nlohmann::json{{"puzzle", sample_puzzle}, {"seen", {row, true}}}.dump() + (row % 7 == 0 ? "\n\n" : "\n");
    const std::vector<nlohmann::json> results =
        json_lines(run_quadrille({"solve", "--keep-columns", "--format", "jsonl", "--threads", "3"}, input).out);
    ASSERT_EQ(results.size(), rows);
    for (int row = 0; row < rows; ++row) ASSERT_EQ(results[row]["seen"], (nlohmann::json{row, true}));
}

}  // namespace
}  // namespace quadrille::tests
