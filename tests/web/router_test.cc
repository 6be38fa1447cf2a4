// The routes, with no sockets.
#include "web/router.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>
#include <tuple>

#include "quadrille/read.h"
#include "service/play/builtin_6x6.h"
#include "service/play/play.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::web {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr const char* hard_line = "7.25....6.4.9....39......7...47.3.5....1.....8...4......6.8........7..85..9..5.62";

Grid only_solution(const std::string& line) {
    const std::vector<Grid> solutions = tests::oracle_solutions(parse_record(line).puzzle, 2);
    EXPECT_EQ(solutions.size(), 1U) << line;
    return solutions.at(0);
}

class Routes : public testing::Test {
protected:
    Response post(const std::string& route, const std::string& body) {
        return router_.respond({.method = "POST", .target = "/api/" + route, .host = "localhost", .body = body});
    }

    Response get(const std::string& target) {
        return router_.respond({.method = "GET", .target = target, .host = "localhost"});
    }

    json answer(const std::string& route, const json& fields) {
        const Response response = post(route, fields.dump());
        EXPECT_EQ(response.code, Code::ok) << response.body;
        return json::parse(response.body);
    }

    static std::string solution() { return to_string(only_solution(hard_line)); }

    Router router_{{.seconds = 100, .ready_depth = 0}};
};

/// The names of an object's members, in the order of the alphabet.
std::string keys_of(const json& object) {
    std::string keys;
    for (const auto& member : object.items()) keys += (keys.empty() ? "" : " ") + member.key();
    return keys;
}

// Scripts rely on these names. A key may be added, but none may go or change.
TEST_F(Routes, KeepTheirPathsAndKeys) {
    const json puzzle{{"puzzle", hard_line}};
    const std::string graded = "ed effort ep grade hardest puzzle rating solution status techniques";
    const std::string explained = "ed effort ep grade hardest puzzle rating solution status steps techniques";
    const std::vector<std::tuple<std::string, json, std::string>> cases{
        {"solve", puzzle, "puzzle solution status"},
        {"solve", {{"puzzle", ".1.2.2.113242413"}}, "box other_solution puzzle solution status"},
        {"solve", {{"puzzle", "55" + std::string(79, '.')}}, "error puzzle status"},
        {"grade", puzzle, graded},
        {"explain", puzzle, explained},
        {"check", {{"puzzle", hard_line}, {"attempt", hard_line}}, "puzzle status verdict wrong"},
        {"hint", puzzle, "puzzle status steps verdict wrong"},
        {"hint", {{"puzzle", hard_line}, {"cell", "r1c2"}}, "cell puzzle status symbol verdict wrong"},
        {"read", puzzle, "box clashes givens records symbols"},
        {"generate", {{"grade", "easy"}}, graded},
        {"generate", {{"grade", "easy"}, {"steps", true}}, explained},
        {"pack", {{"mix", "easy=1"}, {"format", "json"}}, "box options puzzles seed title version"},
        {"count", puzzle, "complete count puzzle status"},
        {"hint", {{"puzzle", hard_line}, {"nudge", true}}, "nudge puzzle status verdict wrong"},
        {"steps", puzzle, "puzzle status steps verdict wrong"},
        {"canon", puzzle, "puzzle"},
        {"minimize", puzzle, "original puzzle redundant removable solution status"},
        {"repair",
         {{"puzzle", ".1.2.2.113242413"}},
         "box changes original original_status puzzle slips solution status"},
        {"convert", {{"puzzle", hard_line}, {"to", "sdm"}}, "text"},
        {"encode", puzzle, "text"},
        {"cover", {{"problem", "a\na\n"}}, "results"},
        {"cover", {{"problem", "a\na\n"}, {"count", true}}, "complete count"},
        {"tile", {{"board", "1x2"}, {"pieces", "##"}}, "results"},
        {"techniques", json::object(), "results"},
    };
    for (const auto& [route, fields, keys] : cases) EXPECT_EQ(keys_of(answer(route, fields)), keys) << route << fields;
    EXPECT_EQ(keys_of(json::parse(post("solve", "{}").body)), "error");

    const json choices = json::parse(get("/api/choices").body);
    EXPECT_EQ(keys_of(choices), "grades kinds max_graded_size max_pack_puzzles sizes");
    EXPECT_EQ(keys_of(choices["sizes"][0]), "box grades size");
    EXPECT_EQ(keys_of(choices["grades"][0]), "name summary");
    EXPECT_EQ(keys_of(choices["kinds"][0]), "name rules sizes summary");
}

TEST_F(Routes, KeepTheirFields) {
    std::map<std::string, std::vector<std::string>> offered;
    const json operations = answer("operations", json::object());
    for (const json& operation : operations["results"]) {
        for (const json& field : operation["fields"]) offered[operation["operation"]].push_back(field["name"]);
    }
    const std::string released = tests::read_file(tests::source_path("tests/web/fixtures/route-fields.txt"));
    for (const std::string& line : tests::lines_of(released)) {
        if (line.starts_with('#')) continue;
        const std::vector<std::string> words = tests::split(line, ' ');
        EXPECT_EQ(get("/api/" + words[0]).code, Code::method_not_allowed) << words[0];
        EXPECT_THAT(offered[words[0]], testing::IsSupersetOf(words.begin() + 1, words.end())) << words[0];
    }
}

TEST_F(Routes, AnswerForAVariantOrSayWhyNot) {
    const json made = answer("generate", {{"rules", "killer"}, {"size", 6}, {"seed", 1}});
    const json puzzle{{"puzzle", made["puzzle"]}};
    for (const char* const route : {"solve", "grade", "explain"})
        EXPECT_EQ(answer(route, puzzle)["solution"], made["solution"]) << route;
    for (const char* const route : {"hint", "steps"}) EXPECT_FALSE(answer(route, puzzle)["steps"].empty()) << route;
    EXPECT_EQ(keys_of(answer("read", puzzle)["variant"]),
              "cells columns decorations houses margin name peers puzzle rows rules side");
    EXPECT_THAT(post("pack", puzzle.dump()).body, testing::StartsWith("%PDF"));
    for (const char* const route : {"canon", "repair"}) {
        const Response refusal = post(route, puzzle.dump());
        EXPECT_EQ(refusal.code, Code::bad_request) << route;
        EXPECT_THAT(refusal.body, HasSubstr("variant")) << route;
    }
}

TEST_F(Routes, DealEachKindThatTheyOffer) {
    const json choices = json::parse(get("/api/choices").body);
    for (const json& kind : choices["kinds"]) {
        const json& smallest = kind["sizes"][0];
        const json made =
            answer("generate", {{"rules", kind["rules"]}, {"box", smallest["box"]}, {"grade", smallest["grades"][0]}});
        EXPECT_EQ(made["grade"], smallest["grades"][0]) << kind["rules"];
        EXPECT_EQ(answer("read", {{"puzzle", made["puzzle"]}})["variant"]["side"], smallest["size"]) << kind["rules"];
    }
}

TEST_F(Routes, KeepTheKeysOfAStep) {
    const std::string master = "..3.8..5.82.....1.....23...91.6........15.97.........65..8.7.2..9.....634.......9";
    const json steps = answer("explain", {{"puzzle", master}})["steps"];
    std::map<std::string, std::string> lists;
    for (const json& step : steps) {
        json released = step;
        released.erase("contradiction");
        EXPECT_EQ(keys_of(released), "candidates cells houses links name place rating remove technique text");
        for (const auto& [name, value] : step.items()) {
            if (value.is_array() && !value.empty()) lists[name] = keys_of(value[0]);
        }
    }
    const std::map<std::string, std::string> expected{
        {"candidates", "column digit row"}, {"contradiction", "column digit row"}, {"cells", "column row"},
        {"houses", "kind number"},          {"links", "from strong to"},           {"place", "column digit row"},
        {"remove", "column digit row"}};
    EXPECT_EQ(lists, expected);
}

TEST_F(Routes, SolveAnswersInTheLayoutAndSymbolsThatItIsGiven) {
    const json result = answer("solve", {{"puzzle", hard_line}});
    EXPECT_EQ(result["status"], "unique");
    EXPECT_EQ(result["solution"], solution());
    const json letters = answer("solve", {{"puzzle", "AB.D\nCDAB\nBADC\nDCB.\n"}, {"symbols", "ABCD"}});
    EXPECT_EQ(letters["solution"], "ABCDCDABBADCDCBA");
    const json rows = json::parse(R"({"puzzle": [[1, 2, 0, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, null]]})");
    EXPECT_EQ(answer("solve", rows)["solution"], "1234341221434321");
    EXPECT_EQ(answer("solve", {{"puzzle", hard_line}, {"first", true}})["status"], "solved");
    EXPECT_FALSE(answer("solve", {{"puzzle", hard_line}, {"solution", false}}).contains("solution"));
}

TEST_F(Routes, NoneAndMultipleAreAnswers) {
    for (const char* route : {"solve", "grade", "explain"}) {
        const json none = answer(route, {{"puzzle", "55" + std::string(79, '.')}});
        EXPECT_EQ(none["status"], "none");
        EXPECT_THAT(none["error"], HasSubstr("r1c2"));
        const json multiple = answer(route, {{"puzzle", "5" + std::string(80, '.')}});
        EXPECT_EQ(multiple["status"], "multiple");
        EXPECT_NE(multiple.at("solution"), multiple.at("other_solution"));
    }
}

TEST_F(Routes, TheStepsOfAnExplanationLeadToTheSolution) {
    const json result = answer("explain", {{"puzzle", hard_line}});
    std::string grid = hard_line;
    for (const json& step : result["steps"]) {
        for (const json& place : step["place"]) {
            grid.at((place["row"].get<int>() - 1) * 9 + place["column"].get<int>() - 1) = place["digit"].dump()[0];
        }
    }
    EXPECT_EQ(grid, solution());
    EXPECT_EQ(result["rating"], answer("grade", {{"puzzle", hard_line}})["rating"]);
    EXPECT_EQ(answer("explain", {{"puzzle", hard_line}, {"max-rating", 1.5}})["status"], "stuck");
}

TEST_F(Routes, CheckAndHintKeepTheSolutionBack) {
    std::string attempt = hard_line;
    attempt[1] = solution()[1] == '1' ? '3' : '1';
    const json checked = answer("check", {{"puzzle", hard_line}, {"attempt", attempt}});
    EXPECT_EQ(checked["wrong"], json::parse(R"([{"row": 1, "column": 2}])"));
    const json hinted = answer("hint", {{"puzzle", hard_line}});
    EXPECT_FALSE(hinted["steps"].empty());
    const json revealed = answer("hint", {{"puzzle", hard_line}, {"cell", "r1c2"}});
    EXPECT_EQ(revealed["symbol"], solution().substr(1, 1));
    for (const json& result : {checked, hinted, revealed}) EXPECT_FALSE(result.contains("solution"));
    EXPECT_EQ(answer("check", {{"puzzle", hard_line}, {"attempt", solution()}})["verdict"], "solved");
}

TEST_F(Routes, GenerateIsRepeatableAndMeetsItsTargets) {
    const json order{{"grade", "hard"}, {"seed", 7}, {"clues", "22-28"}};
    const json made = answer("generate", order);
    EXPECT_EQ(made, answer("generate", order));
    EXPECT_EQ(made["solution"], to_string(only_solution(made["puzzle"])));
    EXPECT_EQ(answer("grade", {{"puzzle", made["puzzle"]}})["grade"], "hard");
    EXPECT_LE(parse_record(made["puzzle"].get<std::string>()).puzzle.givens.filled_count(), 28);
    EXPECT_EQ(answer("generate", {{"size", 6}})["box"], "2x3");
    EXPECT_TRUE(answer("generate", {{"needs", {"naked-pair"}}, {"seed", 1}})["techniques"].contains("naked-pair"));
}

TEST_F(Routes, AnExtremeSixBySixNeedsNoTimeToFind) {
    const json made = answer("generate", {{"size", 6}, {"grade", "extreme"}, {"timeout", 1e-6}});
    EXPECT_EQ(answer("grade", {{"puzzle", made["puzzle"]}})["grade"], "extreme");
}

TEST_F(Routes, TakeShortNamesAndAnEmptyAttempt) {
    EXPECT_EQ(answer("pack", {{"n", 2}, {"format", "json"}})["puzzles"].size(), 2U);
    EXPECT_EQ(answer("hint", {{"puzzle", hard_line}, {"attempt", ""}}), answer("hint", {{"puzzle", hard_line}}));
}

TEST(Router, PassesItsKernelToEverySearch) {
    const Isa lacking = std::ranges::count(supported_isas(), Isa::neon) == 0 ? Isa::neon : Isa::avx2;
    Router router({.isa = lacking, .ready_depth = 0});
    const std::map<std::string, json> requests{
        {"solve", {{"puzzle", hard_line}}}, {"generate", {{"seed", 1}}}, {"pack", {{"count", 1}}}};
    for (const auto& [route, fields] : requests) {
        const Request request{.method = "POST", .target = "/api/" + route, .host = "localhost", .body = fields.dump()};
        EXPECT_THAT(router.respond(request).body, HasSubstr("cannot run")) << route;
    }
}

TEST(Router, BoundsTheLongWorkAndStillAnswersQuickRequests) {
    Router router({.seconds = 100, .threads = 1, .ready_depth = 0});
    const auto post = [&](const std::string& route, const json& fields, const std::atomic<bool>* cancel = nullptr) {
        return router.respond({.method = "POST", .target = "/api/" + route, .host = "localhost", .body = fields.dump()},
                              cancel);
    };
    std::atomic<bool> cancel = false;
    std::vector<std::jthread> endless(fewest_long_requests);
    for (std::jthread& thread : endless) {
        thread = std::jthread([&] { post("count", {{"puzzle", std::string(81, '.')}}, &cancel); });
    }
    while (post("encode", {{"puzzle", hard_line}, {"timeout", 0.1}}).code != Code::unavailable)
        std::this_thread::yield();
    EXPECT_EQ(post("read", {{"puzzle", hard_line}}).code, Code::ok);
    cancel = true;
    EXPECT_EQ(post("encode", {{"puzzle", hard_line}}).code, Code::ok);
}

TEST_F(Routes, DoNotOfferWhatReadsFiles) { EXPECT_EQ(post("merge", R"({"shards": ["."]})").code, Code::not_found); }

TEST_F(Routes, APackNamesWhatItLeftOutInItsHeaders) {
    const Response response =
        post("pack", json{{"puzzle", std::string(hard_line) + "\n" + hard_line}, {"format", "sdm"}}.dump());
    EXPECT_EQ(response.code, Code::ok);
    EXPECT_THAT(response.headers, testing::Contains(testing::Pair("Quadrille-Message", HasSubstr("left out"))));
}

TEST_F(Routes, ReadGivesTheFirstPuzzleCellByCell) {
    const json reading = answer("read", {{"puzzle", std::string(hard_line) + "\n" + solution()}});
    EXPECT_EQ(reading["records"], 2);
    EXPECT_EQ(reading["givens"].size(), 81U);
    EXPECT_EQ(reading["givens"][0], 7);
}

TEST_F(Routes, PackAnswersWithTheFile) {
    const Response pdf = post("pack", R"({"mix": "easy=2", "seed": 1})");
    EXPECT_EQ(pdf.content_type, "application/pdf");
    EXPECT_TRUE(pdf.body.starts_with("%PDF"));
    const json pack = answer("pack", {{"mix", {{"easy", 2}, {"hard", 1}}}, {"format", "json"}});
    EXPECT_EQ(pack["puzzles"].size(), 3U);
}

TEST_F(Routes, PackTakesThePageOptionsOfTheCommand) {
    const Response served = post("pack", R"({"mix": "easy=20", "seed": 1, "page": "6x9in", "kdp": true, "hints": true,
        "large-print": true, "solutions-per-page": 1, "symbols": "ABCDEFGHI"})");
    const tests::Finished command =
        tests::run_quadrille({"pack", "--to", "pdf", "--mix", "easy=20", "--seed", "1", "--page", "6x9in", "--kdp",
                              "--hints", "--large-print", "--solutions-per-page", "1", "--symbols", "ABCDEFGHI"});
    EXPECT_TRUE(served.body == command.out) << command.err;
}

TEST_F(Routes, WorkStopsWhenItsTimeIsUpOrItIsCancelled) {
    const std::string order = R"({"clues": 19, "grade": "extreme", "seed": 1)";
    EXPECT_EQ(post("generate", order + R"(, "timeout": 0.05})").code, Code::unprocessable);
    const std::atomic<bool> cancel = true;
    const Request request{.method = "POST", .target = "/api/generate", .host = "localhost", .body = order + "}"};
    EXPECT_EQ(router_.respond(request, &cancel).code, Code::unprocessable);
}

TEST_F(Routes, ABadRequestIsToldItsCause) {
    const std::string puzzle = R"({"puzzle": ")" + std::string(hard_line) + "\", ";
    const std::vector<std::array<std::string, 3>> cases{
        {"solve", "", "'puzzle' is missing"},
        {"solve", "{", "not valid JSON"},
        {"solve", "{\"puzzle\": \"\xff\"}", "not valid JSON"},
        {"solve", "[]", "must be a JSON object"},
        {"solve", std::string(100'000, '['), "nested"},
        {"solve", R"({"puzzle": 5})", "must be a string"},
        {"solve", R"({"puzzle": "123"})", "puzzle cannot be read"},
        {"read", R"({"puzzle": ""})", "puzzle cannot be read"},
        {"solve", R"({"puzle": ""})", "no field 'puzle'"},
        {"solve", puzzle + R"("timeout": -1})", "positive"},
        {"solve", puzzle + R"("timeout": 1e999})", "too large"},
        {"solve", puzzle + R"("first": 1})", "true or false"},
        {"solve", puzzle + R"("size": 6, "box": "3x3"})", "makes a grid of side 9, but 'size' is 6"},
        {"check", puzzle + R"("cell": null})", "give 'attempt'"},
        {"check", puzzle + R"("attempt": "1..."})", "attempt cannot be read"},
        {"hint", puzzle + R"("cell": "r10c1"})", "r10c1"},
        {"generate", R"({"grade": "fiendish"})", "fiendish"},
        {"generate", R"({"seed": -1})", "whole number"},
        {"generate", R"({"seed": 1.5})", "whole number"},
        {"generate", R"({"seed": 9007199254740992})", "whole number"},
        {"generate", R"({"size": 4, "grade": "extreme"})", "4x4"},
        {"generate", R"({"count": 2})", "one puzzle"},
        {"generate", R"({"mix": "easy=1"})", "no field 'mix' here"},
        {"pack", R"({"mix": "easy=1", "rating": "1.2"})", "no field 'rating' here"},
        {"pack", R"({"mix": "easy=1", "book": "book.toml"})", "no field 'book' here"},
        {"pack", R"({"mix": "easy=1", "font": "text.ttf"})", "no field 'font' here"},
        {"pack", R"({"mix": "easy=1", "cover": "cover.pdf"})", "no field 'cover' here"},
        {"pack", R"({"mix": "easy=1", "language": "own.po"})", "does not take 'own.po'"},
        {"pack", "{}", "'mix' is missing"},
        {"pack", R"({"mix": "easy=150,hard=51"})", "at most 200"},
        {"pack", R"({"mix": "easy=1", "format": "png"})", "no pack format"},
    };
    for (const auto& [route, body, cause] : cases) {
        const Response response = post(route, body);
        EXPECT_EQ(response.code, Code::bad_request) << cause;
        EXPECT_THAT(json::parse(response.body).value("error", ""), HasSubstr(cause));
    }
}

TEST_F(Routes, ServeOnlyTheirOwnFilesAndMethods) {
    EXPECT_THAT(get("/?from=mail").body, HasSubstr("<title>Quadrille"));
    EXPECT_THAT(get("/main.js").content_type, HasSubstr("javascript"));
    EXPECT_THAT(get("/styles/board.css").content_type, HasSubstr("text/css"));
    EXPECT_EQ(json::parse(get("/api/choices").body)["sizes"].size(), service::playable_sides.size());
    EXPECT_EQ(get("/../CMakeLists.txt").code, Code::not_found);
    EXPECT_EQ(get("").code, Code::bad_request);
    EXPECT_EQ(get("/api/solve").code, Code::method_not_allowed);
    EXPECT_EQ(post("nothing", "{}").code, Code::not_found);
    EXPECT_EQ(router_.respond({.method = "GET", .target = "/", .host = "other.example"}).code, Code::forbidden);
}

TEST(Builtin6x6, GivesDifferentPuzzlesThatAreUniqueAndExtreme) {
    constexpr std::uint64_t draws = 60;
    std::set<std::string> seen;
    for (std::uint64_t seed = 0; seed < draws; ++seed) {
        const Geometry geometry = seed % 2 == 0 ? Geometry(2, 3) : Geometry(3, 2);
        const GeneratedPuzzle made = service::builtin_puzzle(geometry, seed).value();
        seen.insert(to_string(made.puzzle));
        EXPECT_EQ(made.puzzle.geometry(), geometry);
        EXPECT_EQ(made.solution, only_solution(to_string(made.puzzle) + " box=" + geometry.box_name()));
        EXPECT_EQ(Grader().grade({made.puzzle}).grade(), Grade::extreme);
    }
    EXPECT_EQ(seen.size(), draws);
}

TEST(ReadyPuzzles, AreOfTheirGradeAndAreReplacedByNewOnes) {
    ReadyPuzzles ready(1);
    EXPECT_FALSE(ready.take(Geometry(2, 4), Grade::easy));
    std::set<std::string> seen;
    while (seen.size() < 3) {
        const std::optional<GeneratedPuzzle> made = ready.take(Geometry(), Grade::easy);
        if (!made) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            continue;
        }
        ASSERT_TRUE(seen.insert(to_string(made->puzzle)).second);
        EXPECT_EQ(made->solution, only_solution(to_string(made->puzzle)));
        EXPECT_EQ(Grader().grade({made->puzzle}).grade(), Grade::easy);
    }
}

}  // namespace
}  // namespace quadrille::web
