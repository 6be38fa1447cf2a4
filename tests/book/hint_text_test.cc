#include <gmock/gmock.h>

#include <map>

#include "book/words/hint_text.h"
#include "printed.h"
#include "service/call.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

TEST(HintText, NamesTheHardestStepAndWhereItIsSeen) {
    Explanation explanation;
    const auto add = [&](Technique technique, int tenths, std::vector<int> houses) -> Step& {
        Step& step = explanation.steps.emplace_back();
        step.technique = technique;
        step.rating = {tenths};
        step.name = info_of(technique).title;
        step.houses = std::move(houses);
        step.candidates = {{.cell = 11, .digit = 5}};
        return step;
    };
    for (int move = 0; move < 6; ++move) add(Technique::hidden_single, 12, {18}).place = {{.cell = move, .digit = 1}};
    add(Technique::pointing, 26, {19, 0});
    add(Technique::x_wing, 32, {1, 6, 11, 15});
    add(Technique::x_wing, 32, {2, 3, 10, 12});

    add(Technique::naked_single, 23, {}).place = {{.cell = 10, .digit = 2}};
    std::swap(explanation.steps[8], explanation.steps[9]);

    const std::vector<std::string> numerals{"1", "2", "3", "4", "★"};
    const book::HintText hint = book::hint_text_for({Grid()}, explanation, numerals, book::Catalogue());
    EXPECT_EQ(hint.name, "X-wing");
    EXPECT_EQ(
        hint.text,
        "With about 75 cells left, see where ★ can go in rows 2 and 7. That opens up the cell in row 2, column 2.");
}

TEST(HintText, NamesTheLineOfAClueOutsideTheGrid) {
    Explanation explanation;
    Step& step = explanation.steps.emplace_back();
    step.technique = Technique::sandwich_combinations;
    step.areas = {{"sandwich", "", Geometry().houses()[9 + 3].cells}};
    EXPECT_EQ(book::hint_text_for({Grid()}, explanation, {}, book::Catalogue()).text,
              "At the start, look for it in column 4.");
}

TEST(HintText, NeverGivesBothACellAndItsDigit) {
    const pack::Pack book = sample_pack("medium=12,hard=6,expert=6,master=3");
    const std::vector<book::HintText> hints = book::hint_texts_for({book, {}}, 2, {});
    for (std::size_t index = 0; index < hints.size(); ++index) {
        EXPECT_THAT(hints[index].term->techniques, testing::Contains(book.entries[index].grading.value().hardest));
        EXPECT_THAT(hints[index].text, testing::Not(testing::ContainsRegex("[0-9] can go in row [0-9], column")));
    }
}

TEST(HintText, StartsAnEasyPuzzleWithAMoveThatIsThere) {
    const pack::Pack book = sample_pack("easy=60");
    const std::vector<book::HintText> hints = book::hint_texts_for({book, {}}, 2, {});
    std::map<int, int> uses_of_box;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const std::string& text = hints[index].text;
        ASSERT_EQ(hints[index].name, "Scanning") << text;
        const auto digit = static_cast<int>(numbers_after(text, "Start with ").at(0));
        const auto box = static_cast<int>(numbers_after(text, "box ").at(0));
        const Grid& givens = book.entries[index].puzzle;
        const auto is_open = [&](Cell cell) {
            return givens[cell] == 0 &&
                   std::ranges::none_of(Geometry().peers(cell), [&](Cell peer) { return givens[peer] == digit; });
        };
        EXPECT_EQ(std::ranges::count_if(Geometry().houses()[17 + box].cells, is_open), 1) << text;
        ++uses_of_box[box];
    }
    for (const auto& [box, uses] : uses_of_box) EXPECT_LE(uses, 15) << "box " << box;
}

TEST(Glossary, HasOneTermForEveryTechnique) {
    for (const auto list : {techniques(Scale::explainer), techniques(Scale::modern), variant_techniques()}) {
        for (const TechniqueInfo& info : list) {
            const auto has_it = [&](const book::Term& term) {
                return std::ranges::count(term.techniques, info.technique) > 0;
            };
            EXPECT_EQ(std::ranges::count_if(book::glossary(), has_it), 1) << info.id;
        }
    }
}

TEST(Glossary, ExplainsJustTheTermsThatTheHintsName) {
    const pack::Pack book = sample_pack("easy=1,expert=2");
    const Printed printed(book, {.hints = true, .solutions = false});
    const std::string& page = printed.text(printed.page_count());
    const std::string explained = without_spaces(page.substr(page.find("The techniques")));
    const std::vector<book::HintText> hints = book::hint_texts_for({book, {}}, 1, {});
    for (const book::Term& term : book::glossary()) {
        const bool is_named = std::ranges::count(hints, &term, &book::HintText::term) > 0;
        EXPECT_EQ(explained.find(without_spaces(std::string(term.meaning))) != std::string::npos, is_named)
            << term.name;
    }
}

std::string stop_message(const book::Manuscript& book, const book::RenderOptions& options) {
    try {
        static_cast<void>(print_book(book, options));
    } catch (const service::LimitReached& stopped) {
        return stopped.what();
    }
    return "";
}

TEST(HintText, EachIsHeldToItsTimeLimit) {
    const book::Manuscript hard(sample_pack("master=2"), {.hints = true});
    EXPECT_EQ(stop_message(hard, {.hint_seconds = 1e-9}), "working out the hint for puzzle 1 ran out of time");
    EXPECT_EQ(print_book(hard, {.hint_seconds = 600}).interior, print_book(hard).interior);
}

TEST(Rendering, StopsAtItsDeadlineOrWhenCancelled) {
    const std::atomic<bool> cancel = true;
    for (const bool hints : {false, true}) {
        const book::Manuscript easy(sample_pack("easy=2"), {.hints = hints});
        EXPECT_NE(stop_message(easy, {.budget = {.seconds = 1e-9}}), "");
        EXPECT_NE(stop_message(easy, {.budget = {.seconds = 1e-9}, .hint_seconds = 600}), "");
        EXPECT_NE(stop_message(easy, {.budget = {.cancel = &cancel}}), "");
    }
}

}  // namespace
}  // namespace quadrille::tests
