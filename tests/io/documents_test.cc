// Tables, JSON and XML.
#include <fmt/core.h>

#include "base/random.h"
#include "io/formats/table_format.h"
#include "quadrille/write.h"
#include "reading.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string cell_list(const std::string& cells) {
    std::string list;
    for (const char cell : cells) list.append(list.empty() ? "" : ",").append(1, cell);
    return list;
}

std::string nested_array(const std::string& cells) {
    std::string rows;
    for (std::size_t start = 0; start < cells.size(); start += 9)
        rows += fmt::format("{}[{}]", start > 0 ? "," : "", cell_list(cells.substr(start, 9)));
    return fmt::format("[{}]", rows);
}

/// `$1` to `$3` are the puzzles and `$S` is the first one's solution; `@1` and `@S` are arrays of rows.
std::string filled_in(std::string text) {
    for (const auto& [name, cells] :
         {std::pair{"1", first_puzzle}, {"2", second_puzzle}, {"3", third_puzzle}, {"S", first_solution}}) {
        text = replaced(replaced(text, fmt::format("${}", name), cells), fmt::format("@{}", name), nested_array(cells));
    }
    return text;
}

void expect_first_record(const std::string& pattern) {
    SCOPED_TRACE(pattern);
    ASSERT_THAT(outcomes(filled_in(pattern)), ElementsAre(first_puzzle));
    const Record record = parse_record(filled_in(pattern));
    EXPECT_EQ(record.id, "7");
    EXPECT_EQ(record.stated_solution, puzzle_from(first_solution).givens);
}

TEST(Tables, ColumnsAreFoundByNameOrByContent) {
    for (const std::string pattern :
         {"id,puzzle,solution\n7,$1,$S\n", "SOLUTION ; Puzzle ; ID\n$S ; $1 ; 7\n", "No.\tGrille\tRéponse\n7\t$1\t$S\n",
          "Details,,Values\nid,puzzle,solution,\n7,$1,$S,\n,,,\n", "name,puzzle,board,answer\n7,12,$1,$S\n",
          "id,attempt,puzzle,solution\n7,$2,$1,$S\n", "| id | puzzle | solution |\n|---|---|---|\n| 7 | $1 | $S |\n",
          "sep=;\nid;puzzle;solution\n7;=\"$1\";'$S\nid;puzzle;solution\n", "\"7\", \"$1\", \"$S\"\n",
          "note,id,puzzle,solution\n\"two\n\"\"lines\"\", here\",7,$1,$S\n",
          "| id | puzzle | solution |\n|---|---|---|\n| 7 | `$1` | `$S` |\n",
          "# Source: x, y\n\"Report, 2024\",,\nid,puzzle,solution\n7,$1,$S\n"}) {
        expect_first_record(pattern);
    }
}

TEST(Tables, TheFastPathAgreesWithTheGeneralReader) {
    const io::Table table{.puzzle = {1}, .solution = {2}, .id = 0};
    int taken = 0;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        base::Random random(seed);
        std::string row = filled_in(seed % 2 == 0 ? "7,$1,$S,easy" : " '=7,\"$1\",\"$S\"");
        const std::size_t near_a_field_end = std::array{0, 80, 162}[random.below(3)] + random.below(10);
        row[std::min(near_a_field_end, row.size() - 1)] = "\",.0 #x"[random.below(7)];
        Record fast;
        const std::size_t length = io::read_plain_row(row + "\n", table, fast);
        if (length == 0) continue;
        ++taken;
        Record general;
        io::Fields fields;
        ASSERT_TRUE(io::read_table_row(row, table, {}, fields, general) && general.is_valid()) << row;
        ASSERT_EQ(length, row.size() + 1) << row;
        ASSERT_EQ(fast.puzzle, general.puzzle) << row;
        ASSERT_EQ(fast.stated_solution, general.stated_solution) << row;
        ASSERT_EQ(fast.id, general.id) << row;
    }
    EXPECT_GT(taken, 500);
}

TEST(Json, AShortPuzzleUnderAnUnknownKeyIsReported) {
    for (const std::string pattern : {R"({"a": "%", "b": "$1"})", R"({"easy": ["%"], "hard": ["$1"]})"}) {
        EXPECT_THAT(outcomes(replaced(filled_in(pattern), "%", second_puzzle.substr(1))),
                    ElementsAre(HasSubstr("80 cells"), first_puzzle));
    }
}

TEST(Json, AnArrayMayBeTheRowOfATable) {
    for (const std::string pattern : {R"([[7, "$1", "$S"]])", R"(["7", "$S", "$1", 4.2])",
                                      R"({"columns": ["a", "b", "c"], "data": [[7, "$1", "$S"]]})"}) {
        expect_first_record(pattern);
    }
    EXPECT_THAT(outcomes(filled_in(R"([["$1", "$S"], [2, "$2"], "$3"])")),
                ElementsAre(first_puzzle, second_puzzle, third_puzzle));
}

TEST(Tables, MayHaveAColumnForEachCell) {
    std::string names;
    std::string backwards;
    for (int cell = 0; cell < 81; ++cell) {
        names += fmt::format(",p{}", cell);
        backwards += fmt::format("r{}c{},", 9 - cell / 9, 9 - cell % 9);
    }
    expect_first_record(
        fmt::format("id{}{}\n7,{}\n", names, replaced(names, "p", "s"), cell_list(first_puzzle + first_solution)));
    EXPECT_THAT(outcomes(replaced(names, "p", "") + "\n0," + cell_list(second_puzzle)), ElementsAre(second_puzzle));
    EXPECT_THAT(outcomes(backwards + "\n"), ElementsAre(HasSubstr("a header but no puzzle")));
    const std::string padding(80, ',');
    EXPECT_THAT(outcomes("Report" + padding + "\n" + padding + "\n" + names.substr(1) + "\n#N/A" +
                         cell_list(first_puzzle).substr(1) + "\n" + cell_list(second_puzzle)),
                ElementsAre(StartsWith("line 4: "), second_puzzle));
    EXPECT_THAT(outcomes(backwards + "\n" + replaced(cell_list({third_puzzle.rbegin(), third_puzzle.rend()}), "0", "")),
                ElementsAre(third_puzzle));
}

TEST(Tables, TwoColumnsOfPuzzlesNeedTheFlag) {
    const std::string table = filled_in("monday,tuesday\n$1,$2\n");
    EXPECT_THAT(outcomes(table), ElementsAre(HasSubstr("`column`")));
    EXPECT_THAT(outcomes(table, {.column = "Tuesday"}), ElementsAre(second_puzzle));
    EXPECT_THAT(outcomes(filled_in("$1,$2\n"), {.column = "2"}), ElementsAre(second_puzzle));
    EXPECT_THAT(outcomes(table, {.column = "friday"}),
                ElementsAre("fault: there is no column 'friday'; the table has 'monday', 'tuesday'"));
}

TEST(Tables, AnIndexWithNoNameComesBeforeALabel) {
    for (const std::string index : {"", "\"\"", "Unnamed: 0"})
        expect_first_record(index + ",quizzes,solutions,source\n7,$1,$S,web\n");
    expect_first_record(",puzzle,solution\n7,$1,$S\n");
    expect_first_record(",id,puzzle,solution\n0,7,$1,$S\n");
    expect_first_record("| name | puzzle | solution |\n|---|---|---|\n| 7 | $1 | $S |\n");
}

TEST(Documents, ASecondSolutionThatDiffersIsReported) {
    const std::string wrong = "39" + first_solution.substr(2);
    for (const std::string pattern :
         {"quizzes,solutions,prediction\n$1,$S,%\n", "puzzle,solution,Prediction 2\n$1,$S,%\n",
          "puzzle,answer,output\n$1,$S,%\n", "puzzle,mine,solution\n$1,%,$S\n",
          R"({"puzzle": "$1", "solution": "$S", "prediction": "%"})",
          R"({"puzzle": "$1", "mine": "%", "solution": @S})", R"(<game data="$1" solution="$S" answer="%"/>)"}) {
        SCOPED_TRACE(pattern);
        EXPECT_EQ(parse_record(filled_in(replaced(pattern, "%", "$S"))).stated_solution_error, "");
        const Record record = parse_record(filled_in(replaced(pattern, "%", wrong)));
        EXPECT_THAT(record.stated_solution_error, HasSubstr("holds a second solution"));
        EXPECT_EQ(record.stated_solution, puzzle_from(first_solution).givens);
    }
    for (const std::string pattern :
         {"quiz,solution,guess\n$1,$S,%\n", R"({"quiz": "$1", "solution": "$S", "guess": "%"})"}) {
        const Record record = parse_record(filled_in(replaced(pattern, "%", wrong)), {.column = "quiz,guess"});
        EXPECT_EQ(record.stated_solution, puzzle_from(wrong).givens) << pattern;
        EXPECT_EQ(record.stated_solution_error, "") << pattern;
    }
}

TEST(Tables, ASecondSolutionIsSeenBeyondTheFirstRows) {
    std::string table = "puzzle,solution,prediction,predicted time\n";
    for (int row = 0; row < 20; ++row) table += "$1,$S,,12\n";
    const std::vector<Record> records = parse_records(filled_in(table + "$1,$S,$2,12\n"));
    EXPECT_EQ(records.front().stated_solution_error, "");
    EXPECT_THAT(records.back().stated_solution_error, StartsWith("'prediction' holds a second solution"));
}

TEST(Tables, AGridInAnIdIsNoRecord) {
    Record record = parse_record(first_puzzle);
    for (const std::string pattern : {"x\n$2", "$2\n$3", "x\r$2", "a,$2\nb,$3", "x\n%"}) {
        record.id = filled_in(replaced(pattern, "%", rows_of(second_puzzle) + "y"));
        std::string text;
        Writer writer(Form::csv);
        writer.begin(text);
        writer.append(text, record);
        EXPECT_THAT(outcomes(text), ElementsAre(first_puzzle)) << text;
    }
    EXPECT_EQ(parse_record(filled_in("id,puzzle\n\"x\n$2\",$1\n")).id, "x\n" + second_puzzle);
}

TEST(Tables, LargePuzzlesOutlastAChunk) {
    std::vector<Puzzle> puzzles;
    std::string table = "id,puzzle\n";
    for (int row = 0; row < 257; ++row) {
        puzzles.push_back(random_puzzle(Geometry(3, 4), 80, row));
        table += fmt::format("{},{}\n", row, Symbols::characters("123456789ABC").line(puzzles.back().givens));
    }
    const std::vector<Record> records = parse_records(table);
    EXPECT_TRUE(std::ranges::equal(records, puzzles, {}, &Record::puzzle));
}

TEST(Tables, ABadRowHidesNoNeighbour) {
    EXPECT_THAT(outcomes(filled_in("id,puzzle,solution\n0,,$S\n\"open,$1,\n#2,$2,\n3\n4,soon,\n5\",$3,\n")),
                ElementsAre("line 2: field 2: the puzzle is missing", first_puzzle, second_puzzle,
                            StartsWith("line 5: the row has 1 field"), "line 6: field 2: 'soon' is not a puzzle",
                            third_puzzle));
}

TEST(Tables, LinesAreCountedThroughQuotedLineEnds) {
    EXPECT_THAT(outcomes(filled_in("name,puzzle\n\"a\nb\nc\",$1\nd,123\n")),
                ElementsAre(first_puzzle, StartsWith("line 5: ")));
}

TEST(Tables, ABadSolutionLeavesThePuzzleGood) {
    const Record record = parse_record(filled_in("puzzle,solution\n$1,$S5\n"));
    EXPECT_EQ(record.stated_solution, std::nullopt);
    EXPECT_THAT(record.stated_solution_error, HasSubstr("82 cells"));
}

TEST(Json, PuzzlesAreFoundByNameOrByContent) {
    for (const std::string pattern :
         {R"({"id": 7, "puzzle": "$1", "solution": "$S"})",
          R"({"Solution": @S, "Board": @1, "name": "7", "tags": ["a", "b"]})",
          R"({"id": 7, "a": {"grids": [{"id": 7, "value": @1, "solution": @S}], "count": 1}})",
          R"({"id": 7, "puzzle": 12, "grid": "$1", "state": "$2", "answer": "$S", "created": "1608854400000"})",
          R"({"id": 7, "before": "$1", "after": "$S"})",
          "// saved\n{\"title\": \"Pack\",\n\"puzzles\": [{\"id\": 7, \"puzzle\": \"$1\", \"solution\": \"$S\"}]}",
          R"({"7": {"puzzle": "$1", "solution": "$S"}})", R"({"id": 7, "puzzle": $1, "solution": $S})"}) {
        expect_first_record(pattern);
    }
}

TEST(Json, AGridMayBeRowsOfTextOrOfAnyKindOfValue) {
    const std::string rows = "[\"" + replaced(rows_of(first_puzzle).substr(0, 89), "\n", "\",\n\"") + "\"]";
    const std::string nested = nested_array(first_puzzle);
    for (const std::string& json :
         {rows, replaced(nested, "0", "\"\""), replaced(nested, "0", "\".\""), replaced(nested, "0", "0.0"),
          replaced(nested, "0", "-1"), "{\"puzzle\": \"" + replaced(rows_of(first_puzzle), "\n", "\\n") + "\"}"}) {
        EXPECT_THAT(outcomes(json), ElementsAre(first_puzzle)) << json;
    }
}

TEST(Json, SixteenCellsAreARowOrAPuzzle) {
    const std::string large =
        Symbols::characters("123456789ABCDEFG").line(random_puzzle(Geometry(4, 4), 150, 1).givens);
    std::string rows;
    std::string small;
    for (std::size_t row = 0; row < 16; ++row) {
        rows += fmt::format(",\"{}\"", large.substr(16 * row, 16));
        small += ",\"1040000000000201\"";
    }
    EXPECT_EQ(outcomes(fmt::format("[{}]", rows.substr(1))), outcomes(large));
    EXPECT_EQ(outcomes(fmt::format("[{}]", small.substr(1))), Texts(16, "1040000000000201"));
}

TEST(Json, ABoxKeySettlesTheShapeOfARecordOrAPack) {
    const Puzzle tall = random_puzzle(Geometry(3, 2), 20, 1);
    const std::string cells = to_string(tall.givens);
    for (const std::string pattern : {R"({"puzzles": [{"puzzle": "@"}], "box": "3x2"})",
                                      R"({"box": "2x3", "puzzles": [{"puzzle": "@", "box": "3x2"}]})"}) {
        EXPECT_THAT(outcomes(replaced(pattern, "@", cells)), ElementsAre(describe(tall)));
    }
}

TEST(Json, ABadItemHidesNoNeighbour) {
    EXPECT_THAT(outcomes(filled_in("[\n\"soon\",\n\"$1\",\nnull,\n{\"id\": 3},\n@2,\n" +
                                   replaced(nested_array(third_puzzle), "[6,3,", "[3,") + "\n]")),
                ElementsAre("line 2: 'soon' is not a puzzle", first_puzzle, StartsWith("line 4: "),
                            StartsWith("line 5: "), second_puzzle, "line 7: row 5 has 8 cells where 9 are needed"));
    EXPECT_THAT(outcomes(filled_in("{\"puzzle\": \"12\n{\"puzzle\": \"$1\"}\n{}\noops\n\n{\"puzzle\": \"$2\"}")),
                ElementsAre(StartsWith("line 1: "), first_puzzle, StartsWith("line 3: "), StartsWith("line 4: "),
                            second_puzzle));
}

TEST(Json, DocumentsMayFollowEachOther) {
    EXPECT_THAT(outcomes(filled_in("{\n\"puzzle\": \"$1\"\n}\n{\n\"puzzle\": \"$2\"\n}\nand so on")),
                ElementsAre(first_puzzle, second_puzzle, "fault: there is text after the end of the JSON"));
}

TEST(Xml, PuzzlesAreAttributesOrElements) {
    expect_first_record(R"(<set><sudoku id="7" givens="$1" solution="$S"/></set>)");
    EXPECT_THAT(
        outcomes(filled_in(
            "<a>\n<name>caf\xe9</name><puzzle>\n$1\n</puzzle>\n<game/>\n<game data='12'/><game data='$2'/></a>")),
        ElementsAre(first_puzzle, "line 5: the puzzle is missing", StartsWith("line 6: "), second_puzzle));
}

TEST(Xml, ASavedGameGivesOnlyItsGivens) {
    std::string cells;
    for (const char cell : first_puzzle) cells += cell == '0' ? "5|-|1|" : fmt::format("{}|-|0|", cell);
    EXPECT_THAT(outcomes("<opensudoku><game data='version: 1&#10;" + cells + "'/></opensudoku>"),
                ElementsAre(first_puzzle));
}

TEST(Xml, ASavedGameMayHaveMoreFieldsOrEmptyOnes) {
    for (const std::string notes : {"0||", "||", "0|0|0|", "|"}) {
        std::string cells;
        for (const char cell : first_puzzle)
            cells += fmt::format("{}|{}{}|", cell == '0' ? '5' : cell, notes, cell == '0' ? 1 : 0);
        const auto saved = [](const std::string& data) {
            return outcomes("<opensudoku version='3'><game cells_data='version: 4&#10;" + data + "'/></opensudoku>");
        };
        EXPECT_THAT(saved(cells), ElementsAre(first_puzzle)) << notes;
        EXPECT_THAT(saved("0|" + cells), ElementsAre(HasSubstr("82 cells"))) << notes;
        EXPECT_THAT(saved(cells.substr(2)), ElementsAre(HasSubstr("80 cells"))) << notes;
    }
}

TEST(Xml, TheDeclaredEncodingIsUsed) {
    const auto declared = [](std::string_view encoding, std::string_view id) {
        return fmt::format("<?xml version='1.0' encoding = '{}'?><game id='{}' data='{}'/>", encoding, id,
                           first_puzzle);
    };
    EXPECT_EQ(parse_record(declared("windows-1251", "\xc4\xe0")).id, "Да");
    EXPECT_EQ(parse_record(declared("ISO-8859-2", "\xb3")).id, "ł");
    EXPECT_EQ(parse_record(declared("Shift_JIS", "\x90\x94\x93\xc6")).id, "数独");
    EXPECT_EQ(parse_record(declared("ISO-8859-1", "\xc3\xa9\x80")).id, "Ã©€");
    EXPECT_EQ(parse_record(declared("utf-16", "é")).id, "é");
    EXPECT_THAT(outcomes(declared("runes", "")), ElementsAre("fault: there is no encoding 'runes'"));
}

TEST(Documents, AVariantIsReadOrRefusedByItsName) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"with diagonal with anti-king", R"([{"puzzle": "$2", "variant": "X, anti-king"}, {"puzzle": "$1"}])"},
        {"of the diagonal variant", R"([{"puzzle": "$2", "variant": "diagonal, wobbly"}, {"puzzle": "$1"}])"},
        {"with diagonal", R"([{"puzzle": "$2", "variant": "Sudoku X"}, {"variant": "classic", "puzzle": "$1"}])"},
        {"diagonal", R"({"diagonal": ["$2"], "classic": ["$1"]})"},
        {"with rising-diagonal",
         R"([{"grid": @2, "diagonal+": true}, {"grid": @1, "diagonal": false, "symmetry": {"type": "diagonal"}}])"},
        {"killer", R"([{"cages": [{"sum": 3, "cells": [[0, 0], [0, 1]]}], "grid": @2}, {"cages": [], "grid": @1}])"},
        {"killer", R"([{"cages": [[3, [0, 1]], [4, [2, 3]]]}, {"level": "killer", "name": "Killer", "grid": @1}])"},
        {"anti-knight", R"([{"grid": @2, "rules": {"antiKnight": true}}, {"grid": @1, "rules": ["classic"]}])"},
        {"thermometer", R"([{"grid": @2, "constraints": [{"type": "thermo", "cells": [1, 2]}]}, {"grid": @1}])"},
        {"kropki",
         R"([{"grid": @2, "ratio": [{"cells": ["R1C1", "R1C2"]}]}, {"grid": @1, "ratio": 0.3, "regions": "3x3"}])"},
        {"windoku", R"([{"title": "Hyper Sudoku 3", "puzzle": "$2"}, {"title": "Butterfly", "puzzle": "$1"}])"},
        {"jigsaw", R"([{"puzzle": "$2", "regions": "$S"}, {"puzzle": "$1", "regions": "%"}])"},
        {"diagonal", "puzzle,type\n$2,diagonal\n$1,easy\n"},
        {"jigsaw", "id\tgivens\tregions\n1\t$2\t$S\n2\t$1\t-\n"},
        {"diagonal", "<set><game variant='x' data='$2'/><game data='$1'/></set>"},
        {"diagonal",
         "<set><game><puzzle><graph specific-type='XSudoku'/><values>$2</values></puzzle></game><game "
         "data='$1'/></set>"},
        {"killer",
         "<set><sudoku><grid>$2</grid><cages><cage sum='3'/></cages></sudoku><sudoku><grid>$1</grid></sudoku></set>"},
        {"killer", "<set><puzzle type='killer'/><puzzle>$1</puzzle></set>"},
        {"windoku",
         "<set><folder name='Hyper Sudoku'><game data='$2'/></folder><folder><game data='$1'/></folder></set>"}};
    std::string boxes;
    for (int cell = 0; cell < 81; ++cell) boxes += std::to_string(cell / 27 * 3 + cell % 9 / 3);
    for (const auto& [variant, pattern] : cases) {
        EXPECT_THAT(outcomes(filled_in(replaced(pattern, "%", boxes))), ElementsAre(HasSubstr(variant), first_puzzle))
            << pattern;
    }
    EXPECT_THAT(outcomes(filled_in(R"({"type": "killer", "puzzles": [{"grid": "$1"}, {"gr)")),
                ElementsAre(HasSubstr("killer"), HasSubstr("ends inside")));
}

TEST(Documents, NoTruncationIsASuccess) {
    for (const std::string pattern : {"{\"puzzles\": [\n{\"puzzle\": \"$1\"},\n{\"puzzle\": @2}]}", "[@1,\n@2]",
                                      "<opensudoku><game data='$1'/>\n<game data='$2'/></opensudoku>"}) {
        const std::string text = filled_in(pattern);
        for (std::size_t length = 1; length < text.size(); ++length) {
            const Texts found = outcomes(text.substr(0, length));
            EXPECT_THAT(found.back(), HasSubstr(": ")) << text.substr(0, length);
            if (length > text.rfind('\n')) {
                EXPECT_EQ(found.front(), first_puzzle) << text.substr(0, length);
            }
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
