// Files whose records are all written alike are read by a template, and must come out as the general reader has them.
#include <fmt/core.h>

#include <functional>

#include "base/random.h"
#include "io/chunk_reader.h"
#include "reading.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

struct AlikeLayout {
    std::string name;
    std::string head;
    /// `@` stands for a cell of the puzzle, `$` for one of its solution, `%` for its number and `~` for a word.
    std::string record;
    std::string between;
    std::string tail{};
    char blank = '.';
};

std::ostream& operator<<(std::ostream& stream, const AlikeLayout& layout) { return stream << layout.name; }

std::string times(int count, const std::string& text, const std::string& between = "") {
    return count == 1 ? text : text + between + times(count - 1, text, between);
}

std::vector<AlikeLayout> alike_layouts() {
    const std::string line = times(81, "@");
    const std::string rule = "+-------+-------+-------+\n";
    const std::string rows = "[" + times(9, "[" + times(9, "@", ", ") + "]", ", ") + "]";
    const std::string object =
        R"({"id":%,"puzzle":")" + line + R"(","solution":")" + times(81, "$") + R"(","level":"~","score":%.5})";
    return {
        {"bordered", "", times(3, rule + times(3, "| @ @ @ | @ @ @ | @ @ @ |\n")) + rule, "\n"},
        {"titled", "# a comment\n", "Grid %\n" + times(9, times(9, "@") + "\n"), "", "", '0'},
        {"commented", "", "# No. %\n" + times(3, times(3, "@@@|@@@|@@@\n"), "-----------\n"), "\n"},
        {"sheet", "", times(9, times(9, "@", ",") + "\n"), "\n", "", '0'},
        {"gapless", "", times(9, times(9, "@", " ") + "\n"), "", "", '0'},
        {"json_lines", "", object + "\n", ""},
        {"json_lines_named", "", R"({"name": "Puzzle %", "grid": )" + rows + "}\n", "", "", '0'},
        {"json_lines_hashed", "", R"({"id": "~", "quiz": ")" + line + "\"}\n", "", "", '0'},
        {"json_rows", "[", rows, ",\n", "]\n", '0'},
        {"json_one_line", "[", "[" + times(81, "@", ",") + "]", ",", "]", '0'},
        {"json_strings", "[\n", "\"" + line + "\"", ",\n", "\n]"},
        {"json_wrapped", "{\n\"version\":1,\n\"puzzles\":[\n", object, ",\n", "\n]\n}\n"},
        {"json_indented", "[\n",
         " {\n  \"id\": %,\n  \"board\": [\n" + times(9, "   \"@@@@@@@@@\"", ",\n") + "\n  ]\n }", ",\n", "\n]\n"},
    };
}

/// Puzzles from nearly empty to nearly full.
std::string write_alike(const AlikeLayout& layout, std::size_t number) {
    static const Grid solution = random_solution({}, 1);
    base::Random random(number);
    const int given = number == 30 || number == 465 ? 95 : 15 + random.below(50);
    std::string text;
    Cell puzzle_cell = 0;
    Cell solution_cell = 0;
    for (const char byte : layout.record) {
        if (byte == '@') {
            const Digit digit = solution[puzzle_cell++];
            text += random.below(100) < given ? static_cast<char>('0' + digit) : layout.blank;
        } else if (byte == '$') {
            text += static_cast<char>('0' + solution[solution_cell++]);
        } else {
            text += byte == '%' ? std::to_string(number)
                                : std::string(byte == '~' ? 1 + number % 12 : 1, byte == '~' ? 'k' : byte);
        }
    }
    return text;
}

std::string summary_of(const Record& record, std::uint64_t lines_above = 0) {
    return fmt::format("line {} '{}' {} {}", record.line + lines_above, record.id,
                       record.is_valid() ? describe(record.puzzle) : record.error,
                       record.stated_solution ? to_string(*record.stated_solution) : record.stated_solution_error);
}

class AlikeRecords : public testing::TestWithParam<AlikeLayout> {
protected:
    static constexpr std::size_t count = 480;
    /// So few that no template is learned from them.
    static constexpr std::size_t few = 3;
    using Change = std::function<void(std::size_t number, std::string& text)>;

    static std::string file_of(std::size_t first, std::size_t end, const Change& change = {}) {
        std::string text = GetParam().head;
        for (std::size_t number = first; number < end; ++number) {
            std::string record = write_alike(GetParam(), number);
            if (change) change(number, record);
            text += (number > first ? GetParam().between : "") + record;
        }
        return text + GetParam().tail;
    }

    static Texts read_few_at_a_time(const Change& change = {}) {
        const auto height =
            static_cast<std::uint64_t>(std::ranges::count(GetParam().record + GetParam().between, '\n'));
        Texts summaries;
        for (std::size_t first = 0; first < count; first += few) {
            for (const Record& record : parse_records(file_of(first, first + few, change)))
                summaries.push_back(summary_of(record, first * height));
        }
        return summaries;
    }

    /// Counts the records that could also be had without making any.
    Texts read_whole(const std::string& text, std::size_t wanted) {
        io::ChunkReader reader = io::ChunkReader::from_text(text, "", {});
        Texts summaries;
        std::vector<Record> records;
        std::vector<io::ClassicCells> grids;
        classic_ = 0;
        for (io::Chunk chunk; reader.next(chunk, wanted);) {
            chunk.parse(records);
            for (const Record& record : records) summaries.push_back(summary_of(record));
            if (!chunk.parse_classic(grids)) continue;
            classic_ += grids.size();
            EXPECT_TRUE(std::ranges::equal(grids, records, [](const io::ClassicCells& cells, const Record& record) {
                return record.is_valid() && std::ranges::equal(cells, record.puzzle.givens.digits());
            }));
        }
        return summaries;
    }

    std::size_t classic_ = 0;
};

TEST_P(AlikeRecords, AreReadAsTheyAreAFewAtATime) {
    const Texts expected = read_few_at_a_time();
    ASSERT_EQ(expected.size(), count);
    for (const std::size_t wanted : {1, 30}) EXPECT_EQ(read_whole(file_of(0, count), wanted), expected) << wanted;
    // A document on one line is not cut at all.
    EXPECT_TRUE(GetParam().name == "json_one_line" || classic_ > count / 3) << classic_;
}

TEST_P(AlikeRecords, ADamagedOneSpoilsNoOther) {
    const Change damage = [](std::size_t number, std::string& text) {
        if (number != 341 && number != 344 && number != 478) return;
        text[text.find(GetParam().blank, text.size() / 4)] = GetParam().blank == '.' ? '!' : '9';
        if (number == 344 && GetParam().blank == '0') text.insert(text.find('0', text.size() / 4), "1");
    };
    EXPECT_EQ(read_whole(file_of(0, count, damage), 100), read_few_at_a_time(damage));
}

INSTANTIATE_TEST_SUITE_P(Templates, AlikeRecords, testing::ValuesIn(alike_layouts()),
                         testing::PrintToStringParamName());

TEST(Templates, ARowTooFewOrTooManySpoilsOnlyItsOwnGrid) {
    const std::string grid = rows_of(first_puzzle);
    // A template is learned after the first few grids, so the damage is tried all round that point.
    for (int above = 3; above < 14; ++above) {
        for (const std::string& damaged : {grid.substr(10), grid.substr(50), grid + grid.substr(80)}) {
            Texts read = outcomes(times(above, grid, "\n") + "\n" + damaged + "\n" + times(24, grid, "\n"));
            EXPECT_THAT(read.at(above), testing::HasSubstr(": the grid that starts here has"));
            read.erase(read.begin() + above);
            EXPECT_EQ(read, Texts(above + 24, first_puzzle)) << above;
        }
    }
}

bool is_not_classic(const Record& record) { return !record.is_valid() || record.puzzle.is_variant(); }

std::string json_list_of(std::size_t count) {
    return times(static_cast<int>(count), R"({"puzzle":")" + first_puzzle + "\"}", ",\n");
}

TEST(Templates, WhatFollowsALongJsonListStillBearsOnIt) {
    const std::vector<Record> records =
        parse_records("{\n\"puzzles\":[" + json_list_of(500) + R"(],"variant":"diagonal"})");
    EXPECT_EQ(std::ranges::count_if(records, is_not_classic), 500);
}

TEST(Templates, ALongJsonListThatIsCutOffKeepsItsPuzzles) {
    const Texts read = outcomes("[" + json_list_of(500) + ",\n{\"puzzle\":\"12");
    EXPECT_EQ(read.size(), 501);
    EXPECT_EQ(read.back(), "line 501: the JSON ends inside puzzle 501");
}

TEST(Templates, EachOfSeveralLongJsonListsKeepsItsLines) {
    const std::string list = json_list_of(400);
    const std::string document =
        "{ \"easy\":[" + list + "],\n\"solutions\":[" + list + "],\n\"hard\":[" + list + "]}\n";
    for (const std::string& text : {document, "[" + list + "]\n\n[" + list + "]\n"}) {
        const std::vector<Record> records = parse_records(text);
        ASSERT_EQ(records.size(), 800);
        EXPECT_EQ(records[399].line, 400);
        EXPECT_EQ(records[799].line, text == document ? 1200 : 801);
    }
}

TEST(Templates, RulesAboveOrBelowOneGridOfManyAreKept) {
    const std::string grid = rows_of(first_puzzle);
    const std::string many = times(100, grid, "\n");
    const std::vector<Record> records =
        parse_records(many + "variant: diagonal\n\n" + many + "\nAnti-knight Sudoku\n" + many);
    ASSERT_EQ(records.size(), 300);
    for (std::size_t index = 0; index < records.size(); ++index)
        EXPECT_EQ(is_not_classic(records[index]), index == 99 || index >= 200) << index;
}

}  // namespace
}  // namespace quadrille::tests
