// Text that states other rules is read with them, or refused by the variant's name.
#include "reading.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string cages = "aabbccddeffbgchiiejjkgghlmmjnkoppllqrnsoottuqrvsswwxuuyvzzAwxBByCDDAEEFFCCGGHHEII";

std::string jigsaw_map() {
    // Boxes with two cells exchanged, so that each region keeps nine.
    std::string map;
    for (int cell = 0; cell < 81; ++cell) map += static_cast<char>('1' + cell / 27 * 3 + cell % 9 / 3);
    std::swap(map[2], map[21]);
    return map;
}

std::string shifted(std::string labels, char first) {
    for (char& label : labels) label = static_cast<char>(label - '1' + first);
    return labels;
}

TEST(Variants, AMapGoesWithTheGridBesideIt) {
    for (const char first : {'1', '0', 'a', 'A'}) {
        const std::string map = shifted(jigsaw_map(), first);
        for (const std::string between : {"", "\n", "Regions:\n"}) {
            const std::string below = rows_of(first_puzzle) + between + rows_of(map) + "\n";
            EXPECT_THAT(outcomes(rows_of(second_puzzle) + "\n" + below + rows_of(third_puzzle)),
                        ElementsAre(second_puzzle, first_puzzle + " in a jigsaw", third_puzzle))
                << below;
        }
        const std::string above = rows_of(map) + "\n" + rows_of(first_puzzle) + "\n";
        EXPECT_THAT(outcomes(above + above), ElementsAre(first_puzzle + " in a jigsaw", first_puzzle + " in a jigsaw"))
            << above;
        for (const std::string between : {"", " ", ",", "|"}) {
            EXPECT_THAT(outcomes(first_puzzle + between + map + "\n" + second_puzzle),
                        ElementsAre(first_puzzle + " in a jigsaw", second_puzzle))
                << between << map;
        }
    }
}

TEST(Variants, CagesRefuseTheirGrid) {
    for (const std::string& rules : {rows_of(cages), std::string("Cages:\ncage 12: r1c1 r1c2\ncage 9: r1c3 r1c4\n")})
        EXPECT_THAT(outcomes(rows_of(first_puzzle) + "\n" + rules), ElementsAre(HasSubstr("killer"))) << rules;
    for (const char blank : {'.', '0'}) {
        const std::string empty = rows_of(std::string(81, blank));
        for (const std::string& text : {empty + "\n" + rows_of(cages), "Killer Sudoku\n" + empty, rows_of(cages)})
            EXPECT_THAT(outcomes(text), ElementsAre(HasSubstr("killer"))) << text;
    }
    std::string line = "3x3::k:";
    for (int cell = 0; cell < 81; ++cell) line += std::to_string(2304 + cell / 2) + ":";
    EXPECT_THAT(outcomes(line + "\n" + first_puzzle), ElementsAre(HasSubstr("with cage"), first_puzzle));
}

TEST(Variants, AWrongSolutionIsNoMap) {
    std::string columns;
    for (int row = 0; row < 9; ++row) columns += "123456789";
    EXPECT_THAT(outcomes(rows_of(first_puzzle) + "Solution\n" + rows_of(columns)), ElementsAre(first_puzzle));
    EXPECT_TRUE(parse_record(first_puzzle + "," + columns).stated_solution);
}

TEST(Variants, ASamuraiIsOneRecord) {
    for (const char gap : {'.', '-', ' ', '0'}) {
        for (const std::string between : {"", " "}) {
            std::string text;
            for (int row = 0; row < 21; ++row) {
                for (int column = 0; column < 21; ++column) {
                    const bool is_gap =
                        (column / 3 == 3 && (row < 6 || row > 14)) || (row / 3 == 3 && (column < 6 || column > 14));
                    text += (is_gap ? gap : first_puzzle[row % 9 * 9 + column % 9]) + (column < 20 ? between : "\n");
                }
            }
            for (const std::string above : {"", "21 21\n", "Samurai\n"}) {
                EXPECT_THAT(outcomes(above + text + "\nClassic\n" + rows_of(first_puzzle)),
                            ElementsAre(HasSubstr("in 5 grids"), first_puzzle))
                    << above << text;
            }
        }
    }
}

TEST(Variants, ATitleNamesTheRulesOfThePuzzlesBelowIt) {
    const auto refused = HasSubstr("diagonal variant");
    for (const std::string& puzzle : {first_puzzle + "\n", rows_of(first_puzzle)}) {
        const auto read = [&](const std::string& pattern) { return outcomes(replaced(pattern, "@", puzzle)); };
        EXPECT_THAT(read("Sudoku X\nPuzzle 1\n@Puzzle 2\n@"), ElementsAre(refused, refused));
        EXPECT_THAT(read("# variant: diagonal\n@\n@# classic\n@"), ElementsAre(refused, refused, first_puzzle));
        EXPECT_THAT(read("Puzzle 1\n@Diagonal Sudoku 2\n@Puzzle 3\n@"),
                    ElementsAre(first_puzzle, refused, first_puzzle));
        EXPECT_THAT(outcomes("Sudoku X\n" + puzzle, {.rules = "diagonal"}),
                    ElementsAre(first_puzzle + " with diagonal"));
        EXPECT_THAT(outcomes("Killer Sudoku\n" + puzzle, {.rules = "diagonal"}),
                    ElementsAre(HasSubstr("killer variant")));
        for (const std::string title : {"Killer", "# diagonal symmetry", "Sudoku X-wing practice", "Butterfly"})
            EXPECT_THAT(read(title + "\n@"), ElementsAre(first_puzzle)) << title;
    }
    EXPECT_THAT(outcomes(rows_of(first_puzzle) + "variant: diagonal\n\n" + rows_of(second_puzzle)),
                ElementsAre(refused, second_puzzle));
}

TEST(Variants, ALabelOrALinkNamesTheRulesOfItsLine) {
    for (const std::string pattern :
         {"@ # windoku", "Hyper Sudoku 3: @", "https://example.org/windoku.htm?bd=@", "@||H"}) {
        EXPECT_THAT(outcomes(replaced(pattern, "@", first_puzzle) + "\n" + second_puzzle),
                    ElementsAre(HasSubstr("windoku"), second_puzzle))
            << pattern;
    }
}

}  // namespace
}  // namespace quadrille::tests
