#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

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
              R"({"options":[1,3,4],"cost":7,"status":"solved","complete":true})"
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
