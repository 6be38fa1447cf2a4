// What every command shares: help, bad usage and exit statuses.
#include <gmock/gmock.h>

#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

TEST(Usage, EveryCommandHasHelpWithExamples) {
    const std::string help = run_quadrille({"--help"}).out;
    const std::size_t start = help.find("Commands:\n");
    int commands = 0;
    for (const std::string& line : lines_of(help.substr(start, help.find("\n\n", start) - start))) {
        if (!line.starts_with("  ") || line[2] == ' ') continue;
        const std::string name = split(line.substr(2), ' ').front();
        const Finished run = run_quadrille({name, "--help"});
        EXPECT_EQ(run.status, 0) << name;
        EXPECT_THAT(run.out, HasSubstr("Examples:\n  ")) << name;
        ++commands;
    }
    EXPECT_GE(commands, 8);
}

TEST(Usage, BadUsageIsStatusTwoAndNamesTheFault) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "name a command"},
        {{"slove"}, "no command 'slove'"},
        {{"solve", "--fast"}, "'--fast'"},
        {{"solve", "--threads"}, "--threads"},
        {{"solve", "--threads", "0"}, "--threads takes a whole number"},
        {{"solve", "--threads", "-1"}, "--threads"},
        {{"solve", "--threads", "1", "--threads", "2"}, "more than once"},
        {{"count", "--limit", "99999999999999999999"}, "--limit takes a whole number"},
        {{"solve", "--timeout", "nan"}, "positive number of seconds"},
        {{"solve", "--format", "xml"}, "text, jsonl, csv"},
        {{"solve", "--strategy", "magic"}, "unknown strategy 'magic'"},
        {{"solve", "--strategy", "dlx:last"}, "first, fewest, random"},
        {{"solve", "--shard", "3/2"}, "K from 1 to N"},
        {{"solve", "--size", "7"}, "no Sudoku of side 7"},
        {{"solve", "--size", "6", "--box", "3x3"}, "--size is 6"},
        {{"solve", "--first", "--all"}, "cannot be used together"},
        {{"solve", "no-such-file.txt"}, "no-such-file.txt: "},
    };
    for (const auto& [arguments, message] : cases) {
        const Finished run = run_quadrille(arguments);
        EXPECT_EQ(run.status, 2) << message;
        EXPECT_THAT(run.err, HasSubstr(message));
        EXPECT_EQ(run.out, "") << message;
    }
}

TEST(Usage, AKernelThatTheProcessorLacksIsRefused) {
#if defined(__x86_64__)
    const std::string foreign = "neon";
#else
    const std::string foreign = "avx2";
#endif
    const Finished run = run_quadrille({"solve", "--isa", foreign, "................"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("cannot run the " + foreign + " kernel"));
}

TEST(Usage, NumbersAreDecimalEvenWithALeadingZero) {
    EXPECT_EQ(run_quadrille({"count", "--limit", "010", "................"}).out, "10\n");
}

TEST(Usage, EveryCommandTakesThreadsTimeoutAndIsa) {
    for (const char* command : {"hint", "encode", "canon"}) {
        const Finished run =
            run_quadrille({command, sample_puzzle, "--threads", "1", "--timeout", "60", "--isa", "portable"});
        EXPECT_EQ(run.status, 0) << command << run.err;
        EXPECT_EQ(run_quadrille({command, sample_puzzle, "--timeout", "soon"}).status, 2) << command;
    }
}

TEST(Usage, APartialFileThatIsTheInputIsNotLost) {
    const ScratchFolder folder;
    const std::string partial = folder.write("out.txt.partial", sample_puzzle + "\n");
    const Finished run = run_quadrille({"solve", partial, "-o", folder.path("out.txt")});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::HasSubstr("rename it first"));
    EXPECT_EQ(read_file(partial), sample_puzzle + "\n");
}

TEST(Usage, OptionsMayComeBeforeTheCommand) {
    EXPECT_EQ(run_quadrille({"--threads", "1", "solve", sample_puzzle}).out, sample_solution + "\n");
}

TEST(Usage, ATypedPuzzleMayStartWithADashOrABracket) {
    EXPECT_EQ(run_quadrille({"count", "----------------"}).out, "288\n");
    EXPECT_EQ(run_quadrille({"count", "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"}).out, "72\n");
}

}  // namespace
}  // namespace quadrille::tests
