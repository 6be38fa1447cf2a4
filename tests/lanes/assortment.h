// Puzzles with known answers, for the tests of both searches.
#pragma once

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string_view>
#include <thread>
#include <vector>

#include "batch.h"
#include "support/puzzles.h"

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

/// Cancelling ends an endless count, and leaves the search usable.
template <class Search>
void expect_cancelling_works(Search search) {
    std::atomic<bool> cancelled = false;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        cancelled = true;
    });
    Batch endless({Puzzle{}});
    search.search(endless.queries, UINT64_MAX, {.cancel = &cancelled});
    EXPECT_TRUE(endless.queries[0].gave_up);

    Batch next({tests::puzzle_from(hard_puzzle)});
    search.search(next.queries, 2);
    expect_answer(next, 0, 1);
}

}  // namespace quadrille::lanes
