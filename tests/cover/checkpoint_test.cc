// Stopping a search and going on from its file.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "cover/problems.h"
#include "quadrille/error.h"
#include "support/checkpoints.h"
#include "support/paths.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

class CoverCheckpoint : public testing::Test {
protected:
    /// Repeats a search, each time for `nodes` and with another number of threads, until it ends.
    template <class Search>
    auto in_slices(CoverSettings settings, std::uint64_t nodes, Search search) {
        std::filesystem::remove(path_);
        settings.checkpoint = path_;
        settings.budget.nodes = nodes;
        for (;; ++stops_) {
            settings.threads = stops_ % 3 == 2 ? 3 : 1;
            auto result = search(settings);
            if (result.ending != CoverEnding::timeout) return result;
        }
    }

    [[nodiscard]] std::string complaint(const CoverProblem& problem, CoverSettings settings = {}) const {
        settings.checkpoint = path_;
        return refusal_to_resume<Error>(path_, [&] { return count_covers(problem, settings); });
    }

    ScratchFolder folder_;
    std::string path_ = folder_.path("state");
    int stops_ = 0;
};

TEST_F(CoverCheckpoint, ACountGoesOnWithAnyNumberOfThreads) {
    const std::vector<std::string> strategies = cover_strategy_names();
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const CoverProblem problem = random_medium_problem(seed);
        const CoverSettings settings{.strategy = strategies[seed % strategies.size()],
                                     .shard = {1, seed < 30 ? 1U : 2U}};
        const CoverResult whole = count_covers(problem, {.strategy = "dlx", .shard = settings.shard});
        const auto count = [&](const CoverSettings& slice) { return count_covers(problem, slice); };
        ASSERT_EQ(in_slices(settings, 100 + whole.stats.nodes / 12, count).count, whole.count) << "seed " << seed;
    }
    EXPECT_GT(stops_, 100);
}

TEST_F(CoverCheckpoint, KeepsALimitAndACountPast64Bits) {
    const auto count_queens = [](const CoverSettings& slice) { return count_covers(queens(11), slice); };
    const CoverResult limited = in_slices({.limit = 2000}, 9000, count_queens);
    EXPECT_EQ(limited.count, 2000);
    EXPECT_EQ(limited.ending, CoverEnding::enough);

    const auto count_powers = [](const CoverSettings& slice) { return count_covers(independent_items(30, 10), slice); };
    in_slices({.strategy = "memo"}, 100'000, count_powers);
    const CoverResult again = count_powers({.checkpoint = path_});
    EXPECT_EQ(again.exact_count, std::string("1").append(30, '0'));
    EXPECT_EQ(again.stats.nodes, 0);
}

TEST_F(CoverCheckpoint, ASearchForTheCheapestGoesOn) {
    const CoverProblem problem = queens(15);
    const CheapestCovers whole = cheapest_covers(problem, 3, {.strategy = "dlx"});
    for (const std::string& strategy : cover_strategy_names()) {
        const int stops_before = stops_;
        const auto search = [&](const CoverSettings& slice) { return cheapest_covers(problem, 3, slice); };
        const CheapestCovers resumed = in_slices({.strategy = strategy}, 3000, search);
        ASSERT_EQ(resumed.solutions.size(), 3);
        for (std::size_t rank = 0; rank < 3; ++rank)
            EXPECT_EQ(resumed.solutions[rank].cost, whole.solutions[rank].cost);
        EXPECT_GT(stops_, stops_before + 1) << strategy;
    }
}

TEST_F(CoverCheckpoint, RefusesAnotherSearchAndLeavesItsFileAlone) {
    static_cast<void>(count_covers(queens(11), {.strategy = "bitset", .budget = {.nodes = 5000}, .checkpoint = path_}));
    EXPECT_THAT(complaint(queens(10)), HasSubstr("state: this checkpoint is from another problem"));
    EXPECT_THAT(complaint(queens(11), {.limit = 5}), HasSubstr("for the question \"count\", and not \"count 5\""));
    EXPECT_THAT(complaint(queens(11), {.shard = {1, 2}}), HasSubstr("for the shard \"1/1\""));
    EXPECT_THAT(complaint(queens(11), {.strategy = "dlx"}), HasSubstr("made by strategy bitset"));
    EXPECT_THROW(static_cast<void>(cheapest_cover(queens(11), {.checkpoint = path_})), InputError);
    EXPECT_THROW(visited_covers(queens(11), {.checkpoint = path_}), Error);

    const std::string good = read_file(path_);
    const auto with = [&](const std::string& from, const std::string& to) {
        static_cast<void>(folder_.write("state", std::string(good).replace(good.find(from), from.size(), to)));
        return complaint(queens(11));
    };
    EXPECT_THAT(with("\"solutions\":\"", "\"solutions\":\"1"), HasSubstr("damaged"));
    EXPECT_THAT(with("\"version\":1", "\"version\":2"), HasSubstr("checkpoint version 2"));
    EXPECT_THAT(with(good.substr(good.size() / 2), ""), HasSubstr("cut short"));
    EXPECT_THAT(with(good, "a b\na\nb\n"), HasSubstr("not a checkpoint"));
    EXPECT_EQ(with(good, ""), "no error");
    EXPECT_THROW(static_cast<void>(count_covers(queens(4), {.checkpoint = folder_.path("no/folder")})), Error);
}

// These files were written by version 1 of the format. If an engine no longer follows them, the version must rise.
TEST_F(CoverCheckpoint, GoesOnFromFilesOfVersionOne) {
    const auto settings_for = [&](const std::string& fixture) {
        return CoverSettings{.checkpoint =
                                 folder_.write("state", read_file(source_path("tests/cover/checkpoints/" + fixture)))};
    };
    const auto dataset = [](const std::string& name) {
        return read_dlx(read_file(source_path("datasets/cover/" + name + ".dlx")));
    };
    for (const char* engine : {"dlx", "bitset", "sparse"}) {
        EXPECT_EQ(count_covers(dataset("queens10"), settings_for("queens10-" + std::string(engine) + ".json")).count,
                  724);
    }
    CoverSettings sharded = settings_for("domino6x6-memo-shard.json");
    sharded.shard = {1, 2};
    EXPECT_EQ(
        count_covers(dataset("domino6x6"), sharded).count + count_covers(dataset("domino6x6"), {.shard = {2, 2}}).count,
        6728);

    const CoverProblem priced = dataset("costqueens10");
    const CheapestCovers resumed = cheapest_covers(priced, 20, settings_for("costqueens10.json"));
    const CheapestCovers fresh = cheapest_covers(priced, 20);
    ASSERT_EQ(resumed.solutions.size(), 20);
    for (std::size_t rank = 0; rank < 20; ++rank) EXPECT_EQ(resumed.solutions[rank].cost, fresh.solutions[rank].cost);
}

}  // namespace
}  // namespace quadrille::tests
