// Shards, and `merge`.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "cli/samples.h"
#include "service/shards/manifest.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

class Merge : public testing::Test {
protected:
    std::string shard_path(int number) const { return folder_.path("shards/" + std::to_string(number)); }

    void run_shard(Words job, int number, int count) const {
        job.insert(job.end(),
                   {"--shard", std::to_string(number) + "/" + std::to_string(count), "-o", shard_path(number)});
        run_quadrille(job);
    }

    void run_shards(const Words& job, int count) const {
        std::filesystem::remove_all(folder_.path("shards"));
        std::filesystem::create_directory(folder_.path("shards"));
        for (int number = 1; number <= count; ++number) run_shard(job, number, count);
    }

    Finished merge() const { return run_quadrille({"merge", folder_.path("shards")}); }

    void expect_same_as_one_run(Words job, int count) const {
        job.insert(job.end(), {"--format", ""});
        for (const char* format : {"text", "jsonl", "csv"}) {
            job.back() = format;
            run_shards(job, count);
            const Finished whole = run_quadrille(job);
            const Finished merged = merge();
            EXPECT_EQ(merged.out, whole.out) << testing::PrintToString(job) << merged.err;
            EXPECT_EQ(merged.status, whole.status) << testing::PrintToString(job);
        }
    }

    void expect_refusal(const std::string& cause) const {
        const std::string output = folder_.write("merged.txt", "precious\n");
        const Finished run = run_quadrille({"merge", folder_.path("shards"), "-o", output});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(cause));
        EXPECT_EQ(read_file(output), "precious\n");
    }

    ScratchFolder folder_;
};

TEST_F(Merge, PutsRecordsBackInOrderWithTheWorstStatus) {
    const std::string input =
        folder_.write("in.csv", "id,puzzle\n\"two\nlines\"," + sample_puzzle + "\nshort,123\nclash," + clashing_puzzle +
                                    "\nlast," + sample_puzzle + "\n");
    expect_same_as_one_run({"solve", input}, 3);
    expect_same_as_one_run({"count", input}, 6);
    expect_same_as_one_run({"grade", dataset("medium.txt")}, 2);
}

TEST_F(Merge, GivesTheGeneratedRun) {
    expect_same_as_one_run({"generate", "-n", "10", "--seed", "5", "--grade", "easy", "--excel"}, 3);
    expect_same_as_one_run({"generate", "-n", "3", "--seed", "5", "--box", "4x3", "--grade", "easy"}, 2);
    expect_same_as_one_run({"generate", "-n", "3", "--seed", "5", "--grade", "easy", "--symbols", "0-8"}, 2);
    expect_same_as_one_run({"generate", "-n", "3", "--seed", "5", "--grade", "medium", "--rules", "killer"}, 2);
    expect_same_as_one_run({"generate", "-n", "3", "--seed", "5", "--rules", "jigsaw", "--grade", "easy"}, 2);
    expect_same_as_one_run({"generate", "-n", "3", "--seed", "5", "--needs", "naked-pair", "--practice"}, 2);
    expect_same_as_one_run(
        {"generate", "-n", "2", "--seed", "5", "--pattern", std::string(132, 'x') + std::string(12, '.')}, 2);
}

TEST_F(Merge, SumsCountsAndChoosesTheLeastCost) {
    expect_same_as_one_run({"cover", "--count", dataset("cover/langford8.dlx")}, 3);
    expect_same_as_one_run({"cover", "--count", "--limit", "200", dataset("cover/langford8.dlx")}, 3);
    const std::string costs = folder_.write("costs.dlx", "a,1 b\na,1 |7\nb |5\na,1 b |20\na,1 |3\n");
    expect_same_as_one_run({"cover", "--min-cost", "--show", costs}, 5);
    const std::string impossible = folder_.write("impossible.dlx", "a b\na\n");
    expect_same_as_one_run({"cover", "--min-cost", impossible}, 2);
    expect_same_as_one_run({"cover", impossible}, 2);
}

TEST_F(Merge, ListsEverySolutionOnce) {
    const Words job{"cover", dataset("cover/langford8.dlx")};
    run_shards(job, 4);
    EXPECT_THAT(lines_of(merge().out), testing::UnorderedElementsAreArray(lines_of(run_quadrille(job).out)));
}

TEST_F(Merge, OpensVersionOneAndDropsAnEquivalentPuzzle) {
    const std::string shards = source_path("tests/cli/fixtures/shards-v1");
    const Words first = lines_of(read_file(shards + "/shard-1"));
    const Words second = lines_of(read_file(shards + "/shard-2"));
    const Finished run = run_quadrille({"merge", shards + "/shard-2", shards + "/shard-1"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(lines_of(run.out), testing::ElementsAre(first[0], second[0], first[1]));
    EXPECT_THAT(run.err, HasSubstr("shard-2:2: dropped"));
}

TEST_F(Merge, OpensVersionTwo) {
    const std::string folder = source_path("tests/cli/fixtures/shards-v2/");
    EXPECT_EQ(run_quadrille({"merge", folder + "cover"}).out, "724\n");
    EXPECT_EQ(run_quadrille({"merge", folder + "tile"}).out, "8\n");
    EXPECT_EQ(run_quadrille({"merge", folder + "variants"}).out,
              read_file(folder + "variants/shard-1") + read_file(folder + "variants/shard-2"));
}

TEST_F(Merge, OnlyJobsThatTheFirstReleaseCanJoinAreVersionOne) {
    const auto version_of = [&](const Words& job) {
        run_shards(job, 1);
        return nlohmann::json::parse(read_file(shard_path(1) + ".manifest")).at("version").get<int>();
    };
    EXPECT_EQ(version_of({"generate", "--seed", "1"}), 1);
    EXPECT_EQ(version_of({"solve", "--rules", "diagonal", sample_puzzle}), 1);
    EXPECT_EQ(version_of({"generate", "--seed", "1", "--rules", "diagonal"}), 2);
    EXPECT_EQ(version_of({"generate", "--seed", "1", "--needs", "naked-pair", "--practice"}), 2);
}

TEST_F(Merge, KnowsAPatternByItsCells) {
    const auto job_for = [](const std::string& pattern) {
        return Words{"generate", "-n", "2", "--seed", "1", "--pattern", pattern};
    };
    const std::string pattern = std::string(72, 'x') + std::string(9, '.');
    run_shards(job_for(folder_.write("pattern.txt", pattern)), 2);
    run_shard(job_for(pattern), 2, 2);
    EXPECT_EQ(merge().out, run_quadrille(job_for(pattern)).out);
    run_shard(job_for(folder_.write("pattern.txt", std::string(pattern.rbegin(), pattern.rend()))), 2, 2);
    expect_refusal("the inputs differ");
}

TEST_F(Merge, TheClusterScriptsLetARerunChangeWhatAManifestLeavesOut) {
    const auto job_with = [&](const std::string& options) {
        const std::string line = "source \"$0\" \"$1\" 2 cover " + options + " && echo \"$job\"";
        return Process({"bash", "-c", line, source_path("tools/cluster/job.sh"), folder_.path("job")}).finish().out;
    };
    const std::string plain = job_with("");
    EXPECT_NE(job_with("--count"), plain);
    for (const std::string name : service::shard_free_options) EXPECT_EQ(job_with("--" + name), plain) << name;
}

TEST_F(Merge, KnowsAnInputByItsContentAndNotItsName) {
    const std::string puzzles = sample_puzzle + "\n" + sample_puzzle + "\n";
    run_shards({"solve", folder_.write("in.txt", puzzles)}, 2);
    run_shard({"solve", folder_.write("copy.txt", puzzles)}, 2, 2);
    EXPECT_EQ(merge().out, sample_solution + "\n" + sample_solution + "\n");
    run_shard({"solve", folder_.write("in.txt", sample_puzzle + "\n" + sample_solution + "\n")}, 2, 2);
    expect_refusal("the inputs differ");
}

TEST_F(Merge, RefusesAShardThatIsMissingCutShortEditedOrForeign) {
    const Words job{"solve", dataset("easy.txt")};
    run_shards(job, 3);
    const std::string whole = read_file(shard_path(2));

    std::filesystem::rename(shard_path(2), shard_path(2) + ".partial");
    expect_refusal("1 shard of 3 is missing or unfinished: 2");
    std::ofstream(shard_path(2)) << whole.substr(0, 82);
    expect_refusal("cut short");
    std::ofstream(shard_path(2)) << '0' << whole.substr(1);
    expect_refusal("has changed");
    run_shard({"solve", dataset("hard.txt")}, 2, 3);
    expect_refusal("the inputs differ");
    run_shard(job, 2, 4);
    expect_refusal("the numbers of shards differ");

    run_shard(job, 2, 3);
    EXPECT_THAT(run_quadrille({"merge", shard_path(1), shard_path(1)}).err, HasSubstr("this is shard 1, and so is"));
    std::ofstream(shard_path(2) + ".manifest") << R"({"version": 3})";
    expect_refusal("manifest version 3");
}

}  // namespace
}  // namespace quadrille::tests
