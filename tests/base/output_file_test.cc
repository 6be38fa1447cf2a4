#include "base/output_file.h"

#include <gtest/gtest.h>

#include "support/paths.h"

namespace quadrille::base {
namespace {

using tests::read_file;

TEST(OutputFile, ReplacesAFileOnlyOnCommit) {
    const tests::ScratchFolder folder;
    const std::string path = folder.write("out.txt", "old");
    OutputFile file(path);
    file.write("new");
    EXPECT_EQ(read_file(path), "old");
    file.commit();
    EXPECT_EQ(read_file(path), "new");
    EXPECT_FALSE(std::filesystem::exists(path + ".partial"));
}

TEST(OutputFile, KeepsUncommittedWorkUnderThePartialName) {
    const tests::ScratchFolder folder;
    OutputFile(folder.path("some")).write("half");
    OutputFile(folder.path("none")).write("");
    EXPECT_EQ(read_file(folder.path("some.partial")), "half");
    EXPECT_FALSE(std::filesystem::exists(folder.path("some")));
    EXPECT_FALSE(std::filesystem::exists(folder.path("none.partial")));
}

TEST(OutputFile, NeverCommitsAnotherRunsHalf) {
    const tests::ScratchFolder folder;
    const std::string path = folder.write("out.txt", "old");
    OutputFile first(path);
    first.write("first");
    OutputFile second(path);
    second.write("sec");
    EXPECT_THROW(first.commit(), Error);
    EXPECT_EQ(read_file(path), "old");
    second.write("ond");
    second.commit();
    EXPECT_EQ(read_file(path), "second");
}

TEST(OutputFile, WritesThroughALink) {
    const tests::ScratchFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder.path("link"));
    replace_file(folder.path("link"), "new");
    EXPECT_TRUE(std::filesystem::is_symlink(folder.path("link")));
    EXPECT_EQ(read_file(folder.path("real")), "new");
}

TEST(OutputFile, ReportsAFullDeviceAndAMissingFolder) {
    EXPECT_THROW(replace_file("/dev/full", "text"), Error);
    const tests::ScratchFolder folder;
    EXPECT_THROW(replace_file(folder.path("no/such"), "text"), Error);
}

}  // namespace
}  // namespace quadrille::base
