// Puzzles for tests, and an oracle that shares no code with the solvers.
#pragma once

#include <cstdint>
#include <ostream>
#include <string_view>
#include <vector>

#include "quadrille/grid.h"

namespace quadrille {

/// Lets GoogleTest print a grid.
std::ostream& operator<<(std::ostream& stream, const Grid& grid);

}  // namespace quadrille

namespace quadrille::tests {

/// Reads one character a cell: 1-9, then A-Z, with `.` or `0` for empty. The length gives the size.
Puzzle puzzle_from(std::string_view cells);

/// Up to `limit` solutions, by a plain search on the cell with the fewest candidates.
std::vector<Grid> oracle_solutions(const Puzzle& puzzle, std::size_t limit);

/// A full grid. Above 4x4, two seeds seldom give equivalent ones.
Grid random_solution(Geometry geometry, std::uint64_t seed);
/// `clues` cells of `random_solution(geometry, seed)`. It has at least one solution.
Puzzle random_puzzle(Geometry geometry, int clues, std::uint64_t seed);
/// A puzzle whose only solution is `random_solution(geometry, seed)`, dug until minimal or down to `fewest_clues`.
Puzzle random_unique_puzzle(Geometry geometry, std::uint64_t seed, int fewest_clues = 0);

}  // namespace quadrille::tests
