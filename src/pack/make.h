// Generating a pack.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "pack/pack.h"
#include "quadrille/budget.h"
#include "quadrille/generate.h"

namespace quadrille::pack {

struct Recipe {
    Titles titles{};
    Mix mix{};
    /// The seed, geometry, threads and so on. Its count and grade are not read: the mix gives those.
    GenerateOptions generator{.symmetry = Symmetry::rotate_180};
    /// Time and a cancel flag for the whole pack; the generator's own budget is for each puzzle.
    Budget budget{};
    /// Told how many puzzles have been made so far.
    std::function<void(std::uint64_t)> on_progress{};
};

struct MadePack {
    Pack pack;
    /// Why the pack has fewer puzzles than the mix asks for; empty if it is whole.
    std::string shortfall;
};

/// The same recipe gives the same pack on any number of threads. Several threads may call this at once.
/// Throws Error, before any long work, for a recipe that cannot be met.
[[nodiscard]] MadePack make_pack(const Recipe& recipe);

}  // namespace quadrille::pack
