// Grids whose shape is known beforehand, and is none that the reader could tell from their cells.
#pragma once

#include <string_view>

#include "quadrille/read.h"

namespace quadrille::io {

/// The cells on one line or several, with or without the holes of a canvas; a word of candidates for each cell; or a
/// variant's notation. `name` stands for the text in an InputError.
[[nodiscard]] Puzzle read_in_frame(std::string_view text, const std::string& name, Geometry frame,
                                   const ReadOptions& options);

}  // namespace quadrille::io
