// Reports, baselines and the stored format, on a version 1 file whose figures were made up to be easy to check.
#include "compare/report/report.h"

#include <gmock/gmock.h>

#include "compare/plot/plots.h"
#include "compare/report/number_format.h"
#include "compare/report/results_json.h"
#include "quadrille/error.h"
#include "support/paths.h"

namespace quadrille::compare {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string version_1_text() { return tests::read_file(tests::source_path("tests/compare/data/results_v1.json")); }
Results version_1_results() { return parse_results(version_1_text(), "results_v1.json"); }

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(ResultsFile, Version1IsReadAndSurvivesARoundTrip) {
    const Results results = version_1_results();
    EXPECT_EQ(results.seed, 7);
    EXPECT_EQ(results.machine.compiler, "GNU 12.2.0 Release");
    EXPECT_EQ(results.races.at(0).entries.at(0).rates, (std::vector<double>{990, 1000, 1010}));
    EXPECT_EQ(results.races.at(1).kind, Kind::cover);
    EXPECT_EQ(results.by_rating.at(1).lowest, Rating{40});

    const std::string written = results_to_json(results);
    const Results again = parse_results(written, "again");
    EXPECT_EQ(results_to_json(again), written);
    EXPECT_EQ(html_report(again, nullptr), html_report(results, nullptr));
}

TEST(ResultsFile, Version2IsReadAndKnowsNothingOfAProgramsGuesses) {
    const std::string text = tests::read_file(tests::source_path("tests/compare/data/results_v2.json"));
    const Results results = parse_results(text, "results_v2.json");
    const Race& race = results.races.at(0);
    EXPECT_TRUE(race.find("dlx", 1)->profile.value().guesses);
    EXPECT_FALSE(race.find("model", 1)->profile.value().guesses);
    EXPECT_EQ(race.find("model", 1)->accuracy(), 0.75);
    EXPECT_THAT(results_to_json(results), HasSubstr("\"version\": 2"));
    EXPECT_EQ(html_report(parse_results(results_to_json(results), "again"), nullptr), html_report(results, nullptr));
}

TEST(ResultsFile, HasVersion2OnlyIfAReaderOfVersion1WouldGoWrong) {
    Results results = version_1_results();
    EXPECT_THAT(results_to_json(results), HasSubstr("\"version\": 1"));
    results.races.at(1).mode = Mode::min_cost;
    EXPECT_THAT(results_to_json(results), HasSubstr("\"version\": 2"));
}

TEST(ResultsFile, IsReadAsPowerShellSavesIt) {
    std::string utf16 = "\xff\xfe";
    for (const char byte : version_1_text()) utf16 += {byte, '\0'};
    const tests::ScratchFolder folder;
    EXPECT_EQ(results_to_json(read_results(folder.write("old.json", utf16))), results_to_json(version_1_results()));
}

TEST(ResultsFile, FaultsAreNamed) {
    const std::string good = version_1_text();
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "old.json:1: not valid JSON"},
        {"{\n\"format\":\n", "old.json:3: not valid JSON"},
        {"[1]", "not a results file"},
        {"[1e999]", "too large"},
        {std::string(100'000, '['), "nested too deeply"},
        {with_replaced(good, "\"version\": 1", "\"version\": 3"), "format version 3"},
        {with_replaced(good, "\"seed\"", "\"weed\""), "seed is missing"},
        {with_replaced(good, "990", "-990"), "races[0].entries[0].rates[0] should be a number"},
        {with_replaced(good, "\"ok\"", "\"fine\""), "races[0].entries[0].status should be one of"},
    };
    for (const auto& [text, message] : cases) {
        const auto parse = [&text = text] { return parse_results(text, "old.json"); };
        EXPECT_THAT(parse, testing::ThrowsMessage<InputError>(HasSubstr(message)));
    }
}

TEST(Baseline, FlagsOnlyChangesBeyondNoiseAndTolerance) {
    const Results before = version_1_results();
    const auto trend_with = [&](const std::vector<double>& rates, Outcome outcome = Outcome::ok) {
        Results after = before;
        after.races[0].corpus = "renamed";
        after.races[0].entries[0].rates = rates;
        after.races[0].entries[0].outcome = outcome;
        return changes_between(before, after, default_tolerance).entries.at(0).trend;
    };
    EXPECT_EQ(trend_with({690, 700, 710}), Trend::regression);
    EXPECT_EQ(trend_with({940, 950, 960}), Trend::same);
    EXPECT_EQ(trend_with({300, 700, 1400}), Trend::same);
    EXPECT_EQ(trend_with({1490, 1500, 1510}), Trend::improvement);
    EXPECT_EQ(trend_with({}, Outcome::timeout), Trend::regression);
    EXPECT_EQ(changes_between(before, before, 0).count(Trend::regression), 0);
}

TEST(Baseline, WarnsOfWhatIsNotAlike) {
    Results after = version_1_results();
    after.machine.cpu = "Another";
    after.races[0].mode = Mode::count;
    const Changes changes = changes_between(version_1_results(), after, default_tolerance);
    EXPECT_THAT(changes.warnings, testing::ElementsAre(HasSubstr("another processor"), HasSubstr("no race")));
    EXPECT_EQ(changes.entries.size(), after.races[1].entries.size());
}

TEST(Reports, TheTextGivesRanksTiesSharesAndReasons) {
    const std::string text = text_report(version_1_results(), nullptr, false);
    EXPECT_THAT(text, ContainsRegex("1= +auto +1.00k ±.% +- +50/50 +1.00 ms +2.00 ms +4.00 ms +1.50 +25%"));
    EXPECT_THAT(text, ContainsRegex("1= +dlx .* tie 1.01x"));
    EXPECT_THAT(text, ContainsRegex("\n  1 +quadrille +500 ±0% +- "));
    EXPECT_THAT(text, ContainsRegex("- +logic +stuck 40%"));
    EXPECT_THAT(text, HasSubstr("liar on sample: wrong: gave 0 answers to 1 puzzle"));
    EXPECT_THAT(text, ContainsRegex("auto +2 +1.90k .* 1.90x"));
}

TEST(Reports, ThePageHasFourPlotsAndNeedsNothingElse) {
    const std::string page = html_report(version_1_results(), nullptr);
    int plots = 0;
    for (std::size_t at = page.find("<svg"); at != std::string::npos; at = page.find("<svg", at + 1)) ++plots;
    EXPECT_EQ(plots, 4);
    for (const char* const unwanted : {"<script", "src=", "href=", "url(", "nan", "inf"}) {
        EXPECT_THAT(page, Not(HasSubstr(unwanted)));
    }
}

TEST(Reports, APlotHasNoCssVariablesForLibrsvgToPaintBlack) {
    EXPECT_THAT(throughput_plot(version_1_results()), Not(HasSubstr("var(")));
}

TEST(Reports, ManyCorporaAreSetInBlocksThatFitThePage) {
    Results results = version_1_results();
    results.races.assign(30, Race(results.races[0]));
    for (std::size_t index = 0; index < 30; ++index) results.races[index].corpus = "corpus-" + std::to_string(index);
    const std::string text = text_report(results, nullptr, false);
    for (const std::string& line : tests::lines_of(text)) EXPECT_LE(width_of(line), 120) << line;
    EXPECT_THAT(text, ContainsRegex("contestant +corpus-0 +corpus-1 "));
    EXPECT_THAT(text, ContainsRegex("corpus-28 +corpus-29\n +auto "));
}

TEST(Reports, WarnOfABusyMachine) {
    Results results = version_1_results();
    EXPECT_THAT(text_report(results, nullptr, false), Not(HasSubstr("busy")));
    results.lost_share = 0.4;
    EXPECT_THAT(text_report(results, nullptr, false), HasSubstr("busy: other work took 40%"));
}

TEST(Reports, NamesStayText) {
    const std::string name = "=<i>\"x\"&\x1b\xff\n,y";
    Results results = version_1_results();
    results.machine.cpu = results.races[0].corpus = results.programs[1].command = name;
    results.races[0].entries[0].contestant = results.races[0].entries.back().note = name;
    for (const std::string& markup : {html_report(results, nullptr), throughput_plot(results)}) {
        EXPECT_THAT(markup, HasSubstr("=&lt;i&gt;&quot;x&quot;&amp;\ufffdÿ\ufffd,y"));
        EXPECT_THAT(markup, Not(HasSubstr("<i>")));
    }
    EXPECT_THAT(text_report(results, nullptr, true), Not(HasSubstr("\x1b")));
    EXPECT_THAT(csv_report(results), HasSubstr("\n\"'=<i>\"\"x\"\"&"));
    EXPECT_THAT(parse_results(results_to_json(results), "").machine.cpu, testing::StartsWith("=<i>\"x\"&\x1b"));
}

TEST(Reports, NothingRankedIsStillAReport) {
    Results results = version_1_results();
    for (Race& race : results.races) race.entries = {{.contestant = "a", .outcome = Outcome::unsupported}};
    EXPECT_THAT(html_report(results, nullptr), Not(HasSubstr("nan")));
    EXPECT_THAT(text_report(results, nullptr, true), HasSubstr("unsupported"));
}

TEST(NumberFormats, KeepThreeDigitsAcrossUnits) {
    EXPECT_EQ(amount_text(0), "0");
    EXPECT_EQ(amount_text(0.5), "0.500");
    EXPECT_EQ(amount_text(99.97), "100");
    EXPECT_EQ(amount_text(999.7), "1.00k");
    EXPECT_EQ(amount_text(12'340'000), "12.3M");
    EXPECT_EQ(time_text(1.5e-6), "1.50 µs");
    EXPECT_EQ(time_text(4000), "4000 s");
    EXPECT_EQ(share_text(0.999), ">99%");
    EXPECT_EQ(shortened("äöüßé", 4), "äöü…");
}

}  // namespace
}  // namespace quadrille::compare
