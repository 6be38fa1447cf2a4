// What a front end for players needs beyond the operations: the games to offer, and a puzzle for one.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "quadrille/generate.h"
#include "service/call.h"

namespace quadrille::service {

inline constexpr std::array playable_sides{4, 6, 9, 12, 16};
inline constexpr std::uint64_t max_pack_puzzles = 200;
/// Of a puzzle that is asked for by its kind, size and grade alone.
inline constexpr Symmetry dealt_symmetry = Symmetry::rotate_180;

/// The kinds, sizes, grades and limits to offer, as a JSON object. docs/web.md describes it.
[[nodiscard]] std::string choices_json();

/// Gives a classic puzzle that was made ahead of time, if there is one.
using TakeReady = std::function<std::optional<GeneratedPuzzle>(Geometry geometry, Grade grade)>;

/// Runs `generate` for one puzzle. Throws as `answer_as_json` does.
[[nodiscard]] JsonAnswer deal(Arguments arguments, const TakeReady& take_ready = {});

}  // namespace quadrille::service
