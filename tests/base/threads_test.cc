#include "base/threads.h"

#include <gtest/gtest.h>

#include <map>

#include "base/pipeline.h"
#include "support/paths.h"

namespace quadrille::base {
namespace {

std::optional<int> cores_with(const std::string& groups, const std::map<std::string, std::string>& files) {
    const tests::ScratchFolder root;
    const auto write = [&](const std::string& name, const std::string& text) {
        std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
        static_cast<void>(root.write(name, text));
    };
    write("proc/self/cgroup", groups);
    for (const auto& [name, text] : files) write("sys/fs/cgroup/" + name, text);
    return cores_in_quota(root.path(""));
}

TEST(CpuQuota, IsTheLeastOnTheWayDownToTheGroup) {
    EXPECT_EQ(cores_with("0::/\n", {{"cpu.max", "150000 100000\n"}}), 2);
    EXPECT_EQ(cores_with("0::/a/b\n", {{"a/cpu.max", "300000 100000\n"}, {"a/b/cpu.max", "max 100000\n"}}), 3);
    EXPECT_EQ(cores_with("0::/a/b\n", {{"a/cpu.max", "300000 100000\n"}, {"a/b/cpu.max", "20000 100000\n"}}), 1);
    EXPECT_EQ(cores_with("0::/a\n", {{"a/cpu.max", "max 100000\n"}, {"b/cpu.max", "100000 100000\n"}}), std::nullopt);
}

TEST(CpuQuota, IsReadFromVersionOneToo) {
    const std::string groups = "5:cpuset:/other\n4:cpu,cpuacct:/docker/1\n";
    EXPECT_EQ(cores_with(groups, {{"cpu/cpu.cfs_quota_us", "400000\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}}), 4);
    EXPECT_EQ(cores_with(groups, {{"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}}),
              std::nullopt);
}

TEST(ForEachIndex, VisitsEachIndexOnce) {
    for (const int threads : {1, 3}) {
        std::vector<int> visits(1000);
        for_each_index(visits.size(), threads, [&](std::size_t index, int /*worker*/) { ++visits.at(index); });
        EXPECT_EQ(visits, std::vector<int>(visits.size(), 1));
    }
}

}  // namespace
}  // namespace quadrille::base
