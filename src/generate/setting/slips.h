// The typing slips that would explain an impossible puzzle.
#pragma once

#include <vector>

#include "generate/setting/givens.h"
#include "quadrille/setting.h"

namespace quadrille::generator {

/// Each way to reach one solution by retyping a given, dropping it, moving it to the next cell or swapping it with its
/// neighbour, likeliest first. `meant` is the solution, if it is known.
[[nodiscard]] std::vector<Slip> find_slips(const Puzzle& puzzle, const Grid* meant, const Symbols& symbols,
                                           TrialSolver& solver);

[[nodiscard]] Puzzle with_changes(Puzzle puzzle, const std::vector<Change>& changes);

}  // namespace quadrille::generator
