// The notations of variants: what they mean, what reads back, and what is refused.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "io/variants/lz_string.h"
#include "quadrille/error.h"
#include "quadrille/write.h"
#include "random_rules.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/puzzles.h"
#include "variants/rule.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

std::string written(Form form, const Puzzle& puzzle) {
    Record record;
    record.puzzle = puzzle;
    record.symbols = Symbols::usual(puzzle.geometry());
    std::string text;
    Writer writer(form);
    writer.begin(text);
    writer.append(text, record);
    writer.end(text);
    return text;
}

std::string error_of(const std::string& text) { return parse_records(text).at(0).error; }

std::string link_of(const std::string& members, const std::string& first_cell = "{}") {
    const std::string row = "[{},{},{},{}]";
    return "f-puzzles.com/?load=" +
           io::lz_compressed(
               fmt::format(R"({{"size":4,"grid":[[{1},{{}},{{}},{{}}],{0},{0},{0}],{2}}})", row, first_cell, members));
}

TEST(VariantFormats, OurOwnFormReadsBackInEveryLayout) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Puzzle puzzle =
            random_variant(std::array{Geometry(2, 2), Geometry(3, 2), Geometry(), Geometry(4, 4)}[seed % 4],
                           static_cast<int>(seed), 6, seed);
        for (const Form form : {Form::lines, Form::grid, Form::csv, Form::json, Form::jsonl})
            EXPECT_EQ(parse_record(written(form, puzzle)).puzzle, puzzle) << written(form, puzzle);
    }
}

TEST(VariantFormats, OtherFormsKeepTheSolutionsOrRefuse) {
    Solver solver;
    int kept = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Geometry geometry = std::array{Geometry(2, 2), Geometry(2, 3), Geometry(3, 2), Geometry()}[seed % 4];
        const Puzzle puzzle = random_variant(geometry, geometry.side() == 9 ? 32 : (geometry.side() - 4) * 5, 2, seed);
        for (const Form form : {Form::iss, Form::fpuzzles}) {
            std::string text;
            try {
                text = written(form, puzzle);
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), HasSubstr("cannot hold"));
                continue;
            }
            const Record read = parse_record(text);
            EXPECT_EQ(read.warning, "");
            EXPECT_EQ(solutions_by(solver, read.puzzle), solutions_by(solver, puzzle))
                << written(Form::lines, puzzle) << text;
            ++kept;
        }
    }
    EXPECT_GT(kept, 250);
}

std::set<std::string> rules_in(const Puzzle& puzzle) {
    std::set<std::string> names;
    for (const Clue& clue : puzzle.rules.clues()) names.insert(clue.rule);
    return names;
}

/// A puzzle for each rule that the geometry can have.
std::vector<Puzzle> puzzle_for_each_rule(Geometry geometry, int givens) {
    std::vector<Puzzle> puzzles;
    base::Random random(givens);
    for (const variants::Rule& rule : variants::all_rules()) {
        Puzzle puzzle = random_puzzle(geometry, givens, 1);
        if (add_random_clue(puzzle, rule.name, random_solution(geometry, 1), random)) puzzles.push_back(puzzle);
    }
    return puzzles;
}

TEST(VariantFormats, ConvertKeepsEveryRuleOrSaysThatItDoesNot) {
    Solver solver;
    for (const auto& [geometry, givens] : {std::pair{Geometry(2, 2), 0}, {Geometry(3, 2), 10}, {Geometry(), 32}}) {
        for (const Puzzle& puzzle : puzzle_for_each_rule(geometry, givens)) {
            const std::string line = written(Form::lines, puzzle);
            for (const char* form : {"lines", "grid", "csv", "json", "jsonl", "sdm", "opensudoku", "iss", "fpuzzles"}) {
                SCOPED_TRACE(line + form);
                const Finished run = run_quadrille({"convert", "--to", form}, line);
                if (run.status != 0) {
                    EXPECT_THAT(run.err, HasSubstr("cannot hold"));
                    continue;
                }
                const Puzzle read = parse_record(run.out).puzzle;
                if (read != puzzle) {
                    EXPECT_EQ(solutions_by(solver, read), solutions_by(solver, puzzle));
                }
                EXPECT_EQ(run.err.empty(), rules_in(read) == rules_in(puzzle)) << run.err;
            }
        }
    }
}

TEST(VariantFormats, RulesThatOtherProgramsSpellOutReadBack) {
    Puzzle puzzle = random_puzzle(Geometry(), 20, 1);
    for (const Clue& clue : std::vector<Clue>{{"odd", {0, 40}}, {"even", {80}}, {"diagonal"}, {"windoku"}}) {
        puzzle.rules = Rules(Geometry(), {clue});
        for (const Form form : {Form::iss, Form::fpuzzles})
            EXPECT_EQ(parse_record(written(form, puzzle)).puzzle, puzzle) << written(form, puzzle);
    }
    EXPECT_EQ(parse_record(".Shape~4x4.~R1C1_2_4~R1C2_1").puzzle.rules, Rules(Geometry(2, 2), {{"even", {0}}}));
    EXPECT_FALSE(parse_record(".Shape~4x4.~R1C1_2_4~R1C2_1_2").puzzle.is_variant());
}

TEST(VariantFormats, ShortIssStringsStayApart) {
    const Finished run = run_quadrille({"convert", "--to", "iss", ".AntiKnight", ".AntiKing"});
    EXPECT_EQ(parse_records(run.out).size(), 2U) << run.out;
}

TEST(VariantFormats, AStatedSolutionReadsBackWhateverItsSymbols) {
    const std::string line = ".Shape~4x4~0-3.Cage~1~R1C1~R1C2 0123321013022031";
    const Record record = parse_record(line);
    ASSERT_TRUE(record.stated_solution);
    for (const char* form : {"csv", "jsonl"})
        EXPECT_EQ(parse_record(run_quadrille({"convert", "--to", form}, line).out).stated_solution,
                  record.stated_solution);
}

TEST(VariantFormats, TheSymbolsThatAreAskedForAreUsed) {
    const std::string thermometer = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4";
    EXPECT_THAT(run_quadrille({"solve", "--first", "--symbols", "A-D", thermometer}).out, testing::StartsWith("ABCD"));
}

TEST(VariantFormats, APackWarnsOfDrawingsThatWerePassedOver) {
    const std::string link = link_of(R"("circle":[{"cells":["R1C1"]}])");
    EXPECT_THAT(run_quadrille({"pack", "--to", "json"}, link).err, HasSubstr("drawings (circle)"));
}

TEST(VariantFormats, TheFirstVersionOfOurFormStillOpens) {
    const std::vector<Record> records = parse_records(read_file(source_path("tests/variants/fixtures/version-1.json")));
    ASSERT_EQ(records.size(), 3U);
    for (const Record& record : records) {
        ASSERT_EQ(record.error, "");
        EXPECT_TRUE(is_solution(record.puzzle, record.stated_solution.value_or(Grid())));
        EXPECT_EQ(Solver().solve(record.puzzle).status, Status::unique);
    }
}

TEST(VariantFormats, LzStringReadsBackAndIsCapped) {
    for (const std::string& text : {std::string("a"), std::string(5000, 'a'), std::string("abababcabcdabcde{\"x\":1}")})
        EXPECT_EQ(io::lz_expanded(io::lz_compressed(text), 5000), text);
    EXPECT_THAT(error_of(io::lz_compressed("{\"" + std::string(1'100'000, ' '))), HasSubstr("more than the limit"));
    EXPECT_THAT(error_of(link_of(R"("antiking":true)").substr(0, 60)), HasSubstr("cut short"));
}

TEST(VariantFormats, FpuzzlesTakesOnlyMarkedGivens) {
    EXPECT_EQ(parse_record(link_of(R"("antiking":true)", R"({"value":3})")).puzzle.givens[0], 0);
    const Record record = parse_record(link_of(R"("title":"One","diagonal+":true)", R"({"value":3,"given":true})"));
    EXPECT_EQ(record.puzzle.givens[0], 3);
    EXPECT_EQ(record.id, "One");
    EXPECT_EQ(record.puzzle.rules, Rules(Geometry(2, 2), {{"rising-diagonal"}}));
}

TEST(VariantFormats, DrawingsDrawAWarningUnlessTheyRepeatARule) {
    EXPECT_THAT(parse_record(link_of(R"("circle":[{"cells":["R1C1"]}])")).warning, HasSubstr("circle"));
    EXPECT_EQ(parse_record(link_of(R"("line":[{"lines":[],"fromConstraint":"Renban"}])")).warning, "");
}

TEST(VariantFormats, AnIssPuzzleMayTakeALineForEachConstraint) {
    const std::string string = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2.~R4C4_1";
    const Puzzle puzzle = parse_record(string).puzzle;
    EXPECT_EQ(parse_record("# mine\n.Shape~4x4\n.Cage~3~R1C1~R1C2\n\n.Thermo~R2C1\n  ~R2C2\n.~R4C4_1\n").puzzle,
              puzzle);
    EXPECT_EQ(parse_record("https://example.org/?q=" + string).puzzle, puzzle);
    EXPECT_EQ(parse_records(string + "\n" + string + "\n").size(), 2U);
}

TEST(VariantFormats, IssDigitsMayStartFromZero) {
    const Record record =
        parse_record(".Shape~4x4~0-3.Cage~1~R1C1~R1C2.Arrow~R1C4~R1C3~R1C2.Arrow~R2C1~R3C1~R4C1.~R2C2_2~R3C1_1~R3C3_0");
    const SolveResult result = Solver().solve(record.puzzle);
    EXPECT_EQ(result.status, Status::unique);
    EXPECT_EQ(record.symbols.line(result.solution), "0123321013022031");
}

TEST(VariantFormats, KillerStringsAgree) {
    // The first two cells of each row are a cage of 9, and each other cell is none.
    std::string ps = "3x3::k:";
    std::string sumocue = "SumoCueV1";
    std::string pointers;
    std::string colours;
    std::string sums;
    std::vector<Clue> cages;
    for (int row = 0; row < 9; ++row) {
        ps += fmt::format("{0}:{0}:0:0:0:0:0:0:0:", 9 * 256 + row);
        sumocue += fmt::format("=9+{}=0=0=0=0=0=0=0", 8 * row);
        pointers += "9<0000000";
        colours += row % 2 == 0 ? "113434343" : "224343434";
        sums += "09" + std::string(16, '0');
        cages.push_back({"cage", {9 * row, 9 * row + 1}, {9}});
    }
    for (const std::string& text :
         {ps, sumocue, pointers, "https://example.org/killersudoku.htm?bd=" + colours + "," + sums})
        EXPECT_EQ(parse_record(text).puzzle.rules, Rules(Geometry(), cages)) << text;
}

TEST(VariantFormats, SixColumnsKeepTheirRulesHoweverTheyAreSaved) {
    const Rules rules(Geometry(2, 2), {{"diagonal"}, {"cage", {0, 1}, {3}}, {"cage", {2, 3}, {7}}});
    for (const std::string row :
         {"a\tx\t1...............\t-\t0011............:3,7\t-", "a;x;1...............;-;0011............:3,7;-",
          R"("a","x","1...............","-","0011............:3,7","-")"}) {
        EXPECT_EQ(parse_record(row).puzzle.rules, rules) << row;
        EXPECT_EQ(parse_record(row).id, "a") << row;
    }
}

TEST(VariantFormats, FiveGridsThatAgreeAreASamurai) {
    const Geometry frame =
        Geometry::overlapping(Geometry(), std::to_array<Corner>({{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}));
    Puzzle samurai{Solver().solve({Grid(frame)}, first_solution).solution};
    for (Cell cell = 0; cell < frame.cell_count(); cell += 2) samurai.givens[cell] = 0;
    for (const std::string_view row_end : {"", "\n"}) {
        std::string text = "Samurai\n";
        for (const int grid : {0, 1, 3, 4, 2}) {
            const auto [top, left] = frame.corners()[grid];
            for (Cell cell = 0; cell < 81; ++cell)
                text.append(Symbols().symbol(samurai.givens[frame.cell_at(top + cell / 9, left + cell % 9)]))
                    .append(cell % 9 == 8 ? row_end : "");
            text += '\n';
        }
        EXPECT_EQ(parse_record(text).puzzle, samurai) << text;
    }
    EXPECT_EQ(parse_record(to_string(samurai.givens)).puzzle, samurai);
}

TEST(VariantFormats, SymbolsOfAnotherSizeAreRefused) {
    EXPECT_THAT(parse_records("2x2x:1a4j2a9", {.symbols = "1-9"}).at(0).error, HasSubstr("does not fit"));
}

TEST(VariantFormats, KSudokuCountsCellsByColumn) {
    const Record record =
        parse_record(R"(<ksudoku><game><puzzle><graph order="4" type="custom" sizeX="4" sizeY="4" sizeZ="1">
        <sudokugroups at="0" withblocks="1"/><clique size="4">0 5 10 15</clique><cage operator="4" value="3">0 4</cage>
        </graph><values>_d______________</values></puzzle></game></ksudoku>)");
    EXPECT_EQ(record.puzzle.givens[4], 3);
    EXPECT_EQ(record.puzzle.rules, Rules(Geometry(2, 2), {{"extra-region", {0, 5, 10, 15}}, {"cage", {0, 1}, {3}}}));
}

TEST(VariantFormats, FaultsNameThePlaceAndTheCause) {
    const std::string own = R"({"format":"quadrille-variant","size":4,)";
    const std::vector<std::pair<std::string, std::string>> cases{
        {".Wobble~R1C1~R1C2", "the rule 'Wobble' is unknown"},
        {".Cage~18~R1C1~R1C2", "the cage at r1c1: its sum is 18, and must be from 3 to 17"},
        {".Shape~6x6.Thermo~R1C1~R1C7", "'R1C7' is outside the 6x6 grid"},
        {".Shape~9x9~0-8.BlackDot~R1C1~R1C2", "ratio cannot be read with digits from 0"},
        {".Or.Cage~3~R1C1~R1C2.End", "the rule 'Or' is unknown"},
        {".Shape~4x4.NoBoxes.Jigsaw~1111122233334444", "the region at r1c1: it has 5 cells where 4 are needed"},
        {".Sandwich~1~C1", "no digits between 1 and 9 add up to 1"},
        {link_of(R"("wobble":[{"cell":"R1C1"}])"), "the rule 'wobble' is unknown"},
        {link_of(R"("killercage":[{"cells":["R1C5"],"value":"3"}])"), "'R1C5' is outside the 4x4 grid"},
        {link_of(R"("killercage":[{"cells":["R1C1"],"value":"<3"}])"), "not a whole number"},
        {"https://f-puzzles.com/?id=abcdefgh", "on a server"},
        {"https://sudokupad.app/sclN4SwJgXA5AzgHjAtgfQLIgMYAsCGBTAGwBk8AzAawHsB3EAFwC9k8B2ADhwBY", "states no rules"},
        {own + R"("version":2})", "version 2"},
        {own + R"("version":1,"rule":[]})", "unknown key 'rule'"},
        {own + R"("version":1,"rules":["wobble"]})", "the rule 'wobble' is unknown"},
        {"><" + std::string(78, '<') + "9", "loop"},
        {"9" + std::string(80, '<'), "r2c1 points outside the grid"},
        {"3x3::k:2304:2304:", "2 cells where 81"},
    };
    for (const auto& [text, cause] : cases) EXPECT_THAT(error_of(text), HasSubstr(cause)) << text;
    EXPECT_THROW(static_cast<void>(parse_records(std::string(81, '.'), {.rules = "killer"})), Error);
}

}  // namespace
}  // namespace quadrille::tests
