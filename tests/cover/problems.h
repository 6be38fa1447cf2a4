// Problems for tests, and an oracle that shares no code with the engines.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "quadrille/cover.h"

namespace quadrille::tests {

using Cover = std::vector<CoverIndex>;

/// Up to 11 options. The seed's low four bits choose among secondary items, colours, multiplicities and costs.
CoverProblem random_small_problem(std::uint64_t seed);
/// Thousands of nodes, so that the memo, the endgame and other threads come into play. Features are chosen likewise.
CoverProblem random_medium_problem(std::uint64_t seed);

CoverProblem queens(int size);
CoverProblem dominoes(int rows, int columns);
/// Each item has `choices` options of its own, so there are `choices` to the power `items` solutions.
CoverProblem independent_items(int items, int choices);

bool is_cover(const CoverProblem& problem, const Cover& options);
/// Sorted.
std::vector<Cover> covers_by_trying_all_subsets(const CoverProblem& problem);

/// What `visit_covers` shows, in its order and sorted.
std::vector<Cover> visited_covers(const CoverProblem& problem, const CoverSettings& settings);
std::vector<Cover> sorted_covers(const CoverProblem& problem, const CoverSettings& settings);

std::vector<std::string> cover_strategy_names();

}  // namespace quadrille::tests
