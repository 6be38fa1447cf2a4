// A puzzle on each line: labels, symbols, sizes and damage.
#include "base/random.h"
#include "io/cells/cells.h"
#include "io/cells/plain_cells.h"
#include "quadrille/error.h"
#include "reading.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string parted(const std::string& cells, std::string_view separator, std::size_t group = 1) {
    std::string text;
    for (std::size_t start = 0; start < cells.size(); start += group)
        text.append(start > 0 ? separator : "").append(cells, start, group);
    return text;
}

TEST(Lines, TheFastPathAgreesWithTheGeneralReader) {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        base::Random random(seed);
        std::string line(81, '.');
        for (char& cell : line) cell = "....000123456789"[random.below(16)];
        if (seed % 3 > 0) line[random.below(81)] = static_cast<char>(random.below(256));
        Record fast;
        Record general;
        io::Cells cells;
        for (const char& cell : line) cells.texts.emplace_back(&cell, 1);
        const bool is_plain = line.find_first_not_of(".0123456789") == std::string::npos;
        ASSERT_EQ(io::read_plain_puzzle(line.data(), fast), is_plain) << "seed " << seed;
        if (!is_plain) continue;
        ASSERT_FALSE(io::read_cells(cells, {}, general)) << "seed " << seed;
        ASSERT_EQ(fast.puzzle, general.puzzle) << "seed " << seed;
    }
}

TEST(Lines, KeepTheirLabels) {
    const std::vector<std::pair<std::string, std::string>> labelled{
        {"17 @", "17"},
        {"17: @", "17"},
        {"17,@", "17"},
        {"#17 @", "17"},
        {"Easy one\t@", "Easy one"},
        {"@ # = 3 stars", "= 3 stars"},
        {"@;hard", "hard"},
        {"9x9:@", "9x9"},
        {"\"@\",", ""},
        {"https://example.org/?@", ""},
        {"0123456789abcdef @ 7.2", "0123456789abcdef"},
        {"1600000000000000 @", "1600000000000000"},
        {"@ caf\xe9", "café"},
        {"\x1b[32m@\x1b[0m", ""},
        {"@\t4.2\texpert\t9.5\tx-wing\tx-wing:1", ""},
    };
    for (const auto& [pattern, label] : labelled) {
        for (const std::string& cells :
             {first_puzzle, replaced(first_puzzle, "0", "-"), parted(first_puzzle, "/", 9)}) {
            const std::string line = replaced(pattern, "@", cells);
            ASSERT_THAT(outcomes(line), ElementsAre(first_puzzle)) << line;
            EXPECT_EQ(parse_record(line).id, label) << line;
        }
    }
}

TEST(Lines, ADamagedFirstLineIsNoTitleOrHeader) {
    for (const std::string separator : {"|", ";", ",", " "}) {
        const std::string good = parted(replaced(first_puzzle, "0", "."), separator, 9) + "\n";
        for (std::size_t place = 1; place < good.size() - 1; place += 7) {
            const std::string damaged = std::string(good).insert(place, ".");
            EXPECT_THAT(outcomes(damaged + good + good),
                        ElementsAre(StartsWith("line 1: "), first_puzzle, first_puzzle))
                << damaged;
        }
    }
    EXPECT_THAT(outcomes("0,1,0,3,0,0,0,1,.4,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,3,3,0,2,0,4,0,0,0\n"),
                ElementsAre(StartsWith("line 1: "), "0000000330204000"));
    EXPECT_THAT(outcomes("3x3:a5_9h6a9b2a2_3c8e7b.5_3\n" + first_puzzle),
                ElementsAre(StartsWith("line 1: "), first_puzzle));
}

TEST(Lines, ADamagedFirstSoloIdIsNoTitle) {
    for (const std::string id : {"2x2:.1a4j2a1", "2.x2:1a4j2a1"}) {
        EXPECT_THAT(outcomes(id + "\n" + first_puzzle), ElementsAre(StartsWith("line 1: "), first_puzzle)) << id;
    }
}

TEST(Lines, CellsMayBePartedOrGrouped) {
    const std::string commas = parted(second_puzzle, ",");
    for (const std::string& line :
         {commas, commas + ",", replaced(commas, "0", ""), "[" + parted(second_puzzle, ", ") + "]", "easy," + commas,
          parted(second_puzzle, "\t"), parted(second_puzzle, " ", 3), parted(second_puzzle, "|", 9),
          parted(second_puzzle, "-", 9), parted(second_puzzle, ",", 9), parted(second_puzzle, " ", 27),
          "12\t" + parted(second_puzzle, " "), parted(second_puzzle, " ") + " # 3 stars"}) {
        EXPECT_THAT(outcomes(line + "\n" + line), ElementsAre(second_puzzle, second_puzzle)) << line;
    }
}

TEST(Lines, ASolutionBesideThePuzzleIsNoSecondPuzzle) {
    for (const std::string& line :
         {first_puzzle + " " + first_solution, first_solution + "," + first_puzzle,
          "7;" + first_puzzle + ";" + first_solution + ";easy", parted(first_puzzle + first_solution, ","),
          parted(first_puzzle, " ") + "," + parted(first_solution, " ")}) {
        ASSERT_THAT(outcomes(line), ElementsAre(first_puzzle)) << line;
        EXPECT_EQ(parse_record(line).stated_solution, puzzle_from(first_solution).givens) << line;
    }
}

TEST(Lines, ADamagedLineIsInvalidWhereverItStands) {
    const std::string dotted = replaced(first_puzzle, "0", ".");
    const std::vector<std::pair<std::string, std::string>> damaged{
        {dotted.substr(1), "80 cells where 81"},
        {dotted + "5", "82 cells where 81"},
        {dotted.substr(0, 64), "64 cells where 81"},
        {dotted.substr(0, 36), "36 cells where 81"},
        {dotted.substr(0, 16), "16 cells where 81"},
        {dotted.substr(0, 9), "9 cells where 81"},
        {dotted.substr(1) + " 4", "80 cells where 81"},
        {dotted + dotted, "162 cells where 81"},
        {dotted.substr(1) + "," + first_solution, "80 cells where 81"},
        {parted(first_puzzle.substr(1), " "), "80 cells where 81"},
        {replaced(dotted, "875", "8,5"), "character 16 (r2c7): ','"},
        {replaced(dotted, "875", "8 5"), "character 16 (r2c7): ' '"},
        {replaced(dotted, "875", "8x5"), "character 16 (r2c7): 'x'"},
        {replaced(dotted, "875", "8é5"), "character 16 (r2c7)"},
        {second_puzzle.substr(1), "lost its leading zeros"},
        {first_puzzle + " " + second_puzzle, "`column`"},
        {"4.3E+78", "spreadsheet"},
        {"invalid", "'invalid' is not a puzzle"},
    };
    for (const auto& [line, cause] : damaged) {
        const std::string good = second_puzzle + "\n";
        EXPECT_THAT(outcomes(good + line + "\n" + third_puzzle),
                    ElementsAre(second_puzzle, AllOf(StartsWith("line 2: "), HasSubstr(cause)), third_puzzle))
            << line;
        EXPECT_THAT(outcomes(line + "\n" + good + third_puzzle),
                    ElementsAre(HasSubstr(cause), second_puzzle, third_puzzle))
            << line;
    }
}

TEST(Lines, HeadingsBetweenPuzzlesArePassedOverButOtherTextIsNot) {
    EXPECT_THAT(outcomes("Week 1\n" + first_puzzle + "\nSolution: " + first_solution +
                         "\nDifficulty: easy\n-----\nPuzzle 2\n" + second_puzzle + "\nnot one at all\n"),
                ElementsAre(first_puzzle, second_puzzle, "line 8: 'not one at all' is not a puzzle"));
}

TEST(Lines, AnswersComeInTheSymbolsOfTheQuestion) {
    const std::vector<std::pair<Geometry, std::string>> alphabets{
        {Geometry(2, 2), "ABCD"},
        {Geometry(3, 3), "abcdefghi"},
        {Geometry(3, 3), "ADLOPRSWY"},
        {Geometry(2, 5), "0123456789"},
        {Geometry(2, 5), "123456789A"},
        {Geometry(3, 4), "0123456789ab"},
        {Geometry(4, 4), "0123456789ABCDEF"},
        {Geometry(4, 4), "123456789abcdefg"},
        {Geometry(5, 5), "123456789ABCDEFGHIJKLMNOP"},
        {Geometry(5, 5), "abcdefghijklmnopqrstuvwxy"},
        {Geometry(6, 6), "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    };
    for (const auto& [geometry, alphabet] : alphabets) {
        const Symbols symbols = Symbols::characters(alphabet);
        for (const int clues : {geometry.cell_count() * 2 / 3, geometry.cell_count()}) {
            const Puzzle puzzle = random_puzzle(geometry, clues, 1);
            for (const std::string blank : {".", "-", "0"}) {
                if (alphabet.find(blank) != std::string::npos) continue;
                const std::string line = replaced(symbols.line(puzzle.givens), ".", blank);
                ASSERT_THAT(outcomes(line), ElementsAre(describe(puzzle))) << line;
                EXPECT_EQ(parse_record(line).symbols, symbols) << line;
            }
        }
    }
}

TEST(Lines, SymbolsThatCouldBeEitherAreSettledByTheFileOrTheFlag) {
    const std::string clear =
        Symbols::characters("0123456789ABCDEF").line(random_puzzle(Geometry(4, 4), 150, 1).givens);
    const std::string vague = replaced(clear, "0", ".");
    EXPECT_THAT(outcomes(vague), ElementsAre(HasSubstr("`symbols` 1-G or `symbols` 0-F")));
    EXPECT_EQ(parse_record(vague, {.symbols = "0-F"}).symbols.alphabet(), "0123456789ABCDEF");
    EXPECT_EQ(parse_record(vague, {.symbols = "1-9A-G"}).symbols.alphabet(), "123456789ABCDEFG");
    EXPECT_EQ(parse_records(vague + "\n" + clear).front().symbols.alphabet(), "0123456789ABCDEF");
}

TEST(Lines, AStatedSolutionShowsTheSymbolThatItsPuzzleLacks) {
    const Symbols letters = Symbols::characters("ADLOPRSWY");
    const Grid solution = parse_record(first_solution).puzzle.givens;
    const std::string puzzle = replaced(letters.line(solution), "W", ".");
    for (const std::string& text :
         {"puzzle,solution\n" + puzzle + "," + letters.line(solution),
          R"({"puzzle": ")" + puzzle + R"(", "solution": ")" + letters.line(solution) + "\"}"}) {
        EXPECT_EQ(parse_record(text).symbols, letters);
        EXPECT_EQ(parse_record(text).stated_solution, solution);
    }
}

TEST(Lines, AMapOfRegionsGoesWithTheLineBesideIt) {
    const std::string map = "111222233111222233114452333144455633444555666774556669777856699778888999778888999";
    const auto jigsaws = ElementsAre(first_puzzle + " in a jigsaw", second_puzzle + " in a jigsaw");
    EXPECT_THAT(outcomes(first_puzzle + "\n" + map + "\n" + second_puzzle + "\n" + map), jigsaws);
    EXPECT_THAT(outcomes(map + "\n" + first_puzzle + "\n" + map + "\n" + second_puzzle), jigsaws);
    EXPECT_THAT(outcomes(map), ElementsAre(HasSubstr("map of a jigsaw")));
    const std::string clashing = first_solution.substr(1, 1) + first_solution.substr(1);
    EXPECT_THAT(outcomes(clashing), ElementsAre(clashing));
}

TEST(Lines, AnUnstatedBoxShapeLeavesANote) {
    const std::string line = to_string(random_puzzle(Geometry(3, 2), 20, 1).givens);
    EXPECT_THAT(parse_record(line).note, HasSubstr("`box` 3x2"));
    for (const Record& record : {parse_record(line, {.geometry = Geometry(3, 2)}), parse_record(line + " box=3x2")}) {
        EXPECT_EQ(record.puzzle.geometry(), Geometry(3, 2));
        EXPECT_EQ(record.note, "");
    }
}

TEST(Lines, OptionsThatContradictEachOtherOrTheFileAreRefused) {
    EXPECT_THROW(outcomes(first_puzzle, {.side = 7}), Error);
    EXPECT_THROW(outcomes(first_puzzle, {.side = 9, .geometry = Geometry(2, 3)}), Error);
    EXPECT_THROW(outcomes(first_puzzle, {.side = 9, .symbols = "A-P"}), Error);
    EXPECT_THAT(outcomes(first_puzzle, {.side = 16}), ElementsAre(HasSubstr("81 cells where 256")));
}

TEST(Lines, SoloIdsAreReadOrRefusedWithTheCause) {
    EXPECT_THAT(
        outcomes("https://example.org/"
                 "solo.html#2x2:1a4j2a1\n2x2de:1a4j2a1\n2x2x:1a4j2a1\n4j:1a4j2a1,ab\n2x2:1a4j2a\n2x2:1a5j2a1\n7x7:a"),
        ElementsAre("1040000000000201", "1040000000000201", HasSubstr("with diagonal"), HasSubstr("walls"),
                    HasSubstr("15 cells where 16"), HasSubstr("5 is out of range"), HasSubstr("outside 2x2 to 6x6")));
}

TEST(Lines, ACandidateOutOfItsPlaceIsNamed) {
    std::string candidates;
    for (int cell = 0; cell < 81; ++cell) candidates += cell == 10 ? "13......." : "123456789";
    EXPECT_THAT(outcomes(candidates),
                ElementsAre("line 1: character 92 (r2c2): '3' stands in the place of the candidate 2"));
}

TEST(Lines, OneRecordMeansExactlyOne) {
    EXPECT_THROW(std::ignore = parse_record(first_puzzle + "\n" + second_puzzle), InputError);
    EXPECT_THROW(std::ignore = parse_record("12345"), InputError);
    EXPECT_THROW(std::ignore = parse_record("hello"), InputError);
}

}  // namespace
}  // namespace quadrille::tests
