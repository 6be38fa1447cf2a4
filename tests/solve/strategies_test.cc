// Every strategy and variant in the table, against an oracle that shares no code with them.
#include <gtest/gtest.h>

#include <algorithm>
#include <ctime>
#include <set>

#include "base/random.h"
#include "quadrille/error.h"
#include "quadrille/solve.h"
#include "quadrille/symbols.h"
#include "support/puzzles.h"

namespace quadrille {
namespace {

/// All but `elimination`, which may be stuck.
std::vector<std::string> complete_strategies() {
    std::vector<std::string> names;
    for (const StrategyInfo& info : solve_strategies()) {
        if (info.name != "elimination") names.emplace_back(info.name);
        for (const std::string& variant : info.variants) names.push_back(std::string(info.name) + ":" + variant);
    }
    return names;
}

/// Unique, ambiguous, unsolvable and pencil-mark puzzles in turn.
Puzzle mixed_puzzle(Geometry geometry, std::uint64_t seed) {
    base::Random random(seed, 7);
    Puzzle puzzle = tests::random_puzzle(geometry, geometry.cell_count() * (38 + random.below(20)) / 100, seed);
    if (seed % 4 == 1)
        puzzle.givens[random.below(geometry.cell_count())] = static_cast<Digit>(1 + random.below(geometry.side()));
    if (seed % 4 == 2) {
        puzzle.marks.assign(geometry.cell_count(), geometry.all_digits());
        for (int cut = 0; cut < geometry.side(); ++cut) {
            puzzle.marks[random.below(geometry.cell_count())] &= ~only(1 + random.below(geometry.side()));
        }
    }
    return puzzle;
}

class EveryStrategy : public testing::TestWithParam<std::string> {
protected:
    Solver solver_{{.strategy = GetParam()}};
};

TEST_P(EveryStrategy, AgreesWithTheOracle) {
    std::vector<Puzzle> puzzles;
    for (const Geometry geometry : {Geometry(2, 2), Geometry(), Geometry(2, 3), Geometry(3, 2), Geometry(4, 2)}) {
        for (std::uint64_t seed = 0; seed < 16 && solver_.supports(geometry); ++seed)
            puzzles.push_back(mixed_puzzle(geometry, seed));
    }
    std::set<Status> statuses;
    for (const std::uint64_t limit : {1, 2, 30}) {
        std::vector<SolveResult> results(puzzles.size());
        solver_.solve(puzzles, results, limit);
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            const SolveResult& result = results[index];
            SCOPED_TRACE(to_string(puzzles[index].givens));
            ASSERT_EQ(result.count, tests::oracle_solutions(puzzles[index], limit).size());
            EXPECT_TRUE(result.count < 1 || is_solution(puzzles[index], result.solution));
            EXPECT_TRUE(result.count < 2 || is_solution(puzzles[index], result.other_solution));
            EXPECT_TRUE(result.count < 2 || result.solution != result.other_solution);
            statuses.insert(result.status);
        }
    }
    EXPECT_EQ(statuses, (std::set{Status::unique, Status::solved, Status::none, Status::multiple}));
}

TEST_P(EveryStrategy, ListsEachSolutionOnce) {
    const Geometry geometry = solver_.supports(Geometry(2, 2)) ? Geometry(2, 2) : Geometry();
    const Puzzle puzzle = geometry.is_classic() ? tests::random_puzzle(geometry, 32, 3) : Puzzle{Grid(geometry)};
    const std::size_t expected = geometry.is_classic() ? tests::oracle_solutions(puzzle, 100'000).size() : 288;
    std::set<std::string> seen;
    const SolveResult result = solver_.for_each_solution(puzzle, [&](const Grid& grid) {
        EXPECT_TRUE(is_solution(puzzle, grid));
        return seen.insert(to_string(grid)).second;
    });
    EXPECT_EQ(seen.size(), expected);
    EXPECT_EQ(result.count, expected);
    EXPECT_EQ(solver_.solve(puzzle, all_solutions).count, expected);
}

TEST_P(EveryStrategy, TellsStoppedFromNone) {
    const std::atomic<bool> cancelled = true;
    for (const Budget budget : {Budget{.seconds = 0.01}, Budget{.cancel = &cancelled}}) {
        solver_.set_budget(budget);
        EXPECT_EQ(solver_.solve(Puzzle{}, all_solutions).status, Status::timeout);
    }
}

TEST_P(EveryStrategy, ChecksAFullGrid) {
    Puzzle full{tests::random_solution(Geometry(), 5)};
    EXPECT_EQ(solver_.solve(full).status, Status::unique);
    std::swap(full.givens[0], full.givens[1]);
    EXPECT_EQ(solver_.solve(full).status, Status::none);
}

INSTANTIATE_TEST_SUITE_P(Solver, EveryStrategy, testing::ValuesIn(complete_strategies()), [](const auto& named) {
    std::string name = named.param;
    std::ranges::replace(name, ':', '_');
    return name;
});

TEST(Solver, SolvesEveryBoxShape) {
    Solver automatic;
    Solver dlx({.strategy = "dlx"});
    for (int shape = 0; shape < 25; ++shape) {
        const Geometry geometry(2 + shape / 5, 2 + shape % 5);
        const Puzzle puzzle = tests::random_puzzle(geometry, geometry.cell_count() * 7 / 10, shape);
        EXPECT_TRUE(is_solution(puzzle, dlx.solve(puzzle, first_solution).solution)) << geometry.box_name();
        EXPECT_EQ(automatic.solve(puzzle).status, dlx.solve(puzzle).status) << geometry.box_name();
    }
}

TEST(Solver, CountsTheSixBySixGridsWithAFixedFirstRow) {
    // There are 28,200,960 grids, a published count, and 6! ways to label the first row.
    EXPECT_EQ(Solver().solve(tests::puzzle_from("123456" + std::string(30, '.')), all_solutions).count,
              28'200'960U / 720);
}

TEST(Solver, HandsAGridThatDefeatsDancingLinksToSat) {
    const Puzzle puzzle = tests::random_puzzle(Geometry(5, 5), 270, 1);
    ASSERT_EQ(Solver({.strategy = "dlx", .budget = {.nodes = 100'000}}).solve(puzzle, first_solution).status,
              Status::timeout);
    const SolveResult result = Solver().solve(puzzle, first_solution);
    EXPECT_EQ(result.status, Status::solved);
    EXPECT_TRUE(is_solution(puzzle, result.solution));
}

TEST(Solver, ReportsTheSameSolutionsWhateverTheKernelAndBatch) {
    std::vector<Puzzle> puzzles;
    for (std::uint64_t seed = 0; seed < 40; ++seed) puzzles.push_back(tests::random_puzzle(Geometry(), 24, seed));
    for (const Isa isa : supported_isas()) {
        for (const std::uint64_t limit : {first_solution, prove_unique}) {
            std::vector<SolveResult> results(puzzles.size());
            Solver({.isa = isa}).solve(puzzles, results, limit);
            Solver alone;
            for (std::size_t index = 0; index < puzzles.size(); ++index) {
                EXPECT_EQ(results[index].solution, alone.solve(puzzles[index], limit).solution) << name_of(isa);
            }
        }
    }
}

TEST(Solver, GivesEachPuzzleOfABatchItsOwnTime) {
    const std::vector<Puzzle> puzzles{Puzzle{}, tests::random_unique_puzzle(Geometry(), 1), Puzzle{}};
    std::vector<SolveResult> results(puzzles.size());
    Solver({.budget = {.seconds = 0.2}}).solve(puzzles, results, all_solutions);
    EXPECT_EQ(results[0].status, Status::timeout);
    EXPECT_EQ(results[1].status, Status::unique);
    EXPECT_GT(results[2].count, 0U);
}

TEST(Solver, StopsWhileItIsStillWritingClauses) {
    const Puzzle empty{Grid(Geometry(6, 6))};
    const auto processor_time = [&](const Budget& budget) {
        const std::clock_t start = std::clock();
        EXPECT_EQ(Solver({.strategy = "sat", .budget = budget}).solve(empty, all_solutions).status, Status::timeout);
        return std::clock() - start;
    };
    // A budget of nodes lets it write them all, since only conflicts count.
    EXPECT_LT(10 * processor_time({.seconds = 0.001}), processor_time({.nodes = 0}));
}

TEST(Solver, StopsWhileItIsStillLinkingALargeGrid) {
    const Puzzle empty{Grid(Geometry(6, 6))};
    const auto processor_time = [&](const Budget& budget) {
        const std::clock_t start = std::clock();
        EXPECT_EQ(Solver({.strategy = "dlx", .budget = budget}).solve(empty, all_solutions).status, Status::timeout);
        return std::clock() - start;
    };
    const std::clock_t whole = processor_time({.nodes = 0});
    EXPECT_LT(2 * std::min(processor_time({.seconds = 1e-6}), processor_time({.seconds = 1e-6})), whole);
}

TEST(Solver, EliminationSolvesOrIsStuckButIsNeverWrong) {
    Solver solver({.strategy = "elimination"});
    std::set<Status> statuses;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const SolveResult result = solver.solve(tests::random_unique_puzzle(Geometry(), seed, 26));
        EXPECT_TRUE(is_solution(Puzzle{result.solution}, tests::random_solution(Geometry(), seed))) << "seed " << seed;
        EXPECT_EQ(result.solution.is_full(), result.status == Status::unique);
        statuses.insert(result.status);
    }
    EXPECT_EQ(statuses, (std::set{Status::unique, Status::stuck}));
}

TEST(Solver, RefusesWhatItCannotTake) {
    Puzzle overflowing;
    overflowing.givens[80] = 10;
    EXPECT_THROW(static_cast<void>(Solver().solve(overflowing)), Error);
    EXPECT_THROW(static_cast<void>(Solver().solve(Puzzle{Grid(), {1, 2}})), Error);
    EXPECT_THROW(static_cast<void>(Solver().solve(Puzzle{}, 0)), Error);
    EXPECT_THROW(static_cast<void>(Solver({.strategy = "lanes"}).solve(Puzzle{Grid(Geometry(2, 2))})), Error);
}

/// A change in these counts is a change in the search. A speed-up may update them; a refactoring may not.
TEST(Solver, GuessesAreAsRecorded) {
    const std::vector<std::pair<std::string, std::uint64_t>> recorded{
        {"dlx", 11}, {"dlx:first", 7434}, {"dlx:random", 17}, {"backtracking", 95041}};
    std::vector<Puzzle> puzzles;
    for (std::uint64_t seed = 0; seed < 6; ++seed) puzzles.push_back(tests::random_unique_puzzle(Geometry(), seed));
    for (const auto& [strategy, expected] : recorded) {
        Solver solver({.strategy = strategy});
        std::uint64_t guesses = 0;
        for (const Puzzle& puzzle : puzzles) guesses += solver.solve(puzzle).guesses;
        EXPECT_EQ(guesses, expected) << strategy;
    }
}

}  // namespace
}  // namespace quadrille
