#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/checkpoints.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

constexpr std::string_view priced_problem = "p 2|q | x\np x:\"r |3\nq x:g\nq x:\"r |4\nq\n";

Finished run_cover(std::vector<std::string> arguments, std::string_view input = priced_problem) {
    arguments.insert(arguments.begin(), "cover");
    return run_quadrille(std::move(arguments), input);
}

/// The queens problem, which at this size never ends.
std::string endless_problem() {
    constexpr int side = 40;
    const auto item = [](char kind, int number) { return kind + std::to_string(number) + ' '; };
    std::string text;
    for (int line = 0; line < side; ++line) text += item('r', line) + item('c', line);
    text += '|';
    for (int diagonal = 0; diagonal < 2 * side; ++diagonal) text += item('a', diagonal) + item('b', diagonal);
    for (int square = 0; square < side * side; ++square) {
        const int row = square / side;
        const int column = square % side;
        text += '\n' + item('r', row) + item('c', column) + item('a', row + column) + item('b', side + row - column) +
                item('|', square * square % 997);
    }
    return text;
}

TEST(CoverCommand, WritesEachKindOfResultInEachFormat) {
    EXPECT_EQ(run_cover({}).out, "1 3 4\n");
    EXPECT_EQ(run_cover({"--show"}).out, "[p x:\"r |3] [q x:\"r |4] [q]\n");
    EXPECT_EQ(run_cover({"--count"}).out, "1\n");
    EXPECT_EQ(run_cover({"--min-cost"}).out, "7\n1 3 4\n");

    EXPECT_EQ(run_cover({"--format=jsonl", "--show"}).out,
              R"({"options":[1,3,4],"items":["p x:\"r |3","q x:\"r |4","q"],"cost":7})"
              "\n");
    EXPECT_EQ(run_cover({"--format=jsonl", "--count"}).out, R"({"count":"1","complete":true})"
                                                            "\n");
    EXPECT_EQ(run_cover({"--format=jsonl", "--min-cost"}).out,
              R"({"options":[1,3,4],"cost":7,"status":"solved","complete":true,"lower_bound":7})"
              "\n");

    EXPECT_EQ(run_cover({"--format=csv", "--show"}).out,
              "options,items,cost\n1 3 4,\"[p x:\"\"r |3] [q x:\"\"r |4] [q]\",7\n");
    EXPECT_EQ(run_cover({"--format=csv", "--count"}).out, "count,complete\n1,true\n");
    EXPECT_EQ(run_cover({"--format=csv", "--min-cost"}).out, "options,cost,status,complete\n1 3 4,7,solved,true\n");
}

TEST(CoverCommand, WritesTheEmptySolution) {
    EXPECT_EQ(run_cover({}, "0:1|a\n").out, "\n");
    EXPECT_EQ(run_cover({"--format=csv"}, "0:1|a\n").out, "options\n\"\"\n");
    EXPECT_EQ(run_cover({"--min-cost"}, "0:1|a\na |1\n").out, "0\n\n");
}

TEST(CoverCommand, ExitsWithOneOnlyWhenItHasNoSolutionToPrint) {
    const Finished listed = run_cover({}, "a b\na\n");
    EXPECT_EQ(listed.status, 1);
    EXPECT_EQ(listed.out, "");
    EXPECT_THAT(listed.err, HasSubstr("item 'b' is in 0 options"));
    EXPECT_EQ(run_cover({"--min-cost"}, "a b\na\n").status, 1);
    EXPECT_EQ(run_cover({"--count"}, "a b\na\n").status, 0);
    EXPECT_EQ(run_cover({"--limit", "3"}, endless_problem()).status, 0);
    EXPECT_EQ(run_cover({"--count", "--limit", "3"}, endless_problem()).out, "3\n");
}

TEST(CoverCommand, RefusesBadInputAndBadUsage) {
    const ScratchFolder folder;
    const Finished malformed = run_cover({folder.write("bad.dlx", "a\n\nb\n")}, "");
    EXPECT_EQ(malformed.status, 2);
    EXPECT_THAT(malformed.err, HasSubstr("bad.dlx:3: item 'b' is not declared"));
    EXPECT_EQ(run_cover({"--min-cost"}, "a b\na |18446744073709551615\nb |1\n").status, 2);
    for (const char* bad :
         {"--min-cost", "--show", "--memory=lots", "--memory=99999999999T", "--strategy=luck", "--seed=1"}) {
        EXPECT_EQ(run_cover({"--count", bad}, "").status, 2) << bad;
    }
}

TEST(CoverCommand, MarksWhatATimeoutLeaves) {
    const Finished counted = run_cover({"--count", "--timeout", "0.05"}, endless_problem());
    EXPECT_EQ(counted.status, 3);
    EXPECT_THAT(counted.out, MatchesRegex("[0-9]+\\+\n"));

    const ScratchFolder folder;
    EXPECT_EQ(
        run_cover({"--min-cost", "--format=jsonl", "--timeout", "0.05", "-o", folder.path("best")}, endless_problem())
            .status,
        3);
    EXPECT_FALSE(std::filesystem::exists(folder.path("best")));
    EXPECT_THAT(read_file(folder.path("best.partial")), HasSubstr(R"("status":"timeout","complete":false)"));
}

TEST(CoverCommand, GivesTheBoundAndTheGapWhenStopped) {
    Finished stopped;
    for (const char* seconds : {"0.2", "2"}) {
        stopped = run_cover({"--min-cost", "--format=jsonl", "--timeout", seconds}, endless_problem());
        if (stopped.out.find("gap") != std::string::npos) break;
    }
    EXPECT_THAT(stopped.out, MatchesRegex(R"(.*"complete":false,"lower_bound":[0-9]+,"gap":[01][.0-9]*\}.)"));
    EXPECT_THAT(stopped.err, MatchesRegex(".*best [0-9,]+, lower bound [0-9,]+, gap [.0-9]+%.*"));
}

TEST(CoverCommand, ListsTheCheapestInOrderAndMergesTheirShards) {
    const ScratchFolder folder;
    const std::string path = folder.write("p.dlx", "a b\na |5\na |1\nb |2\nb |4\na b |4\n");
    EXPECT_EQ(run_cover({"--min-cost", "--limit=3", path}).out, "3\n2 3\n4\n5\n5\n2 4\n");
    EXPECT_EQ(lines_of(run_cover({"--min-cost", "--limit=9", "--format=csv", path}).out).size(), 6);
    for (const char* format : {"--format=text", "--format=jsonl", "--format=csv"}) {
        for (const std::string shard : {"1", "2"}) {
            run_cover({"--min-cost", "--limit=3", format, "--shard", shard + "/2", "-o", folder.path(shard), path});
        }
        EXPECT_EQ(run_quadrille({"merge", folder.path("1"), folder.path("2")}).out,
                  run_cover({"--min-cost", "--limit=3", format, path}).out);
    }

    // Release 1.0 split the problem in another way.
    std::string manifest = read_file(folder.path("1.manifest"));
    static_cast<void>(
        folder.write("1.manifest", manifest.replace(manifest.find("\"version\": 2"), 12, "\"version\": 1")));
    EXPECT_THAT(run_quadrille({"merge", folder.path("1"), folder.path("2")}).err, HasSubstr("split a job differently"));
}

TEST(CoverCommand, DrawsSamplesAndSaysWhichSeedItChose) {
    const std::string path = source_path("datasets/cover/domino6x6.dlx");
    const Finished first = run_cover({"--sample", "5", path});
    EXPECT_EQ(lines_of(first.out).size(), 5);
    ASSERT_THAT(first.err, MatchesRegex("seed [0-9]+\n"));
    EXPECT_EQ(run_cover({"--sample", "5", "--seed", lines_of(first.err)[0].substr(5), path}).out, first.out);
    EXPECT_EQ(run_cover({"--sample", "5"}, "a b\na\n").status, 1);
    EXPECT_NE(run_cover({"--limit=1", "--seed=1"}, endless_problem()).out,
              run_cover({"--limit=1", "--seed=2"}, endless_problem()).out);
}

TEST(CoverCommand, WritesTheProblemForOtherSolvers) {
    EXPECT_EQ(run_cover({"--to=dlx"}).out, priced_problem);
    EXPECT_THAT(run_cover({"--to=mps"}).out, HasSubstr("    X1        COST      3\n"));
    const Finished cnf = run_cover({"--to=cnf"});
    EXPECT_THAT(cnf.out, HasSubstr("\np cnf "));
    EXPECT_THAT(cnf.err, HasSubstr("no costs"));
    for (const char* bad : {"--count", "--limit=1", "--format=csv", "--shard=1/2", "--checkpoint=x"}) {
        EXPECT_EQ(run_cover({"--to=cnf", bad}).status, 2) << bad;
    }
}

TEST(CoverCommand, GoesOnFromACheckpointAfterBeingKilled) {
    const ScratchFolder folder;
    const std::string state = folder.path("state");
    const std::string problem = folder.write("endless.dlx", endless_problem());
    kill_once_saved({"cover", "--count", "--checkpoint", state, "--threads=2", "--timeout=100", problem}, state);
    const std::uint64_t before = saved_count(state);
    ASSERT_GT(before, 0);

    const Finished resumed = run_cover({"--count", "--checkpoint", state, "--threads=1", "--timeout=0.1", problem});
    EXPECT_EQ(resumed.status, 3);
    EXPECT_GE(std::stoull(resumed.out), before);
    EXPECT_EQ(std::stoull(resumed.out), saved_count(state));
    const Finished refused = run_cover({"--count", "--checkpoint", state});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("another problem"));
}

TEST(CoverCommand, KeepsWholeLinesOnCtrlC) {
    const ScratchFolder folder;
    Process process(quadrille_words({"cover", folder.write("endless.dlx", endless_problem())}));
    EXPECT_EQ(split(process.read_line(), ' ').size(), 40);
    process.signal(SIGINT);
    const Finished finished = process.finish();
    EXPECT_EQ(finished.status, 130);
    EXPECT_TRUE(finished.out.empty() || finished.out.ends_with('\n'));
}

TEST(CoverCommand, SaysWhatItChoseAndEstimates) {
    const std::string path = source_path("datasets/cover/bell9.dlx");
    EXPECT_THAT(run_cover({"--count", "--stats", "--no-memo", "--memory", "64MiB", path}, "").err,
                MatchesRegex("21,147 solutions in .* by strategy bitset \\([0-9,]+ nodes\\)\n"));
    EXPECT_THAT(run_cover({"--estimate"}, "a b\na\na\nb\nb\nb\n").out, HasSubstr("nodes\t9\nsolutions\t6\n"));
}

TEST(CoverCommand, WarnsOfAnEstimateThatRestsOnFewProbes) {
    std::string subsets = "0:200|a\n";
    for (int option = 0; option < 200; ++option) subsets += "a\n";
    EXPECT_THAT(run_cover({"--estimate"}, subsets).err, HasSubstr("lopsided"));
    EXPECT_EQ(run_cover({"--estimate", source_path("datasets/cover/queens10.dlx")}, "").err, "");
}

}  // namespace
}  // namespace quadrille::tests
