// The command as a user runs it. Nothing here depends on how fast anything is.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

#include "compare/report/results_json.h"
#include "compare/run/contestant.h"
#include "quadrille/symbols.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::compare {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

std::string puzzle_lines(Geometry geometry, int count, int clues) {
    std::string text;
    for (int seed = 0; seed < count; ++seed) {
        text += to_string(tests::random_unique_puzzle(geometry, seed, clues).givens) + '\n';
    }
    return text;
}

bool comes_true(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 2000 && !condition(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return condition();
}

class CompareCommand : public testing::Test {
protected:
    /// A quick race with a generous timeout, unless `words` sets one.
    [[nodiscard]] Words arguments(Words words) const {
        words.insert(words.begin(), {"compare", "--time", "0.004", "--rounds", "3", "--json", json});
        if (std::ranges::count(words, "--timeout") == 0) words.insert(words.end(), {"--timeout", "60"});
        return words;
    }
    [[nodiscard]] tests::Finished run(const Words& words) const { return tests::run_quadrille(arguments(words)); }

    [[nodiscard]] std::string stand_in(const std::string& fault) const {
        return fmt::format("--external={0}=sh '{1}' {0} '{2}' '{3}'", fault,
                           tests::source_path("tests/compare/data/stand_in.sh").string(),
                           tests::program_path().string(), ids);
    }

    [[nodiscard]] Entry entry(const std::string& contestant, std::size_t race = 0, int threads = 1) const {
        const Results results = read_results(json);
        const Entry* const found = results.races.at(race).find(contestant, threads);
        if (found == nullptr) throw std::out_of_range("no entry for " + contestant);
        return *found;
    }

    [[nodiscard]] Words started() const { return tests::lines_of(tests::read_file(ids)); }

    void expect_no_survivors() const {
        EXPECT_FALSE(started().empty());
        for (const std::string& id : started()) {
            EXPECT_TRUE(comes_true([&] {
                std::string status;
                return !std::getline(std::ifstream("/proc/" + id + "/stat"), status) ||
                       status.find(") Z ") != std::string::npos;
            })) << id;
        }
    }

    tests::ScratchFolder folder;
    std::string json = folder.path("results.json");
    std::string ids = folder.write("ids", "");
    std::string puzzles = folder.write("puzzles.txt", puzzle_lines({}, 4, 45));
};

TEST_F(CompareCommand, EveryListedStrategyRacesInEveryMode) {
    const std::string problem = folder.write("tiny.dlx", "a b c | s\na s:x\nb s:x\nb s:y\nc\na b\nb c\n");
    for (const std::string_view mode : {"first", "unique", "count"}) {
        const tests::Finished finished = run({puzzles, problem, "--mode", std::string(mode)});
        ASSERT_EQ(finished.status, 0) << finished.err;
        for (const Kind kind : {Kind::sudoku, Kind::cover}) {
            for (const std::string& name : strategy_names(kind)) {
                EXPECT_THAT(finished.out, HasSubstr(name));
                EXPECT_EQ(entry(name, kind == Kind::cover ? 1 : 0).rates.size(), 3) << name << ' ' << mode;
            }
        }
    }
}

TEST_F(CompareCommand, RacesForTheLeastCostOfExactCoverOnly) {
    const std::string problem = folder.write("priced.dlx", "a b c\na |3\nb |1\nc |4\na b |5\nb c |2\n");
    const tests::Finished finished = run({problem, "--mode", "min-cost"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.out, HasSubstr("least cost"));
    for (const std::string& name : strategy_names(Kind::cover)) EXPECT_TRUE(entry(name).is_ranked()) << name;
    EXPECT_THAT(run({puzzles, "--mode", "min-cost"}).err, HasSubstr("is for exact cover"));
}

TEST_F(CompareCommand, LiarsAreMarkedWrongAndTheRestAreRanked) {
    const tests::Finished finished = run({puzzles, "--strategies", "dlx", stand_in("lie"), stand_in("deny"),
                                          stand_in("echo"), stand_in("skip"), stand_in("repeat"), stand_in("none")});
    EXPECT_EQ(finished.status, 1);
    for (const char* const name : {"lie", "deny", "echo", "skip", "repeat"}) {
        EXPECT_EQ(entry(name).outcome, Outcome::wrong) << name;
        EXPECT_FALSE(entry(name).is_ranked());
    }
    for (const char* const name : {"dlx", "quadrille", "none"}) EXPECT_TRUE(entry(name).is_ranked()) << name;
    EXPECT_THAT(finished.err,
                HasSubstr("lie on puzzles: wrong: gave a grid that is no solution for the puzzle of line"));
    EXPECT_GT(read_results(json).programs.back().startup_seconds, 0);
}

TEST_F(CompareCommand, AnOutsideSolverIsRankedAgainstTheWholeProgramAndIsInEveryPlot) {
    const std::string page = folder.path("report.html");
    const std::string mine =
        fmt::format("mine='{}' solve --first --threads {{threads}}", tests::program_path().string());
    const tests::Finished finished =
        run({puzzles, "--strategies", "auto", "--threads", "1,2", "--external", mine, "-o", page});
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.out,
                testing::ContainsRegex("Winners[^\n]*\n[^\n]*\n  puzzles +(quadrille|mine)[ =]+(quadrille|mine) "));
    EXPECT_THAT(finished.out, testing::ContainsRegex("\n  1 +auto "));
    EXPECT_GE(entry("mine").profile.value_or(Profile()).solved, 3);
    EXPECT_TRUE(entry("mine", 0, 2).is_ranked());
    const std::string html = tests::read_file(page);
    for (const char* const heading : {"Throughput by corpus", "Solved against time", "Thread scaling"}) {
        const std::size_t start = html.find(fmt::format("<h2>{}", heading));
        EXPECT_THAT(html.substr(start, html.find("</svg>", start) - start), HasSubstr("mine")) << heading;
    }
    const tests::Finished alone = run({puzzles, "--strategies", "auto,dlx", "-o", page});
    EXPECT_THAT(alone.out + tests::read_file(page), testing::Not(HasSubstr("Winners")));
}

TEST_F(CompareCommand, OneThatIsKeptGoingGetsAnAccuracy) {
    const tests::Finished finished =
        run({puzzles, "--strategies", "dlx", "--keep-going", "--whole", stand_in("often-right"),
             stand_in("often-garbled"), stand_in("often-silent"), stand_in("lie-then-crash")});
    EXPECT_EQ(finished.status, 1);
    for (const char* const name : {"often-right", "often-garbled", "often-silent"}) {
        const Entry kept = entry(name);
        EXPECT_EQ(kept.outcome, Outcome::wrong) << name;
        EXPECT_EQ(kept.rates.size(), 3) << name;
        EXPECT_EQ(kept.answers, 12) << name;
        EXPECT_EQ(kept.right_answers, 9) << name;
    }
    EXPECT_THAT(finished.out, HasSubstr("75% right"));
    EXPECT_EQ(entry("lie-then-crash").outcome, Outcome::crashed);
}

TEST_F(CompareCommand, OutsideSolversRaceOnExactCover) {
    const std::string problem = folder.write("tiny.dlx", "a b\na |1\nb |1\na b |5\n");
    const Words race{problem, "--strategies", "dlx", "--no-symmetries"};
    const auto outcome = [&](const std::string& mode, const std::string& command) {
        Words words = race;
        words.insert(words.end(), {"--mode", mode, "--external", "mine=cat >/dev/null; " + command});
        static_cast<void>(run(words));
        EXPECT_TRUE(entry("quadrille").is_ranked()) << mode << ' ' << entry("quadrille").note;
        return entry("mine").outcome;
    };
    EXPECT_EQ(outcome("count", "echo 'Altogether 2 solutions, 9+9 mems' >&2"), Outcome::ok);
    EXPECT_EQ(outcome("count", "echo 3"), Outcome::wrong);
    EXPECT_EQ(outcome("count", "echo hello"), Outcome::wrong);
    EXPECT_EQ(outcome("count", "exit 3"), Outcome::crashed);
    EXPECT_EQ(outcome("unique", "echo 2"), Outcome::ok);
    EXPECT_EQ(outcome("first", "echo 2 1"), Outcome::ok);
    EXPECT_EQ(outcome("first", "echo 1 3"), Outcome::wrong);
    EXPECT_EQ(outcome("first", "echo none"), Outcome::wrong);
    EXPECT_EQ(outcome("min-cost", "echo 2"), Outcome::ok);
    EXPECT_EQ(outcome("min-cost", "echo 5"), Outcome::wrong);
}

TEST_F(CompareCommand, CrashesAndFloodsAreMarked) {
    const tests::Finished finished =
        run({puzzles, "--strategies", "dlx", stand_in("crash"), stand_in("fail"), stand_in("flood"),
             stand_in("flood-errors"), "--external", "absent=./absent"});
    EXPECT_EQ(finished.status, 1);
    for (const char* const name : {"crash", "fail", "absent"}) EXPECT_EQ(entry(name).outcome, Outcome::crashed) << name;
    EXPECT_EQ(entry("fail").note, "exited with status 7: out of <b>luck</b>");
    EXPECT_EQ(entry("flood").outcome, Outcome::flooded);
    EXPECT_EQ(entry("flood-errors").outcome, Outcome::flooded);
    EXPECT_TRUE(entry("dlx").is_ranked());
}

TEST_F(CompareCommand, OneThatHangsIsStoppedWithItsChildren) {
    EXPECT_EQ(run({puzzles, "--strategies", "dlx", "--timeout", "0.5", stand_in("hang"), stand_in("deaf")}).status, 1);
    EXPECT_EQ(entry("hang").outcome, Outcome::hung);
    EXPECT_EQ(entry("deaf").outcome, Outcome::hung);
    EXPECT_TRUE(entry("dlx").is_ranked());
    expect_no_survivors();
}

TEST_F(CompareCommand, GivingUpIsNoFaultAndLitterIsClearedAway) {
    EXPECT_EQ(run({puzzles, "--strategies", "dlx", stand_in("stuck"), stand_in("litter")}).status, 0);
    EXPECT_EQ(entry("stuck").outcome, Outcome::stuck);
    EXPECT_TRUE(entry("litter").is_ranked());
    expect_no_survivors();
}

TEST_F(CompareCommand, CtrlCStopsOutsideSolversAndLeavesNoReport) {
    tests::Process process(tests::quadrille_words(arguments({puzzles, "--strategies", "dlx", stand_in("hang")})));
    ASSERT_TRUE(comes_true([&] { return started().size() == 3; }));
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().status, 130);
    EXPECT_FALSE(std::filesystem::exists(json));
    expect_no_survivors();
}

TEST_F(CompareCommand, PuzzlesWithNoSolutionOrSeveralAreRacedOnToo) {
    const std::string mixed = folder.write("mixed.txt", puzzle_lines({}, 1, 45) + "11" + std::string(79, '.') + '\n' +
                                                            to_string(tests::random_puzzle({}, 24, 1).givens) + '\n');
    EXPECT_EQ(run({mixed, "--whole", "--strategies", "auto,dlx", stand_in("none"), stand_in("silent")}).status, 0);
    EXPECT_EQ(entry("silent").solved, 3);
    EXPECT_EQ(run({mixed, "--whole", "--strategies", "auto,dlx", "--mode", "unique", stand_in("none")}).status, 1);
    EXPECT_EQ(entry("none").outcome, Outcome::wrong);
    EXPECT_TRUE(entry("quadrille").is_ranked());
    EXPECT_EQ(
        run({mixed, "--whole", "--strategies", "dlx", "--mode", "count", "--limit", "5", stand_in("stuck")}).status, 0);
    EXPECT_EQ(entry("quadrille").solved, 3);
}

TEST_F(CompareCommand, WhoeverCannotTakeAShapeIsUnsupported) {
    const std::string small = folder.write("six.txt", puzzle_lines(Geometry(2, 3), 2, 20));
    const tests::Finished finished = run({small, "--strategies", "lanes,dlx", stand_in("fail"), stand_in("lie")});
    EXPECT_EQ(entry("lanes").outcome, Outcome::unsupported);
    EXPECT_EQ(entry("fail").outcome, Outcome::unsupported);
    EXPECT_EQ(entry("lie").outcome, Outcome::wrong);
    EXPECT_TRUE(entry("quadrille").is_ranked());
    EXPECT_THAT(finished.out, HasSubstr("unsupported"));
}

TEST_F(CompareCommand, VariantsRaceApartAndAreCheckedByTheirRules) {
    const std::string killers = tests::run_quadrille({"generate", "-n3", "--seed=1", "--size=6", "--rules=killer"}).out;
    const std::string mixed = folder.write("mixed.txt", tests::read_file(puzzles) + killers);
    const tests::Finished finished =
        run({mixed, "--strategies=auto,dlx,backtracking", stand_in("none"), stand_in("lie")});
    EXPECT_EQ(read_results(json).races.at(1).corpus, "mixed (2x3 boxes, variants)");
    for (const char* const name : {"auto", "dlx", "quadrille", "none"}) EXPECT_TRUE(entry(name, 1).is_ranked()) << name;
    EXPECT_EQ(entry("backtracking", 1).outcome, Outcome::unsupported);
    // With 1 and 2 swapped, only the sums are wrong.
    EXPECT_THAT(entry("lie", 1).note,
                testing::MatchesRegex("gave a grid that is no solution for the puzzle of line [567]"));
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(run({"--datasets=easy", "--rules=diagonal"}).err, HasSubstr("--rules is for your own files"));
}

TEST_F(CompareCommand, AStrategyThatRunsOutOfTimeIsNoFault) {
    const tests::Finished finished = run({"--datasets", "size25", "--strategies", "backtracking", "--timeout", "0.01"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(entry("backtracking").outcome, Outcome::timeout);
}

TEST_F(CompareCommand, WritesEachReportAndScaling) {
    const std::string page = folder.path("report.html");
    const std::string plot = folder.path("plot.SVG");
    const tests::Finished finished =
        run({puzzles, "--strategies", "dlx,dlx", "--threads", "3,1", "-o", page, "-o", plot, "--format", "csv"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(entry("dlx#2", 0, 3).solved, 4);
    EXPECT_EQ(tests::lines_of(finished.out).size(), 5);
    EXPECT_THAT(tests::read_file(page), HasSubstr("Speed-up against threads"));
    EXPECT_THAT(tests::read_file(plot), testing::StartsWith("<svg xmlns"));
}

TEST_F(CompareCommand, FileNamesNeverReachAShell) {
    const std::string odd = folder.write("a'; exit 9; $(exit 9) \".txt", tests::read_file(puzzles));
    EXPECT_EQ(run({odd, "--strategies", "dlx", stand_in("none")}).status, 0);
    EXPECT_EQ(read_results(json).races.at(0).corpus, "a'; exit 9; $(exit 9) \"");
}

TEST_F(CompareCommand, ARegressionAgainstTheBaselineIsStatus1) {
    ASSERT_EQ(run({puzzles, "--strategies", "dlx"}).status, 0);
    Results results = read_results(json);
    const auto status_against = [&](double rate) {
        results.races[0].entries[0].rates = {rate, rate, rate};
        const std::string old = folder.write("old.json", results_to_json(results));
        return tests::run_quadrille({"compare", "--from", json, "--baseline", old}).status;
    };
    EXPECT_EQ(status_against(1e-12), 0);
    EXPECT_EQ(status_against(1e20), 1);
    results.races[0].digest = "other";
    EXPECT_EQ(status_against(1), 2);
}

TEST_F(CompareCommand, BadRecordsAndFilesAreReportedAndTheRestRaced) {
    const std::string flawed = folder.write("flawed.txt", tests::read_file(puzzles) + std::string(80, '.') + '\n');
    const tests::Finished finished =
        run({flawed, folder.path("absent.txt"), folder.write("bad.dlx", "a\nb\n"), "--strategies", "dlx", "--whole"});
    EXPECT_EQ(finished.status, 2);
    for (const char* const place : {"flawed.txt:5: ", "absent.txt: ", "bad.dlx:2: "}) {
        EXPECT_THAT(finished.err, HasSubstr(place));
    }
    EXPECT_EQ(entry("dlx").solved, 4);
}

TEST_F(CompareCommand, BadUsageIsRefusedBeforeAnyRace) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--strategies", "dlx,guess"}, "unknown strategy 'guess'"},
        {{"--external", "qqwing"}, "NAME=COMMAND"},
        {{"--external", "name= "}, "NAME=COMMAND"},
        {{"--threads", "1,0"}, "--threads needs"},
        {{"--limit", "5"}, "--mode count"},
        {{"--datasets", "tough"}, "unknown dataset"},
        {{"--baseline", puzzles}, "puzzles.txt:1: not valid JSON"},
        {{"-o", folder.path("absent/report.html")}, "report.html"},
        {{"-o", json}, "two reports"},
    };
    for (const auto& [words, message] : cases) {
        const tests::Finished finished = run(words);
        EXPECT_EQ(finished.status, 2) << message;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(finished.out, "");
        EXPECT_FALSE(std::filesystem::exists(json));
    }
}

TEST_F(CompareCommand, RacesOnTheKernelThatIsForced) {
    const tests::Finished finished =
        run({"--datasets", "easy", "--sample", "5", "--strategies", "auto", "--isa", "portable"});
    EXPECT_EQ(read_results(json).machine.kernel, "portable") << finished.err;
}

}  // namespace
}  // namespace quadrille::compare
