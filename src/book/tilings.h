// Tilings in colour, as a picture or as pages.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "book/render.h"
#include "quadrille/tile.h"

namespace quadrille::book {

/// A picture is one sheet, and a PDF has as many A4 pages as it needs. Several tilings are numbered.
/// `format` is `svg`, `png` or `pdf`.
[[nodiscard]] std::string draw_tilings(const Tiler& tiler, std::span<const std::vector<CoverIndex>> tilings,
                                       Format format);

}  // namespace quadrille::book
