// What the 9x9 searches are asked, and what they answer.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace quadrille::lanes {

/// A digit that a cell may not have. Digit 0 denies nothing.
struct Denial {
    std::uint8_t cell = 0;
    std::uint8_t digit = 0;
};

/// One grid to search, and what came of it. The pointers are to 81 values, row by row.
struct Query {
    /// Exactly one of these two is set: digits with 0 for an empty cell, or masks in which bit d - 1 allows digit d.
    const std::uint8_t* digits = nullptr;
    const std::uint16_t* masks = nullptr;
    /// Where the digits of the first and second solutions found go, if they are wanted. A second needs a first.
    std::uint8_t* first = nullptr;
    std::uint8_t* second = nullptr;
    /// With digits, this asks for a solution other than a known one, and is quicker to load than masks.
    Denial denial{};

    /// The search stopped before it had the answer, so `solutions` is a lower bound.
    bool gave_up = false;
    /// Solutions found, at most the limit.
    std::uint64_t solutions = 0;
    std::uint64_t guesses = 0;
};

/// A part of a query that has yet to be searched.
struct OpenState {
    /// The query's place in its batch.
    std::size_t owner = 0;
    std::array<std::uint16_t, 81> masks{};
};

/// Which solutions of an ambiguous query are its first and second.
enum class Order : std::uint8_t {
    /// Whichever turn up, which depends on the kernel and on the other queries.
    any,
    /// Those that a depth-first search meets first, whatever the kernel and the batch. For a limit of at most 2.
    depth_first,
};

}  // namespace quadrille::lanes
