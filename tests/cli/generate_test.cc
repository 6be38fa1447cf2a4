#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

#include "support/process.h"

namespace quadrille::tests {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

Finished run_generate(const std::string& arguments) { return run_quadrille(split("generate " + arguments, ' ')); }

/// A seed is a promise to users, and the datasets are what it has promised so far.
TEST(GenerateCommand, RemakesTheStartOfEachDataset) {
    int checked = 0;
    for (const std::string& row : lines_of(read_file(source_path("datasets/README.md")))) {
        const std::vector<std::string> parts = split(row, '`');
        if (parts.size() < 4 || !parts[3].starts_with("quadrille generate -n ")) continue;
        const std::vector<std::string> stored = lines_of(read_file(source_path("datasets/" + parts[1])));
        std::vector<std::string> words = split(parts[3], ' ');
        ASSERT_EQ(words[3], std::to_string(stored.size())) << row;
        const std::size_t count = stored.size() / 40 + 1;
        words[3] = std::to_string(count);
        words.erase(words.begin());
        EXPECT_EQ(lines_of(run_quadrille(words).out), std::vector(stored.begin(), stored.begin() + count)) << row;
        ++checked;
    }
    EXPECT_EQ(checked, 11);
}

TEST(GenerateCommand, PrintsTheSeedThatItChose) {
    const Finished first = run_generate("-n 3");
    ASSERT_THAT(first.err, HasSubstr("seed "));
    const std::string seed = split(lines_of(first.err).at(0), ' ').back();
    const Finished again = run_generate("-n 3 --seed " + seed);
    EXPECT_EQ(again.out, first.out);
    EXPECT_EQ(again.err, "");
    EXPECT_NE(run_generate("-n 3").out, first.out);
}

TEST(GenerateCommand, GivesTheRatingThatGradeGives) {
    const Finished made = run_generate("-n 3 --seed 2 --rating 4.2-5.0 --format csv");
    const std::vector<std::string> rows = lines_of(made.out);
    ASSERT_EQ(rows.size(), 4);
    EXPECT_EQ(rows[0], "puzzle,solution,status,rating,grade,effort,hardest,techniques");
    const std::vector<std::string> graded = lines_of(run_quadrille({"grade"}, made.out).out);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        EXPECT_EQ(split(rows[row], ',').at(3), split(graded.at(row - 1), '\t').at(1));
        EXPECT_EQ(split(rows[row], ',').at(4), "expert");
    }
}

TEST(GenerateCommand, AddsStepsToJsonWhenAsked) {
    EXPECT_THAT(run_generate("--seed 1 --format jsonl").out,
                AllOf(HasSubstr(R"("solution")"), HasSubstr(R"("effort")"), Not(HasSubstr(R"("steps")"))));
    EXPECT_THAT(run_generate("--seed 1 --format jsonl --steps").out, HasSubstr(R"("steps":[{)"));
}

TEST(GenerateCommand, OwnsUpToAmbiguousNaivePuzzles) {
    const Finished made = run_generate("--seed 1 --naive --clues 10 --format jsonl");
    EXPECT_EQ(made.status, 0);
    EXPECT_THAT(made.out, AllOf(HasSubstr(R"("multiple")"), Not(HasSubstr(R"("rating")"))));
}

TEST(GenerateCommand, ExcludesThePuzzlesOfEachFile) {
    const ScratchFolder folder;
    const std::vector<std::string> before = lines_of(run_generate("-n 3 --seed 1").out);
    const std::string turned = folder.write("turned.txt", run_quadrille({"canon", before.at(0)}).out);
    const std::string reversed = folder.write("reversed.txt", std::string(before.at(2).rbegin(), before[2].rend()));
    const std::vector<std::string> after =
        lines_of(run_quadrille({"generate", "-n", "3", "--seed", "1", "--exclude", turned, "--exclude", reversed}).out);
    EXPECT_THAT(after, ::testing::ElementsAre(Not(before[0]), before[1], Not(before[2])));
}

TEST(GenerateCommand, MakesNothingIfAPuzzleToExcludeIsUnreadable) {
    const ScratchFolder folder;
    const std::string good = run_generate("-n 2 --seed 1").out;
    const Finished made = run_quadrille({"generate", "--exclude", folder.write("old.txt", good + good.substr(5))});
    EXPECT_EQ(made.status, 2);
    EXPECT_EQ(made.out, "");
    EXPECT_THAT(made.err, HasSubstr("old.txt:3:"));
}

TEST(GenerateCommand, RefusesBadRequestsWithTheReason) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--clues 16", "17 clues"},
        {"--clues 30-20", "backwards"},
        {"--clues many", "--clues"},
        {"--clues -", "--clues"},
        {"--rating 4.25", "4.25"},
        {"--needs x-wong", "x-wong"},
        {"--size 4 --grade hard", "4x4"},
        {"--grade easy --needs x-wing", "x-wing"},
        {"--steps", "--format"},
        {"-n 4 --shard 1/2", "--seed"},
        {"--seed 9007199254740992", "--seed"},
    };
    for (const auto& [arguments, reason] : cases) {
        const Finished refused = run_generate(arguments);
        EXPECT_EQ(refused.status, 2) << arguments;
        EXPECT_EQ(refused.out, "") << arguments;
        EXPECT_THAT(refused.err, HasSubstr(reason)) << arguments;
    }
}

TEST(GenerateCommand, KeepsWhatItFoundWhenTheSupplyRunsOut) {
    const ScratchFolder folder;
    const Finished made = run_quadrille({"generate", "-n", "9", "--size", "4", "--clues", "16", "--distinct",
                                         "--timeout", "0.3", "-o", folder.path("a")});
    EXPECT_EQ(made.status, 3);
    EXPECT_THAT(made.err, HasSubstr("made 2 of 9 puzzles"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("a")));
    EXPECT_EQ(lines_of(read_file(folder.path("a.partial"))).size(), 2);
}

TEST(GenerateCommand, StreamsAndStopsOnCtrlC) {
    Process process(quadrille_words({"generate", "-n", "1000000000", "--seed", "1", "--grade", "extreme"}));
    EXPECT_EQ(process.read_line().size(), 81);
    process.signal(SIGINT);
    EXPECT_EQ(process.finish().status, 130);
}

TEST(GenerateCommand, WritesPuzzlesAndStepsInTheSymbolsAskedFor) {
    const std::string digits = run_generate("--seed 2 --size 4").out;
    std::string letters = digits;
    for (char& symbol : letters) symbol = std::isdigit(symbol) != 0 ? static_cast<char>(symbol - '1' + 'W') : symbol;
    EXPECT_EQ(run_generate("--seed 2 --size 4 --symbols W-Z").out, letters);
    EXPECT_THAT(run_generate("--seed 2 --size 4 --symbols W-Z --steps --format jsonl").out,
                testing::HasSubstr(" is X."));
    EXPECT_EQ(run_generate("--seed 2 --symbols W-Z").status, 2);
}

TEST(CanonCommand, AnswersEachRecordWhateverItsSymbols) {
    const Finished forms = run_quadrille({"canon", "--symbols", "ABCD"}, "A..B............\n.............DC.\n");
    EXPECT_EQ(forms.status, 0);
    EXPECT_EQ(forms.out, ".............1.2\n.............1.2\n");
}

TEST(CanonCommand, RefusesLargeGrids) {
    const Finished refused = run_quadrille({"canon", source_path("datasets/size25.txt")});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.out, StartsWith("invalid\n"));
    EXPECT_THAT(refused.err, HasSubstr("9x9 and smaller"));
}

TEST(GenerateVariants, EveryFormatCarriesTheRules) {
    const ScratchFolder folder;
    for (const std::string format : {"text", "jsonl", "csv"}) {
        std::vector<std::string> words{"generate", "--rules", "killer, jigsaw", "--size", "7", "--grade", "medium",
                                       "--seed",   "1",       "--format",       format};
        const std::string made = run_quadrille(words).out;
        const Finished graded = run_quadrille({"grade"}, made);
        EXPECT_THAT(graded.out, testing::HasSubstr("\tmedium\t")) << format << graded.err;
        words.insert(words.end(), {"--exclude", folder.write(format, made)});
        const Finished other = run_quadrille(words);
        EXPECT_EQ(other.status, 0) << other.err;
        EXPECT_NE(other.out, made);
    }
}

TEST(GenerateVariants, OptionsThatWouldDoNothingAreRefused) {
    EXPECT_THAT(run_quadrille({"generate", "--rules", "xv", "--scale", "explainer"}).err,
                testing::HasSubstr("modern scale only"));
    EXPECT_THAT(run_quadrille({"generate", "--rules", "xv", "--symbols", "A-I"}).err,
                testing::HasSubstr("would not show"));
}

}  // namespace
}  // namespace quadrille::tests
