// Every public function that takes a grid or a puzzle refuses a malformed one, in the same words.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>

#include "quadrille/assist.h"
#include "quadrille/canon.h"
#include "quadrille/error.h"
#include "quadrille/explain.h"
#include "quadrille/game.h"
#include "quadrille/generate.h"
#include "quadrille/solve.h"
#include "quadrille/write.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

template <class Argument>
using EntryPoints = std::map<std::string, std::function<void(const Argument&)>>;

void use(const auto& /*result*/) {}

EntryPoints<Grid> takers_of_grids() {
    const auto excluding = [](const Grid& grid) { return GenerateOptions{.exclude = {grid}, .threads = 1}; };
    return {
        {"find_clash", [](const Grid& grid) { use(find_clash(grid)); }},
        {"clashing_cells", [](const Grid& grid) { use(clashing_cells(grid)); }},
        {"canonical_form", [](const Grid& grid) { use(canonical_form(grid)); }},
        {"to_string", [](const Grid& grid) { use(to_string(grid)); }},
        {"Symbols::line", [](const Grid& grid) { use(Symbols::characters("ABCDEFGHIJKL").line(grid)); }},
        {"check, the attempt", [](const Grid& grid) { use(check({Grid(grid.geometry())}, grid)); }},
        {"hint, the attempt", [](const Grid& grid) { use(hint({Grid(grid.geometry())}, grid)); }},
        {"check_options", [=](const Grid& grid) { check_options(excluding(grid)); }},
        {"generate", [=](const Grid& grid) { generate(excluding(grid), [](const auto& /*made*/) { return true; }); }},
    };
}

EntryPoints<Puzzle> takers_of_puzzles() {
    const auto go_on = [](const Grid& /*solution*/) { return true; };
    EntryPoints<Puzzle> takers{
        {"is_solution", [](const Puzzle& puzzle) { use(is_solution(puzzle, Grid(puzzle.geometry()))); }},
        {"for_each_solution", [=](const Puzzle& puzzle) { Solver().for_each_solution(puzzle, go_on); }},
        {"Grader", [](const Puzzle& puzzle) { use(Grader().grade(puzzle)); }},
        {"explain", [](const Puzzle& puzzle) { use(explain(puzzle)); }},
        {"check", [](const Puzzle& puzzle) { use(check(puzzle, Grid(puzzle.geometry()))); }},
        {"hint", [](const Puzzle& puzzle) { use(hint(puzzle, Grid(puzzle.geometry()))); }},
        {"Game", [](const Puzzle& puzzle) { use(Game(puzzle)); }},
    };
    for (const StrategyInfo& strategy : solve_strategies()) {
        const std::string name(strategy.name);
        takers["Solver " + name] = [name](const Puzzle& puzzle) { use(Solver({.strategy = name}).solve(puzzle)); };
    }
    return takers;
}

template <class Argument>
void expect_all_refuse(const EntryPoints<Argument>& takers, const Argument& argument, const char* message) {
    for (const auto& taker : takers) {
        EXPECT_THAT([&] { taker.second(argument); }, ThrowsMessage<Error>(StrEq(message))) << taker.first;
    }
}

TEST(EntryPoints, RefuseADigitAboveTheSide) {
    for (const Geometry geometry : {Geometry(2, 2), Geometry(), Geometry(3, 4)}) {
        for (const int digit : {geometry.side() + 1, 200}) {
            for (const Cell cell : {0, geometry.cell_count() - 1}) {
                Grid grid = random_solution(geometry, 1);
                grid[cell] = static_cast<Digit>(digit);
                const char* const message = "the grid has a digit that exceeds its side";
                expect_all_refuse(takers_of_grids(), grid, message);
                expect_all_refuse(takers_of_puzzles(), Puzzle{grid}, message);
                EXPECT_FALSE(is_solution({Grid(geometry)}, grid));
            }
        }
    }
}

TEST(EntryPoints, RefuseMarksForOnlySomeCells) {
    for (const std::size_t marked : {1, 80, 82}) {
        const Puzzle puzzle{random_solution({}, 1), std::vector<DigitSet>(marked, 0x1ff)};
        expect_all_refuse(takers_of_puzzles(), puzzle, "a puzzle with marks needs them for every cell");
    }
}

TEST(EntryPoints, TakeAGoodPuzzle) {
    const Puzzle puzzle = random_unique_puzzle({}, 1, 40);
    for (const auto& taker : takers_of_grids()) EXPECT_NO_THROW(taker.second(puzzle.givens)) << taker.first;
    for (const auto& taker : takers_of_puzzles()) EXPECT_NO_THROW(taker.second(puzzle)) << taker.first;
}

}  // namespace
}  // namespace quadrille::tests
