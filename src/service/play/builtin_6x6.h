// Extreme 6x6 puzzles. They take seconds each to find, which is too long for a player to wait, so some are built in.
#pragma once

#include <cstdint>
#include <optional>

#include "quadrille/generate.h"

namespace quadrille::service {

[[nodiscard]] bool is_built_in(Geometry geometry, Grade grade);

/// A random isomorph of a built-in puzzle, solved and graded afresh. Nothing if none that it tries keeps the grade.
[[nodiscard]] std::optional<GeneratedPuzzle> builtin_puzzle(Geometry geometry, std::uint64_t seed);

}  // namespace quadrille::service
