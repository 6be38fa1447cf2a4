#include <gmock/gmock.h>

#include "book/layout/hint_text.h"
#include "printed.h"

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

    const book::HintText hint = book::hint_text_for(explanation, {});
    EXPECT_EQ(hint.name, "X-wing");
    EXPECT_EQ(hint.text, "About 6 moves in, see where 5 can go in rows 2 and 7.");
}

TEST(HintText, NeverGivesBothACellAndItsDigit) {
    const pack::Pack book = sample_pack("easy=3,medium=12,hard=6,expert=6,master=3");
    const std::vector<book::HintText> hints = book::hint_texts_for(book, 2, {});
    for (std::size_t index = 0; index < hints.size(); ++index) {
        EXPECT_EQ(hints[index].technique, book.entries[index].grading.value().hardest);
        EXPECT_THAT(hints[index].text, testing::Not(testing::ContainsRegex("[0-9] can go in row [0-9], column")));
    }
}

std::string stop_message(const pack::Pack& pack, const book::RenderOptions& options) {
    try {
        static_cast<void>(book::render(pack, pack::Format::pdf, options));
    } catch (const book::Stopped& stopped) {
        return stopped.what();
    }
    return "";
}

TEST(HintText, EachIsHeldToItsTimeLimit) {
    const pack::Pack hard = sample_pack("master=2");
    EXPECT_EQ(stop_message(hard, {.pages = {.hints = true}, .hint_seconds = 1e-9}),
              "working out the hint for puzzle 1 ran out of time");
    EXPECT_EQ(book::render(hard, pack::Format::pdf, {.pages = {.hints = true}, .hint_seconds = 600}),
              book::render(hard, pack::Format::pdf, {.pages = {.hints = true}}));
}

TEST(Rendering, StopsAtItsDeadlineOrWhenCancelled) {
    const pack::Pack easy = sample_pack("easy=2");
    const std::atomic<bool> cancel = true;
    for (const bool hints : {false, true}) {
        EXPECT_NE(stop_message(easy, {.pages = {.hints = hints}, .budget = {.seconds = 1e-9}}), "");
        EXPECT_NE(stop_message(easy, {.pages = {.hints = hints}, .budget = {.seconds = 1e-9}, .hint_seconds = 600}),
                  "");
        EXPECT_NE(stop_message(easy, {.pages = {.hints = hints}, .budget = {.cancel = &cancel}}), "");
    }
}

}  // namespace
}  // namespace quadrille::tests
