// Puzzles with known answers, for the tests of both searches.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "batch.h"

namespace quadrille::lanes {

/// Has one solution, which takes guesses to find.
inline constexpr std::string_view hard_puzzle =
    "6..49...8......34.87.5..........389..81..6.3..9..4......56.....1.7...5.9........1";

inline constexpr std::uint64_t oracle_limit = 30;

/// Unique, ambiguous, spoilt and pencil-mark puzzles, in a random order.
const std::vector<Puzzle>& assortment();
/// Their solutions, up to `oracle_limit`, by a plain search.
const std::vector<std::uint64_t>& assortment_counts();

std::vector<Puzzle> isomorphs(std::string_view cells, std::size_t count);

/// Checks the count of a query, and the solutions that it kept.
void expect_answer(const Batch& batch, std::size_t i, std::uint64_t solutions);

}  // namespace quadrille::lanes
