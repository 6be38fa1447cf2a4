#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "printed.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using pack::parse_page_size;
using testing::AllOf;
using testing::HasSubstr;

std::string filled_symbols(const pack::Pack& book, const Grid& grid) {
    std::string symbols = without_spaces(book.symbols.line(grid));
    std::erase(symbols, '.');
    return symbols;
}

struct Layout {
    std::string name;
    int side = 9;
    pack::PageOptions options;
};

std::ostream& operator<<(std::ostream& stream, const Layout& layout) { return stream << layout.name; }

class EveryLayout : public testing::TestWithParam<Layout> {};

TEST_P(EveryLayout, PrintsEachGridAndPointsToItsSolution) {
    const Layout& layout = GetParam();
    const Geometry geometry = Geometry::with_side(layout.side);
    const pack::Pack book = layout.side == 9 ? sample_pack("easy=4,hard=3", geometry) : filler_pack(3, geometry);
    const Printed printed(book, layout.options);

    for (const pack::Entry& entry : book.entries) {
        const std::string label = fmt::format("Puzzle{}", entry.number);
        const std::string caption =
            label + (entry.grading ? (entry.grade() == Grade::easy ? "Easy" : "Hard") : "Solution");
        int page = 4;
        while (without_spaces(printed.text(page)).find(caption) == std::string::npos) ++page;
        const std::string page_text = without_spaces(printed.text(page));
        const std::string tile = page_text.substr(page_text.find(caption));
        const std::size_t digits = tile.find(filled_symbols(book, entry.puzzle));
        ASSERT_LT(digits, 60) << label << " in " << tile;
        const int target =
            std::stoi(tile.substr(0, digits).substr(tile.find_first_of("0123456789", tile.find("Solution"))));
        EXPECT_THAT(without_spaces(printed.text(target)), HasSubstr(label + filled_symbols(book, entry.solution)));
        EXPECT_THAT(printed.text(target), testing::EndsWith(fmt::format("\n{}\n", target)));
    }
}

TEST_P(EveryLayout, HasThePageSizeAndNothingInTheMargins) {
    const Layout& layout = GetParam();
    pack::Pack book = layout.side == 9 ? sample_pack("medium=2") : filler_pack(2, Geometry::with_side(layout.side));
    book.titles = {"A Title Long Enough That It Must Wrap, and Be Cut Short in a Running Head: Supercalifragilistic",
                   "With a subtitle", "And an author"};
    const Printed printed(book, layout.options);
    const auto [width, height] = layout.options.page;

    const std::string info = printed.run({"pdfinfo"});
    const std::string size = info.substr(info.find("Page size:"));
    EXPECT_NEAR(numbers_after(size, ":").front(), width, 0.01);
    EXPECT_NEAR(numbers_after(size, " x").front(), height, 0.01);
    for (const Bounds& ink : printed.ink(1, printed.page_count())) {
        EXPECT_GE(std::min({ink.left, ink.top, width - ink.right, height - ink.bottom}), 0.3 * pack::inch);
        EXPECT_NEAR(ink.left, width - ink.right, 4) << "the margins are uneven";
    }
}

INSTANTIATE_TEST_SUITE_P(
    Book, EveryLayout,
    testing::Values(Layout{"A4", 9, {}}, Layout{"A5", 9, {.page = parse_page_size("a5"), .per_page = 6, .hints = true}},
                    Layout{"Letter", 9, {.page = parse_page_size("letter"), .per_page = 2, .large_print = true}},
                    Layout{"Trade", 9, {.page = parse_page_size("6x9in"), .hints = true, .large_print = true}},
                    Layout{"Landscape", 9, {.page = parse_page_size("297x210mm"), .per_page = 6}},
                    Layout{"Pocket", 4, {.page = parse_page_size("4x6in"), .per_page = 1}},
                    Layout{"Six", 6, {.page = parse_page_size("8x10in"), .per_page = 4}}, Layout{"Twelve", 12, {}},
                    Layout{"TwentyFive", 25, {.page = parse_page_size("a5")}}),
    testing::PrintToStringParamName());

TEST(Book, PutsEachGivenInTheMiddleOfItsCell) {
    const pack::Pack book = sample_pack("hard=1");
    const Grid& givens = book.entries.front().puzzle;
    const std::vector<PrintedWord> words = Printed(book, {.per_page = 1}).words(4);

    // The rule under the heading and a lone grid are both as wide as the text, and digits are the tallest words.
    const double left = std::ranges::find(words, "Hard", &PrintedWord::text)->bounds.left;
    const double pitch = (pack::PageSize().width - 2 * left) / 9;
    std::vector<PrintedWord> digits;
    std::ranges::copy_if(words, std::back_inserter(digits),
                         [&](const PrintedWord& word) { return word.bounds.bottom - word.bounds.top > 0.6 * pitch; });
    const double top = std::ranges::min(digits, {}, [](const PrintedWord& word) { return word.bounds.top; }).bounds.top;
    const auto first_row = static_cast<int>(to_string(givens).find_first_not_of('.') / 9);

    Grid read;
    for (const auto& [text, bounds] : digits) {
        const double column = ((bounds.left + bounds.right) / 2 - left) / pitch - 0.5;
        EXPECT_NEAR(column, std::round(column), 0.06);
        const int row = first_row + static_cast<int>(std::lround((bounds.top - top) / pitch));
        read[9 * row + static_cast<int>(std::lround(column))] = static_cast<Digit>(std::stoi(text));
    }
    EXPECT_EQ(read, givens);
}

TEST(Book, SetsJustTheGivensOfASolutionInTheHeavyWeight) {
    const pack::Pack book = sample_pack("easy=1");
    const std::string pdf = book::print_book({book, {}}).interior;
    const std::string xml =
        Printed(pdf).run({"pdftohtml", "-xml", "-stdout", "-nomerge", "-fontfullname", "-f", "5", "-l", "5"});
    std::vector<double> heavy_fonts;
    std::string heavy;
    for (const std::string& line : lines_of(xml)) {
        if (line.find("Lato-Black") != std::string::npos) heavy_fonts.push_back(numbers_after(line, "id=\"").front());
        if (!line.starts_with("<text") || std::ranges::count(heavy_fonts, numbers_after(line, "font=\"").front()) == 0)
            continue;
        std::ranges::copy_if(line.substr(line.find('>')), std::back_inserter(heavy),
                             [](char c) { return '1' <= c && c <= '9'; });
    }
    EXPECT_EQ(heavy, "1" + filled_symbols(book, book.entries.front().puzzle));
}

TEST(Book, ListsTheFirstPageOfEachSectionInTheContents) {
    const Printed printed(sample_pack("easy=5,medium=1,expert=3"), {.per_page = 2, .hints = true});
    const std::vector<std::string> lines = lines_of(printed.text(2));
    for (const std::string heading : {"How to play", "Easy", "Medium", "Expert", "Hints", "Solutions"}) {
        const auto line =
            std::ranges::find_if(lines, [&](const std::string& each) { return each.starts_with(heading); });
        ASSERT_NE(line, lines.end()) << heading;
        const int page = std::stoi(line->substr(line->rfind(' ')));
        EXPECT_THAT(printed.text(page), testing::StartsWith(heading));
        EXPECT_EQ(printed.page_with(heading, 3), page);
    }
}

TEST(Book, PointsToThePageOfEachHint) {
    const Printed printed(sample_pack("easy=12,hard=12"),
                          {.page = parse_page_size("a5"), .per_page = 1, .hints = true, .large_print = true});
    for (int number = 1; number <= 24; ++number) {
        const std::string& puzzle_page = printed.text(printed.page_with(fmt::format("Puzzle {} ", number)));
        const int page =
            std::stoi(puzzle_page.substr(puzzle_page.find_first_of("0123456789", puzzle_page.find("Hint"))));
        EXPECT_THAT(printed.text(page), AllOf(HasSubstr("Hints"), HasSubstr(fmt::format("\n{} ", number))));
    }
}

TEST(Book, ExplainsTheRulesForItsOwnGrid) {
    pack::Pack book = filler_pack(1, Geometry(3, 4));
    EXPECT_THAT(without_spaces(Printed(book, {}).text(3)), AllOf(HasSubstr("3×4box"), HasSubstr("numbers1to12")));
    book.symbols = Symbols::characters("123456789ABC");
    EXPECT_THAT(without_spaces(Printed(book, {}).text(3)), HasSubstr("symbols1to9andAtoC"));
}

TEST(Book, TellsApartPuzzlesOfOneKindWhoseUnseenRulesDiffer) {
    pack::Pack book = filler_pack(3);
    const Clue dot{"difference", {0, 1}};
    book.entries[0].rules = book.entries[2].rules = Rules({}, {dot});
    book.entries[1].rules = Rules({}, {dot, {"negative-difference"}});
    const auto tells_them_apart = testing::ContainsRegex("Puzzles1and3Digits[^.]*\\.Kropki·Puzzle2Digits[^.]*\\.Side");
    EXPECT_THAT(without_spaces(Printed(book, {}).text(3)), tells_them_apart);
    EXPECT_THAT(without_spaces(Printed(book, {.worksheet = true}).text(1)), tells_them_apart);
}

TEST(Book, KeepsTitlesAsText) {
    pack::Pack book = filler_pack(1);
    book.titles = {"Судоку (Ωμέγα) \\ <b>&", "Crème brûlée", ") /JS (x \\"};
    const Printed printed(book, {});
    const std::string info = printed.run({"pdfinfo"});
    EXPECT_THAT(info, AllOf(HasSubstr(book.titles.title + "\n"), HasSubstr(book.titles.author + "\n")));
    EXPECT_THAT(without_spaces(printed.text(1)), HasSubstr(without_spaces(book.titles.title + book.titles.subtitle)));
    for (const std::string& line : lines_of(printed.run({"pdffonts"}))) {
        EXPECT_THAT(line,
                    testing::AnyOf(testing::StartsWith("name"), testing::StartsWith("---"), HasSubstr("yes yes yes")));
    }
}

TEST(Book, HasAWorksheetFormWithNoFrontMatter) {
    const Printed printed(sample_pack("easy=3,medium=3"), {.per_page = 6, .worksheet = true, .solutions = false});
    ASSERT_EQ(printed.page_count(), 1);
    EXPECT_THAT(printed.text(1), AllOf(HasSubstr("Name"), HasSubstr("Puzzle 6"), testing::Not(HasSubstr("Solution"))));
}

TEST(Book, SaysWhatDoesNotFitAndWhatWould) {
    EXPECT_THAT(refusal(filler_pack(1, Geometry(5, 5)), {.per_page = 6}),
                AllOf(HasSubstr("6 25x25 puzzles do not fit"), HasSubstr("`per_page` 2")));
    EXPECT_THAT(refusal(filler_pack(1), {.page = parse_page_size("8x10in"), .per_page = 6, .large_print = true}),
                HasSubstr("large print needs type of at least 16 pt"));
    EXPECT_THAT(refusal(filler_pack(1), {.per_page = 3}), HasSubstr("1, 2, 4, 6"));
    EXPECT_THAT(refusal(filler_pack(1, Geometry(5, 5)), {.hints = true}), HasSubstr("up to 16x16"));
    pack::Pack book = filler_pack(1);
    book.titles.author = "数独";
    EXPECT_THAT(refusal(book, {}), HasSubstr("the author has the character '数' (U+6570)"));
}

TEST(Book, GivesTheSameBytesFromThreadsAtOnce) {
    const pack::Pack book = sample_pack("easy=2,expert=2");
    const auto bytes = [&](int threads) {
        return book::print_book({book, {.hints = true}}, {.threads = threads}).interior;
    };
    std::vector<std::string> copies(4);
    {
        std::vector<std::jthread> threads;
        threads.reserve(copies.size());
        for (std::string& copy : copies) threads.emplace_back([&] { copy = bytes(2); });
    }
    const std::string alone = bytes(1);
    EXPECT_EQ(std::ranges::count(copies, alone), 4);
    EXPECT_EQ(alone.find("CreationDate"), std::string::npos);
}

TEST(Candidates, ArePrintedInTheEmptyCellsAndMustBeLegible) {
    pack::Pack book = filler_pack(1, Geometry(2, 2));
    book.entries[0].puzzle = puzzle_from("12.43.1221434321").givens;
    const auto threes = [&](bool candidates) {
        return std::ranges::count(
            Printed(book, {.worksheet = true, .solutions = false, .candidates = candidates}).text(1), '3');
    };
    EXPECT_EQ(threes(true), threes(false) + 1);
    EXPECT_THAT(refusal(filler_pack(1), {.per_page = 2, .large_print = true, .candidates = true}),
                HasSubstr("the candidates would be"));
}

}  // namespace
}  // namespace quadrille::tests
