// Variants on the command line, and the published puzzles of `../shared`.
#include <gmock/gmock.h>

#include "quadrille/read.h"
#include "quadrille/solve.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

const std::string small_killer = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C2~R2C2.Cage~7~R3C1~R3C2.Cage~5~R1C4~R2C4";

TEST(VariantCommands, RulesAreAddedToEveryPuzzle) {
    const std::string empty(16, '.');
    EXPECT_EQ(run_quadrille({"count", "--size", "4", empty}).out, "288\n");
    EXPECT_EQ(run_quadrille({"count", "--size", "4", "--rules", "diagonal", empty}).out, "48\n");
    EXPECT_THAT(run_quadrille({"count", "--rules", "diagonal,wobbly", empty}).err, HasSubstr("'wobbly' is unknown"));
}

TEST(VariantCommands, CandidatesAreThoseOfSomeSolution) {
    const Finished run = run_quadrille({"solve", "--candidates", ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4"});
    EXPECT_THAT(run.out, testing::StartsWith("1 2 3 4 34 34 12 12 234 134 124 123 "));
    EXPECT_EQ(run.status, 0);
}

TEST(VariantCommands, AnEncodingHasACoverForEachSolution) {
    const std::string count = run_quadrille({"count", small_killer}).out;
    EXPECT_NE(count, "0\n");
    EXPECT_EQ(run_quadrille({"cover", "--count"}, run_quadrille({"encode", small_killer}).out).out, count);
    EXPECT_THAT(run_quadrille({"encode", "--to", "cnf", small_killer}).out, HasSubstr("\np cnf "));
}

TEST(VariantCommands, TheCandidatesThatExplainDrawsAreReadBackInAnyFrame) {
    for (const std::vector<std::string>& kind : {std::vector<std::string>{"jigsaw", "7"}, {"samurai", "6"}}) {
        const ScratchFolder folder;
        const Finished made =
            run_quadrille({"generate", "--rules", kind[0], "--size", kind[1], "--grade", "hard", "--seed", "1"});
        const std::string puzzle = folder.write("puzzle.txt", made.out);
        const std::string stuck = run_quadrille({"explain", "--max-rating", "2.3", puzzle}).out;
        const std::string marks = folder.write("marks.txt", stuck.substr(stuck.find("\n+-") + 1));
        const Finished hinted = run_quadrille({"hint", puzzle, "--marks", marks, "--one-step"});
        EXPECT_EQ(hinted.status, 0) << hinted.err;
        EXPECT_THAT(hinted.out, testing::ContainsRegex("\\((2\\.[4-9]|3\\.[0-4])\\)")) << kind[0];
    }
}

TEST(VariantCommands, AScoreGroupsThemByGrade) {
    const Finished made =
        run_quadrille({"generate", "--rules", "killer", "--grade", "hard", "--seed", "1", "--format", "csv"});
    EXPECT_THAT(run_quadrille({"check", "--summary", "--format", "jsonl"}, made.out).out,
                testing::HasSubstr(R"("by_grade":{"hard")"));
}

TEST(VariantCommands, AnAttemptIsCheckedInAnyFrame) {
    const std::string latin = ".Shape~5x5.NoBoxes.AntiKnight.~R1C1_1~R1C2_2~R1C3_3~R1C4_4~R2C1_2";
    const std::string solution = run_quadrille({"solve", "--first", latin}).out.substr(0, 25);
    EXPECT_EQ(run_quadrille({"check", latin, "--attempt", solution}).out, "solved\n");
    EXPECT_EQ(run_quadrille({"check", latin, "--attempt", "1234." + std::string(20, '.')}).out, "incomplete\n");
    EXPECT_EQ(run_quadrille({"check", small_killer, "--attempt", "1" + std::string(15, '.')}).out, "wrong r1c1\n");
}

TEST(VariantCommands, MinimizeKeepsTheRulesAndRepairAndCanonRefuse) {
    const std::string puzzle =
        run_quadrille({"generate", "--rules", "jigsaw,killer", "--size", "7", "--clues", "5", "--seed", "1"}).out;
    for (const char* format : {"text", "jsonl", "csv"}) {
        const Finished least = run_quadrille({"minimize", "--format", format}, puzzle);
        EXPECT_EQ(least.status, 0) << least.err;
        EXPECT_EQ(run_quadrille({"solve"}, least.out).out, run_quadrille({"solve"}, puzzle).out) << format;
        EXPECT_LT(parse_record(least.out).puzzle.givens.filled_count(), 5) << format;
    }
    const Finished repaired = run_quadrille({"repair"}, puzzle);
    EXPECT_THAT(repaired.err, HasSubstr("repair changes only givens"));
    EXPECT_EQ(repaired.status, 2);
    const Finished canon = run_quadrille({"canon"}, puzzle);
    EXPECT_THAT(canon.err, HasSubstr("variant"));
    EXPECT_EQ(canon.status, 2);
}

using Words = std::vector<std::string>;

Words with(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// Each shard has another number of threads.
Finished merged_shards_of(const Words& job) {
    const ScratchFolder folder;
    Words merge{"merge"};
    for (const std::string number : {"1", "2", "3"}) {
        merge.push_back(folder.path(number));
        run_quadrille(with(job, {"--shard", number + "/3", "--threads", number, "-o", merge.back()}));
    }
    return run_quadrille(merge);
}

TEST(VariantShards, MergeToTheWholeRun) {
    for (const Words& order : {Words{"samurai", "--format", "csv"},
                               {"jigsaw", "--size", "11", "--format", "jsonl"},
                               {"thermo,xv", "--format", "csv", "--excel", "--steps"},
                               {"sandwich", "--format", "jsonl", "--symbols", "A-I"},
                               {"diagonal", "--box", "4x3"}}) {
        const Words job = with({"generate", "-n", "4", "--seed", "5", "--grade", "easy", "--rules"}, order);
        const Finished merged = merged_shards_of(job);
        EXPECT_EQ(merged.status, 0) << merged.err;
        EXPECT_EQ(merged.out, run_quadrille(job).out) << order[0];
    }
}

TEST(VariantShards, KeepOutTheSameExcludedPuzzles) {
    const ScratchFolder folder;
    const Words job{"generate", "--seed", "5", "--grade", "medium", "--rules", "killer"};
    const std::string earlier = run_quadrille(with(job, {"-n", "2"})).out;
    const Words later = with(job, {"-n", "4", "--exclude", folder.write("earlier.txt", earlier)});
    const std::string merged = merged_shards_of(later).out;
    EXPECT_EQ(merged, run_quadrille(later).out);
    for (const std::string& line : lines_of(earlier)) EXPECT_THAT(merged, testing::Not(HasSubstr(line)));
}

/// These rules allow only 72 grids, so shards soon meet each other's puzzles.
TEST(VariantShards, ARepeatFromAnotherShardIsDroppedAndReported) {
    const Finished merged = merged_shards_of(
        {"generate", "-n", "12", "--seed", "5", "--rules", "anti-knight,anti-king,non-consecutive", "--clues", "81"});
    EXPECT_THAT(merged.err, HasSubstr("dropped, as equivalent to an earlier puzzle"));
    EXPECT_LT(lines_of(merged.out).size(), 12U);
}

TEST(VariantShards, SmallGridsAreRefused) {
    EXPECT_THAT(run_quadrille({"generate", "--rules", "killer", "--size", "6", "--seed", "5", "--shard", "1/2"}).err,
                HasSubstr("below 9x9 cannot be sharded"));
}

/// Left for right.
Puzzle mirrored(const Puzzle& puzzle, std::optional<Grid>& solution) {
    const Geometry geometry = puzzle.geometry();
    const auto image = [&](Cell cell) {
        return geometry.cell_at(geometry.row_of(cell), geometry.width() - 1 - geometry.column_of(cell));
    };
    Puzzle turned = puzzle;
    const std::optional<Grid> before = solution;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        turned.givens[image(cell)] = puzzle.givens[cell];
        if (!puzzle.marks.empty()) turned.marks[image(cell)] = puzzle.marks[cell];
        if (solution && before) (*solution)[image(cell)] = (*before)[cell];
    }
    std::vector<Clue> clues(puzzle.rules.clues().begin(), puzzle.rules.clues().end());
    for (Clue& clue : clues) {
        for (Cell& cell : clue.cells) cell = image(cell);
        if (clue.rule.ends_with("-diagonal"))
            clue.rule = clue.rule == "rising-diagonal" ? "falling-diagonal" : "rising-diagonal";
    }
    turned.rules = Rules(geometry, std::move(clues));
    return turned;
}

class PublishedVariants : public testing::TestWithParam<const char*> {};

TEST_P(PublishedVariants, HaveTheirSolutions) {
    const std::filesystem::path path = shared_path(std::string("variants/") + GetParam() + ".tsv");
    if (!exists(path)) GTEST_SKIP() << "the public puzzles are not there";
    const std::vector<std::string> lines = lines_of(read_file(path));
    std::vector<Record> records = parse_records(read_file(path));
    ASSERT_EQ(records.size(), lines.size());
#ifndef NDEBUG
    records.resize(4);
#endif
    Solver solver;
    for (Record& record : records) {
        ASSERT_EQ(record.error, "") << record.line;
        const std::string& line = lines[record.line - 1];
        const Status expected = line.ends_with("\tnone")      ? Status::none
                                : line.ends_with("\tseveral") ? Status::multiple
                                                              : Status::unique;
        const auto expect_solved = [&](const Puzzle& puzzle) {
            const SolveResult result = solver.solve(puzzle);
            EXPECT_EQ(result.status, expected) << record.id;
            EXPECT_TRUE(expected != Status::unique || result.solution == record.stated_solution) << record.id;
        };
        expect_solved(record.puzzle);
        const bool is_windmill = line.find("w=21,0.3") != std::string::npos;
        const bool has_indexer = std::ranges::count(record.puzzle.rules.clues(), "column-indexer", &Clue::rule) > 0;
        if (!is_windmill && !has_indexer) expect_solved(mirrored(record.puzzle, record.stated_solution));
    }
}

INSTANTIATE_TEST_SUITE_P(Files, PublishedVariants,
                         testing::Values("diagonal", "fpuzzles", "jigsaw", "jigsaw_janko", "jigsaw_layouts",
                                         "jigsaw_mixed", "killer_forum", "killer_janko", "killer_tarek", "modern",
                                         "overlapping", "samurai", "small", "solo", "windoku"));

}  // namespace
}  // namespace quadrille::tests
