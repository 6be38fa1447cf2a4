// Recognising a variant, however it was turned or relabelled.
#pragma once

#include <cstdint>

#include "quadrille/grid.h"

namespace quadrille::generator {

/// A hash that is the same for two variants if moving the cells of one gives the other, rules and all. So each kind has
/// its own symmetries, and none is listed here. The digits may also be reversed, with sums and lines to match, or be
/// relabelled in any way if the rules only keep them apart. Other variants seldom share a key, but may.
[[nodiscard]] std::uint64_t variant_key(const Puzzle& puzzle);

}  // namespace quadrille::generator
