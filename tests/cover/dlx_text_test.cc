// Building problems, by text and by call.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cover/problems.h"
#include "quadrille/error.h"
#include "support/paths.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

std::string dlx_complaint(std::string_view text) {
    try {
        static_cast<void>(read_dlx(text, "p.dlx"));
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

TEST(DlxText, NamesTheLineAndCauseOfEachError) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "p.dlx:1: there is no item line"},
        {"\n| only a comment\n", "p.dlx:2: there is no item line"},
        {"| items\na b a", "p.dlx:2: item 'a' is declared twice"},
        {"a | a", "p.dlx:1: item 'a' is declared twice"},
        {"a | b | c", "p.dlx:1: the item line has a second bar"},
        {"a ||b", "p.dlx:1: the item line has a second bar"},
        {"a:b", "p.dlx:1: the item name 'a:b' may not hold"},
        {"2|a|b", "p.dlx:1: the item name 'a|b' may not hold"},
        {"0|a", "p.dlx:1: item 'a' has an upper bound of 0"},
        {"3:2|a", "p.dlx:1: the lower bound in '3:2|a' is above"},
        {"2:a", "p.dlx:1: '2:a' has a lower bound alone"},
        {"2:|a", "p.dlx:1: the bounds in '2:|a' are malformed"},
        {"a| b", "p.dlx:1: the bounds in 'a|' are malformed"},
        {"-1:2|a", "p.dlx:1: the bounds in '-1:2|a' are malformed"},
        {"2|", "p.dlx:1: '2|' has bounds but no name"},
        {"99999999999999999999|a", "does not fit in 64 bits"},
        {"a | 2|x", "p.dlx:1: '2|x' puts bounds on a secondary item"},
        {"a\n\na b", "p.dlx:3: item 'b' is not declared"},
        {"a\r\na\r\nA\r\n", "p.dlx:3: item 'A' is not declared"},
        {"a | x\na x:r x:g", "p.dlx:2: item 'x' appears twice"},
        {"a\na:r", "p.dlx:2: item 'a' is primary"},
        {"a | x\na x:", "p.dlx:2: the colour of item 'x' is empty"},
        {"a | x\na x:r|5", "p.dlx:2: the colour 'r|5' may not hold"},
        {"a\na | a comment", "p.dlx:2: the cost '|' is malformed"},
        {"a\na |-1", "p.dlx:2: the cost '|-1' is malformed"},
        {"a\na |1.5", "p.dlx:2: the cost '|1.5' is malformed"},
        {"a\na |18446744073709551616", "p.dlx:2: cost overflow"},
        {"a\na |18446744073709551615 |1", "p.dlx:2: cost overflow"},
        {std::string("a\0b", 3), "p.dlx:1: there is a NUL byte"},
    };
    for (const auto& [text, complaint] : cases) EXPECT_THAT(dlx_complaint(text), HasSubstr(complaint)) << text;
}

TEST(DlxText, ReadsTheSameProblemHoweverItIsSaved) {
    const std::string plain = "p 2|q | x\np x:r |3\nq x:r\nq\n";
    for (const char* text : {"\xef\xbb\xbfp 2|q | x\r\np x:r |3\r\nq x:r\r\nq", "p 2|q | x\rp x:r |3\rq x:r\rq\r",
                             " | note\n\n\t1|p 2:2|q |x \np |1 x:r |2\n|\n q\tx:r |0\nq\n\n"}) {
        EXPECT_EQ(write_dlx(read_dlx(text)), plain);
    }
}

TEST(DlxText, ReadsAZeroOneMatrix) {
    for (const std::string text : {"1,0,1\n0,1,0\n", "1 0 1\r\n0 1 0", "101\n\n010\n", "2 3\n1\t0\t1\n0\t1\t0\n",
                                   "# mine\n[[1, 0, 1],\n [0, 1, 0]]\n", "A;1;0;1\nB;0;1;0\n",
                                   "sep=,\nMine,,\n,,\n1.0,0.0,1.0\n0.0,1.0,0.0\n", "```\n1 0 1\n0 1 0\n```\n"})
        EXPECT_EQ(write_dlx(read_dlx(text)), "c1 c2 c3\nc1 c3\nc2\n") << text;
    for (const std::string text : {"a,b,c\n1,0,1\n0,1,0\n", ",a,b,c\nA,1,0,1\nB,0,1,0\n"})
        EXPECT_EQ(write_dlx(read_dlx(text)), "a b c\na c\nb\n") << text;
    EXPECT_EQ(write_dlx(read_dlx("a,,c\n1,1,0\n")), "a c2 c\na c2\n");
    EXPECT_EQ(count_covers(read_dlx("1 0 1\n0 0 0\n0 1 0\n")).count, 1);
    EXPECT_EQ(dlx_complaint("1 0 1\n\n0 1\n"), "p.dlx:3: this row of the 0/1 matrix has 2 columns where 3 are needed");
    EXPECT_EQ(dlx_complaint("1 0 1\n0 2 1\n"), "p.dlx:2: '2' has no place in a 0/1 matrix");
    EXPECT_EQ(dlx_complaint("1,0,1\n0,,1\n"), "p.dlx:2: '' has no place in a 0/1 matrix");
    EXPECT_EQ(dlx_complaint("#N/A,0,0\n0,1,1\n"), "p.dlx:1: '#N/A' has no place in a 0/1 matrix");
    EXPECT_THAT(dlx_complaint("nan,0,0\n0,1,1\n"), testing::StartsWith("p.dlx:1: "));
    for (const std::string dlx : {"0 1\n1 0\n1\n", "000 011 110\n011\n000 110\n"})
        EXPECT_EQ(write_dlx(read_dlx(dlx)), dlx);
}

TEST(DlxText, ReadsItemsInAngleBrackets) {
    for (const std::string text : {"< a b >\n[ x ]\na x:red;\nb;\n", "<a b>[x] a\nx:red ; b;"})
        EXPECT_EQ(write_dlx(read_dlx(text)), "a b | x\na x:red\nb\n") << text;
    EXPECT_THAT(dlx_complaint("< a b >\n\na;\nb z;\n"), testing::StartsWith("p.dlx:4: "));
    EXPECT_EQ(dlx_complaint("< a b >\na;\nb\n"), "p.dlx:3: the option does not end in ';'");
    EXPECT_EQ(write_dlx(read_dlx("// mine\n<a : 2 b : 1;2 c:0 ; 3> [x] a x : r $ 4; // one\na b$5; b;")),
              "2|a 1:2|b 0:3|c | x\na x:r |4\na b |5\nb\n");
    EXPECT_THAT(dlx_complaint("< a : two >\na;\n"), testing::StartsWith("p.dlx:1: the bounds in"));
}

TEST(DlxText, ReportsEveryErrorAndNoneThatOnlyFollowsFromOne) {
    EXPECT_EQ(dlx_complaint("3:2|a b b\na y z\nb |x\na\ny\nb b\ny b\n"),
              "p.dlx:1: the lower bound in '3:2|a' is above the upper bound\n"
              "p.dlx:1: item 'b' is declared twice\n"
              "p.dlx:2: item 'y' is not declared (also at lines 5, 7)\n"
              "p.dlx:2: item 'z' is not declared\n"
              "p.dlx:3: the cost '|x' is malformed; write a bar and digits, as in |17\n"
              "p.dlx:6: item 'b' appears twice in one option");
    EXPECT_EQ(dlx_complaint("1 0 1\n0 1\n0 2 1\n"),
              "p.dlx:2: this row of the 0/1 matrix has 2 columns where 3 are needed\n"
              "p.dlx:3: '2' has no place in a 0/1 matrix");
    std::string nonsense = "a\n";
    for (int line = 0; line < 1500; ++line) nonsense += "b" + std::to_string(line) + '\n';
    EXPECT_THAT(dlx_complaint(nonsense),
                testing::EndsWith("'b999' is not declared\nthere are too many errors, so the rest was not read"));
}

TEST(DlxText, SkipsCommentsThatStartWithTwoSlashes) {
    EXPECT_EQ(write_dlx(read_dlx("//title\n  // more\na b | x // the items\n// a\na x //first\nb |2 // x\n")),
              "a b | x\na x\nb |2\n");
    EXPECT_EQ(write_dlx(read_dlx("// a matrix\n1 0 1 // first\n0 1 0\n")), "c1 c2 c3\nc1 c3\nc2\n");
    for (const std::string slashed_names : {"a //b c//d\n//b a\nc//d //b\n", "1|//a |//\n//a //:r\n"}) {
        EXPECT_EQ(write_dlx(read_dlx(slashed_names)), slashed_names);
    }
}

TEST(DlxText, TakesLongNamesAndEveryFeatureAtOnce) {
    const CoverProblem problem = read_dlx(
        "1:99999999999|night-shift-on-sunday | caf\xc3\xa9\n"
        "night-shift-on-sunday caf\xc3\xa9:open-at-10:30 |5\n"
        "night-shift-on-sunday caf\xc3\xa9:open-at-10:30 |4\n"
        "night-shift-on-sunday caf\xc3\xa9:| |9\n");
    EXPECT_EQ(sorted_covers(problem, {}), (std::vector<Cover>{{0}, {0, 1}, {1}, {2}}));
}

TEST(DlxText, KeepsTheNumberOfAnOptionThatIsNeverChosen) {
    std::vector<std::uint64_t> lines;
    const auto warn = [&](std::uint64_t line, std::string_view /*cause*/) { lines.push_back(line); };
    EXPECT_EQ(sorted_covers(read_dlx("a | x\n\nx\na\n", "", warn), {}), std::vector<Cover>{{1}});
    EXPECT_EQ(lines, std::vector<std::uint64_t>{3});
}

TEST(DlxText, WritesWhatItReads) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        const CoverProblem copy = read_dlx(write_dlx(problem));
        ASSERT_EQ(write_dlx(copy), write_dlx(problem));
        ASSERT_EQ(sorted_covers(copy, {}), sorted_covers(problem, {}));
    }
}

TEST(DlxText, GivesUnnamedItemsNamesOfTheirOwn) {
    CoverProblem problem;
    problem.add_item();
    problem.add_item("i0");
    EXPECT_EQ(write_dlx(problem), "i0_ i0\n");
}

TEST(DlxText, WarnsOfWhatKnuthsProgramsWouldRefuse) {
    const std::string text = "8-bytes. nine-long | x\n8-bytes. x:r\nnine-long x:red\nnine-long x:red\n";
    std::vector<std::string> causes;
    EXPECT_EQ(write_dlx(read_dlx(text), [&](std::string_view cause) { causes.emplace_back(cause); }), text);
    EXPECT_THAT(causes, testing::ElementsAre(HasSubstr("name 'nine-long', which is longer than 8 bytes"),
                                             HasSubstr("colour 'red', which is longer than 1 byte")));
}

TEST(CoverProblemBuilding, RefusesABadCallAndStaysUsable) {
    CoverProblem problem;
    problem.add_secondary_item("x");
    problem.add_item("a");
    EXPECT_THROW(problem.add_item("two words"), Error);
    EXPECT_THROW(problem.add_item("b", {2, 1}), Error);
    EXPECT_THROW(problem.add_option({"a", "a"}), Error);
    EXPECT_THROW(problem.add_option(std::vector<CoverUse>{}), Error);
    EXPECT_THROW(problem.add_option(std::vector<CoverUse>{{2}}), Error);
    EXPECT_THROW(problem.add_option(std::vector<CoverUse>{{0, 9}}), Error);
    EXPECT_EQ(problem.add_option({"x:red", "a"}, 2), 0);
    EXPECT_EQ(problem.add_option(problem.uses(0)), 1);
    EXPECT_EQ(write_dlx(problem), "a | x\nx:red a |2\nx:red a\n");
}

/// Checks the files of a folder against its `expected.tsv`: name, answer, kind.
void expect_stated_answers(const std::filesystem::path& folder) {
    const std::vector<std::string> rows = lines_of(read_file(folder / "expected.tsv"));
    ASSERT_GT(rows.size(), 1);
    for (const std::string& row : std::span(rows).subspan(1)) {
        const std::vector<std::string> fields = split(row, '\t');
        const std::string text = read_file(folder / (fields[0] + ".dlx"));
        if (fields[1] == "error") {
            EXPECT_THAT(dlx_complaint(text), HasSubstr("p.dlx:")) << fields[0];
        } else if (fields[2] == "cost") {
            EXPECT_EQ(std::to_string(cheapest_cover(read_dlx(text)).solution.value_or(CoverSolution{}).cost),
                      fields[1]);
        } else {
            EXPECT_EQ(count_covers(read_dlx(text)).exact_count, fields[1]) << fields[0];
        }
    }
}

TEST(CoverFiles, BundledProblemsHaveTheirStatedAnswers) { expect_stated_answers(source_path("datasets/cover")); }

TEST(CoverFiles, EdgeCasesHaveTheirStatedAnswers) { expect_stated_answers(source_path("tests/cover/edge")); }

}  // namespace
}  // namespace quadrille::tests
