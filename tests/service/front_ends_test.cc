// The command line, the routes, the C interface and `call` take the same options and give the same answers.
#include <gmock/gmock.h>

#include <memory>

#include "cli/samples.h"
#include "quadrille/json.h"
#include "quadrille/quadrille.h"
#include "service/call.h"
#include "support/process.h"
#include "web/router.h"

namespace quadrille::service {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

std::string dashed(const std::string& name) { return spelled(name, Spelling::flag).substr(2); }

std::string text_of(const json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

class FrontEnds : public testing::Test {
protected:
    static tests::Finished by_command(const std::string& operation, const json& fields) {
        std::vector<std::string> words{operation};
        if (operation != "pack") words.insert(words.end(), {"--format", "jsonl"});
        for (const auto& [name, value] : fields.items()) {
            if (name == "problem" || name == "puzzle") continue;
            words.push_back(spelled(name, Spelling::flag));
            if (!value.is_boolean()) words.push_back(text_of(value));
        }
        return tests::run_quadrille(words, fields.value("problem", fields.value("puzzle", "")));
    }

    json by_route(const std::string& operation, const json& fields) {
        const web::Request request{
            .method = "POST", .target = "/api/" + operation, .host = "localhost", .body = fields.dump()};
        return json::parse(router_.respond(request).body);
    }

    static json by_call(const std::string& operation, const json& fields) {
        try {
            return json::parse(call(operation, fields.dump()));
        } catch (const Error& error) {
            return {{"error", error.what()}};
        }
    }

    /// With the options as settings, and only the input in the request.
    static json by_settings(const std::string& operation, const json& fields) {
        const std::unique_ptr<quadrille_context, void (*)(quadrille_context*)> context(quadrille_new(), quadrille_free);
        json request = json::object();
        for (const auto& [name, value] : fields.items()) {
            const std::string setting = operation == "cover" && name == "strategy" ? "cover-strategy" : dashed(name);
            if (name == "puzzle" || name == "problem" || name == "max_rating") {
                request[name] = value;
            } else if (quadrille_set(context.get(), setting.c_str(),
                                     value.is_boolean() ? "1" : text_of(value).c_str()) != QUADRILLE_OK) {
                return {{"error", quadrille_error(context.get())}};
            }
        }
        const char* answer = nullptr;
        quadrille_call(context.get(), operation.c_str(), request.dump().c_str(), &answer);
        return json::parse(answer);
    }

    web::Router router_{{.seconds = 100, .ready_depth = 0}};
};

TEST_F(FrontEnds, TakeTheSameOptionsForEachOperation) {
    int checked = 0;
    for (const Operation& operation : operations()) {
        const std::string name(operation.name);
        if (name == "read" || name == "operations" || operation.reads_files) continue;
        const std::string help = tests::run_quadrille({name, "--help"}).out;
        for (const Option* option : options_of(name)) {
            if (option->reach != Reach::everywhere) continue;
            SCOPED_TRACE(name + " " + option->name);
            EXPECT_THAT(help, testing::ContainsRegex("\n  (-., )?" + spelled(option->name, Spelling::flag) + "[ \n]"));
            // The second field ends the request before any work, and only once the first has been taken.
            const json fields{{option->name, nullptr}, {"zzz", 1}};
            EXPECT_THAT(by_call(name, fields)["error"], HasSubstr("no field 'zzz'"));
            EXPECT_THAT(by_route(name, fields)["error"], HasSubstr("no field 'zzz'"));
            EXPECT_THAT(by_settings(name, {{option->name, "?"}}).value("error", ""), Not(HasSubstr("no setting")));
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

TEST_F(FrontEnds, GiveTheSameAnswers) {
    const std::string puzzle = tests::sample_puzzle;
    const std::vector<std::pair<std::string, json>> requests{
        {"solve", {{"puzzle", puzzle}, {"strategy", "dlx"}}},
        {"solve", {{"puzzle", "AB.D\nCDAB\nBADC\nDCB.\n"}, {"symbols", "ABCD"}, {"first", true}}},
        {"count", {{"puzzle", tests::empty_grid}, {"limit", 7}}},
        {"grade", {{"puzzle", puzzle}}},
        {"explain", {{"puzzle", puzzle}, {"max_rating", 1.2}}},
        {"hint", {{"puzzle", puzzle}, {"cell", "r1c5"}}},
        {"check", {{"puzzle", puzzle}, {"attempt", "24591" + std::string(76, '.')}}},
        {"steps", {{"puzzle", puzzle}, {"technique", "naked-single,hidden-single"}}},
        {"hint", {{"puzzle", puzzle}, {"scale", "modern"}, {"nudge", true}}},
        {"minimize", {{"puzzle", tests::sample_solution}, {"seed", 3}}},
        {"repair", {{"puzzle", "3" + puzzle.substr(1)}}},
        {"generate", {{"seed", 3}, {"pattern", "x..x..x..x..xx.x"}}},
        {"canon", {{"puzzle", puzzle}}},
        {"generate", {{"seed", 3}, {"size", 6}, {"symmetry", "rotate-180"}, {"steps", true}}},
        {"generate", {{"seed", 3}, {"needs", "naked-pair,pointing"}, {"clues", "22-30"}}},
        {"pack", {{"seed", 3}, {"mix", "easy=2"}, {"title", "Club"}, {"to", "json"}}},
        {"cover", {{"problem", "a b\na\nb\na b\n"}, {"min_cost", true}, {"strategy", "dlx"}}},
    };
    for (const auto& [operation, fields] : requests) {
        SCOPED_TRACE(operation + fields.dump());
        const tests::Finished command = by_command(operation, fields);
        ASSERT_NE(command.out, "") << command.err;
        const json expected = json::parse(command.out);
        EXPECT_EQ(by_call(operation, fields), expected);
        EXPECT_EQ(by_route(operation, fields), expected);
        EXPECT_EQ(by_settings(operation, fields), expected);
    }
}

TEST_F(FrontEnds, NameAnOptionInTheirOwnTerms) {
    const json fields{{"per_page", 5}, {"mix", "easy=1"}, {"to", "json"}};
    EXPECT_THAT(by_command("pack", fields).err, HasSubstr("--per-page does not take"));
    EXPECT_THAT(by_call("pack", fields)["error"], HasSubstr("'per_page' does not take"));
    EXPECT_THAT(by_route("pack", fields)["error"], HasSubstr("'per_page' does not take"));
    EXPECT_THAT(by_settings("pack", fields)["error"], HasSubstr("\"per-page\" does not take"));
}

TEST(OptionTable, HasDefaultsThatPassItsOwnChecksAndHelpThatNamesRealOptions) {
    for (const Option& option : option_table()) {
        if (!option.default_value.empty()) {
            EXPECT_NO_THROW(check_value(option, option.default_value)) << option.name;
        }
        EXPECT_THAT(option.help, Not(HasSubstr("--"))) << option.name;
    }
}

}  // namespace
}  // namespace quadrille::service
