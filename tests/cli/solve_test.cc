// `solve`, `count` and `encode`, and with them the corpus runner.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <set>
#include <thread>

#include "cli/samples.h"
#include "quadrille/read.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(SolveCommand, AnswersEveryRecordInItsPlace) {
    const std::string input =
        fmt::format("{0}\n{1}\n{2}\n{3}\n{0}\n", sample_puzzle, clashing_puzzle, sample_puzzle.substr(1), empty_grid);
    const Finished run = run_quadrille({"solve"}, input);
    EXPECT_THAT(lines_of(run.out), ElementsAre(sample_solution, "none", "invalid", "multiple", sample_solution));
    EXPECT_THAT(lines_of(run.err),
                ElementsAre(HasSubstr(":2: no solution: row 1 has two 3s, at r1c1 and r1c2"),
                            HasSubstr(":3: the puzzle has 80 cells"), HasSubstr(":4: more than one solution")));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(lines_of(run_quadrille({"solve", "--quiet"}, input).err), ElementsAre(HasSubstr(":3: ")));
}

// Batches of plain lines are answered with no records, which dancing links never are.
TEST(SolveCommand, TheShortCutForBatchesChangesNoAnswerAndNoMessage) {
    std::vector<std::string> lines = lines_of(read_file(source_path("datasets/minimal.txt")));
    lines.resize(1500);
    std::string input;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::string& line = lines[index];
        if (index % 37 == 20) line[line.find_last_not_of('.')] = '.';
        if (index % 53 == 20) line[line.rfind('.')] = line[line.find_last_not_of('.')];
        input += line + '\n';
    }
    const ScratchFolder folder;
    const std::string path = folder.write("in.txt", input);
    for (const std::string command : {"solve", "count"}) {
        const Finished expected = run_quadrille({command, path, "--strategy", "dlx"});
        for (const std::string strategy : {"auto", "slices", "lanes"}) {
            const Finished run = run_quadrille({command, path, "--strategy", strategy});
            EXPECT_EQ(run.out, expected.out) << strategy;
            EXPECT_EQ(lines_of(run.err).size(), lines_of(expected.err).size()) << strategy;
            EXPECT_TRUE(run.err.empty() || lines_of(run.err).back() == lines_of(expected.err).back()) << run.err;
            EXPECT_EQ(run.status, expected.status) << strategy;
        }
    }
    // A label sends every record the long way.
    std::string labelled;
    for (const std::string& line : lines) labelled += line + " # a label\n";
    EXPECT_EQ(run_quadrille({"solve", "--first", path}).out, run_quadrille({"solve", "--first"}, labelled).out);
    EXPECT_EQ(run_quadrille({"solve", "--rules", "diagonal", path}).out,
              run_quadrille({"solve", "--rules", "diagonal"}, labelled).out);
}

TEST(SolveCommand, ExitStatusTellsTheWorstAnswer) {
    EXPECT_EQ(run_quadrille({"solve", sample_puzzle}).status, 0);
    EXPECT_EQ(run_quadrille({"solve", empty_grid}).status, 1);
    EXPECT_EQ(run_quadrille({"solve", "--first", empty_grid}).status, 0);
    EXPECT_EQ(run_quadrille({"count", clashing_puzzle}).status, 0);
    const Finished limited = run_quadrille({"count", "--timeout", "0.2", empty_grid, clashing_puzzle});
    EXPECT_THAT(limited.out, testing::MatchesRegex("[0-9]+\\+\n0\n"));
    EXPECT_EQ(limited.status, 3);
}

TEST(SolveCommand, ShowsTwentyMessagesAndThenACount) {
    std::string input;
    for (int line = 0; line < 50; ++line) input += clashing_puzzle + '\n';
    const std::vector<std::string> messages = lines_of(run_quadrille({"solve"}, input).err);
    ASSERT_EQ(messages.size(), 21U);
    EXPECT_THAT(messages.back(), HasSubstr("30 more"));
}

TEST(SolveCommand, JsonGivesTwoSolutionsOfAnAmbiguousPuzzle) {
    const nlohmann::json result = json_lines(run_quadrille({"solve", "--format", "jsonl", empty_grid}).out).at(0);
    EXPECT_EQ(result["status"], "multiple");
    EXPECT_NE(result["solution"], result["other_solution"]);
    for (const char* key : {"solution", "other_solution"}) {
        EXPECT_TRUE(is_solution(Puzzle{}, parse_record(result[key].get<std::string>()).puzzle.givens));
    }
}

TEST(SolveCommand, LabelsStayTextInCsvAndJson) {
    const std::string table = fmt::format("id,puzzle\n\"=HYPERLINK(\"\"x\"\",1)\",{}\n", sample_puzzle);
    EXPECT_EQ(json_lines(run_quadrille({"solve", "--format", "jsonl"}, table).out).at(0)["id"], "=HYPERLINK(\"x\",1)");
    for (const bool excel : {false, true}) {
        std::vector<std::string> words{"solve", "--format", "csv"};
        if (excel) words.emplace_back("--excel");
        const std::string csv = run_quadrille(words, table).out;
        EXPECT_THAT(csv, HasSubstr("\n\"'=HYPERLINK(\"\"x\"\",1)\","));
        EXPECT_THAT(csv, HasSubstr(excel ? "=\"" + sample_solution + '"' : ',' + sample_solution + ','));
        EXPECT_EQ(run_quadrille({"solve"}, csv).out, sample_solution + '\n');
    }
}

TEST(SolveCommand, OutputDoesNotDependOnThreads) {
    const std::string expected =
        run_quadrille({"solve", "--threads", "1", "--strategy", "dlx", dataset("minimal.txt")}).out;
    EXPECT_GE(lines_of(expected).size(), 1000U);
    for (const char* threads : {"1", "2", "7"}) {
        EXPECT_TRUE(run_quadrille({"solve", "--threads", threads, dataset("minimal.txt")}).out == expected) << threads;
    }
}

TEST(SolveCommand, AnswersAPipeOnePuzzleAtATime) {
    for (const char* threads : {"1", "3"}) {
        Process solver(quadrille_words({"solve", "--threads", threads}));
        for (int turn = 0; turn < 5; ++turn) {
            solver.send(sample_puzzle + '\n');
            ASSERT_EQ(solver.read_line(), sample_solution);
        }
        solver.signal(SIGINT);
        EXPECT_EQ(solver.wait().status, 130);
    }
}

TEST(SolveCommand, CtrlCKeepsFinishedWorkUnderThePartialName) {
    const ScratchFolder folder;
    const std::string output = folder.write("counts.txt", "earlier");
    const std::string input = folder.write("in.txt", fmt::format("{0}\n{1}\n{0}\n", sample_puzzle, empty_grid));
    Process counter(quadrille_words({"count", input, "-o", output}));
    std::error_code absent;
    while (std::filesystem::file_size(output + ".partial", absent) != 2)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    counter.signal(SIGINT);
    EXPECT_EQ(counter.wait().status, 130);
    EXPECT_EQ(read_file(output), "earlier");
    // The second count is there, marked as unfinished, if it had begun.
    EXPECT_THAT(read_file(output + ".partial"), testing::MatchesRegex("1\n([0-9]+\\+\n)?"));
}

TEST(SolveCommand, AMissingInputDoesNotHideTheOthersNorReplaceTheOutput) {
    const ScratchFolder folder;
    const std::string output = folder.write("out.txt", "earlier");
    EXPECT_EQ(run_quadrille({"solve", folder.path("absent.txt"), sample_puzzle, "-o", output}).status, 2);
    EXPECT_EQ(read_file(output), "earlier");
    EXPECT_EQ(read_file(output + ".partial"), sample_solution + '\n');
}

TEST(SolveCommand, AFullDiskIsAnErrorAndAClosedPipeIsNot) {
    const Finished full = run_quadrille({"solve", sample_puzzle, "-o", "/dev/full"});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("No space left"));
    const Finished closed =
        Process({"bash", "-o", "pipefail", "-c", R"("$0" solve --all "$1" | head -n 1)", program_path(), empty_grid})
            .finish();
    EXPECT_EQ(closed.status, 0);
    EXPECT_EQ(closed.err, "");
}

TEST(SolveCommand, ListsAllSolutions) {
    const std::vector<std::string> lines = lines_of(run_quadrille({"solve", "--all", std::string(16, '.')}).out);
    EXPECT_EQ(lines.size(), 288U);
    EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 288U);
    const Finished limited = run_quadrille({"solve", "--all", "--limit", "5", empty_grid});
    EXPECT_EQ(lines_of(limited.out).size(), 5U);
    EXPECT_EQ(limited.status, 0);
    EXPECT_EQ(run_quadrille({"solve", "--all", clashing_puzzle}).out, "none\n");
}

TEST(SolveCommand, APuzzleThatTheStrategyCannotTakeIsInvalid) {
    const Finished run = run_quadrille({"solve", "--strategy", "lanes", std::string(16, '.'), sample_puzzle});
    EXPECT_THAT(lines_of(run.out), ElementsAre("invalid", sample_solution));
    EXPECT_THAT(run.err, HasSubstr("only 9x9"));
}

TEST(SolveCommand, SolvesThePublicCorpora) {
    if (!std::filesystem::exists(shared_path("corpora"))) GTEST_SKIP() << "the public corpora are not here";
    for (const std::string name : {"kaggle", "typical", "17_clue", "top1465", "hardest_1106", "euler96", "serg"}) {
        const std::string path = shared_path("corpora/" + name + ".txt");
        const std::vector<std::string> answers = lines_of(run_quadrille({"solve", path}).out);
        const std::vector<Record> records = parse_records(read_file(path));
        ASSERT_EQ(answers.size(), records.size()) << name;
        Grid grid;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            ASSERT_EQ(answers[index].size(), name == "serg" ? std::string("multiple").size() : 81) << name << index;
            if (name == "serg") continue;
            std::ranges::transform(answers[index], grid.digits().begin(), [](char symbol) { return symbol - '0'; });
            ASSERT_TRUE(is_solution(records[index].puzzle, grid)) << name << index;
        }
    }
}

TEST(EncodeCommand, TheExactCoverProblemHasThePuzzlesSolutions) {
    for (const auto& [puzzle, count] :
         {std::pair{std::string(16, '.'), "288\n"}, {sample_puzzle, "1\n"}, {clashing_puzzle, "0\n"}}) {
        EXPECT_EQ(run_quadrille({"cover", "--count"}, run_quadrille({"encode", puzzle}).out).out, count);
    }
}

TEST(EncodeCommand, OnlyTheSolutionSatisfiesTheCnf) {
    const std::vector<std::string> lines = lines_of(run_quadrille({"encode", "--to", "cnf", sample_puzzle}).out);
    const auto header = std::ranges::find_if(lines, [](const std::string& line) { return line.starts_with("p cnf"); });
    ASSERT_EQ(*header, fmt::format("p cnf 729 {}", lines.end() - header - 1));
    const auto satisfies = [&](const std::string& grid) {
        return std::all_of(header + 1, lines.end(), [&](const std::string& clause) {
            return std::ranges::any_of(split(clause, ' '), [&](const std::string& word) {
                const int literal = std::stoi(word);
                const int variable = std::abs(literal) - 1;
                return literal != 0 && (grid[variable / 9] - '1' == variable % 9) == (literal > 0);
            });
        });
    };
    EXPECT_TRUE(satisfies(sample_solution));
    std::string swapped = sample_solution;
    std::swap(swapped[4], swapped[5]);
    EXPECT_FALSE(satisfies(swapped));
}

}  // namespace
}  // namespace quadrille::tests
