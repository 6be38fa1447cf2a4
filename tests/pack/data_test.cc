#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <nlohmann/json.hpp>
#include <set>

#include "pack/formats.h"
#include "pack/pack_json.h"
#include "pack/page_options.h"
#include "pack/sample_pack.h"
#include "quadrille/error.h"
#include "service/packs/validate.h"
#include "support/paths.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

std::string fixture_text() { return read_file(source_path("tests/pack/fixtures/version1.json")); }

/// The complaint about the fixture, once the value at `pointer` is replaced.
std::string complaint_with(const std::string& pointer, const nlohmann::json& value) {
    nlohmann::json document = nlohmann::json::parse(fixture_text());
    document[nlohmann::json::json_pointer(pointer)] = value;
    try {
        static_cast<void>(pack::from_json(document.dump(), "p.json"));
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Mix, IsReadEasiestFirst) {
    EXPECT_EQ(pack::parse_mix("hard=2, easy = 010,expert=0"), (pack::Mix{{Grade::easy, 10}, {Grade::hard, 2}}));
    for (const char* bad : {"", "easy", "easy=", "easy=-1", "easy=0", "easy=1,", "easy=1,easy=2", "tough=3",
                            "easy=100001", "easy=60000,hard=60000", "easy=18446744073709551615,hard=2"}) {
        EXPECT_THROW(static_cast<void>(pack::parse_mix(bad)), Error) << bad;
    }
}

TEST(PageSize, IsANameOrTwoLengths) {
    for (const char* letter :
         {"Letter", "8.5x11in", "8.5in x 11in", "8.5x11", "215.9x279.4mm", "215.9x279.4", "612x792pt"}) {
        EXPECT_NEAR(pack::parse_page_size(letter).width, 612, 1e-6) << letter;
        EXPECT_NEAR(pack::parse_page_size(letter).height, 792, 1e-6) << letter;
    }
    for (const char* bad : {"", "b9", "6x", "x9in", "6x9ft", "1x1in", "-6x9in", "nanxnan", "infx9in", "6x900in"}) {
        EXPECT_THROW(static_cast<void>(pack::parse_page_size(bad)), Error) << bad;
    }
}

TEST(Titles, MustBeOneLineOfText) {
    for (const std::string& bad :
         std::vector<std::string>{"", "  ", "a\nb", "\xff", "\xef\xbf\xbf", std::string(201, 'a')}) {
        EXPECT_THROW(pack::check_titles({.title = bad}), Error);
    }
}

TEST(MakePack, RampsUpThroughUniqueSymmetricPuzzles) {
    const pack::Pack made = sample_pack("hard=5,easy=5");
    ASSERT_EQ(made.entries.size(), 10);
    std::set<std::string> solutions;
    for (std::size_t index = 0; index < 10; ++index) {
        const pack::Entry& entry = made.entries[index];
        EXPECT_EQ(entry.number, index + 1);
        EXPECT_EQ(entry.grade(), index < 5 ? Grade::easy : Grade::hard);
        EXPECT_THAT(oracle_solutions({entry.puzzle}, 2), testing::ElementsAre(entry.solution));
        for (Cell cell = 0; cell < 81; ++cell) EXPECT_EQ(entry.puzzle[cell] == 0, entry.puzzle[80 - cell] == 0);
        solutions.insert(to_string(entry.solution));
    }
    EXPECT_EQ(solutions.size(), 10);
    const auto effort = [](const pack::Entry& entry) { return entry.grading.value().effort; };
    EXPECT_TRUE(std::ranges::is_sorted(std::span(made.entries).first(5), {}, effort));
    EXPECT_TRUE(std::ranges::is_sorted(std::span(made.entries).last(5), {}, effort));
}

TEST(MakePack, KeepsWhatWasMadeWhenCancelled) {
    std::atomic<bool> cancel = false;
    const pack::PackResult made = pack::make_pack({.mix = pack::parse_mix("easy=3,hard=500"),
                                                   .budget = {.cancel = &cancel},
                                                   .progress = [&](std::uint64_t count) { cancel = count >= 5; }});
    EXPECT_EQ(made.pack.entries.size(), 5);
    EXPECT_THAT(made.shortfall, HasSubstr("cancelled"));
}

TEST(MakePack, RefusesAnImpossibleGradeBeforeAnyWork) {
    pack::PackOptions pack_options{.mix = pack::parse_mix("easy=1,extreme=1"),
                                   .progress = [](std::uint64_t) { ADD_FAILURE(); }};
    pack_options.generator.geometry = Geometry(2, 2);
    EXPECT_THROW(static_cast<void>(pack::make_pack(pack_options)), Error);
}

TEST(Validate, RejectsEachKindOfFlaw) {
    const Geometry geometry;
    const Grid good = random_unique_puzzle(geometry, 1).givens;
    const Grid excluded = random_unique_puzzle(geometry, 2).givens;
    Grid turned = good;
    std::ranges::reverse(turned.digits());
    Grid clashing;
    clashing[0] = clashing[1] = 5;
    std::vector<pack::Entry> entries;
    for (const Grid& puzzle : {good, Grid(), clashing, random_solution(geometry, 3), turned, excluded}) {
        entries.push_back({.puzzle = puzzle, .solution = {}});
    }

    std::vector<std::string> causes;
    for (const service::Rejection& rejection : service::validate(entries, {.grade = true, .exclude = {{excluded}}})) {
        causes.push_back(std::to_string(rejection.index) + ": " + rejection.cause);
    }
    using testing::ContainsRegex;
    EXPECT_THAT(causes, testing::ElementsAre(ContainsRegex("1: .*multiple"), ContainsRegex("2: .*r1c1 and r1c2"),
                                             ContainsRegex("3: .*no empty cell"), ContainsRegex("4: .*repeats"),
                                             ContainsRegex("5: .*excluded")));
    ASSERT_EQ(entries.size(), 1);
    EXPECT_EQ(entries[0].solution, random_solution(geometry, 1));
    EXPECT_TRUE(entries[0].grading.has_value());
}

TEST(StoredPack, OfVersionOneIsStillReadAndWrittenTheSame) {
    pack::Pack stored = pack::from_json(fixture_text(), "version1.json").value();
    EXPECT_THAT(service::validate(stored.entries, {}), testing::IsEmpty());
    EXPECT_EQ(stored.titles.title, "Café \"Sampler\"");
    EXPECT_EQ(stored.seed, 11);
    EXPECT_EQ(pack::to_json(stored), fixture_text());
}

TEST(StoredPack, KeepsTheRulesAndTheFrameOfEachKind) {
    for (const char* kind : {"killer", "jigsaw", "samurai"}) {
        const pack::PackResult made = pack::make_pack(
            {.mix = {{std::nullopt, 2}}, .generator = {.seed = 1, .geometry = Geometry(2, 3), .rules = {kind}}});
        ASSERT_EQ(made.shortfall, "") << kind;
        const std::string text = pack::to_json(made.pack);
        EXPECT_THAT(text, HasSubstr(R"("version": 2)"));
        const pack::Pack read = pack::from_json(text).value_or(pack::Pack());
        ASSERT_EQ(read.entries.size(), 2) << kind;
        EXPECT_TRUE(read.entries[1].as_puzzle().is_variant());
        EXPECT_EQ(read.entries[1].as_puzzle(), made.pack.entries[1].as_puzzle());
        EXPECT_EQ(pack::to_json(read), text);
        EXPECT_THROW(static_cast<void>(pack::to_text(read, pack::Format::sdm)), Error);
    }
}

TEST(StoredPack, OfVariantsIsStillReadAndWrittenTheSame) {
    const std::string text = read_file(source_path("tests/pack/fixtures/version2-variants.json"));
    const pack::Pack read = pack::from_json(text).value_or(pack::Pack());
    EXPECT_EQ(read.geometry, Geometry::without_boxes(6));
    EXPECT_EQ(pack::to_json(read), text);
}

TEST(StoredPack, IsStillAPackUnderACommentOrBetweenFences) {
    for (const std::string& text : {"// Volume 1\n" + fixture_text(), "```json\r\n" + fixture_text() + "```\r\n"}) {
        EXPECT_EQ(pack::from_json(text, "p.json").value().titles.author, "Quadrille");
    }
}

TEST(StoredPack, NamesWhatIsWrongWithIt) {
    EXPECT_THAT(complaint_with("/version", 3), HasSubstr("p.json: this pack has format version 3"));
    EXPECT_THAT(complaint_with("/version", "one"), HasSubstr("\"version\" must be 1"));
    EXPECT_THAT(complaint_with("/title", 7), HasSubstr("\"title\" must be a string"));
    EXPECT_THAT(complaint_with("/title", "a\tb"), HasSubstr("p.json: the title has the control character"));
    EXPECT_THAT(complaint_with("/seed", -1), HasSubstr("\"seed\""));
    EXPECT_THAT(complaint_with("/box", "2x3"), HasSubstr("item 1 of \"puzzles\""));
    EXPECT_THAT(complaint_with("/puzzles", nlohmann::json::array()), HasSubstr("at least one"));
    EXPECT_THAT(complaint_with("/puzzles/1/number", 1), HasSubstr("item 2 of \"puzzles\": the number 1 is used twice"));
    EXPECT_THAT(complaint_with("/puzzles/0/rating", 1e300), HasSubstr("\"rating\""));
    EXPECT_THAT(complaint_with("/puzzles/0/grade", "hard"), HasSubstr("\"grade\" says otherwise"));
    EXPECT_THAT(complaint_with("/puzzles/0/solution", to_string(random_solution({}, 1))), HasSubstr("does not solve"));
}

TEST(StoredPack, SurvivesAnyDepthOfNesting) {
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    std::string text = fixture_text();
    text.insert(text.find("\"mix\""), "\"deep\":" + deep + ",");
    EXPECT_EQ(pack::from_json(text, "p.json").value().settings.size(), 2);
}

TEST(StoredPack, IsToldFromOtherJson) {
    for (const char* other : {"[]", "{\"puzzles\": []}", "{\"version\": 1", "123", "", "```"}) {
        EXPECT_FALSE(pack::from_json(other, "p.json").has_value()) << other;
    }
}

}  // namespace
}  // namespace quadrille::tests
