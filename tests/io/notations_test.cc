// Other programs' ways to write a puzzle, and records at the top of a file that cannot be read.
#include <fmt/core.h>

#include "reading.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string short_code(const std::string& cells) {
    constexpr std::string_view numerals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    std::string code;
    for (std::size_t place = 0; place < cells.size();) {
        std::size_t number = cells[place++] - '0';
        for (; number < 50 && place < cells.size() && cells[place] == '0'; ++place) number += 10;
        code += numerals[number];
    }
    return code;
}

/// Each given of a 9x9, with its row, column and digit put into `pattern`.
std::string listed(const std::string& cells, std::string_view pattern, int origin = 1) {
    std::string text;
    for (int cell = 0; cell < 81; ++cell) {
        if (cells[cell] != '0')
            text += fmt::format(fmt::runtime(pattern), cell / 9 + origin, cell % 9 + origin, cells[cell]);
    }
    return text;
}

/// The rows of a 9x9, with `between` between their cells, each put into `pattern`.
std::string each_row(const std::string& cells, const std::string& pattern, std::string_view between = "") {
    std::string text;
    for (std::size_t start = 0; start < 81; start += 9) {
        std::string row;
        for (const char cell : cells.substr(start, 9)) row.append(row.empty() ? "" : between) += cell;
        text += replaced(pattern, "@", row);
    }
    return text;
}

void expect_read_anywhere(const std::string& line) {
    EXPECT_THAT(outcomes(line), ElementsAre(first_puzzle)) << line;
    EXPECT_THAT(outcomes(line + "\n" + second_puzzle + "\n" + line),
                ElementsAre(first_puzzle, second_puzzle, first_puzzle))
        << line;
    EXPECT_THAT(outcomes(line + "\n\n" + rows_of(second_puzzle)), ElementsAre(first_puzzle, second_puzzle)) << line;
    EXPECT_THAT(outcomes("id,puzzle\n1,\"" + line + "\"\n"), ElementsAre(first_puzzle)) << line;
}

TEST(Notations, AShortLinkIsRead) {
    for (const std::string pattern : {"https://sudokuexchange.com/play/?s=@", "https://example.org/?d=2&s=@&t=1"})
        expect_read_anywhere(replaced(pattern, "@", short_code(first_puzzle)));
    EXPECT_THAT(outcomes("https://sudokuexchange.com/play/?s=" + short_code(first_puzzle) + "5"),
                ElementsAre(HasSubstr("82 cells where 81")));
}

TEST(Notations, AHoDoKuPositionGivesItsGivens) {
    std::string played;
    for (std::size_t cell = 0; cell < 81; ++cell) {
        if (first_puzzle[cell] != '0') {
            played += first_puzzle[cell];
        } else {
            played += cell % 3 == 0 ? std::string{'+', first_solution[cell]} : ".";
        }
    }
    const std::string deleted = listed(third_puzzle, "{2}{0}{1} ") + "111 112 113 114 115";
    for (const std::string& cells : {played, replaced(first_puzzle, "0", ".")}) {
        for (const std::string& pattern : {std::string(":0000:x:@:::"), ":0901-1:25:@:" + deleted + ":213::"})
            expect_read_anywhere(replaced(pattern, "@", cells));
    }
    EXPECT_THAT(outcomes(":0000:x:" + played.substr(1) + ":::"), ElementsAre(HasSubstr("80 cells where 81")));
}

TEST(Notations, RowsMayHaveFullStopsBetweenThem) {
    const std::string line = each_row(first_puzzle, "@.", ",");
    expect_read_anywhere(line);
    expect_read_anywhere(line.substr(0, line.size() - 1));
    EXPECT_EQ(parse_record("Monday " + line).id, "Monday");
}

TEST(Notations, GivensMayBeListed) {
    for (const int origin : {0, 1}) {
        for (const std::string pattern :
             {"{} {} {}\n", "{},{},{}\n", "{}\t{}\t{}\n", "({}, {}, {}),\n", "r{}c{}={}\n"}) {
            const std::string text =
                listed(first_puzzle, pattern, origin) + "\n" + listed(second_puzzle, pattern, origin);
            for (const std::string top : {"", "row,column,digit\n", "26\n"})
                EXPECT_THAT(outcomes(top + text), ElementsAre(first_puzzle, second_puzzle)) << top << text;
        }
    }
    expect_read_anywhere(listed(first_puzzle, "({},{},{}) "));
    expect_read_anywhere(listed(first_puzzle, "R{}C{}={}, "));
    const std::string list = listed(first_puzzle, "{} {} {}\n");
    EXPECT_THAT(outcomes(replaced(list, "2 7 7", "2 7")),
                ElementsAre("line 6: '2 7' is not a row, a column and a digit"));
    EXPECT_THAT(outcomes(replaced(list, "1 2 3", "1 2")),
                ElementsAre("line 2: '1 2' is not a row, a column and a digit"));
    EXPECT_THAT(outcomes(replaced(std::string(2000, '@'), "@", "1 1 8\n")), ElementsAre(HasSubstr("more givens than")));
    EXPECT_THAT(outcomes(list + "1 1 8\n"), ElementsAre(HasSubstr("given twice")));
}

TEST(Notations, RowsMayBeAYamlList) {
    for (const std::string pattern : {"  - @\n", "- \"@\"\n", "    - '@'\n"}) {
        for (const std::string blank : {".", "0"}) {
            for (const std::string between : {"", " ", ","}) {
                const std::string text =
                    "title: Monday\npuzzle:\n" + each_row(replaced(third_puzzle, "0", blank), pattern, between);
                EXPECT_THAT(outcomes(text), ElementsAre(third_puzzle)) << text;
            }
        }
    }
}

TEST(Notations, ANoteMayFollowTheLastRow) {
    for (const std::string note : {" [hard]", "  (very hard)", " hard", "   rated 7.2 by Ann", "\t-- Monday"}) {
        for (const std::string between : {"", " ", ","}) {
            std::string text = each_row(first_puzzle, "@\n", between);
            text.insert(text.size() - 1, note);
            EXPECT_THAT(outcomes(text + "\n" + text), ElementsAre(first_puzzle, first_puzzle)) << text;
        }
    }
}

TEST(Notations, APlusMayBeAnEmptyCell) {
    const std::string cells = replaced(third_puzzle, "0", "+");
    for (const std::string& text : {cells, rows_of(cells), each_row(cells, "@\n", ","), each_row(cells, "@\n", " ")})
        EXPECT_THAT(outcomes(text), ElementsAre(third_puzzle)) << text;
    EXPECT_THAT(outcomes("+" + replaced(first_puzzle, "0", "x").substr(1)),
                ElementsAre(HasSubstr("'+' is not a digit")));
}

TEST(TopOfAFile, ARecordThatCannotBeReadIsInvalidInItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"https://example.org/play?p=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQ", "@"},
        {"https://example.org/play?p=broken", "https://example.org/play?p=@"},
        {"N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzK", "@"},
        {"5=3=~~7~~~~6~~1=9=5~~~~9=8~~~~6~8~~~6~~~3", "@"},
        {"1,lost", "2,@"},
        {"1,lost", "2,\"@\""}};
    for (const auto& [unread, pattern] : cases) {
        const std::string text = unread + "\n" + replaced(pattern, "@", first_puzzle);
        for (const std::string title : {"", "Club night\n"})
            EXPECT_THAT(outcomes(title + text), ElementsAre(StartsWith("line "), first_puzzle)) << title << text;
    }
}

TEST(TopOfAFile, ATitleIsStillPassedOver) {
    for (const std::string title :
         {"https://example.org/puzzles/the-hardest-of-2024.html", "puzzles_2024-03-01_hard_set.txt",
          "Checksum: 9f86d081884c7d659a2feaa0c55ad015", "3 puzzles", "==== Week 1 ===="}) {
        EXPECT_THAT(outcomes(title + "\n" + first_puzzle), ElementsAre(first_puzzle)) << title;
    }
}

}  // namespace
}  // namespace quadrille::tests
