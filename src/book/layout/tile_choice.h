// Choosing how many grids go on a page, how large, and where their captions go.
#pragma once

#include "book/layout/tiling.h"

namespace quadrille::book {

/// The arguments are those of Tiling's constructor, and so is the Error.
[[nodiscard]] Tiling::Tiles choose_tiles(const Design& design, TileKind kind, const Section& section,
                                         std::span<const Caption> captions, double top);

}  // namespace quadrille::book
