// Random clues of any rule, and the solutions that the plain checks allow.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "quadrille/solve.h"

namespace quadrille::tests {

/// Adds a clue that `planted` meets, if one is soon found, and else any that is well formed. False if there is none.
bool add_random_clue(Puzzle& puzzle, std::string_view rule, const Grid& planted, base::Random& random);
/// Some givens of a random grid, and clues of so many random rules.
Puzzle random_variant(Geometry geometry, int givens, int rules, std::uint64_t seed);

/// As text, sorted. Every solution without the rules is tried, so there must be few.
std::vector<std::string> solutions_by_brute_force(const Puzzle& puzzle);
std::vector<std::string> solutions_by(Solver& solver, const Puzzle& puzzle);

}  // namespace quadrille::tests
