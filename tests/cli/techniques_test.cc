// The modern scale, `steps` and the setter's tools, as commands.
#include <gmock/gmock.h>

#include "cli/samples.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A position of `technique`, with the puzzle that it came from under `original`.
nlohmann::json practice_for(const std::string& technique) {
    return json_lines(
               run_quadrille({"generate", "--needs", technique, "--practice", "--seed", "1", "--format", "jsonl"}).out)
        .at(0);
}

TEST(StepsCommand, ListsFromThePlayersMarksEasiestFirst) {
    const nlohmann::json practice = practice_for("skyscraper");
    const Finished all = run_quadrille({"steps", practice["original"], "--marks", practice["puzzle"]});
    EXPECT_THAT(all.out, StartsWith("1. Skyscraper (4.0): "));
    EXPECT_THAT(all.out, testing::ContainsRegex("\n   [(][1-9][)]r[1-9]c[1-9] = .* => r"));
    EXPECT_EQ(all.status, 0);

    const Finished chains = run_quadrille(
        {"steps", practice["original"], "--marks", practice["puzzle"], "--technique", "x-chain", "--format", "jsonl"});
    const nlohmann::json steps = json_lines(chains.out).at(0)["steps"];
    ASSERT_FALSE(steps.empty());
    for (const nlohmann::json& step : steps) EXPECT_EQ(step["technique"], "x-chain");
    EXPECT_THAT(run_quadrille({"steps", practice["puzzle"], "--without", "skyscraper"}).out,
                Not(HasSubstr("Skyscraper")));
}

TEST(StepsCommand, PointsOutMarksThatHaveLostTheirDigitFirst) {
    std::string marks;
    for (int cell = 0; cell < 81; ++cell) marks += cell == 4 ? "1234567.9" : "123456789";
    for (const char* command : {"steps", "hint"}) {
        const Finished run = run_quadrille({command, sample_puzzle, "--marks", marks});
        EXPECT_EQ(run.out, "wrong r1c5\n");
        EXPECT_THAT(run.err, HasSubstr("missing from the pencil marks of r1c5"));
        EXPECT_EQ(run.status, 1);
    }
}

TEST(StepsCommand, RefusesWhatItCannotList) {
    EXPECT_EQ(run_quadrille({"steps", empty_grid}).out, "multiple\n");
    EXPECT_THAT(run_quadrille({"steps", sample_puzzle, "--technique", "nishio"}).err,
                HasSubstr("not on the modern scale"));
    EXPECT_THAT(run_quadrille({"steps", sample_puzzle, "--marks", std::string(80, '1')}).err,
                HasSubstr("the marks cannot be read"));
}

TEST(HintCommand, GivesOneStepOrANudgeWithOrWithoutCandidates) {
    const std::string position = practice_for("finned-x-wing")["puzzle"];
    const Finished nudge = run_quadrille({"hint", position, "--scale", "modern", "--nudge"});
    EXPECT_THAT(nudge.out, testing::MatchesRegex("Finned X-wing: See where [1-9] can go in [a-z]+ [1-9] and [1-9].\n"));
    EXPECT_EQ(lines_of(run_quadrille({"hint", position, "--scale", "modern", "--one-step"}).out).size(), 1U);
    const Finished drawn = run_quadrille({"hint", position, "--scale", "modern", "--one-step", "--candidates"});
    EXPECT_EQ(lines_of(drawn.out).size(), 14U);
    for (const char* mark : {"#[1-9]", "[*][1-9]", "[1-9]-[1-9]"}) EXPECT_THAT(drawn.out, testing::ContainsRegex(mark));
}

TEST(ScaleOption, FollowsFromAModernTechniqueUnlessItIsGiven) {
    EXPECT_EQ(practice_for("w-wing")["scale"], "modern");
    EXPECT_FALSE(practice_for("x-wing").contains("scale"));
    EXPECT_THAT(run_quadrille({"generate", "--scale", "explainer", "--needs", "w-wing"}).err,
                HasSubstr("not on the explainer scale"));
    const std::string position = practice_for("unique-rectangle-1")["puzzle"];
    EXPECT_THAT(run_quadrille({"grade", position, "--scale", "modern"}).out, HasSubstr("rectangle"));
    EXPECT_THAT(run_quadrille({"grade", position, "--without", "uniqueness"}).out, Not(HasSubstr("rectangle")));
}

TEST(PatternOption, ReadsALineOrADrawingHoweverItWasSaved) {
    const auto made_from = [](const std::string& pattern) {
        return run_quadrille({"generate", "--seed", "1", "--pattern", pattern});
    };
    const std::string expected = made_from("x..x..x..x..xx.x").out;
    ASSERT_THAT(expected, testing::MatchesRegex("[1-4][.][.][1-4][.][.][1-4][.][.][1-4][.][.][1-4][1-4][.][1-4]\n"));
    const ScratchFolder folder;
    for (const char* drawing :
         {"#..#\n..#.\n.#..\n##.#\n", "\ufeffX . | . X\r\n. . | X .\r\n----+----\r\n. X | . .\r\nX X | . X",
          "#  #\n  #\n #\n## #\n", "x,,,x\n,,x,\n,x,,\nx,x,,x\n", "x;;;x;\n;;x;;\n;;;;\n \n;x;;;\nx;x;;x;\n",
          "x--x\n--x-\n-x--\nxx-x\n", "1002003004002301", "```csv\nsep=,\nx,,,x\n,,x,\n,x,,\nx,x,,x\n```\n",
          "×·│·×\n··│×·\n──┼──\n·×│··\n××│·×\n"}) {
        EXPECT_EQ(made_from(folder.write("pattern.txt", drawing)).out, expected) << drawing;
    }
    EXPECT_THAT(made_from(folder.write("bad.txt", "x..x\n..q.\n")).err, HasSubstr("bad.txt:2: 'q' is no mark"));
    EXPECT_THAT(made_from("x..x..x").err, HasSubstr("the pattern has 7 cells"));
    EXPECT_THAT(made_from(empty_grid).err, HasSubstr("no clue"));
}

TEST(MinimizeCommand, AnswersEachRecord) {
    const Finished run = run_quadrille({"minimize", "--format", "jsonl", sample_solution, empty_grid});
    const std::vector<nlohmann::json> results = json_lines(run.out);
    const std::string least = results.at(0)["puzzle"];
    EXPECT_EQ(results[0]["redundant"].size(), std::ranges::count(least, '.'));
    EXPECT_EQ(run_quadrille({"minimize", least}).out, least + '\n');
    EXPECT_EQ(results.at(1)["status"], "multiple");
    EXPECT_EQ(run.status, 1);
}

TEST(RepairCommand, NamesTheSlip) {
    const std::string typed = "2449" + sample_solution.substr(4);
    const Finished run = run_quadrille({"repair", typed, sample_puzzle});
    EXPECT_EQ(run.out, "24.9" + sample_solution.substr(4) + '\n' + sample_puzzle + '\n');
    EXPECT_THAT(run.err, HasSubstr("most likely r1c3 should be 5 or empty, not 4"));
    EXPECT_EQ(run.status, 0);
    const nlohmann::json result = json_lines(run_quadrille({"repair", typed, "--format", "jsonl"}).out).at(0);
    EXPECT_EQ(result["changes"], nlohmann::json::parse(R"([{"row":1,"column":3,"from":4,"to":0}])"));
    EXPECT_EQ(result["original_status"], "none");
}

TEST(ModernPack, KeepsItsGradesAndMarksThroughItsStoredForm) {
    const std::string stored = read_file(source_path("tests/pack/fixtures/version2.json"));
    EXPECT_EQ(run_quadrille({"pack", "--to", "json"}, stored).out, stored);
    const nlohmann::json regraded =
        nlohmann::json::parse(run_quadrille({"pack", "--to", "json", "--scale", "explainer"}, stored).out);
    EXPECT_FALSE(regraded["puzzles"][0].contains("scale"));

    const Finished made = run_quadrille(
        {"pack", "--mix", "hard=2", "--scale", "modern", "--effort", "11-12", "--seed", "1", "--to", "json"});
    const nlohmann::json pack = nlohmann::json::parse(made.out);
    EXPECT_EQ(pack["version"], 2);
    EXPECT_EQ(pack["puzzles"][1]["grade"], "hard");
    EXPECT_NEAR(pack["puzzles"][1]["effort"].get<double>(), 11.5, 0.5);
}

}  // namespace
}  // namespace quadrille::tests
