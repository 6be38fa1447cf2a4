#include <gmock/gmock.h>

#include <memory>
#include <thread>

#include "quadrille/quadrille.h"
#include "support/puzzles.h"

namespace quadrille {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Bytes = std::vector<std::uint8_t>;

Bytes bytes_of(const Grid& grid) { return {grid.digits().begin(), grid.digits().end()}; }

int collect_options(const std::uint32_t* options, std::size_t count, void* covers) {
    static_cast<std::vector<std::vector<std::uint32_t>>*>(covers)->emplace_back(options, options + count);
    return 1;
}

class CApi : public testing::Test {
protected:
    void set(const char* name, const char* value) { ASSERT_EQ(quadrille_set(context_, name, value), QUADRILLE_OK); }

    std::unique_ptr<quadrille_context, void (*)(quadrille_context*)> owner_{quadrille_new(), quadrille_free};
    quadrille_context* context_ = owner_.get();
};

TEST_F(CApi, SolvesABatchInPlaceWithBadPuzzlesInIt) {
    Bytes grids = bytes_of(tests::random_unique_puzzle(Geometry(), 1, 30).givens);
    grids.resize(4 * 81);
    grids[81] = 10;
    grids[2 * 81] = grids[2 * 81 + 1] = 5;
    std::vector<quadrille_status> statuses(4);
    set("threads", "3");
    ASSERT_EQ(quadrille_solve(context_, grids.data(), 4, grids.data(), statuses.data()), QUADRILLE_OK);
    EXPECT_THAT(statuses, ElementsAre(QUADRILLE_UNIQUE, QUADRILLE_INVALID, QUADRILLE_NONE, QUADRILLE_MULTIPLE));
    EXPECT_EQ(Bytes(grids.begin(), grids.begin() + 81), bytes_of(tests::random_solution(Geometry(), 1)));
    EXPECT_EQ(Bytes(grids.begin() + 81, grids.end() - 81), Bytes(2 * 81));
}

TEST_F(CApi, RulesHoldForEveryFunctionThatTakesAGrid) {
    Bytes grid(16);
    std::uint64_t count = 0;
    set("size", "4");
    set("rules", "diagonal");
    EXPECT_EQ(quadrille_count(context_, grid.data(), 0, &count), QUADRILLE_OK);
    EXPECT_EQ(count, 48U);
    grid[0] = grid[15] = 1;
    quadrille_status status = QUADRILLE_UNIQUE;
    EXPECT_EQ(quadrille_solve(context_, grid.data(), 1, nullptr, &status), QUADRILLE_OK);
    EXPECT_EQ(status, QUADRILLE_NONE);
    quadrille_grading grading;
    EXPECT_EQ(quadrille_grade(context_, grid.data(), &grading), QUADRILLE_OK);
    EXPECT_EQ(grading.status, QUADRILLE_NONE);
    set("rules", "killer");
    EXPECT_EQ(quadrille_solve(context_, grid.data(), 1, nullptr, &status), QUADRILLE_BAD_INPUT);
    EXPECT_THAT(quadrille_error(context_), HasSubstr("needs clues"));
}

TEST_F(CApi, TilingTakesTheSettingsOfExactCover) {
    const char* const request = R"({"board": "2x3", "pieces": "dominoes", "repeat": true})";
    const char* answer = nullptr;
    set("strategy", "lanes");
    EXPECT_EQ(quadrille_call(context_, "tile", request, &answer), QUADRILLE_OK) << answer;
    set("cover-to", "cnf");
    EXPECT_EQ(quadrille_call(context_, "tile", request, &answer), QUADRILLE_OK);
    EXPECT_THAT(answer, HasSubstr("p cnf"));
}

TEST_F(CApi, CountsWithinItsLimits) {
    const Bytes empty(81);
    std::uint64_t count = 0;
    set("size", "4");
    EXPECT_EQ(quadrille_count(context_, empty.data(), 0, &count), QUADRILLE_OK);
    EXPECT_EQ(count, 288U);
    ASSERT_EQ(quadrille_reset(context_), QUADRILLE_OK);
    EXPECT_EQ(quadrille_count(context_, empty.data(), 1000, &count), QUADRILLE_OK);
    EXPECT_EQ(count, 1000U);
    set("timeout", "0.01");
    EXPECT_EQ(quadrille_count(context_, empty.data(), 0, &count), QUADRILLE_LIMIT_REACHED);
}

TEST_F(CApi, GeneratesWhatItGrades) {
    set("min-rating", "2.6");
    set("max-rating", "3.4");
    Bytes puzzles(3 * 81);
    std::size_t made = 0;
    ASSERT_EQ(quadrille_generate(context_, 1, 3, puzzles.data(), nullptr, &made), QUADRILLE_OK);
    EXPECT_EQ(made, 3U);
    quadrille_grading grading;
    ASSERT_EQ(quadrille_grade(context_, &puzzles[2 * 81], &grading), QUADRILLE_OK);
    EXPECT_THAT(grading.rating, testing::AllOf(testing::Ge(2.6), testing::Le(3.4)));
    EXPECT_STREQ(grading.grade, "hard");
    set("max-clues", "10");
    EXPECT_EQ(quadrille_generate(context_, 1, 3, puzzles.data(), nullptr, &made), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(made, 0U);
}

TEST_F(CApi, GradesOnTheScaleThatIsSet) {
    set("scale", "modern");
    set("needs", "w-wing");
    set("max-technique", "w-wing");
    Bytes puzzle(81);
    ASSERT_EQ(quadrille_generate(context_, 1, 1, puzzle.data(), nullptr, nullptr), QUADRILLE_OK);
    quadrille_grading grading;
    ASSERT_EQ(quadrille_grade(context_, puzzle.data(), &grading), QUADRILLE_OK);
    EXPECT_STREQ(grading.hardest, "w-wing");
}

TEST_F(CApi, SolvesExactCover) {
    const char* const problem = "a b\na |1\nb |1\na b |5\n";
    std::vector<std::vector<std::uint32_t>> covers;
    ASSERT_EQ(quadrille_cover_visit(context_, problem, collect_options, &covers), QUADRILLE_OK);
    EXPECT_THAT(covers, testing::UnorderedElementsAre(ElementsAre(0, 1), ElementsAre(2)));
    std::uint64_t cost = 0;
    ASSERT_EQ(quadrille_cover_cheapest(context_, problem, collect_options, &covers, &cost), QUADRILLE_OK);
    EXPECT_EQ(cost, 2U);
    EXPECT_THAT(covers.back(), ElementsAre(0, 1));
    std::array<char, 2> count{};
    EXPECT_EQ(quadrille_cover_count(context_, problem, count.data(), 1), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(quadrille_cover_count(context_, problem, count.data(), 2), QUADRILLE_OK);
    EXPECT_STREQ(count.data(), "2");
}

TEST_F(CApi, TurnsEveryFaultIntoACodeAndAMessage) {
    EXPECT_EQ(quadrille_set(context_, "strategy", "magic"), QUADRILLE_BAD_INPUT);
    EXPECT_THAT(quadrille_error(context_), HasSubstr("unknown strategy"));
    EXPECT_EQ(quadrille_set(context_, "colour", "red"), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(quadrille_solve(context_, nullptr, 1, nullptr, nullptr), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(quadrille_reset(nullptr), QUADRILLE_BAD_INPUT);
    EXPECT_EQ(quadrille_cover_visit(context_, "a\nb\n", collect_options, nullptr), QUADRILLE_BAD_INPUT);
    EXPECT_THAT(quadrille_error(context_), HasSubstr("line 2"));
    set("first", "1");
    EXPECT_STREQ(quadrille_error(context_), "");
}

TEST_F(CApi, ThreadsMayShareAContextOrHaveTheirOwn) {
    const Bytes puzzle = bytes_of(tests::random_puzzle(Geometry(), 32, 3).givens);
    const std::size_t expected = tests::oracle_solutions(tests::random_puzzle(Geometry(), 32, 3), 50).size();
    std::vector<std::jthread> threads(4);
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            quadrille_context* const own = quadrille_new();
            for (int turn = 0; turn < 50; ++turn) {
                std::uint64_t count = 0;
                EXPECT_EQ(quadrille_count(turn % 2 == 0 ? own : context_, puzzle.data(), 50, &count), QUADRILLE_OK);
                EXPECT_EQ(count, expected);
            }
            quadrille_free(own);
        });
    }
}

}  // namespace
}  // namespace quadrille
