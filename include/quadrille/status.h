// What can be said about a puzzle.
#pragma once

#include <cstdint>
#include <string_view>

#pragma GCC visibility push(default)
namespace quadrille {

enum class Status : std::uint8_t {
    unique,    ///< Exactly one solution, proved.
    solved,    ///< A solution was found; there may be others.
    none,      ///< No solution, proved.
    multiple,  ///< At least two solutions.
    stuck,     ///< The chosen techniques were not enough.
    timeout,   ///< The budget ran out, or the search was cancelled.
    invalid,   ///< The record could not be read.
};

[[nodiscard]] std::string_view name_of(Status status);

}  // namespace quadrille
#pragma GCC visibility pop
