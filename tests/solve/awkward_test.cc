#include <gtest/gtest.h>

#include "lanes/awkward_grids.h"
#include "quadrille/solve.h"
#include "sudoku/isomorph.h"
#include "support/puzzles.h"

namespace quadrille {
namespace {

TEST(AwkwardGrids, GetTheirVerdictInEveryGuise) {
    Solver solver;
    base::Random random(1);
    for (const auto& [name, solutions, cells] : lanes::awkward_grids) {
        Puzzle puzzle = tests::puzzle_from(cells);
        for (int guise = 0; guise < 20; ++guise) {
            const SolveResult result = solver.solve(puzzle);
            ASSERT_EQ(result.count, solutions) << name << ' ' << puzzle.givens;
            ASSERT_TRUE(solutions == 0 || is_solution(puzzle, result.solution)) << name << ' ' << puzzle.givens;
            puzzle = sudoku::Isomorphism(Geometry(), random)(puzzle);
        }
    }
}

}  // namespace
}  // namespace quadrille
