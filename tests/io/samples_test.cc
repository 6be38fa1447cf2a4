// The sample files, solved by the program, and the same files as other systems would save them.
#include <algorithm>
#include <filesystem>

#include "reading.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using std::filesystem::path;
using testing::HasSubstr;

std::vector<path> samples_in(const path& folder) {
    std::vector<path> samples;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const path& file = entry.path();
        if (file.extension() != ".expected" && file.extension() != ".md") samples.push_back(file);
    }
    std::ranges::sort(samples);
    return samples;
}

void expect_solutions_in(const path& folder) {
    for (const path& sample : samples_in(folder)) {
        const std::string name = sample.filename();
        const Finished run = run_quadrille({"solve", "--threads", "1", sample});
        EXPECT_EQ(run.out, read_file(folder / (name.substr(0, name.find('.')) + ".expected"))) << name;
        EXPECT_EQ(run.status, 0) << name << ": " << run.err;
    }
}

TEST(Samples, GoodFilesGiveTheirSolutions) { expect_solutions_in(source_path("tests/io/samples/good")); }

TEST(Samples, PublicFilesGiveTheirSolutions) {
    if (!exists(shared_path("formats/public"))) GTEST_SKIP() << "the public files are not there";
    expect_solutions_in(shared_path("formats/public"));
}

TEST(Samples, FilesThatWereOnceMisreadGiveTheirResults) {
    const path folder = shared_path("formats/missed");
    if (!exists(folder)) GTEST_SKIP() << "the files are not there";
    for (const path& sample : samples_in(folder)) {
        const std::string name = sample.stem();
        const bool has_rules = name.starts_with("variant_") && name != "variant_killer_cages";
        const std::string expected = has_rules ? run_quadrille({"solve", "--strategy", "sat", sample}).out
                                               : read_file(folder / (name + ".expected"));
        const Texts command = name.starts_with("cover_") ? Texts{"cover", "--count"} : Texts{"solve"};
        Texts with_file = command;
        with_file.push_back(sample);
        for (const Finished& run : {run_quadrille(with_file), run_quadrille(command, read_file(sample))}) {
            const bool is_refused = run.err.find(" variant, ") != std::string::npos;
            EXPECT_EQ(is_refused, name == "variant_killer_cages") << name;
            EXPECT_EQ(run.out, expected) << name;
            EXPECT_EQ(run.status, is_refused ? 2 : expected.ends_with("none\n") ? 1 : 0) << name << ": " << run.err;
        }
    }
}

struct BadSample {
    std::string name;
    int status;
    /// The number of good puzzles beside the fault.
    std::size_t solved;
    Texts phrases;
};

TEST(Samples, BadFilesNameThePlaceAndTheCause) {
    const std::vector<BadSample> samples{
        {"archive.zip", 2, 0, {"zip archive", "unpack"}},
        {"binary.dat", 2, 0, {"binary file"}},
        {"empty.txt", 2, 0, {"empty"}},
        {"excel_fifteen_digits.csv", 1, 0, {":2:", "15th digit", "spreadsheet"}},
        {"excel_scientific.csv", 2, 0, {":2:", ":3:", "spreadsheet", "4.3E+78", "set to text"}},
        {"header_only.csv", 2, 0, {"a header but no puzzle"}},
        {"letter_o_for_zero.txt", 2, 0, {":1:", "character 21", "letter O"}},
        {"lfs_pointer.csv", 2, 0, {"Git LFS pointer"}},
        {"many_solutions.txt", 1, 0, {":1:", "solution"}},
        {"no_solution.txt", 1, 0, {":1:", "no solution"}},
        {"only_comments.txt", 2, 0, {"no puzzle was found"}},
        {"picture.png", 2, 0, {"picture (PNG)"}},
        {"short_line.txt", 2, 4, {":3:", "80 cells where 81"}},
        {"short_row.txt", 2, 0, {":5:", "8 cells where 9"}},
        {"solo_seed.txt", 2, 0, {":1:", "random seed"}},
        {"stray_letter.txt", 2, 2, {":2:", "character 41 (r5c5)", "'q'"}},
        {"truncated.json", 2, 2, {":4:", "ends inside puzzle 3"}},
        {"truncated_grid.txt", 2, 1, {":11:", "7 rows of 9"}},
        {"two_fives_in_box.txt", 1, 0, {":1:", "box 3", "r1c9", "r2c7"}},
        {"two_fives_in_row.txt", 1, 0, {":1:", "row 6", "r6c1", "r6c8"}},
        {"value_too_big.csv", 2, 0, {":3:", "field 4", "10 is out of range"}},
        {"web_page.csv", 2, 0, {"web page"}},
    };
    for (const BadSample& sample : samples) {
        SCOPED_TRACE(sample.name);
        const Finished run = run_quadrille({"solve", source_path("tests/io/samples/bad/" + sample.name)});
        EXPECT_EQ(run.status, sample.status);
        EXPECT_EQ(std::ranges::count(lines_of(run.out), 81, &std::string::size), sample.solved);
        EXPECT_THAT(run.err, HasSubstr(sample.name));
        for (const std::string& phrase : sample.phrases) EXPECT_THAT(run.err, HasSubstr(phrase));
    }
}

TEST(Samples, ATruncatedArchiveFailsAfterItsWholePuzzles) {
    const Finished run = run_quadrille({"solve", source_path("tests/io/samples/bad/truncated.txt.gz")});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("gzip data ends early"));
    EXPECT_THAT(lines_of(run.out),
                testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::SizeIs(81))));
}

TEST(Samples, AWrongStatedSolutionFailsOnlyTheCheck) {
    const std::string file = source_path("tests/io/samples/bad/wrong_solution_column.csv");
    const Finished run = run_quadrille({"check", file});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr(":3:"));
    EXPECT_THAT(outcomes(read_file(file)), testing::ElementsAre(testing::SizeIs(81), testing::SizeIs(81)));
}

/// Other ways to save ASCII text with LF line ends.
std::vector<std::pair<std::string, std::string>> resavings_of(const std::string& text) {
    const std::string title = text.find_first_of("[{<") == 0 ? "" : "Club night, round 3\n\n";
    return {{"CRLF", replaced(text, "\n", "\r\n")},
            {"CR", replaced(text, "\n", "\r")},
            {"UTF-8 mark", "\xef\xbb\xbf" + text},
            {"UTF-16LE", "\xff\xfe" + as_utf16(replaced(text, "\n", "\r\n"), false)},
            {"UTF-16BE with no mark", as_utf16(text, true)},
            {"gzip in two members", gzipped(text.substr(0, 20)) + gzipped(text.substr(20))},
            {"zstd", zstd_compressed(text)},
            {"no last line end", text.substr(0, text.find_last_not_of('\n') + 1)},
            {"blank lines around", "\n\n" + text + "\n \n\n"},
            {"double spacing", replaced(text, "\n", "\n\n")},
            {"trailing spaces", replaced(text, "\n", " \n")},
            {"title", title + text},
            {"code fence", "```\n" + text + "\n```\n"},
            {"comment", "# Exported 2024-03-01 12:30\n" + text}};
}

TEST(Samples, ReadTheSameHoweverTheyAreSaved) {
    for (const path& sample : samples_in(source_path("tests/io/samples/good"))) {
        const std::string text = replaced(read_file(sample), "\r\n", "\n");
        if (!std::ranges::all_of(text, [](char byte) { return byte > 0 && byte < 0x7f; })) continue;
        const Texts expected = outcomes(text);
        for (const auto& [change, saved] : resavings_of(text)) {
            EXPECT_EQ(outcomes(saved), expected) << sample.filename() << " with " << change;
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
