// The books in examples/, read back with poppler.
#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>
#include <sstream>

#include "book/words/catalogue.h"
#include "book_command.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using pack::inch;
using testing::HasSubstr;

struct Example {
    std::string name;
    /// In inches.
    double width = 0;
    double height = 0;
    double page_thickness = 0;
    double gutter = 0;
    std::size_t puzzles = 0;
};

std::ostream& operator<<(std::ostream& stream, const Example& example) { return stream << example.name; }

class EveryExample : public BookCommand, public testing::WithParamInterface<Example> {
protected:
    [[nodiscard]] Finished make_example(const std::string& threads) const {
        std::string file = GetParam().name;
        std::ranges::replace(file, '_', '-');
        return run_file(source_path("examples/books/" + file + ".toml"),
                        {"--cover", path("cover.pdf"), "--threads", threads});
    }

    static void expect_embedded_fonts(const Printed& printed) {
        const std::vector<std::string> lines = lines_of(printed.run({"pdffonts"}));
        ASSERT_GT(lines.size(), 2);
        for (std::size_t line = 2; line < lines.size(); ++line) EXPECT_THAT(lines[line], HasSubstr("yes yes yes"));
    }

    /// Of the front matter, the end, and a spread from every so often between.
    static void expect_clear_margins(const Printed& printed) {
        const int count = printed.page_count();
        for (const auto& [first, last] :
             {std::pair{1, 10}, {count / 2, count / 2 + 1}, {3 * count / 4, 3 * count / 4 + 1}, {count - 2, count}}) {
            int page = first;
            for (const Bounds& ink : printed.ink(first, last)) {
                const double right = GetParam().width * inch - ink.right;
                const double inside = page++ % 2 == 1 ? ink.left : right;
                if (ink.right == 0) continue;
                EXPECT_GE(inside, GetParam().gutter * inch) << "page " << page - 1;
                EXPECT_GE(std::min({ink.left, ink.top, right, GetParam().height * inch - ink.bottom}), 0.25 * inch);
            }
        }
    }

    static void expect_right_pointers(const Printed& printed) {
        std::size_t seen = 0;
        const int hints = printed.page_with("A hint says");
        for (int page = printed.page_with("Hint", printed.page_with("Fill ") + 1); page < hints; ++page) {
            const std::string& text = printed.text(page);
            for (std::size_t at = text.find("Puzzle "); at != std::string::npos; at = text.find("Puzzle ", at + 1)) {
                const auto number_after = [&](std::string_view word) {
                    return std::stoi(text.substr(text.find_first_of("0123456789", text.find(word, at))));
                };
                const int number = number_after("Puzzle");
                const std::string& hint_page = printed.text(number_after("Hint"));
                EXPECT_THAT(hint_page, testing::ContainsRegex(fmt::format("\n{} [A-Z]", number)));
                EXPECT_THAT(printed.text(number_after("Solution")),
                            testing::ContainsRegex(fmt::format("Puzzle[ \n]{}[ \n]", number)));
                EXPECT_GT(number_after("Solution"), number_after("Hint"));
                EXPECT_EQ(number, ++seen);
            }
        }
        EXPECT_EQ(seen, GetParam().puzzles);
    }

    /// `spine` is in points.
    static void expect_safe_cover(const Printed& cover, double spine, bool has_spine_text) {
        const double trim = GetParam().width * inch;
        const double foot = (GetParam().height + 0.125) * inch;
        const double fold = 0.125 * inch + trim;
        const std::string info = cover.run({"pdfinfo"});
        const std::string size = info.substr(info.find("Page size:"));
        EXPECT_NEAR(numbers_after(size, ":").front(), 2 * fold + spine, 0.01);
        EXPECT_NEAR(numbers_after(size, " x").front(), foot + 0.125 * inch, 0.01);
        int spine_words = 0;
        for (const auto& [text, bounds] : cover.words(1)) {
            EXPECT_GE(std::min({bounds.left, bounds.top}), 0.25 * inch) << text;
            EXPECT_LE(bounds.right, fold + spine + trim - 0.125 * inch) << text;
            EXPECT_LE(bounds.bottom, foot - 0.125 * inch) << text;
            if (bounds.right < fold - 0.125 * inch || bounds.left > fold + spine + 0.125 * inch) continue;
            ++spine_words;
            EXPECT_GE(bounds.left, fold + 0.0625 * inch) << text;
            EXPECT_LE(bounds.right, fold + spine - 0.0625 * inch) << text;
        }
        EXPECT_EQ(spine_words > 0, has_spine_text);
        // A pixel is a point, and the first may be partly outside the barcode's area.
        const auto whole = [](double points) { return std::to_string(static_cast<int>(points)); };
        const std::string barcode = cover.run({"pdftoppm", "-gray", "-r", "72", "-x", whole(fold - 2.25 * inch + 1),
                                               "-y", whole(foot - 1.45 * inch + 1), "-W", "142", "-H", "85"});
        EXPECT_TRUE(barcode.ends_with(std::string(142 * 85, '\xff')));
    }
};

TEST_P(EveryExample, CanBeUploaded) {
    const Finished finished = make_example("2");
    ASSERT_EQ(finished.status, 0) << finished.err;
    const std::string bytes = bytes_of("book.pdf") + bytes_of("cover.pdf");
    const Printed interior(bytes_of("book.pdf"));
    const Printed cover(bytes_of("cover.pdf"));
    const int pages = interior.page_count();
    EXPECT_EQ(pages % 2, 0);
    EXPECT_THAT(finished.err,
                HasSubstr(fmt::format("{} pages; the spine is {:.4f} in", pages, pages * GetParam().page_thickness)));
    EXPECT_THAT(interior.text(2), HasSubstr("Copyright © 2027"));
    expect_embedded_fonts(interior);
    expect_embedded_fonts(cover);
    expect_clear_margins(interior);
    expect_right_pointers(interior);
    expect_safe_cover(cover, pages * GetParam().page_thickness * inch, pages >= 80);

    ASSERT_EQ(make_example("3").status, 0);
    EXPECT_TRUE(bytes == bytes_of("book.pdf") + bytes_of("cover.pdf"));
}

INSTANTIATE_TEST_SUITE_P(Book, EveryExample,
                         testing::Values(Example{"large_print", 8.5, 11, 0.0025, 0.5, 300},
                                         Example{"children", 8, 10, 0.002252, 0.375, 96},
                                         Example{"variants", 8.5, 11, 0.002252, 0.375, 38}),
                         testing::PrintToStringParamName());

std::set<std::string> lower_case_words(std::string text) {
    for (const char* const sign : {"·", "×", "•", "–", "★", "●", "▲", "■", "\u00a0"})
        boost::replace_all(text, sign, " ");
    for (char& byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        byte = code >= 0x80 ? byte : std::isalpha(code) != 0 ? static_cast<char>(std::tolower(code)) : ' ';
    }
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

class EveryLanguage : public BookCommand, public testing::WithParamInterface<std::string> {};

TEST_P(EveryLanguage, LeavesNoEnglishInABookOrOnItsCover) {
    const std::string text =
        "title = \"Z\"\nauthor = \"Z\"\nintroduction = \"Z\"\nalso_by = [\"Z\"]\nhints = true\nlarge_print = true\n"
        "start_date = 2027-03-01\npage = \"letter\"\n[[section]]\nmix = { easy = 1, medium = 1, hard = 1, expert = 1 "
        "}\n"
        "[[section]]\ncount = 1\nsymbols = \"★●▲■\"\n[[section]]\ncount = 1\nsize = 6\nrules = \"killer\"\n"
        "[[section]]\nscale = \"modern\"\nmix = { expert = 2, master = 2 }\n"
        "[[section]]\nrules = \"jigsaw\"\nsize = 6\nmix = { medium = 1, hard = 1 }\n"
        "[[section]]\nrules = [\"thermo\", \"diagonal\"]\nsize = 6\nmix = { medium = 1, hard = 1 }\n";
    const auto words_in = [&](const std::string& language) {
        const Printed interior(make(text, {"--language", language, "--cover", path("cover.pdf")}));
        return lower_case_words(interior.run({"pdftotext"}, {"-"}) + Printed(bytes_of("cover.pdf")).text(1));
    };
    // Each word must come from a translation, and not from a msgid or from the program.
    std::string translations = "z";
    for (const book::PoEntry& entry : book::read_po(book::Catalogue::source_of(GetParam()), "")) {
        for (const std::string& form : entry.id.empty() ? std::vector<std::string>() : entry.forms)
            translations +=
                " " +
                book::filled(form,
                             {{"page", ""}, {"row", ""}, {"column", ""}, {"box", ""}, {"number", ""}, {"numbers", ""}});
    }
    const std::set<std::string> known = lower_case_words(translations);
    const std::set<std::string> printed = words_in(GetParam());
    EXPECT_GT(printed.size(), 150);
    for (const std::string& word : printed) EXPECT_TRUE(known.contains(word)) << word;
    for (const char* const english :
         {"the", "and", "puzzle", "puzzles", "solutions", "hint", "easy", "row", "cell", "with", "of"})
        EXPECT_FALSE(printed.contains(english) && (GetParam() != "fr" || english != std::string("solutions")))
            << english;
}

INSTANTIATE_TEST_SUITE_P(Book, EveryLanguage, testing::Values("es", "de", "fr", "it", "pt"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace quadrille::tests
