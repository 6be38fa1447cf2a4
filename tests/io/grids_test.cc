// Grids over several lines, drawn in many styles by code that shares nothing with the writers.
#include <fmt/core.h>

#include "base/random.h"
#include "io/grids/grid_row.h"
#include "quadrille/write.h"
#include "reading.h"
#include "sudoku/candidates.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Style {
    std::string blank;
    std::string between_cells;
    std::string between_boxes;
    std::string left{};
    std::string right{};
    /// Repeated to the width of a row; `\n` for a blank line.
    std::string rule{};
    bool is_framed = false;
    bool has_labels = false;

    [[nodiscard]] bool shows_boxes() const {
        return between_boxes != between_cells && between_boxes.find_first_of("|!") != std::string::npos;
    }
};

const std::vector<Style> styles{
    {".", "", ""},
    {"0", "", ""},
    {"-", "", ""},
    {"_", " ", " "},
    {"*", " ", "  ", "", "", "\n"},
    {"0", " ", " ", "  "},
    {".", "", " ", "", "", "\n"},
    {".", "", "|", "", "", "-"},
    {"-", "", "|", "", "", "="},
    {".", "", "!", "", "", "-"},
    {".", " ", " | ", " ", "", "-"},
    {"0", " ", " | ", "| ", " |", "-", true},
    {".", " ", " | ", "| ", " |", "-", true, true},
    {".", " ", " ", "", "", "", false, true},
    {" ", " ", " | ", "| ", " |", "-", true},
    {" ", " ", " | ", " ", " ", "-"},
    {" ", " | ", " | ", "| ", " |", "-", true},
    {" ", " | ", " || ", "|| ", " ||", "=", true},
    {"", ",", ","},
    {"", ";", ";"},
    {"", "\t", "\t"},
    {"", ",", ",", "", ","},
    {"", "\",\"", "\",\"", "\"", "\""},
    {"0", ", ", ", "},
    {"0", ",", ",", ",", ",,"},
    {"-1", "\t", "\t", "", "\t"},
    {"0", ", ", ", ", "    (", "),"},
    {"0", ", ", ", ", "  {", "},"},
};

std::string cell_text(Digit digit, int side, const Style& style) {
    const bool is_in_letters = style.between_cells.empty();
    std::string text = digit == 0 ? style.blank : std::to_string(digit);
    if (digit > 9 && is_in_letters) text = std::string(1, static_cast<char>('A' + digit - 10));
    const bool is_aligned = side > 9 && style.between_cells.starts_with(' ');
    return is_aligned ? fmt::format("{:>2}", text) : text;
}

Texts drawn_rows(const Grid& grid, const Style& style) {
    const Geometry geometry = grid.geometry();
    Texts rows;
    for (int row = 0; row < geometry.side(); ++row) {
        std::string text = style.has_labels ? fmt::format("{:c} ", 'A' + row) + style.left : style.left;
        for (int column = 0; column < geometry.side(); ++column) {
            if (column > 0) text += column % geometry.box_columns() == 0 ? style.between_boxes : style.between_cells;
            text += cell_text(grid[geometry.cell_at(row, column)], geometry.side(), style);
        }
        rows.push_back(text + style.right + "\n");
    }
    return rows;
}

std::string with_rules(const Texts& rows, int band, const Style& style) {
    const bool is_line = !style.rule.empty() && style.rule != "\n";
    const std::string rule = is_line ? std::string((rows[0] + rows[1]).find('\n'), style.rule[0]) + "\n" : style.rule;
    std::string text = style.is_framed ? rule : "";
    for (std::size_t row = 0; row < rows.size(); ++row) text += (row > 0 && row % band == 0 ? rule : "") + rows[row];
    return style.is_framed ? text + rule : text;
}

std::string drawn(const Puzzle& puzzle, const Style& style) {
    return with_rules(drawn_rows(puzzle.givens, style), puzzle.geometry().box_rows(), style);
}

Puzzle half_filled(Geometry geometry, std::uint64_t seed) {
    return random_puzzle(geometry, geometry.cell_count() * (geometry.is_classic() ? 3 : 5) / 10, seed);
}

TEST(Grids, EveryStyleReadsAtEverySize) {
    std::uint64_t seed = 0;
    for (const Geometry geometry : {Geometry(2, 2), Geometry(2, 3), Geometry(3, 2), Geometry(2, 4), Geometry(3, 3),
                                    Geometry(2, 5), Geometry(4, 3), Geometry(4, 4), Geometry(5, 5)}) {
        for (const Style& style : styles) {
            if (geometry.box_rows() > geometry.box_columns() && !style.shows_boxes()) continue;
            for (const std::string between : {"\n", "\nPuzzle 2\n"}) {
                const Puzzle one = half_filled(geometry, ++seed);
                const Puzzle two = half_filled(geometry, ++seed);
                const std::string text = drawn(one, style) + between + drawn(two, style);
                EXPECT_EQ(outcomes(text), (Texts{describe(one), describe(two)})) << "seed " << seed << '\n' << text;
            }
        }
    }
}

TEST(Grids, SparseGridsMayHaveEmptyRowsAndColumnsAnywhere) {
    for (std::uint64_t seed = 0; seed < 12 * styles.size(); ++seed) {
        const Style& style = styles[seed % styles.size()];
        const Puzzle one = random_puzzle(Geometry(), 17, seed);
        const Puzzle two = random_puzzle(Geometry(), 17, seed + 1000);
        const std::string text = drawn(one, style) + "\n" + drawn(two, style);
        EXPECT_EQ(outcomes(text), (Texts{describe(one), describe(two)})) << "seed " << seed << '\n' << text;
    }
}

TEST(Grids, ADamagedGridSpoilsOnlyItself) {
    for (std::uint64_t seed = 0; seed < 16 * styles.size(); ++seed) {
        const Style& style = styles[seed % styles.size()];
        base::Random random(seed);
        Texts rows = drawn_rows(random_puzzle(Geometry(), 45, seed).givens, style);
        const auto row = rows.begin() + random.below(9);
        switch (seed / styles.size() % 4) {
            case 0:
                row->clear();
                break;
            case 1:
                *row += *row;
                break;
            case 2:
                rows.resize(2 + random.below(4));
                break;
            default:
                (*row)[row->find_first_of("123456789")] = 'q';
        }
        const Puzzle before = half_filled(Geometry(), seed + 1000);
        const Puzzle after = half_filled(Geometry(), seed + 2000);
        const std::string gap = style.rule == "\n" ? "\n\n" : "\n";
        const std::string text = drawn(before, style) + gap + with_rules(rows, 3, style) + gap + drawn(after, style);
        EXPECT_THAT(outcomes(text), ElementsAre(describe(before), StartsWith("line "), describe(after)))
            << "seed " << seed << '\n'
            << text;
    }
}

TEST(Grids, TheShortCutForARowAgreesWithTheGeneralReader) {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        base::Random random(seed);
        std::string line(9, '.');
        for (char& cell : line) cell = ".0123456789"[random.below(1 + seed % 11)];
        const io::GridRow fast = io::parse_grid_row(line).value();
        const io::GridRow general = io::parse_grid_row(" " + line).value();
        EXPECT_EQ(std::tie(fast.cells, fast.are_separated, fast.box_columns, fast.sole_mark),
                  std::tie(general.cells, general.are_separated, general.box_columns, general.sole_mark))
            << line;
    }
}

TEST(Grids, AStrayBlankLineChangesNothing) {
    const Texts lines = lines_of(rows_of(first_puzzle) + rows_of(second_puzzle) + rows_of(third_puzzle));
    for (std::size_t gap = 1; gap < lines.size(); ++gap) {
        std::string text;
        for (std::size_t line = 0; line < lines.size(); ++line) text += (line == gap ? " \n" : "") + lines[line] + "\n";
        EXPECT_THAT(outcomes(text), ElementsAre(first_puzzle, second_puzzle, third_puzzle)) << text;
    }
}

TEST(Grids, AnUnreadableRowIsNamed) {
    const std::string garbled = replaced(rows_of(second_puzzle), "900000000", "see page two");
    EXPECT_THAT(outcomes(rows_of(first_puzzle) + "\n" + garbled + "\n" + rows_of(third_puzzle)),
                ElementsAre(first_puzzle, StartsWith("line 15: the line cannot be read as a row"), third_puzzle));
}

TEST(Grids, NumbersAroundAGridAreNoPartOfIt) {
    for (const std::string stray : {"2024", "1000", "12.03.2021", "2024-03-01", "9 9", "12:30:45",
                                    "=========", "Puzzle001", "1 2 3 4 5 6 7 8 9"}) {
        EXPECT_THAT(outcomes(stray + "\n" + rows_of(first_puzzle)), ElementsAre(first_puzzle)) << stray;
    }
    EXPECT_THAT(outcomes(rows_of(first_puzzle) + "12.03.2021\n\n2024\n"), ElementsAre(first_puzzle));
}

TEST(Grids, AFirstRowInOrderIsNoHeading) {
    const std::string cells = "123456789" + std::string(63, '0') + "900000001";
    EXPECT_THAT(outcomes(rows_of(cells) + rows_of(first_puzzle)), ElementsAre(cells, first_puzzle));
}

TEST(Grids, DashesMayBeBothBlanksAndRules) {
    const Style style{"-", "", "|", "", "", "-"};
    const std::string text = replaced(drawn(puzzle_from(third_puzzle), style), "-----------", "---|---|---");
    EXPECT_THAT(outcomes(text), ElementsAre(third_puzzle));
}

TEST(Grids, EmptyRowsOfASheetAreToldFromItsSpacing) {
    const Style sheet{"", ",", ","};
    const std::string spacer = ",,,,,,,,\n";
    const std::string one = drawn(puzzle_from(first_puzzle), sheet);
    const std::string with_empty_top = drawn(puzzle_from(third_puzzle), sheet);
    EXPECT_THAT(outcomes("Monday" + spacer + spacer + one + spacer + with_empty_top + spacer + spacer),
                ElementsAre(first_puzzle, third_puzzle));
    EXPECT_THAT(outcomes(with_empty_top + spacer + one), ElementsAre(third_puzzle, first_puzzle));
    const std::string vague = "1" + spacer + spacer + spacer + spacer + spacer + spacer + spacer + ",2,,,,,,,\n";
    EXPECT_THAT(outcomes("Monday" + spacer + spacer + vague + spacer),
                ElementsAre(HasSubstr("could be part of the grid or not")));
}

TEST(Grids, AHeadedSolutionBelongsToThePuzzleAboveIt) {
    const std::vector<Record> records =
        parse_records("Puzzle 7\n" + rows_of(first_puzzle) + "\nSolution:\n" + rows_of(first_solution) +
                      "\nPuzzle 8\n" + rows_of(second_puzzle));
    ASSERT_EQ(records.size(), 2);
    EXPECT_EQ(records[0].id, "Puzzle 7");
    EXPECT_EQ(records[0].stated_solution, puzzle_from(first_solution).givens);
    EXPECT_EQ(records[1].id, "Puzzle 8");
    EXPECT_EQ(records[1].line, 24);
}

TEST(Grids, MayShareAFileWithLines) {
    EXPECT_THAT(outcomes(first_puzzle + "\nAnd another:\n" + rows_of(second_puzzle) + third_puzzle),
                ElementsAre(first_puzzle, second_puzzle, third_puzzle));
}

TEST(Grids, ArraysPrintedByProgramsAreGrids) {
    const Puzzle puzzle = puzzle_from(first_puzzle);
    const std::string numpy = drawn(puzzle, {"0", " ", " ", " [", "]"});
    EXPECT_THAT(outcomes("[" + numpy.substr(1, numpy.size() - 2) + "]\n"), ElementsAre(first_puzzle));
    EXPECT_THAT(outcomes("board = [\n" + drawn(puzzle, {"'.'", ", ", ", ", "  [", "],"}) + "]\n"),
                ElementsAre(first_puzzle));
    EXPECT_THAT(outcomes(drawn(puzzle, {"None", ", ", ", ", "[", "]"})), ElementsAre(first_puzzle));
}

TEST(Grids, AnArrayMayStartOnTheLineOfItsName) {
    const Puzzle puzzle = puzzle_from(first_puzzle);
    EXPECT_THAT(outcomes("int grid[9][9] = {" + drawn(puzzle, {"0", ", ", ", ", " { ", " },"}) + "};\n"),
                ElementsAre(first_puzzle));
    EXPECT_THAT(outcomes("A = [" + drawn(puzzle, {"0", " ", " ", "", ";"}) + "]\n"), ElementsAre(first_puzzle));
}

TEST(Grids, WholeNumbersMayBeWrittenAsFloats) {
    for (const std::string tail : {".", ".000000000000000000e+00"}) {
        EXPECT_THAT(outcomes(drawn(puzzle_from(first_puzzle), {"0", tail + " ", tail + " ", "", tail})),
                    ElementsAre(first_puzzle));
    }
}

TEST(Grids, RowsMayHaveALeadIn) {
    for (const std::string lead_in : {"> ", ">> ", "Row 1: "}) {
        EXPECT_THAT(outcomes(drawn(puzzle_from(first_puzzle), {".", " ", " | ", lead_in})), ElementsAre(first_puzzle));
    }
}

TEST(Grids, MayHaveDoubledBlanksBracketedCellsOrAForumsTags) {
    EXPECT_THAT(outcomes(".. 01 .. 03\n.. .. .. 01\n04 .. .. ..\n.. .. .. ..\n"), ElementsAre("0103000140000000"));
    EXPECT_THAT(outcomes(drawn(puzzle_from(third_puzzle), {" ", "][", "][", "[", "]"})), ElementsAre(third_puzzle));
    EXPECT_THAT(outcomes("[code]" + rows_of(first_puzzle).substr(0, 89) + "[/code]"), ElementsAre(first_puzzle));
}

TEST(Grids, WithRulesBetweenBandsMayFollowEachOtherWithNoGap) {
    const Style style{".", " ", " | ", "", "", "-"};
    std::string text;
    for (const std::string& cells : {first_puzzle, second_puzzle, third_puzzle})
        text += drawn(puzzle_from(cells), style);
    EXPECT_THAT(outcomes(text), ElementsAre(first_puzzle, second_puzzle, third_puzzle));
}

TEST(Grids, BareRowsMayUseSpaces) {
    EXPECT_THAT(outcomes(replaced(rows_of(third_puzzle), "0", " ")), ElementsAre(third_puzzle));
    EXPECT_THAT(outcomes(drawn(puzzle_from(first_puzzle), {" ", " ", " "})), ElementsAre(first_puzzle));
}

TEST(Grids, PencilMarksAreConstraints) {
    const Record record = parse_record("1 234 23 34\n24 3 12 14\n23 12 4 13\n34 14 13 2\n");
    EXPECT_EQ(record.puzzle.givens[0], 1);
    EXPECT_EQ(record.puzzle.allowed(2), only(2) | only(3));
    EXPECT_EQ(parse_record("1 {234} {23} {34}\n{24} 3 {12} {14}\n{23} {12} 4 {13}\n{34} {14} {13} 2\n").puzzle,
              record.puzzle);
}

TEST(Grids, ForumMarksOnCandidatesArePassedOver) {
    Puzzle puzzle = puzzle_from(first_puzzle);
    for (Cell cell = 0; cell < 81; ++cell)
        puzzle.marks.push_back(puzzle.givens[cell] != 0 ? only(puzzle.givens[cell]) : only(2) | only(3) | only(9));
    const std::string framed = draw_marks(puzzle, Symbols());
    for (const std::string& text : {framed, replaced(replaced(framed, "| ", ""), "|", "")}) {
        for (const std::string marked : {"#239", "239#", "*239", "@239", "23-9", "-239"})
            EXPECT_THAT(outcomes(replaced(text, "239", marked)), ElementsAre(describe(puzzle))) << marked << text;
    }
}

TEST(Grids, WhereExplainGotStuckReadsBackAsOnePuzzle) {
    const Symbols hex = Symbols::characters("0123456789ABCDEF");
    const Symbols letters = Symbols::characters("abcdefghijkl");
    const std::string steps = "1. Hidden single (1.2): In box 1, 5 can go only in r1c2.\n";
    const std::string ending = "stuck: no technique applies. The grid and its candidates so far:\n";
    for (const auto& [geometry, symbols] : {std::pair(Geometry(2, 3), Symbols()),
                                            {Geometry(3, 2), Symbols()},
                                            {Geometry(), Symbols()},
                                            {Geometry(3, 4), Symbols::numbers()},
                                            {Geometry(4, 3), letters},
                                            {Geometry(4, 4), hex},
                                            {Geometry(5, 5), Symbols::numbers()}}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Puzzle position = half_filled(geometry, seed);
            position.marks = sudoku::candidates_of(position);
            const std::string drawing = draw_marks(position, symbols);
            for (const std::string& text : {drawing, steps + ending + symbols.line(position.givens) + "\n" + drawing}) {
                const Record record = parse_record(text);
                EXPECT_EQ(record.puzzle.geometry(), geometry) << text;
                EXPECT_EQ(record.puzzle.marks, position.marks) << text;
                EXPECT_EQ(record.symbols, symbols) << text;
            }
        }
    }
}

TEST(Grids, AllThatExplainPrintsCanBePipedOn) {
    const std::string puzzle = lines_of(read_file(source_path("datasets/expert.txt"))).back();
    const Finished stuck = run_quadrille({"explain", "--max-rating", "3.1", puzzle});
    ASSERT_THAT(stuck.out, HasSubstr("stuck: "));
    EXPECT_EQ(run_quadrille({"solve"}, stuck.out).out, run_quadrille({"solve", puzzle}).out);
    EXPECT_EQ(run_quadrille({"hint"}, stuck.out).status, 0);
}

}  // namespace
}  // namespace quadrille::tests
