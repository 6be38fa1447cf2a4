// `call`, results as JSON, and packs as data.
#include <gmock/gmock.h>

#include "cli/samples.h"
#include "quadrille/json.h"
#include "quadrille/pack.h"
#include "quadrille/quadrille.h"
#include "support/process.h"

namespace quadrille {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using tests::sample_puzzle;
using tests::sample_solution;

json answer_to(const char* operation, const json& request) { return json::parse(call(operation, request.dump())); }

TEST(Call, ListsManyResultsAndTextsInOneObject) {
    EXPECT_EQ(answer_to("solve", {{"puzzle", std::string(16, '.')}, {"all", true}})["results"].size(), 288U);
    EXPECT_EQ(answer_to("generate", {{"count", 3}, {"seed", 1}})["results"].size(), 3U);
    EXPECT_EQ(answer_to("cover", {{"problem", "a b\na\nb\na b\n"}})["results"].size(), 2U);
    EXPECT_EQ(answer_to("convert", {{"puzzle", sample_puzzle}, {"to", "lines"}})["text"], sample_puzzle + "\n");
    const json problem = answer_to("encode", {{"puzzle", sample_puzzle}})["text"];
    EXPECT_EQ(answer_to("cover", {{"problem", problem}, {"count", true}})["count"], "1");
    EXPECT_EQ(answer_to("operations", json::object())["results"][0]["operation"], "solve");
}

TEST(Call, SaysWhatItLeftOut) {
    const json answer = answer_to("convert", {{"puzzle", sample_puzzle + "\n123\n" + sample_puzzle}, {"to", "sdm"}});
    EXPECT_THAT(answer["messages"][0], HasSubstr("2"));
    EXPECT_EQ(tests::lines_of(answer["text"].get<std::string>()).size(), 2U);
}

TEST(Call, NeverTakesItsInputForAPath) {
    EXPECT_THROW(answer_to("solve", {{"puzzle", tests::dataset("easy.txt")}}), Error);
    EXPECT_THROW(answer_to("generate", {{"exclude", tests::dataset("easy.txt")}}), Error);
    EXPECT_THROW(answer_to("solve", {{"puzzle", sample_puzzle}, {"output", "x"}}), Error);
    EXPECT_THROW(answer_to("frobnicate", json::object()), Error);
}

TEST(Call, StopsWithItsBudget) {
    const std::string request = json{{"puzzle", tests::empty_grid}}.dump();
    EXPECT_EQ(json::parse(call("count", request, {.seconds = 0.01}))["status"], "timeout");
}

TEST(Call, FromCGivesACodeAndAlwaysAnAnswer) {
    quadrille_context* const context = quadrille_new();
    const char* answer = nullptr;
    EXPECT_EQ(quadrille_call(context, "hint", "{", &answer), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(json::parse(answer)["error"], quadrille_error(context));
    const std::string endless = json{{"puzzle", tests::empty_grid}, {"timeout", 0.01}}.dump();
    EXPECT_EQ(quadrille_call(context, "count", endless.c_str(), &answer), QUADRILLE_LIMIT_REACHED);
    EXPECT_EQ(json::parse(answer)["complete"], false);
    EXPECT_EQ(quadrille_call(context, nullptr, "{}", &answer), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(quadrille_call(context, "hint", "{}", nullptr), QUADRILLE_BAD_INPUT);
    quadrille_free(context);
}

TEST(ToJson, GivesTheLinesOfTheCommands) {
    const Record record = parse_record(sample_puzzle);
    const auto line_of = [](const char* command) {
        return tests::run_quadrille({command, "--format", "jsonl", sample_puzzle}).out;
    };
    EXPECT_EQ(to_json(record, Solver().solve(record.puzzle)) + '\n', line_of("solve"));
    EXPECT_EQ(to_json(record, Grader().grade(record.puzzle)) + '\n', line_of("grade"));
    EXPECT_EQ(to_json(record, explain(record.puzzle)) + '\n', line_of("explain"));
    EXPECT_EQ(to_json(record, hint(record.puzzle, record.puzzle.givens)) + '\n', line_of("hint"));
}

TEST(Packs, MadeByTheLibraryAreThoseOfTheCommandAndReadBack) {
    pack::PackOptions pack_options{.mix = {{Grade::easy, 2}, {Grade::hard, 1}}};
    pack_options.generator.seed = 5;
    const std::string text = pack::to_json(pack::make_pack(pack_options).pack);
    EXPECT_EQ(text, tests::run_quadrille({"pack", "--mix", "easy=2,hard=1", "--seed", "5", "--to", "json"}).out);
    EXPECT_EQ(pack::to_json(pack::from_json(text).value()), text);
    EXPECT_EQ(answer_to("pack", {{"puzzle", text}}), json::parse(text));
}

/// The sample as a list of candidates for each cell, with these digits in r1c5, where the solution has 8.
json attempt_with_marks(const std::string& digits) {
    std::string marks;
    for (std::size_t cell = 0; cell < sample_puzzle.size(); ++cell) {
        const std::string allowed = cell == 4                    ? digits
                                    : sample_puzzle[cell] == '.' ? "123456789"
                                                                 : sample_puzzle.substr(cell, 1);
        for (const char digit : std::string("123456789"))
            marks += allowed.find(digit) == std::string::npos ? '.' : digit;
    }
    return {{"puzzle", sample_puzzle}, {"attempt", marks}};
}

TEST(Hint, HeedsThePencilMarksOfAnAttempt) {
    ASSERT_EQ(sample_solution[4], '8');
    for (const char* operation : {"hint", "check"}) {
        EXPECT_EQ(answer_to(operation, attempt_with_marks("13"))["wrong"], json::parse(R"([{"row": 1, "column": 5}])"));
        EXPECT_EQ(answer_to(operation, attempt_with_marks("18"))["verdict"], "incomplete");
    }
}

}  // namespace
}  // namespace quadrille
