// JSON and XML that spell out a grid by its cells, its givens or its rows.
#include <fmt/core.h>

#include "reading.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// In the text of a cell, `$d` is its digit, `$r` and `$c` count from 1, `$y` and `$x` from 0, `$i` is its place from 0
/// and `$A` its row's letter. In that of a row, `%` stands for its cells; in that of the grid, for its rows.
struct Spelling {
    std::string grid;
    std::string row;
    std::string given;
    /// Nothing at all is written for a blank of `-`.
    std::string blank = "-";
};

std::string spelt(const Spelling& spelling, const Puzzle& puzzle) {
    const int side = puzzle.geometry().side();
    const std::string comma = spelling.grid.starts_with('<') ? "" : ",";
    const auto append = [&comma](std::string& list, const std::string& item) {
        if (!item.empty()) list += (list.empty() ? "" : comma) + item;
    };
    std::string rows;
    for (int row = 0; row < side; ++row) {
        std::string cells;
        for (int column = 0; column < side; ++column) {
            const int digit = puzzle.givens[row * side + column];
            std::string cell = digit != 0 ? spelling.given : spelling.blank;
            for (const auto& [name, number] :
                 {std::pair{"$d", digit}, {"$c", column + 1}, {"$x", column}, {"$i", row * side + column}})
                cell = replaced(cell, name, std::to_string(number));
            append(cells, cell == "-" ? "" : cell);
        }
        const std::string text =
            replaced(replaced(spelling.row, "%", cells), "$A", std::string(1, static_cast<char>('A' + row)));
        append(rows, replaced(replaced(text, "$r", std::to_string(row + 1)), "$y", std::to_string(row)));
    }
    return replaced(spelling.grid, "%", rows);
}

const std::vector<Spelling> spellings{
    {R"({"grid": [%]})", "[%]", R"({"value": $d, "given": true})", "{}"},
    {R"({"grid": [%]})", "[%]", R"({"value": $d, "given": true})", R"({"value": 1})"},
    {"[%]", "[%]", R"({"value": $d})", "null"},
    {"[%]", "%", R"({"digit": "$d", "notes": []})", R"({"digit": null, "notes": [1, 2]})"},
    {R"({"board": {"cells": [%]}})", "%", R"({"index": $i, "value": $d})", R"({"index": $i, "value": 0})"},
    {R"({"rows": [%]})", R"({"cells": [%]})", R"({"value": $d})", "{}"},
    {R"({"board": [%]})", "[%]", R"({"row": $y, "col": $x, "value": $d, "locked": true})",
     R"({"row": $y, "col": $x, "value": 2, "locked": false})"},
    {R"({"cells": [%]})", "%", R"({"x": $x, "y": $y, "value": $d})"},
    {R"({"matrix": [%]})", "%", R"({"position": {"row": $r, "column": $c}, "value": $d})"},
    {"[%]", "%", R"({"cell": "r$rc$c", "value": $d})"},
    {R"({"givens": [%]})", "%", "[$r, $c, $d]"},
    {"[\n%]", "%", "[$y, $x, $d]", "[$y, $x, 0]"},
    {R"({"size": 9, "clues": {%}})", "%", R"("$r,$c": $d)"},
    {R"({"givens": [%]})", "%", "[[$r, $c], $d]"},
    {R"({"cells": {%}})", "%", R"("$r-$c": {"value": $d})"},
    {"{%}", "%", R"("R$rC$c": "$d")"},
    {R"x({"puzzle": {%}})x", "%", R"x("($y, $x)": $d)x"},
    {"<Sudoku>%</Sudoku>", "%", "<Cell><x>$x</x><y>$y</y><value>$d</value></Cell>"},
    {"<puzzle><number>7</number>%<date/></puzzle>", "%", "<cell row='$r' col='$c' value='$d'/>",
     "<cell row='$r' col='$c'/>"},
    {"<a><givens>%</givens></a>", "%", "<given r='$y' c='$x'>$d</given>"},
    {"<grid>%</grid>", "%", "<cell>$d</cell>", "<cell/>"},
    {"<board>%</board>", "<row>%</row>", "<col>$d</col>", "<col></col>"},
    {"<sudoku><board>%</board></sudoku>", "<row id='$r'>%</row>", "<cell col='$c'>$d</cell>"},
    {"<game><cells>%</cells></game>", "<row>%</row>", "<cell><value>$d</value><fixed>true</fixed></cell>",
     "<cell><value>3</value></cell>"},
    {"<sudoku><name>a</name>%</sudoku>", "<row>%</row>\n", "$d ", "0 "},
    {"<puzzle>%</puzzle>", "<row$r>%</row$r>", "$d,", ","},
};

TEST(CellLists, AreReadAtEverySize) {
    for (const Geometry geometry : {Geometry(2, 2), Geometry(2, 3), Geometry(3, 3), Geometry(4, 4)}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Puzzle puzzle = random_puzzle(geometry, geometry.cell_count() * 2 / 3, seed);
            for (const Spelling& spelling : spellings) {
                const std::string text = spelt(spelling, puzzle);
                EXPECT_THAT(outcomes(text), ElementsAre(describe(puzzle))) << text;
            }
        }
    }
}

TEST(CellLists, MayHoldAnyNumberOfGivens) {
    for (int count = 17; count < 50; ++count) {
        const Puzzle puzzle = random_puzzle(Geometry(3, 3), count, count);
        for (const Spelling& spelling : {Spelling{R"({"givens": [%]})", "%", "[$r, $c, $d]"},
                                         Spelling{"[%]", "%", "[$r, $c, $d]"}, Spelling{"{%}", "%", R"("$A$c": $d)"}}) {
            const std::string text = spelt(spelling, puzzle);
            EXPECT_THAT(outcomes(text), ElementsAre(describe(puzzle))) << text;
        }
    }
}

TEST(CellLists, AnEmptyLastRowAndNoNineMakeNoSmallerGrid) {
    const Puzzle puzzle = puzzle_from(replaced(first_puzzle.substr(0, 71), "9", "0") + "6" + std::string(9, '0'));
    EXPECT_THAT(outcomes(spelt({R"({"givens": [%]})", "%", "[$r, $c, $d]"}, puzzle)), ElementsAre(describe(puzzle)));
}

TEST(CellLists, MayBeListedThemselves) {
    for (const Spelling& spelling : spellings) {
        const std::string one = spelt(spelling, puzzle_from(first_puzzle));
        const std::string two = spelt(spelling, puzzle_from(second_puzzle));
        const std::string list =
            one.starts_with('<') ? fmt::format("<set>{}{}</set>", one, two) : fmt::format("[{},\n{}]", one, two);
        EXPECT_THAT(outcomes(list), ElementsAre(first_puzzle, second_puzzle)) << list;
    }
}

TEST(CellLists, ADamagedOneIsInvalid) {
    const Puzzle puzzle = puzzle_from(first_puzzle);
    const std::vector<std::pair<Spelling, std::string>> cases{
        {{R"({"givens": [[1, 1, 4], %]})", "%", "[$r, $c, $d]"}, "row 1, column 1 is given twice"},
        {{R"({"givens": [[1, 4], %]})", "%", "[$r, $c, $d]"}, "item 1 of the list is not a row, a column and a digit"},
        {{R"({"givens": [[1, 14, 1], %]})", "%", "[$r, $c, $d]"}, "no row 1, column 14"},
        {{R"({"clues": {"1,": 4, %}})", "%", R"("$r,$c": $d)"}, "item 1 of the list"},
        {{R"({"cells": [{}, %]})", "%", R"({"value": $d})", "{}"}, "82 cells"},
        {{R"({"grid": [%, [{}, {}]]})", "[%]", R"({"value": $d})", "{}"}, "row 10 has 2 cells"},
        {{R"({"grid": [%]})", "[%]", R"({"value": $d, "region": 0})", "{}"}, "jigsaw"},
        {{"<sudoku>%<row>12</row></sudoku>", "<row>%</row>", "$d", "."}, "row 10 has 2 cells"},
        {{"<sudoku>%</sudoku>", "%", "<cell value='$d'/>", "<cell value='q'/>"}, "'q'"}};
    for (const auto& [spelling, cause] : cases) {
        const std::string text = spelt(spelling, puzzle);
        EXPECT_THAT(outcomes(text), ElementsAre(HasSubstr(cause))) << text;
    }
}

TEST(CellLists, BesideAPuzzleAreNoSecondOne) {
    for (const Spelling& spelling : std::vector<Spelling>{
             {R"({"cells": [%], "givens": "@"})", "%", R"({"value": $d})", "{}"},
             {R"({"grid": "@", "log": [{"moves": [%]}]})", "%", R"({"x": $x, "y": $y, "value": $d})"},
             {"<sudoku><givens>@</givens><cells>%</cells></sudoku>", "%", "<cell>$d</cell>", "<cell/>"},
             {"<sudoku givens='@'>%</sudoku>", "<row>%</row>", "$d", "."},
             {"<sudoku><solution>%</solution><grid>@</grid></sudoku>", "<row>%</row>", "$d", "."}}) {
        const std::string text = replaced(spelt(spelling, puzzle_from(second_puzzle)), "@", first_puzzle);
        EXPECT_THAT(outcomes(text), ElementsAre(first_puzzle)) << text;
    }
}

TEST(CellLists, ColumnsAndBoxesAreNotTakenForRows) {
    for (const Spelling& spelling :
         std::vector<Spelling>{{"<sudoku>%</sudoku>", "<box>%</box>", "<cell>$d</cell>", "<cell/>"},
                               {"<sudoku>%</sudoku>", "<column>%</column>", "<cell>$d</cell>", "<cell/>"},
                               {R"({"columns": [%]})", "[%]", R"({"value": $d})", "{}"}}) {
        EXPECT_THAT(outcomes(spelt(spelling, puzzle_from(first_puzzle))), ElementsAre(HasSubstr("no puzzle")));
    }
}

TEST(CellLists, CellsThreeAtATimeAreNoGivens) {
    std::string triples;
    for (std::size_t cell = 0; cell < 81; cell += 3)
        triples += fmt::format(",[{},{},{}]", first_puzzle[cell], first_puzzle[cell + 1], first_puzzle[cell + 2]);
    EXPECT_THAT(outcomes(fmt::format(R"({{"grid": [{}]}})", triples.substr(1))), ElementsAre(first_puzzle));
}

TEST(Rows, AnEmptyLastFieldIsACell) {
    for (const std::string separator : {",", ";", ", "}) {
        std::string rows;
        for (std::size_t cell = 0; cell < 81; ++cell) {
            rows += cell % 9 != 0 ? separator : cell == 0 ? "" : "\", \"";
            if (first_puzzle[cell] != '0') rows += first_puzzle[cell];
        }
        EXPECT_THAT(outcomes("{\"rows\": [\"" + rows + "\"]}"), ElementsAre(first_puzzle)) << rows;
    }
}

}  // namespace
}  // namespace quadrille::tests
