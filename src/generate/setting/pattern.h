// Puzzles whose clues lie in a given pattern of cells.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "generate/dig.h"

namespace quadrille::generator {

/// Throws Error if it is plain that no digits in these cells have exactly one solution, or that they lack the symmetry.
void check_pattern(std::span<const Cell> pattern, Geometry geometry, const Orbits& orbits);

/// Stands in for digging: it changes the digits of a draft's clues, at least once, towards having one solution.
[[nodiscard]] std::unique_ptr<Digger> make_pattern_fitter(std::span<const Cell> pattern, Geometry geometry,
                                                          std::optional<Isa> isa);

}  // namespace quadrille::generator
