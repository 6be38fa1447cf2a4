// `tile` on the command line and as an operation.
#include <gmock/gmock.h>

#include "quadrille/json.h"
#include "support/checkpoints.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

Finished run_tile(Words words, const Words& more = {}) {
    words.insert(words.begin(), "tile");
    words.insert(words.end(), more.begin(), more.end());
    return run_quadrille(words);
}

const Words dominoes{"4x4", "--pieces", "dominoes", "--repeat", "--threads", "1"};

TEST(TileCommand, DrawsEachTilingInLetters) {
    const std::string out = run_tile({"2x2", "--pieces", "dominoes", "--copies", "2"}).out;
    EXPECT_THAT(out, testing::AnyOf("AA\nBB\n\nAB\nAB\n", "AB\nAB\n\nAA\nBB\n"));
    EXPECT_EQ(run_tile({"1x1x2", "--pieces", "dominoes"}).out, "A | A\n");
    EXPECT_EQ(run_tile({"3x1", "--pieces", "trominoes", "--spare", "--format", "csv"}).out, "drawing\nI/I/I\n");
}

TEST(TileCommand, TheExamplesHaveTilings) {
    const std::string folder = source_path("datasets/tile/");
    const Finished calendar =
        run_tile({folder + "calendar.txt", "--pieces", folder + "calendar_pieces.txt", "--limit", "1"});
    EXPECT_EQ(lines_of(calendar.out).size(), 7U);
    EXPECT_EQ(std::ranges::count(calendar.out, 'O'), 6);
#ifdef NDEBUG
    const Finished frame =
        run_tile({folder + "hexomino_frame.txt", "--pieces", "hexominoes", "--limit", "1", "--threads", "1"});
    for (const char letter : std::string_view("AZai")) EXPECT_EQ(std::ranges::count(frame.out, letter), 6);
#endif
}

TEST(TileCommand, ShardsOfClassesMerge) {
    for (const Words& question : {Words{"--distinct"}, Words{"--distinct", "--count"}}) {
        const ScratchFolder folder;
        Words words = dominoes;
        words.insert(words.end(), question.begin(), question.end());
        for (const std::string shard : {"1", "2", "3"})
            run_tile(words, {"--shard", shard + "/3", "-o", folder.path(shard)});
        const Finished merged = run_quadrille({"merge", folder.path("1"), folder.path("2"), folder.path("3")});
        EXPECT_EQ(lines_of(merged.out).size(), question.size() == 1 ? 9U * 5 - 1 : 1) << merged.err;
        EXPECT_EQ(merged.out.size(), run_tile(words).out.size());
    }
}

TEST(TileCommand, ACountGoesOnAfterBeingKilled) {
    const Words endless{"10x12", "--pieces", "pentominoes", "--repeat", "--count", "--no-memo"};
    for (const Words& kind : {Words{}, Words{"--distinct"}, Words{"--distinct", "--shard", "2/3"}}) {
        const ScratchFolder folder;
        const std::string state = folder.path("state");
        Words words = endless;
        words.insert(words.end(), kind.begin(), kind.end());
        words.insert(words.end(), {"--checkpoint", state});
        Words first{"tile", "--threads=2", "--timeout=100"};
        first.insert(first.end(), words.begin(), words.end());
        kill_once_saved(first, state);
        const std::uint64_t before = saved_count(state);
        ASSERT_GT(before, 0);

        const Finished resumed = run_tile(words, {"--threads=1", "--timeout=0.3"});
        EXPECT_EQ(resumed.status, 3);
        EXPECT_THAT(resumed.err, HasSubstr("run the same command again"));
        EXPECT_GE(saved_count(state), before);
    }
}

TEST(TileCommand, ACheckpointNeedsACountAndAFileOfItsOwn) {
    const ScratchFolder folder;
    EXPECT_THAT(run_tile(dominoes, {"--checkpoint", folder.path("state")}).err,
                HasSubstr("--checkpoint needs --count\n"));
    EXPECT_THAT(run_tile(dominoes, {"--count", "--checkpoint", folder.path("state"), "-o", folder.path("./state")}).err,
                HasSubstr("a file of its own"));
}

TEST(TileCommand, SamplesFollowTheSeed) {
    for (const Words& kind :
         {Words{"--sample", "5", "--seed", "3"}, Words{"--sample", "5", "--seed", "3", "--distinct"}}) {
        const std::string out = run_tile(dominoes, kind).out;
        EXPECT_EQ(lines_of(out).size(), 5U * 5 - 1);
        EXPECT_EQ(run_tile({"4x4", "--pieces", "dominoes", "--repeat", "--threads", "3"}, kind).out, out);
    }
    EXPECT_THAT(run_tile(dominoes, {"--sample", "5", "--shard", "1/2"}).err, HasSubstr("--shard"));
}

TEST(TileCommand, TheMatrixGoesToCover) {
    EXPECT_EQ(run_quadrille({"cover", "--count"}, run_tile(dominoes, {"--to", "dlx"}).out).out, "36\n");
    EXPECT_THAT(run_tile(dominoes, {"--estimate", "--distinct"}).out, HasSubstr("solutions\t"));
}

TEST(TileCommand, AnObstacleIsSaidAtOnce) {
    const Finished run = run_tile({"14x15", "--pieces", "hexominoes"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("105 dark cells and 105 light"));
    EXPECT_THAT(run_tile({"6x6", "--pieces", "dominoes", "--count"}).err, HasSubstr("--repeat"));
    EXPECT_THAT(run_tile({"6x6", "--pieces", "dominoes", "--estimate"}).err, testing::Not(HasSubstr("lopsided")));
    EXPECT_THAT(run_tile({"300x300", "--pieces", "pentominoes", "--repeat"}).err,
                HasSubstr("limit of 2,000,000 placements"));
}

TEST(TileCommand, PicturesAreWrittenWhole) {
    const ScratchFolder folder;
    for (const auto& [name, start] : {std::pair{"a.png", "\x89PNG"}, {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}}) {
        EXPECT_EQ(run_tile(dominoes, {"-o", folder.path(name)}).status, 0);
        const std::string bytes = read_file(folder.path(name));
        EXPECT_THAT(bytes, testing::StartsWith(start));
        EXPECT_EQ(run_tile({"3x3", "--pieces", "dominoes", "--repeat", "-o", folder.path(name)}).status, 1);
        EXPECT_EQ(read_file(folder.path(name)), bytes);
    }
    EXPECT_THAT(Process({"pdftotext", folder.path("a.pdf"), "-"}).finish().out, HasSubstr("36"));
    EXPECT_EQ(run_tile(dominoes, {"--count", "-o", folder.path("b.png")}).status, 2);
}

TEST(TileOperation, TakesDrawingsAsText) {
    EXPECT_EQ(call("tile", R"({"board": "3x3x3", "pieces": "soma", "count": true, "distinct": true})"),
              R"({"count":"240","complete":true})");
    EXPECT_THAT(
        call("tile", R"({"board": "#?\n#.", "pieces": "D:\n#\n#", "fixed": true})"),
        HasSubstr(
            R"({"drawing":"D?\nD.\n","pieces":[{"name":"D","letter":"D","colour":"#f28e82","cells":[[1,1],[2,1]]}]})"));
}

}  // namespace
}  // namespace quadrille::tests
