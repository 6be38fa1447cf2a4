#include "book/request/book_file.h"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "book/request/pack_request.h"
#include "book_command.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class BookFile : public BookCommand {
protected:
    /// One of the built-in fonts, as a user's own file.
    std::string write_font(const std::string& name, std::string_view built_in) const {
        return write(name, book::Typeface::built_in(built_in)->bytes());
    }

    /// A PNG, and a JPEG made from it by poppler.
    void write_pictures() const {
        ASSERT_EQ(
            run_quadrille({"pack", "-n", "1", "--size", "4", "--pixels", "120", "--transparent", "-o", path("p.png")})
                .status,
            0);
        write("p.jpg", Printed(filler_pack(1), {}).run({"pdftoppm", "-jpeg", "-r", "20", "-l", "1"}));
    }

    static constexpr const char* one_puzzle = "[[section]]\ncount = 1\nsize = 4\n";
};

TEST_F(BookFile, StillReadsVersionOne) {
    const Finished finished = run_file(source_path("tests/book/fixtures/version1.toml"));
    ASSERT_EQ(finished.status, 0) << finished.err;
    const Printed printed(bytes_of("book.pdf"));
    const std::vector<std::pair<int, std::string>> expected{
        {1, "5 puzzles · 4 × 4 to 9 × 9 · Gentle to Hard An Author A Press"},
        {2, "© 2027 *not italic* Second line A Press ISBN 978-0-306-40615-7"},
        {3, "To a reader"},
        {5, "Shapes 4 × 4 · Puzzles 101–102 9 Four of them. 6 × 6 · Gentle Puzzle 103 13"},
        {6, "An introduction, with <b>tags</b> & {braces}."},
        {7, "Preface A heading • first • second, see the site (https://example.org/a)"},
        {8, "the symbols ★, ●, ▲ and ■"},
        {9, "Before the shapes."},
        {10, "Short No. 101 Gentle, 2028-02-28"},
        {11, "No. 102 Gentle, 2028-02-29"},
        {13, "No. 103 Gentle, 2028-03-01"},
        {17, "No. 105 Hard, 2030-01-01"},
        {18, "105 X-wing"},
        {22, "The end"},
        {23, "Also by An Author One *book* Another"}};
    for (const auto& [page, text] : expected)
        EXPECT_THAT(without_spaces(printed.text(page)), HasSubstr(without_spaces(text)));
    const std::vector<Bounds> ink = printed.ink(10, 11);
    EXPECT_NEAR(ink[0].left, 36, 1);
    EXPECT_NEAR(ink[1].left, 72, 1);
}

TEST_F(BookFile, HasAStarterThatWorksWithEveryCommentedKeyKnown) {
    ASSERT_EQ(run_quadrille({"pack", "--new-book", path("new.toml")}).status, 0);
    EXPECT_THAT(run_quadrille({"pack", "--new-book", path("new.toml")}).err, HasSubstr("is there already"));
    EXPECT_EQ(run_file(path("new.toml"), {"-n", "1", "--worksheet"}).status, 0);
    std::string uncommented;
    for (const std::string& line : lines_of(bytes_of("new.toml"))) {
        const std::size_t word_end = line.find(' ', 2);
        const bool is_key = line.starts_with("# [[") ||
                            (line.starts_with("# ") && word_end == line.find(" = ") && word_end != std::string::npos);
        uncommented += line.substr(is_key ? 2 : 0) + "\n";
    }
    EXPECT_GT(book::read_book_file(write("all.toml", uncommented)).look.settings.size(), 10);
}

TEST(BookFileKeys, AreAllInTheManual) {
    const std::string manual = read_file(source_path("docs/packs.md"));
    for (const char* const table : {"", "look", "margins", "levels", "cover", "front", "section"}) {
        for (const std::string& key : book::keys_of(table))
            EXPECT_THAT(manual, testing::ContainsRegex("[`[]" + key + "[]` ]")) << key;
    }
}

TEST_F(BookFile, NamesTheLineAndCauseOfAMistakeBeforeGenerating) {
    write("junk", "not a font or a picture");
    write("cut.png", "\x89PNG\r\n");
    write("short.po", boost::replace_first_copy(std::string(book::Catalogue::source_of("de")), "\"Lösungen\"", "\"\""));
    write("about.md", "Fine.\n\nNot 数独.\n");
    write("cut.ttf", book::Typeface::built_in("Lato-Bold.ttf")->bytes().substr(0, 300'000));
    write_font("latin.ttf", "Caladea-Regular.ttf");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"tilte = \"A\"", ":2: there is no key 'tilte'; the nearest is 'title'"},
        {"[look]\nstile = 1", ":3: there is no key 'stile' in [look]; the nearest is 'style'"},
        {"[look]\nauthor = \"A\"", ":3: there is no key 'author' in [look]; it belongs at the top"},
        {"\ntitle = A", ":3: this is not valid TOML"},
        {"título = \"A\"", ":2: this is not valid TOML"},
        {"[coveré]", "saw 'é'"},
        {"title = \"\"", ":2: the title is empty"},
        {"hints = \"yes\"", ":2: 'hints' must be true or false"},
        {"\npage = \"a9\"", ":3: unknown page size 'a9'"},
        {"isbn = \"978-0-306-40615-8\"", ":2: 'isbn' 978-0-306-40615-8 is mistyped"},
        {"language = \"nl\"", ":2: 'language' does not take 'nl'"},
        {"language = \"short.po\"", "the translation of \"Solutions\" is empty"},
        {"start_date = \"2027-02-30\"", ":2: 'start_date' takes a date"},
        {"author = \"数独\"", ":2: 'author' has the character '数' (U+6570), which the font Lato lacks"},
        {"introduction = '''\nFine.\n\nשלום\n'''", ":5: this paragraph has the character 'ש'"},
        {"[[back]]\ntitle = \"A\"\nfile = \"about.md\"", "about.md:3: this paragraph has the character '数'"},
        {"[[front]]\ntext = '''\n\n![](absent.png)'''", ":5: 'picture' cannot be read from"},
        {"[cover]\npicture = \"junk\"", "it is neither a PNG nor a JPEG"},
        {"[cover]\npicture = \"cut.png\"", "it is damaged"},
        {"[cover]\ncolour = \"red\"", ":3: 'colour' must be a colour such as"},
        {"[look]\nfont = \"absent.ttf\"", ":3: 'font' cannot be read from"},
        {"[look]\nbold_font = \"cut.ttf\"", "it is cut short"},
        {"[look]\ndigit_font = \"junk\"", "it is not a TrueType or OpenType font"},
        {"title = \"Судоку\"\n[look]\nfont = \"latin.ttf\"",
         ":2: 'title' has the character 'С' (U+0421), which the font latin.ttf lacks"},
        {"[look]\ncaption = \"{nmber}\"", ":3: 'caption' has {nmber}"},
        {"[margins]\ntop = 1", ":3: 'top' must be a length with its unit"},
        {"kdp = true\n[margins]\ninside = \"5mm\"", ":4: 'inside' is 0.197 in, and KDP"},
        {"[section]\ncount = 1\n[", "not valid TOML"},
        {"[[section]]\ntitle = \"A\"", ":2: this section has no puzzles"},
        {"[[section]]\ncount = 1\ngrade = \"harder\"", ":4: 'grade' does not take 'harder'"},
        {"[[section]]\nmix = { eazy = 1 }", ":3: "},
        {"[[section]]\ncount = 1\nneeds = \"y-wings\"", ":4: "},
        {"[[section]]\ncount = 1\nrules = \"kiler\"", ":4: "},
        {"[[section]]\ncount = 1\nsize = 6\nsymbols = \"★●▲■\"", ":5: 'symbols' names 4 symbols"},
        {"[[section]]\ncount = 1\nsymbols = \"★●▲数\"", ":4: 'symbols' has the character '数'"},
        {"[[section]]\ncount = 1\nsize = 25\nper_page = 6", ":2: 6 25x25 puzzles do not fit"},
        {"[[section]]\nfiles = \"absent.txt\"", ":3: 'files' names"}};
    for (const auto& [text, message] : mistakes) {
        // These would take minutes to make.
        const Finished finished = run(text + "\n[[section]]\nmix = { extreme = 3000 }\n");
        EXPECT_EQ(finished.status, 2) << text;
        EXPECT_THAT(finished.err, HasSubstr(message.starts_with(':') ? "book.toml" + message : message)) << text;
    }
    EXPECT_THAT(run_file(write("none.toml", "title = \"A\"")).err, HasSubstr("starts with version = 1"));
    EXPECT_THAT(run_file(write("new.toml", "shelf = 1\nversion = 2")).err,
                HasSubstr("new.toml:2: this book file has version 2"));
    EXPECT_FALSE(std::filesystem::exists(path("book.pdf")));
}

TEST_F(BookFile, GivesWhatTheSameFlagsDoAndIsOverruledByThem) {
    const std::string text =
        "title = \"T\"\nseed = 3\nhints = true\nlanguage = \"it\"\n[[section]]\nmix = { easy = 2 }\nper_page = 1\n";
    const std::vector<std::string> flags{"pack",    "--to",       "pdf", "--title", "T",      "--seed",     "3",
                                         "--hints", "--language", "it",  "--mix",   "easy=2", "--per-page", "1"};
    EXPECT_TRUE(make(text) == run_quadrille(flags).out);
    const Printed overruled(make(text, {"--title", "U", "--language", "fr", "-n", "4", "--per-page", "4"}));
    EXPECT_THAT(overruled.text(1), AllOf(testing::StartsWith("U\n"), HasSubstr("4 grilles")));
    EXPECT_THAT(overruled.text(4), HasSubstr("Grille 4"));
    EXPECT_THAT(without_spaces(Printed(make(text, {"--grade", "hard"})).text(1)), HasSubstr("2schemi·Difficile"));
    EXPECT_THAT(run(text, {"--worksheet", "--copyright", "C"}).err, HasSubstr("--worksheet leaves out the copyright"));
}

TEST_F(BookFile, NeverRepeatsAPuzzleAcrossSections) {
    const std::string stored = path("first.sdm");
    ASSERT_EQ(run_quadrille({"pack", "-n", "2", "--seed", "1", "-o", stored}).status, 0);
    const std::string same = "[[section]]\ncount = 2\nseed = 1\n";
    const Finished finished = run(same + "[[section]]\nfiles = \"first.sdm\"\n" + same, {"-o", path("all.sdm")});
    ASSERT_EQ(finished.status, 0) << finished.err;
    const std::vector<std::string> lines = lines_of(bytes_of("all.sdm"));
    EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 6);
}

TEST_F(BookFile, WritesAPackForEachShapeAndPrintsThoseTogether) {
    const std::string text = "[[section]]\nmix = { easy = 2 }\nsize = 4\n[[section]]\nmix = { easy = 1 }\n";
    EXPECT_THAT(run(text, {"-o", path("p.json")}).err, HasSubstr("wrote 2 packs"));
    EXPECT_EQ(nlohmann::json::parse(bytes_of("p-2.json"))["puzzles"][0]["number"], 3);
    EXPECT_TRUE(make(text) == run_quadrille({"pack", path("p-1.json"), path("p-2.json"), "--to", "pdf"}).out);
    EXPECT_THAT(run(text, {"--to", "json", "-o", "-"}).err, HasSubstr("several shapes"));
}

TEST_F(BookFile, UsesTheUsersFontsPicturesAndCatalogue) {
    write_font("text.ttf", "AndikaNewBasic-R.ttf");
    write_font("digits.ttf", "Caladea-Bold.ttf");
    write_pictures();
    ASSERT_EQ(run_quadrille({"pack", "--new-catalogue", path("en.po")}).status, 0);
    write("nl.PO", boost::replace_first_copy(bytes_of("en.po"), "msgstr \"Contents\"", "msgstr \"Inhoud\""));
    const Printed printed(
        make(std::string("language = \"nl.PO\"\n[look]\nfont = \"text.ttf\"\ndigit_font = \"digits.ttf\"\n"
                         "[cover]\npicture = \"p.jpg\"\n[[back]]\npicture = \"p-001.png\"\n") +
                 one_puzzle,
             {"--cover", path("cover.pdf")}));
    EXPECT_THAT(printed.text(3), testing::StartsWith("Inhoud"));
    EXPECT_THAT(printed.run({"pdffonts"}), AllOf(HasSubstr("Andika"), HasSubstr("Caladea"), Not(HasSubstr("Lato"))));
    EXPECT_THAT(printed.run({"pdfimages", "-list"}), AllOf(HasSubstr(" 120 "), Not(HasSubstr("smask"))));
    EXPECT_THAT(Printed(bytes_of("cover.pdf")).run({"pdfimages", "-list"}), HasSubstr("jpeg"));
}

TEST_F(BookFile, TurnsAPhotographUpright) {
    write_pictures();
    const std::string jpeg = bytes_of("p.jpg");
    // An Exif segment with one tag, which says that the first row is the right side.
    const std::string exif(
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
        36);
    const book::Image stored = book::decode_image(jpeg);
    const book::Image upright = book::decode_image(jpeg.substr(0, 2) + exif + jpeg.substr(2));
    ASSERT_EQ(std::pair(upright.width, upright.height), std::pair(stored.height, stored.width));
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x)
            ASSERT_EQ(upright.pixels[x * upright.width + upright.width - 1 - y], stored.pixels[y * stored.width + x]);
    }
}

TEST_F(BookFile, BreaksLongTextAcrossPagesAndLosesNone) {
    std::string words = std::string(300, 'w');
    for (int word = 0; word < 900; ++word) words += fmt::format("{}x{}", word % 150 == 0 ? "\n\n" : " ", word);
    const Printed printed(
        make("page = \"a5\"\nintroduction = '''" + words + "'''\n[look]\nrunning_heads = false\n" + one_puzzle));
    std::string read;
    for (int page = 3; page < printed.page_with("How to play", 3); ++page) {
        const std::string& text = printed.text(page);
        read += text.substr(0, text.rfind('\n', text.size() - 2));
    }
    EXPECT_GT(printed.page_with("How to play", 3), 4);
    EXPECT_EQ(without_spaces(read), "Introduction" + without_spaces(words));
    for (const Bounds& ink : printed.ink(3, 4)) EXPECT_LT(ink.right, 148 * pack::millimetre - 30);
}

TEST_F(BookFile, PrintsPuzzlePagesAloneFromAChosenPage) {
    const Finished finished =
        run("puzzles_only = true\nfirst_page = 8\nkdp = true\n[[section]]\ncount = 15\nsize = 4\nper_page = 1\n");
    EXPECT_THAT(finished.err, HasSubstr("24 pages"));
    const Printed printed(bytes_of("book.pdf"));
    ASSERT_EQ(printed.page_count(), 17);
    EXPECT_THAT(printed.text(1), AllOf(HasSubstr("Solution on page 23"), testing::EndsWith("\n8\n")));
    const Bounds left_page = printed.ink(1, 1).front();
    EXPECT_LT(left_page.left + 5, pack::PageSize().width - left_page.right);
}

TEST_F(BookFile, PrintsVariantsFromFilesWithTheirRules) {
    const std::string killers = run_quadrille({"generate", "--rules", "killer", "--size", "6", "--seed", "1"}).out;
    const std::string jigsaws = run_quadrille({"generate", "--rules", "jigsaw", "--size", "6", "--seed", "1"}).out;
    write("mixed.txt", killers + jigsaws);
    const std::string text = "[[section]]\nfiles = \"mixed.txt\"\nungraded = true\n";
    const Printed printed(make(text));
    EXPECT_THAT(printed.text(3), AllOf(HasSubstr("dashed cage"), HasSubstr("regions inside the thick lines")));
    EXPECT_THAT(printed.text(4), testing::StartsWith("Killer"));
    EXPECT_THAT(printed.text(5), testing::StartsWith("Jigsaw"));
    EXPECT_THAT(Printed(make(text, {"--worksheet"})).text(1), HasSubstr("dashed cage"));
    ASSERT_EQ(run(text, {"-o", path("p.json")}).status, 0);
    EXPECT_EQ(run_quadrille({"solve", path("p-1.json")}).out, run_quadrille({"solve"}, killers).out);
    EXPECT_EQ(run(text, {"-o", path("p.sdm")}).status, 2);
    EXPECT_FALSE(std::filesystem::exists(path("p-1.sdm")));
}

TEST_F(BookFile, GivesHintsOnTheScaleThatIsNamedEvenWithNoGrades) {
    // Only the modern scale has a skyscraper.
    write("hard.txt", run_quadrille({"generate", "--seed=1", "--needs=skyscraper", "--max-technique=skyscraper"}).out);
    const auto hints_on = [&](const std::string& scale) {
        const std::string text = "hints = true\n[[section]]\nfiles = \"hard.txt\"\nungraded = true\n";
        return Printed(make(text, {"--scale", scale})).run({"pdftotext"}, {"-"});
    };
    EXPECT_THAT(hints_on("modern"), HasSubstr("Skyscraper"));
    EXPECT_THAT(hints_on("explainer"), testing::Not(HasSubstr("Skyscraper")));
}

TEST_F(BookFile, IsNeverOpenedForARequestFromElsewhere) {
    const std::string catalogue = write("own.po", book::Catalogue::source_of("es"));
    const std::string font = write_font("own.ttf", "Caladea-Bold.ttf");
    const std::vector<std::pair<std::string, std::string>> files{
        {"book", write("own.toml", "version = 1")}, {"font", font}, {"bold_font", font}, {"language", catalogue}};
    for (const auto& [name, file] : files) {
        service::Arguments arguments("pack");
        arguments.set(name, {file});
        EXPECT_NO_THROW(book::PackRequest(arguments, pack::Format::pdf, book::FileAccess::allowed)) << name;
        EXPECT_THROW(book::PackRequest(arguments, pack::Format::pdf, book::FileAccess::refused), Error) << name;
    }
}

TEST_F(BookFile, GivesPicturesForLayoutPrograms) {
    ASSERT_EQ(run(one_puzzle, {"-o", path("p.png"), "--transparent", "--dpi", "600", "--pixels", "100"}).status, 0);
    const std::string png = bytes_of("p-001.png");
    EXPECT_EQ(png[25], 6) << "the colour type with alpha";
    // 23,622 to the metre, with the checksum that Python's zlib gives.
    EXPECT_EQ(png.substr(33, 21), std::string("\0\0\0\x09pHYs\0\0\x5c\x46\0\0\x5c\x46\x01\x14\x94\x43\x41", 21));
    ASSERT_EQ(run(one_puzzle, {"-o", path("p.pdf"), "--separate", "--pixels", "900", "--symbols", "★●▲■"}).status, 0);
    const Printed solution(bytes_of("p-001-solution.pdf"));
    EXPECT_THAT(solution.run({"pdfinfo"}), HasSubstr("216 x 216 pts"));
    EXPECT_EQ(numbers_after(solution.text(1), "★").size(), 4);
}

TEST(Symbols, BeyondAsciiAreNamedWholeWhereTheyCannotBeUsed) {
    EXPECT_THAT(run_quadrille({"generate", "--size", "4", "--symbols", "★●▲■"}).err,
                HasSubstr("'★' cannot be a symbol"));
}

}  // namespace
}  // namespace quadrille::tests
