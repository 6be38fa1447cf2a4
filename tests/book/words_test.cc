// Catalogues, plurals and marked-up text.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "book/words/catalogue.h"
#include "book/words/markup.h"
#include "quadrille/error.h"
#include "support/paths.h"
#include "variants/decorations.h"

namespace quadrille::tests {
namespace {

using book::Catalogue;
using testing::HasSubstr;

constexpr book::Topics all_topics{.hints = true, .variants = true, .dates = true};

std::string catalogue_fault(const std::string& text, book::Topics topics = all_topics) {
    try {
        Catalogue(text, "my.po").check(topics);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

std::string spanish_with(std::string_view old_text, std::string_view new_text) {
    const std::string source(Catalogue::source_of("es"));
    EXPECT_THAT(source, HasSubstr(old_text));
    return boost::replace_first_copy(source, old_text, new_text);
}

TEST(Catalogue, EachHasEveryMessageWithItsFields) {
    EXPECT_THAT(Catalogue::languages(), testing::ElementsAre("de", "en", "es", "fr", "it", "pt"));
    for (const std::string& language : Catalogue::languages()) {
        const Catalogue words(language);
        EXPECT_EQ(words.language(), language);
        EXPECT_NO_THROW(words.check(all_topics)) << language;
        for (const auto& ids : {variants::all_rule_sentences(), variants::all_kind_words()}) {
            for (const std::string_view id : ids)
                EXPECT_NO_THROW(static_cast<void>(words(id))) << language << ": " << id;
        }
    }
}

// Users keep catalogues of their own, so a new message must be one that only a new kind of book needs.
TEST(Catalogue, StillReadsVersionOne) {
    EXPECT_EQ(catalogue_fault(read_file(source_path("tests/book/fixtures/version1.po"))), "");
    EXPECT_EQ(catalogue_fault(spanish_with("X-Quadrille-Version: 1", "X-Other: 1")), "");
    EXPECT_THAT(catalogue_fault(spanish_with("Quadrille-Version: 1", "Quadrille-Version: 2")),
                HasSubstr("my.po:5: this catalogue has version '2'"));
}

TEST(Catalogue, FillsFieldsOnceAndChoosesThePlural) {
    EXPECT_EQ(Catalogue("es")("Also by {author}", {{"author", "{author} } {"}}), "Otros libros de {author} } {");
    EXPECT_EQ(book::filled("} {a}{{a}} {b} {", {{"a", 1}}), "} 1{1} {b} {");
    EXPECT_EQ(Catalogue("it").counted("{count} puzzle", 1), "1 schema");
    EXPECT_EQ(Catalogue("it").counted("{count} puzzle", 0), "0 schemi");
    EXPECT_EQ(Catalogue("fr").counted("{count} puzzle", 0), "0 grille");
    EXPECT_EQ(Catalogue("de").joined({"1", "2", "3"}), "1, 2 und 3");
}

TEST(Catalogue, NamesTheLineAndCauseOfAFault) {
    const std::string entry = "msgid \"Contents\"\nmsgstr \"Índice\"\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "my.po: there is no translation of \"Contents\""},
        {"msgid \"Contents\"\nmsgstr \"\"\n", "my.po:15: the translation of \"Contents\" is empty"},
        {"#, fuzzy\n" + entry, "my.po:16: the translation of \"Contents\" is marked fuzzy"},
        {"msgid \"Contents\"\nmsgstr \"{x}\"\n", "has {x}, which the message does not"},
        {entry + entry, "my.po:17: this msgid is on line 15 too"},
        {"msgid \"Contents\"\n", "my.po:15: this msgid has no msgstr"},
        {"msgid \"Contents\"\nmsgstr \"Índice\n", "my.po:16: the closing quote is missing"},
        {"msgid \"Contents\"\nmsgstr \"a \"b\"\"\n", "my.po:16: a quote inside"},
        {"msgid \"Contents\"\nmsgstr[0] \"a\"\n", "my.po:16: 'msgstr[0]' is out of place"}};
    for (const auto& [text, message] : faults)
        EXPECT_THAT(catalogue_fault(spanish_with(entry, text)), HasSubstr(message));
    EXPECT_THAT(catalogue_fault(spanish_with("pág. {page}", "pág.")), HasSubstr("lacks {page}"));
    EXPECT_THAT(catalogue_fault(spanish_with("nplurals=2", "nplurals=3")), HasSubstr("has 2 forms, and needs 3"));
    EXPECT_THAT(catalogue_fault(spanish_with("n != 1", "n +")), HasSubstr("plural formula cannot be read"));
    EXPECT_THAT(catalogue_fault(spanish_with("n != 1", "n")), HasSubstr("gives form 2 for 2"));
    EXPECT_THAT(catalogue_fault(""), HasSubstr("Plural-Forms"));
}

TEST(Catalogue, NeedsOnlyTheTopicsOfItsBook) {
    const std::string lacking = spanish_with("msgstr \"Pez espada\"", "msgstr \"\"");
    EXPECT_EQ(catalogue_fault(lacking, {.variants = true, .dates = true}), "");
    EXPECT_THAT(catalogue_fault(lacking, {.hints = true}), HasSubstr("\"Swordfish\" is empty"));
}

TEST(PluralRule, AgreesWithTheSameFormulasInCpp) {
    const book::PluralRule polish(
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);");
    const book::PluralRule odd("nplurals=6; plural=!(n > 3) + (2 + 10 - n/7 % 3 * 2 - 1) % 5");
    for (std::uint64_t n = 0; n < 1200; ++n) {
        const bool is_few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        ASSERT_EQ(polish.form_for(n), n == 1 ? 0 : is_few ? 1 : 2) << n;
        ASSERT_EQ(odd.form_for(n), (n > 3 ? 0 : 1) + (2 + 10 - n / 7 % 3 * 2 - 1) % 5) << n;
    }
    EXPECT_THROW(book::PluralRule("nplurals=1; plural=" + std::string(100'000, '(')), Error);
}

TEST(Markup, KeepsWhatItDoesNotSetAsText) {
    std::string shown;
    const auto source = "# One\n\n*a* **b** <i>&amp; `c`\nd [e](f)\n\n3. g\n4. h\n\n<div>\ni\n</div>";
    for (const book::Block& block : book::read_markup(source, {})) {
        shown += std::to_string(block.line) + (block.kind == book::Block::Kind::heading ? "#" : ":") + block.marker;
        for (const book::Span& span : block.spans)
            shown += span.is_bold ? "B" + span.text : span.is_italic ? "I" + span.text : span.text;
        shown += "|";
    }
    EXPECT_EQ(shown, "1#One|3:Ia Bb <i>& c d e (f)|6:3.g|7:4.h|9:<div>\ni\n</div>|");
}

}  // namespace
}  // namespace quadrille::tests
