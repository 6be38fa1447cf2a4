// Stopping a count of tilings and going on from its file.
#include <gmock/gmock.h>

#include <filesystem>

#include "quadrille/error.h"
#include "quadrille/tile.h"
#include "support/checkpoints.h"
#include "support/paths.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

Tiler dominoes_on(TileBoard board, CoverBounds copies = {0, TilePiece::unlimited}) {
    std::vector<TilePiece> pieces = piece_set("dominoes");
    pieces.front().copies = copies;
    return {std::move(board), std::move(pieces)};
}

class TileCheckpoint : public testing::Test {
protected:
    /// Repeats a count, each time for `nodes` and with another number of threads, until it ends.
    CoverResult in_turns(const Tiler& tiler, Tilings which, CoverSettings settings, std::uint64_t nodes) {
        std::filesystem::remove(path_);
        settings.checkpoint = path_;
        settings.budget.nodes = nodes;
        CoverResult result{.ending = CoverEnding::timeout, .stats = {}};
        // A count that starts some part afresh in each run would never end.
        for (int run = 0; run < 2000 && result.ending == CoverEnding::timeout; ++run) {
            const std::uint64_t before = result.count;
            settings.threads = run % 3 == 2 ? 3 : 1;
            result = tiler.count(which, settings);
            EXPECT_GE(result.count, before);
            stops_ += result.ending == CoverEnding::timeout ? 1 : 0;
        }
        EXPECT_NE(result.ending, CoverEnding::timeout);
        return result;
    }

    [[nodiscard]] std::string complaint(const Tiler& tiler, Tilings which, CoverSettings settings = {}) const {
        settings.checkpoint = path_;
        return refusal_to_resume<InputError>(path_, [&] { return tiler.count(which, settings); });
    }

    ScratchFolder folder_;
    std::string path_ = folder_.path("state");
    int stops_ = 0;
    /// The 6x6 board has 6,728 tilings, in 930 classes. Counted copies make the symmetric ones need a visit.
    const Tiler any_number_ = dominoes_on(box_board(6, 6));
    const Tiler counted_ = dominoes_on(box_board(6, 6), {18, 18});
};

TEST_F(TileCheckpoint, EveryPartOfACountGoesOn) {
    for (const Tiler& tiler : {any_number_, counted_}) {
        for (const char* strategy : {"auto", "dlx", "memo"}) {
            const int stops_before = stops_;
            EXPECT_EQ(in_turns(tiler, Tilings::all, {.strategy = strategy}, 400).count, 6728U);
            EXPECT_EQ(in_turns(tiler, Tilings::distinct, {.strategy = strategy}, 100).count, 930U);
            EXPECT_GT(stops_, stops_before + 3) << strategy;
        }
    }
    const CoverResult again = counted_.count(Tilings::distinct, {.checkpoint = path_});
    EXPECT_EQ(again.count, 930U);
    EXPECT_EQ(again.stats.nodes, 0U);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path("")), {}), 1);
}

TEST_F(TileCheckpoint, ShardsOfClassesGoOn) {
    std::uint64_t classes = 0;
    for (unsigned shard = 1; shard <= 2; ++shard) {
        const CoverSettings settings{.strategy = "dlx", .shard = {shard, 2}};
        const std::uint64_t resumed = in_turns(any_number_, Tilings::distinct, settings, 500).count;
        EXPECT_EQ(resumed, any_number_.count(Tilings::distinct, settings).count);
        classes += resumed;
    }
    EXPECT_EQ(classes, 930U);
    EXPECT_GT(stops_, 5);
}

TEST_F(TileCheckpoint, ALimitEndsTheCountEarly) {
    const Tiler endless = dominoes_on(box_board(12, 12));
    for (const Shard shard : {Shard{1, 1}, Shard{2, 2}}) {
        const CoverResult result =
            in_turns(endless, Tilings::distinct, {.strategy = "dlx", .limit = 500, .shard = shard}, 1000);
        EXPECT_EQ(result.count, 500U);
        EXPECT_EQ(result.ending, CoverEnding::enough);
    }
}

TEST_F(TileCheckpoint, RefusesAnotherCountAndLeavesItsFileAlone) {
    static_cast<void>(any_number_.count(Tilings::distinct, {.checkpoint = path_}));
    EXPECT_THAT(complaint(dominoes_on(box_board(4, 9)), Tilings::distinct), HasSubstr("from another problem"));
    EXPECT_THAT(complaint(dominoes_on(box_board(3, 3)), Tilings::distinct), HasSubstr("from another problem"));
    EXPECT_THAT(complaint(counted_, Tilings::distinct), HasSubstr("from another problem"));
    EXPECT_THAT(complaint(any_number_, Tilings::all), HasSubstr("for the question \"distinct count"));
    EXPECT_THAT(complaint(any_number_, Tilings::distinct, {.shard = {1, 2}}), HasSubstr("for the shard \"1/1\""));

    std::string text = read_file(path_);
    static_cast<void>(folder_.write("state", text.substr(0, text.size() / 2)));
    EXPECT_THAT(complaint(any_number_, Tilings::distinct), HasSubstr("cut short"));
    constexpr std::string_view counts = "\"finished\":[\"";
    static_cast<void>(folder_.write("state", text.insert(text.find(counts) + counts.size(), "1")));
    EXPECT_THAT(complaint(any_number_, Tilings::distinct), HasSubstr("damaged"));
}

TEST_F(TileCheckpoint, TellsApartBoardsThatDifferOnlyInTheirSymmetries) {
    const std::vector<TilePiece> pieces = read_pieces("A:\n#\nB:\n#\nC:\n#\nD:\n#");
    EXPECT_EQ(Tiler(box_board(2, 2), pieces).count(Tilings::distinct, {.checkpoint = path_}).count, 3U);
    EXPECT_THAT(complaint(Tiler(box_board(1, 4), pieces), Tilings::distinct), HasSubstr("by symmetries"));
}

// These files were written by version 1 of the format. If a count no longer follows them, the version must rise.
TEST_F(TileCheckpoint, GoesOnFromFilesOfVersionOne) {
    const auto resumed = [&](const Tiler& tiler, Tilings which, const std::string& fixture, Shard shard = {}) {
        const std::string text = read_file(source_path("tests/tile/checkpoints/" + fixture + ".json"));
        return tiler.count(which, {.shard = shard, .checkpoint = folder_.write("state", text)}).count;
    };
    EXPECT_EQ(resumed(any_number_, Tilings::all, "dominoes6x6"), 6728U);
    EXPECT_EQ(resumed(any_number_, Tilings::distinct, "dominoes6x6-distinct"), 930U);
    EXPECT_EQ(resumed(counted_, Tilings::distinct, "dominoes6x6-symmetric"), 930U);
    EXPECT_EQ(resumed(any_number_, Tilings::distinct, "dominoes6x6-shard", {1, 2}) +
                  any_number_.count(Tilings::distinct, {.shard = {2, 2}}).count,
              930U);
}

}  // namespace
}  // namespace quadrille::tests
