// The 9x9 search that keeps one search state in each vector lane.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "quadrille/budget.h"
#include "quadrille/isa.h"

namespace quadrille::lanes {

/// One grid to search, and what came of it. The pointers are to 81 values, row by row.
struct Query {
    /// Exactly one of these two is set: digits with 0 for an empty cell, or masks in which bit d - 1 allows digit d.
    const std::uint8_t* digits = nullptr;
    const std::uint16_t* masks = nullptr;
    /// Where the digits of the first and second solutions found go, if they are wanted. A second needs a first.
    std::uint8_t* first = nullptr;
    std::uint8_t* second = nullptr;

    /// Solutions found, at most the limit.
    std::uint64_t solutions = 0;
    std::uint64_t guesses = 0;
    /// The search stopped before it had the answer, so `solutions` is a lower bound.
    bool gave_up = false;
};

/// Which solutions of an ambiguous query are its first and second.
enum class Order : std::uint8_t {
    /// Whichever turn up, which depends on the kernel and on the other queries.
    any,
    /// Those that a depth-first search meets first, whatever the kernel and the batch. For a limit of at most 2.
    depth_first,
};

class Scheduler;

/// Use one for each thread.
class LaneSearch {
public:
    /// The processor must support `isa`.
    explicit LaneSearch(Isa isa);
    ~LaneSearch();

    /// Counts the solutions of each query, up to `limit`. The budget's time is for the batch as a whole; its nodes
    /// are guesses, for each query. A search that goes very long without a solution also gives up.
    void search(std::span<Query> queries, std::uint64_t limit, const Budget& budget = {}, Order order = Order::any);

private:
    std::unique_ptr<Scheduler> scheduler_;
};

}  // namespace quadrille::lanes
