// No run loses a user's file, or joins what does not belong together.
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <thread>
#include <tuple>

#include "cli/samples.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

class Files : public testing::Test {
protected:
    /// Runs a line of the shell in the scratch folder, with `q` for the program.
    Finished shell(const std::string& line) const {
        const std::string program = quadrille_words({}).front();
        return Process({"sh", "-c", "cd '" + folder_.path("") + "' && q() { '" + program + "' \"$@\"; } && " + line})
            .finish();
    }

    void write(const std::string& name, const std::string& text) const { std::ignore = folder_.write(name, text); }
    std::string content(const std::string& name) const { return read_file(folder_.path(name)); }

    ScratchFolder folder_;
    const std::string one_bad_line_ = sample_puzzle + "\n123\n" + sample_puzzle + "\n";
};

TEST_F(Files, ARunThatFailsOrDropsARecordLeavesItsInputAlone) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1.3..4.22..3.3.1\n", "q convert in.txt --to sdm -o in.txt"},
        {one_bad_line_, "q convert in.txt --to sdm -o in.txt"},
        {one_bad_line_, "q solve -o in.txt < in.txt"},
        {one_bad_line_, "ln -sf in.txt link && q grade link -o ./in.txt"},
        {one_bad_line_, "q pack in.txt --skip-bad --to json -o in.txt"},
        {one_bad_line_, "q compare in.txt --strategies dlx --time 0.01 -o in.txt"},
        {clashing_puzzle + "\n", "q solve in.txt -o in.txt"},
        {"123\n", "q hint " + sample_puzzle + " --marks in.txt -o in.txt"},
        {empty_grid + "\n", "q count in.txt --timeout 0.01 -o in.txt"},
        {sample_puzzle + "\n" + sample_puzzle + "\n", "q solve in.txt --shard 1/2 -o in.txt"},
    };
    for (const auto& [input, line] : cases) {
        write("in.txt", input);
        const Finished run = shell(line);
        EXPECT_EQ(content("in.txt"), input) << line;
        EXPECT_EQ(run.status, 2) << line;
        EXPECT_THAT(run.err, HasSubstr("in.txt is left as it was")) << line;
    }
}

TEST_F(Files, ANameThatDoesNotFitTheFormatDrawsANote) {
    write("in.txt", sample_puzzle + "\n");
    const Finished run = shell("q solve in.txt -o out.csv");
    EXPECT_THAT(run.err, HasSubstr("add --format csv"));
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(content("out.csv"), sample_solution + "\n");
    EXPECT_THAT(shell("q generate --seed 1 -o out.JSON").err, HasSubstr("add --format jsonl"));
    for (const char* line : {"q solve in.txt --format text -o out.csv", "q solve in.txt -q -o out.csv",
                             "q convert in.txt -o out.csv", "q pack in.txt -o out.json"})
        EXPECT_EQ(shell(line).err, "") << line;
}

TEST_F(Files, ARunThatGoesWellMayWriteInPlace) {
    write("in.txt", sample_puzzle + "\n");
    EXPECT_EQ(shell("q solve in.txt -o in.txt").status, 0);
    EXPECT_EQ(content("in.txt"), sample_solution + "\n");
}

TEST_F(Files, AFailureDoesNotEmptyAnOldFile) {
    write("out.sdm", "precious\n");
    EXPECT_EQ(shell("q convert 1.3..4.22..3.3.1 -o out.sdm").status, 2);
    EXPECT_EQ(content("out.sdm"), "precious\n");
}

TEST_F(Files, ANamedDescriptorIsAppendedTo) {
    for (const char* output : {"/dev/fd/1 >>", "/dev/stdout >>", "/proc/self/fd/1 >>", "/dev/fd/3 3>>"}) {
        write("log", "earlier\n");
        shell("q solve " + sample_puzzle + " -o " + output + " log");
        EXPECT_EQ(content("log"), "earlier\n" + sample_solution + "\n") << output;
    }
}

TEST_F(Files, NoFileTakesThePlaceOfAClosedStream) {
    write("in.txt", one_bad_line_);
    EXPECT_EQ(shell("q solve in.txt -o out.txt 2>&-").status, 2);
    EXPECT_EQ(content("out.txt"), sample_solution + "\ninvalid\n" + sample_solution + "\n");
    EXPECT_EQ(shell("q solve " + sample_puzzle + " >&-").status, 2);
    EXPECT_THAT(shell("q solve -o out.txt <&-").err, HasSubstr("Bad file descriptor"));
}

TEST_F(Files, ShardsOfDifferentPipesDoNotMerge) {
    const std::vector<std::array<std::string, 3>> jobs{
        {"cover --count", "a b\na\nb\na b\n", "a b\na\nb\n"},
        {"solve", sample_puzzle + "\n" + sample_puzzle + "\n", sample_solution + "\n" + sample_puzzle + "\n"},
        {"generate -n 2 --seed 1 --exclude -", sample_puzzle + "\n", sample_solution + "\n"},
    };
    for (const auto& [job, first, second] : jobs) {
        write("first", first);
        write("second", second);
        shell("cat first | q " + job + " --shard 1/2 -o one; cat second | q " + job + " --shard 2/2 -o two");
        const Finished mixed = shell("q merge one two");
        EXPECT_EQ(mixed.status, 2) << job;
        EXPECT_EQ(mixed.out, "") << job;
        shell("cat first | q " + job + " --shard 2/2 -o two");
        EXPECT_EQ(shell("q merge one two").out, shell("q " + job + " < first").out) << job;
    }
}

TEST_F(Files, AnInterruptedBookKeepsItsPuzzles) {
    const std::string book = folder_.path("a.pdf");
    // Until one run has had time for a puzzle. Hints take too long to work out after Ctrl-C.
    for (std::chrono::milliseconds wait{500}; !std::filesystem::exists(book + ".partial"); wait *= 2) {
        ASSERT_LT(wait.count(), 60'000);
        Process run(quadrille_words({"pack", "--mix", "easy=20,extreme=9000", "--hints", "-o", book}));
        std::this_thread::sleep_for(wait);
        run.signal(SIGINT);
        const Finished ended = run.finish();
        EXPECT_EQ(ended.status, 130);
        if (std::filesystem::exists(book + ".partial")) {
            EXPECT_THAT(ended.err, HasSubstr("a.pdf.partial"));
        }
    }
    EXPECT_FALSE(std::filesystem::exists(book));
    EXPECT_TRUE(content("a.pdf.partial").starts_with("%PDF") || shell("q solve a.pdf.partial").status == 0);
}

TEST_F(Files, PicturesThatAreCutShortKeepTheirPuzzlesInANewFolder) {
    EXPECT_EQ(shell("q pack --mix easy=1000 --size 4 --distinct -o grids/p.svg").status, 3);
    EXPECT_EQ(shell("q solve grids/p.svg.partial").status, 0);
}

TEST_F(Files, APackWithNowhereToGoIsRefusedBeforeTheWork) {
    for (const char* output : {"folder.pdf", "file/book.pdf", "missing/book.pdf", "file/grids/puzzle.svg"}) {
        const Finished run =
            shell("mkdir -p folder.pdf && touch file && q pack --mix extreme=9000 -o " + std::string(output));
        EXPECT_EQ(run.status, 2) << output;
        EXPECT_THAT(run.err, HasSubstr("cannot write")) << output;
    }
}

TEST_F(Files, AGlobAfterExcludeGetsAWarning) {
    shell("for seed in 1 2 3; do q pack -n 2 --seed $seed -o v$seed.json; done");
    EXPECT_THAT(shell("q pack v3.json --exclude v[12].json -o book.json").err, HasSubstr("'v2.json' is an input"));
    EXPECT_EQ(shell("q pack --exclude v1.json v3.json -o book.json").err, "");
    EXPECT_EQ(shell("q pack v3.json v2.json --exclude v1.json -o book.json").err, "");
}

TEST_F(Files, APackSaysWhatItDoesNotKeep) {
    nlohmann::json stored = nlohmann::json::parse(shell("q pack -n 2 --seed 1 --to json").out);
    stored["isbn"] = "978";
    stored["puzzles"][1]["setter"] = "Ann";
    write("stored.json", stored.dump());
    const Finished run = shell("q pack stored.json -o book.json");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("isbn"), HasSubstr("setter")));

    std::string marks;
    for (const char given : sample_puzzle) {
        for (const char digit : std::string("123456789")) marks += given == '.' || given == digit ? digit : '.';
    }
    marks[4 * 9] = '.';
    EXPECT_THAT(shell("echo " + marks + " | q pack -o book.json").err, HasSubstr("pencil marks"));
}

}  // namespace
}  // namespace quadrille::tests
