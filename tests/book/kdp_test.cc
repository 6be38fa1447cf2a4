#include "book/layout/kdp.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "printed.h"
#include "quadrille/error.h"

namespace quadrille::tests {
namespace {

using pack::inch;
using testing::HasSubstr;

pack::PageOptions kdp_options(std::string_view page, int per_page) {
    return {.page = pack::parse_page_size(page), .per_page = per_page, .kdp = true};
}

double smallest_type_of(const Printed& printed) {
    // Poppler rounds sizes to whole numbers, so they are asked for at three times their size.
    const std::string xml = printed.run({"pdftohtml", "-xml", "-stdout", "-zoom", "3"});
    return std::ranges::min(numbers_after(xml, " size=\"")) / 3;
}

TEST(Kdp, WidensTheGutterWithThePageCount) {
    for (const auto& [pages, inches] : {std::pair{24, 0.375},
                                        {150, 0.375},
                                        {151, 0.5},
                                        {300, 0.5},
                                        {301, 0.625},
                                        {500, 0.625},
                                        {501, 0.75},
                                        {700, 0.75},
                                        {701, 0.875},
                                        {828, 0.875}}) {
        EXPECT_EQ(book::kdp::gutter(pages), inches * inch) << pages;
    }
}

TEST(Kdp, MirrorsMarginsThatSuitTheBooksLength) {
    for (const auto& [count, gutter] : {std::pair{20, 0.375}, {680, 0.875}}) {
        const Printed printed(filler_pack(count, Geometry(2, 2)), kdp_options("5x8in", 1));
        EXPECT_EQ(printed.page_count() % 2, 0);
        const std::vector<Bounds> ink = printed.ink(5, 6);
        const double width = 5 * inch;
        EXPECT_GE(ink[0].left, gutter * inch);
        EXPECT_GT(ink[0].left, width - ink[0].right + 5);
        EXPECT_NEAR(ink[0].left, width - ink[1].right, 1.01);
        EXPECT_NEAR(ink[1].left, width - ink[0].right, 1.01);
        for (const Bounds& page : ink) {
            EXPECT_GE(std::min({page.left, page.top, width - page.right, 8 * inch - page.bottom}), 0.25 * inch);
        }
    }
}

TEST(Kdp, HasNoSmallTypeThinLinesOrBookmarks) {
    const pack::Pack book = filler_pack(72);
    const std::string pdf = book::print_book({book, kdp_options("5x8in", 6)}).interior;
    const Printed printed(pdf);
    EXPECT_GE(smallest_type_of(printed), 7);
    for (const int page : {1, 3, 4, 6, printed.page_count() - 1}) {
        const std::string number = std::to_string(page);
        const std::string postscript = printed.run({"pdftops", "-f", number, "-l", number}, {"-"});
        for (const std::string& line : lines_of(postscript.substr(postscript.find("%%Page:")))) {
            if (line.ends_with(" w")) {
                EXPECT_GE(std::stod(line), 0.75) << "page " << page;
            }
        }
    }
    for (const char* feature : {"/Outlines", "/Annots", "/Encrypt"})
        EXPECT_EQ(pdf.find(feature), std::string::npos) << feature;
    // Through poppler too, since newer versions of cairo may compress those names.
    const auto first_page_xml = [](const Printed& document) {
        return document.run({"pdftohtml", "-xml", "-stdout", "-i", "-l", "1"}, {});
    };
    EXPECT_THAT(first_page_xml(printed), testing::Not(HasSubstr("<outline>")));
    EXPECT_THAT(first_page_xml(Printed(filler_pack(1), {})), HasSubstr("<outline>"));
}

TEST(Kdp, NamesTheRuleThatABookWouldBreak) {
    EXPECT_THAT(refusal(filler_pack(4), kdp_options("6x9in", 1)), HasSubstr("at least 24 pages"));
    EXPECT_THAT(refusal(filler_pack(800), kdp_options("6x9in", 1)), HasSubstr("at most 828 pages"));
    EXPECT_THAT(refusal(filler_pack(600), kdp_options("letter", 1)), HasSubstr("at most 590 pages at 8.5x11"));
    EXPECT_THAT(refusal(filler_pack(50, Geometry(5, 5)), kdp_options("6x9in", 2)),
                HasSubstr("KDP needs type of at least 7 pt"));
    EXPECT_THROW(book::check_printable({filler_pack(900), kdp_options("6x9in", 1)}, false), Error);
}

TEST(Kdp, PutsFewerGridsOnAPageOfABookThatWouldBeTooThin) {
    const auto pages_for = [](std::size_t puzzles, std::optional<int> per_page) {
        const pack::PageOptions options{
            .page = pack::parse_page_size("8x10in"), .per_page = per_page, .large_print = true, .kdp = true};
        return book::print_book({filler_pack(puzzles), options}).page_count;
    };
    EXPECT_EQ(pages_for(24, {}), 4 + 24 + 24 / 6);
    EXPECT_EQ(pages_for(16, {}), 4 + 16 + 16 / 4);
    EXPECT_EQ(pages_for(24, 2), 4 + 24 / 2 + 24 / 2);
    EXPECT_THROW(pages_for(6, {}), Error);
}

TEST(Kdp, EndsABookThatIsStillALittleTooThinWithBlankPages) {
    pack::PageOptions options = kdp_options("6x9in", 1);
    options.solutions_per_page = 1;
    EXPECT_EQ(book::print_book({filler_pack(8), options}).page_count, 24);
    EXPECT_EQ(book::print_book({filler_pack(9), options}).page_count, 24);
    EXPECT_THAT(refusal(filler_pack(7), options), HasSubstr("at least 24 pages"));
}

TEST(Kdp, LimitsTheLengthByTrimSizeAndPaper) {
    for (const auto& [page, white, cream] : {std::tuple{"6x9in", 828, 776},
                                             {"8x10in", 828, 776},
                                             {"a5", 828, 776},
                                             {"8.25x6in", 800, 750},
                                             {"8.25x8.25in", 800, 750},
                                             {"210x210mm", 800, 750},
                                             {"8.5x8.5in", 590, 550},
                                             {"216x216mm", 590, 550},
                                             {"letter", 590, 550},
                                             {"216x279mm", 590, 550},
                                             {"a4", 780, 730},
                                             {"8.27x11.69in", 780, 730}}) {
        pack::PageOptions options = kdp_options(page, 1);
        EXPECT_NO_THROW(book::kdp::check_length(white, options)) << page;
        EXPECT_THROW(book::kdp::check_length(white + 1, options), Error) << page;
        options.paper = pack::Paper::cream;
        EXPECT_NO_THROW(book::kdp::check_length(cream, options)) << page;
        EXPECT_THROW(book::kdp::check_length(cream + 1, options), Error) << page;
    }
    EXPECT_THAT(refusal(filler_pack(560), kdp_options("8.5x8.5in", 1)), HasSubstr("at most 590 pages at 8.5x8.5"));
}

TEST(Kdp, OnlyWarnsOfTheLengthOfABookWithJustACover) {
    book::Manuscript manuscript(filler_pack(1), {});
    manuscript.has_cover = true;
    EXPECT_THAT(book::print_book(manuscript).warnings,
                testing::ElementsAre(HasSubstr("at least 24 pages"), HasSubstr("spine is blank")));
}

TEST(Kdp, HasNoMetadata) {
    pack::Pack book = filler_pack(20);
    book.titles = {.title = "Mornings", .author = "A. Setter"};
    const Printed bound(book, kdp_options("6x9in", 1));
    const std::string info = bound.run({"pdfinfo"});
    const std::string usual_info = Printed(book, {}).run({"pdfinfo"});
    for (const char* key : {"Title:", "Author:", "Creator:", "Producer:"}) {
        EXPECT_THAT(info, testing::Not(HasSubstr(key)));
        EXPECT_THAT(usual_info, HasSubstr(key));
    }
    EXPECT_THAT(info, testing::Not(HasSubstr("Date:")));
    EXPECT_THAT(bound.text(1), HasSubstr("Mornings"));
}

TEST(LargePrint, HasNoTypeUnderSixteenPoints) {
    const pack::PageOptions options{.page = pack::parse_page_size("6x9in"), .hints = true, .large_print = true};
    EXPECT_GE(smallest_type_of(Printed(sample_pack("easy=2,expert=2"), options)), 16);
}

TEST(LargePrint, PutsTwoPuzzlesAndSixSolutionsOnAPageAndFillsItsWidth) {
    for (const char* const page : {"letter", "8x10in", "a4"}) {
        const pack::PageOptions options{.page = pack::parse_page_size(page), .large_print = true, .kdp = true};
        const Printed printed(filler_pack(30), options);
        EXPECT_EQ(printed.page_count(), 4 + 30 / 2 + 30 / 6) << page;
        EXPECT_GE(smallest_type_of(printed), 16) << page;
        // The grids reach one margin, and their captions the other.
        const std::vector<PrintedWord> words = printed.words(6);
        const double left = std::ranges::find(words, "Solution", &PrintedWord::text)->bounds.left;
        const double right = std::ranges::max(words, {}, [](const PrintedWord& word) {
                                 return word.text.size() == 1 ? word.bounds.right : 0;
                             }).bounds.right;
        EXPECT_GT(right - left, 0.77 * options.page.width) << page;
    }
}

TEST(LargePrint, HasSmallerSolutionsOnlyOnRequestAndSaysSo) {
    const book::PrintedBook small =
        book::print_book({filler_pack(12), {.solutions_per_page = 12, .large_print = true}});
    EXPECT_EQ(small.page_count, 3 + 6 + 1);
    EXPECT_THAT(small.warnings, testing::ElementsAre(HasSubstr("not large print")));
    EXPECT_THAT(book::print_book({filler_pack(12), {.large_print = true}}).warnings, testing::IsEmpty());
}

TEST(LargePrint, KeepsTheDigitsOfTheDiagram) {
    for (const char* const page : {"letter", "6x9in"}) {
        const Printed printed(filler_pack(1), {.page = pack::parse_page_size(page), .large_print = true});
        // The rule has a 9 too, and the row and the column cross at another digit.
        EXPECT_EQ(std::ranges::count(printed.text(3), '9'), 1 + 3) << page;
    }
}

}  // namespace
}  // namespace quadrille::tests
