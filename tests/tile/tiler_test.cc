// Counts against the books, and classes against a plain canonical form.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/random.h"
#include "quadrille/error.h"
#include "quadrille/tile.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;
using Drawn = std::set<std::set<std::array<int, 3>>>;

std::vector<TilePiece> repeated(std::vector<TilePiece> pieces) {
    for (TilePiece& piece : pieces) piece.copies = {0, TilePiece::unlimited};
    return pieces;
}

/// The least image of a tiling under all 48 motions. Right for pieces that may be mirrored, on a board with no options.
Drawn least_image(const Tiler& tiler, std::span<const CoverIndex> tiling) {
    std::set<Drawn> images;
    std::array axes{0, 1, 2};
    do {
        for (int flips = 0; flips < 8; ++flips) {
            const auto moved = [&](TileCell cell) {
                const std::array from{cell.layer, cell.row, cell.column};
                std::array<int, 3> to{};
                for (int axis = 0; axis < 3; ++axis) to[axis] = from[axes[axis]] * ((flips >> axis & 1) != 0 ? -1 : 1);
                return to;
            };
            std::array<int, 3> corner{99, 99, 99};
            for (const TileCell cell : tiler.board().cells) {
                for (int axis = 0; axis < 3; ++axis) corner[axis] = std::min(corner[axis], moved(cell)[axis]);
            }
            Drawn image;
            for (const CoverIndex option : tiling) {
                std::set<std::array<int, 3>> piece;
                for (const TileCell cell : tiler.placement(option).cells)
                    piece.insert({moved(cell)[0] - corner[0], moved(cell)[1] - corner[1], moved(cell)[2] - corner[2]});
                image.insert(piece);
            }
            images.insert(image);
        }
    } while (std::ranges::next_permutation(axes).found);
    return *images.begin();
}

std::multiset<Drawn> classes_shown(const Tiler& tiler, Tilings which, const CoverSettings& settings = {}) {
    std::multiset<Drawn> classes;
    tiler.visit(
        which,
        [&](std::span<const CoverIndex> tiling) {
            classes.insert(least_image(tiler, tiling));
            return true;
        },
        settings);
    return classes;
}

TEST(PieceSets, HaveThePublishedSizes) {
    const std::map<std::string, std::array<std::size_t, 3>> sizes{{"dominoes", {1, 1, 2}},
                                                                  {"tetrominoes", {5, 7, 19}},
                                                                  {"pentominoes", {12, 18, 63}},
                                                                  {"hexominoes", {35, 60, 216}}};
    for (const auto& [name, counts] : sizes) {
        for (const Turning turning : {Turning::free, Turning::one_sided, Turning::fixed})
            EXPECT_EQ(piece_set(name, turning).size(), counts[static_cast<std::size_t>(turning)]) << name;
    }
    EXPECT_EQ(piece_set("heptominoes").size(), 108U);
    EXPECT_EQ(piece_set("tetracubes").size(), 8U);
    EXPECT_EQ(piece_set("tetracubes", Turning::fixed).size(), 86U);
    EXPECT_EQ(piece_set("pentacubes").size(), 29U);
    EXPECT_EQ(piece_set("soma").size(), 7U);
    EXPECT_THROW(static_cast<void>(piece_set("tangrams")), Error);
}

TEST(PieceSets, HaveTheirCustomaryLetters) {
    const std::map<std::string, std::string> drawings{{"F", ".##\n##\n.#"}, {"N", "###\n..##"},  {"T", "###\n.#\n.#"},
                                                      {"U", "#.#\n###"},    {"W", "#\n##\n.##"}, {"Y", "####\n.#"},
                                                      {"Z", "##\n.#\n.##"}};
    for (const TilePiece& piece : piece_set("pentominoes")) {
        if (drawings.contains(piece.name)) {
            EXPECT_EQ(Tiler(read_board(drawings.at(piece.name)), {piece}).count(Tilings::all).count, 1U) << piece.name;
        }
    }
}

TEST(Tiler, GivesThePublishedCounts) {
    const Tiler strip(box_board(3, 20), piece_set("pentominoes"));
    EXPECT_EQ(strip.count(Tilings::all).count, 8U);
    EXPECT_EQ(strip.count(Tilings::distinct).count, 2U);
    const Tiler soma(box_board(3, 3, 3), piece_set("soma"));
    EXPECT_EQ(soma.symmetry_count(), 48U);
    EXPECT_EQ(soma.count(Tilings::distinct).count, 240U);
    EXPECT_EQ(Tiler(box_board(6, 6), repeated(piece_set("dominoes"))).count(Tilings::distinct).count, 930U);
    EXPECT_EQ(Tiler(box_board(8, 8), repeated(piece_set("dominoes"))).count(Tilings::distinct).count, 1'629'189U);
#ifdef NDEBUG
    EXPECT_EQ(Tiler(box_board(6, 10), piece_set("pentominoes")).count(Tilings::distinct).count, 2339U);
    EXPECT_EQ(Tiler(box_board(2, 3, 10), piece_set("pentominoes")).count(Tilings::distinct).count, 12U);
#endif
}

Tiler random_tiler(std::uint64_t seed) {
    base::Random random(seed);
    const auto [rows, columns, layers] = std::to_array<std::array<int, 3>>(
        {{3, 3, 1}, {3, 4, 1}, {4, 4, 1}, {2, 5, 1}, {2, 2, 2}, {2, 2, 3}, {1, 7, 1}})[seed % 7];
    TileBoard board = box_board(rows, columns, layers);
    if (random.below(4) == 0)
        board.cells.erase(board.cells.begin() + static_cast<std::ptrdiff_t>(random.below(board.cells.size())));
    std::vector<TilePiece> pieces;
    for (const char* set : {"monominoes", "dominoes", "trominoes", "tetrominoes"}) {
        for (TilePiece& piece : piece_set(set)) {
            piece.copies = std::to_array<CoverBounds>(
                {{1, 1}, {0, 1}, {2, 2}, {0, 2}, {0, TilePiece::unlimited}, {1, 3}})[random.below(6)];
            if (piece.cells.size() == 1) piece.copies.upper = std::min(piece.copies.upper, 2U);
            if (random.below(piece.cells.size() == 4 ? 5 : 3) < (piece.cells.size() == 4 ? 1 : 2))
                pieces.push_back(piece);
        }
    }
    return {board, pieces.empty() ? repeated(piece_set("dominoes")) : pieces};
}

TEST(Tiler, ClassesAgreeWithBruteForce) {
    int with_symmetric_tilings = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const Tiler tiler = random_tiler(seed);
        const std::uint64_t all = count_covers(tiler.problem()).count;
        ASSERT_TRUE(all == 0 || tiler.obstacle().empty()) << seed << ": " << tiler.obstacle();
        if (all > 150) continue;
        const std::multiset<Drawn> shown = classes_shown(tiler, Tilings::all);
        const std::set<Drawn> classes(shown.begin(), shown.end());
        ASSERT_THAT(classes_shown(tiler, Tilings::distinct), testing::ElementsAreArray(classes)) << seed;
        ASSERT_EQ(tiler.count(Tilings::distinct).count, classes.size()) << seed;
        std::uint64_t in_shards = 0;
        for (unsigned shard = 1; shard <= 3; ++shard)
            in_shards += tiler.count(Tilings::distinct, {.shard = {shard, 3}}).count;
        ASSERT_EQ(in_shards, classes.size()) << seed;
        ASSERT_GE(count_covers(tiler.reduced_problem()).count, classes.size());
        with_symmetric_tilings += classes.size() * tiler.symmetry_count() > all ? 1 : 0;
    }
    EXPECT_GT(with_symmetric_tilings, 15);
}

TEST(Tiler, TheTwoWaysOfCountingClassesAgree) {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const Tiler tiler = random_tiler(seed);
        const std::uint64_t classes = tiler.count(Tilings::distinct).count;
        const CoverVisitor go_on = [](std::span<const CoverIndex> /*tiling*/) { return true; };
        ASSERT_EQ(tiler.visit(Tilings::distinct, go_on).count, classes) << seed;
        for (const std::uint64_t limit :
             {std::uint64_t{0}, std::uint64_t{1}, classes / 2, classes, classes + 1, UINT64_MAX}) {
            const CoverResult counted = tiler.count(Tilings::distinct, {.limit = limit});
            ASSERT_EQ(counted.count, std::min(classes, limit)) << seed << ", limit " << limit;
            ASSERT_EQ(counted.ending, limit > classes ? CoverEnding::exhausted : CoverEnding::enough) << seed;
            if (limit < 100) {
                ASSERT_EQ(tiler.visit(Tilings::distinct, go_on, {.limit = limit}).count, counted.count) << seed;
            }
        }
    }
}

TEST(Tiler, AReflectionCountsOnlyIfItKeepsThePieces) {
    const auto symmetries = [](const std::string& pieces, TileBoard board = box_board(4, 4)) {
        return Tiler(std::move(board), read_pieces(pieces)).symmetry_count();
    };
    EXPECT_EQ(symmetries(":4\n###\n#"), 8U);
    EXPECT_EQ(symmetries(":4 one-sided\n###\n#"), 4U);
    EXPECT_EQ(symmetries(":2 one-sided\n###\n#\n:2 one-sided\n#\n###"), 8U);
    EXPECT_EQ(symmetries(":1 one-sided\n###\n#\n:3 one-sided\n#\n###"), 4U);
    EXPECT_EQ(symmetries(":8 fixed\n##"), 4U);
    EXPECT_EQ(symmetries(":2\n##|..\n#.|#.", box_board(2, 2, 2)), 24U);
    EXPECT_EQ(symmetries(":any\n##", read_board("?###\n####\n####\n####")), 2U);
}

TEST(Tiler, SamplesOfClassesAreUniform) {
    // The 36 domino tilings of 4x4 fall into 9 classes, of sizes from 1 to 8.
    const Tiler tiler(box_board(4, 4), repeated(piece_set("dominoes")));
    std::map<std::vector<CoverIndex>, int> draws;
    tiler.sample(Tilings::distinct, 900,
                 [&](std::span<const CoverIndex> tiling) {
                     return ++draws[{tiling.begin(), tiling.end()}] > 0;
                 },
                 {.seed = 1});
    std::map<Drawn, int> by_class;
    for (const auto& [tiling, count] : draws) by_class[least_image(tiler, tiling)] += count;
    double chi_squared = 0;
    for (const auto& [form, count] : by_class) chi_squared += (count - 100) * (count - 100) / 100.0;
    EXPECT_EQ(by_class.size(), 9U);
    EXPECT_LT(chi_squared, 26.1);
}

TEST(Tiler, ObstaclesAreSaidWithTheirNumbers) {
    const auto obstacle = [](TileBoard board, std::vector<TilePiece> pieces) {
        return Tiler(std::move(board), std::move(pieces)).obstacle();
    };
    EXPECT_EQ(obstacle(box_board(8, 8), piece_set("pentominoes")), "the board has 64 cells, and the pieces have 60");
    EXPECT_THAT(obstacle(box_board(5, 6), repeated(piece_set("tetrominoes"))),
                HasSubstr("30 cells, which these pieces of 4 cells cannot add up to"));
    EXPECT_EQ(obstacle(box_board(2, 30), piece_set("pentominoes")),
              "the piece V, which is 3x3, fits nowhere on the 2x30 board");
    EXPECT_THAT(obstacle(box_board(4, 5), piece_set("tetrominoes")),
                HasSubstr("10 dark cells and 10 light ones, and the pieces can cover only a difference of 2"));
    EXPECT_THAT(obstacle(read_board(".###\n####\n####\n###."), repeated(piece_set("dominoes"))),
                HasSubstr("6 dark cells and 8 light"));
    EXPECT_THAT(obstacle(box_board(14, 15), piece_set("hexominoes")), HasSubstr("chessboard"));
    EXPECT_EQ(obstacle(read_board("?###\n####\n####\n###."), repeated(piece_set("dominoes"))).empty(), false);
    EXPECT_EQ(obstacle(read_board(".###\n####\n####\n##?#"), repeated(piece_set("dominoes"))), "");
}

TEST(Tiler, OptionalCellsMayStayBare) {
    const Tiler tiler(read_board("#??"), repeated(read_pieces("#\n\n##")));
    EXPECT_EQ(tiler.count(Tilings::all).count, 7U);
}

TEST(Tiler, BadRequestsAreRefused) {
    EXPECT_THROW(Tiler({}, piece_set("soma")), Error);
    EXPECT_THROW(Tiler(box_board(2, 2), {}), Error);
    EXPECT_THROW(Tiler({{{0, 0, 0}, {0, 0, 0}}}, piece_set("soma")), Error);
    EXPECT_THROW(Tiler({{{0, -1, 0}}}, piece_set("soma")), Error);
    EXPECT_THROW(Tiler(box_board(2, 2), {{"a b", {{}}}}), Error);
    EXPECT_THROW(static_cast<void>(box_board(1000, 1000)), Error);
    EXPECT_THROW(static_cast<void>(Tiler(box_board(1, 2), piece_set("dominoes")).placement(1)), Error);
}

TEST(Drawings, AreTheSameHoweverTheyAreSaved) {
    const Tiler plain(read_board("##.\n###\n-\n#..\n..."), read_pieces("###\n\n##\n#."));
    for (const char* board : {"\ufeff##\r\n###\r\n\r\n#\r\n", "// a note\n##. | #..\n### | ...\n", "##.|#..\n###|..."})
        EXPECT_EQ(read_board(board).cells.size(), plain.board().cells.size()) << board;
    EXPECT_EQ(Tiler(read_board("##. | #..\n### | ..."), piece_set("trominoes")).board().cells, plain.board().cells);
    const std::vector<TilePiece> pieces = read_pieces("##\n\n#\n#\n\nQ: 0-3 fixed\n###\nR: 2-\n##");
    ASSERT_EQ(pieces.size(), 3U);
    EXPECT_EQ(pieces[0].copies, (CoverBounds{2, 2}));
    EXPECT_EQ(pieces[1].turning, Turning::fixed);
    EXPECT_EQ(pieces[2].copies, (CoverBounds{2, TilePiece::unlimited}));
}

TEST(Drawings, FaultsNameTheLineAndTheCause) {
    const std::map<std::string, std::string> cases{
        {"###\n#x#", "p.txt:2: character 2 is 'x'"},
        {"##.\n###\n##", "p.txt:3: the drawing is ragged"},
        {"#\n\nL: twice\n#", "p.txt:3: 'twice' is not a number of copies"},
        {"L:\n#\nL:\n##", "p.txt:3: an earlier piece is named 'L' too"},
        {"#\n\n...", "p.txt:3: the piece has no cells"},
        {"// nothing", "p.txt: there are no pieces"},
        {std::string(1001, '#'), "p.txt:1: the drawing is larger than the limit"},
    };
    for (const auto& [text, message] : cases) {
        const auto read = [drawing = text] { return read_pieces(drawing, "p.txt"); };
        EXPECT_THAT(read, testing::ThrowsMessage<InputError>(HasSubstr(message)));
    }
}

}  // namespace
}  // namespace quadrille::tests
