// The inner loops, each compiled for every instruction set. All kernels give the same answers.
#pragma once

#include <cstdint>
#include <span>

#include "cover/subproblem.h"
#include "quadrille/isa.h"

namespace quadrille::cover {

/// A primary item's options as a set, with the empty words at either end left off.
struct ItemMask {
    const Word* words = nullptr;
    Index first_word = 0;
    Index word_count = 0;
    /// Its upper bound less its lower one.
    std::int32_t slack = 0;
};

struct EndgameTables;

/// A set of live options may leave off empty words at its end.
struct Kernels {
    Index (*count)(std::span<const Word> set);
    Index (*count_common)(const ItemMask& mask, std::span<const Word> live);
    void (*intersect)(const Word* one, const Word* other, std::span<Word> both);
    /// Of the needy items within `window` of the first, returns a dead one or else the first with the fewest ways, and
    /// unless one is dead, makes `forced` the set of those with one way.
    Choice (*find_scarcest)(const ItemMask* masks, const Subproblem& subproblem, Index window, Word* forced);
    /// The place of the first least value. The size is a multiple of `least_block`.
    Index (*find_least)(std::span<const std::int32_t> values);
    /// The place of the first least product, leaving out values of `ignored` or more; `nothing` if all are. The size is
    /// a multiple of `least_block`.
    Index (*find_least_product)(std::span<const std::int32_t> values, const float* factors, std::int32_t ignored);
    /// See endgame.h.
    bool (*play_out)(EndgameTables& tables);
};

inline constexpr Index least_block = 64;

/// The processor must have the instruction set.
[[nodiscard]] const Kernels& kernels_for(Isa isa);

}  // namespace quadrille::cover
