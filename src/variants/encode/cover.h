// A variant as exact cover with colours. docs/variants.md describes the items.
#pragma once

#include "sudoku/encoding.h"

namespace quadrille::variants {

/// The options that place digits come first, and the rest choose how each clue is met. Each solution of the puzzle has
/// exactly one cover. Throws Error if the matrix would be too large.
[[nodiscard]] sudoku::Encoding encode_cover(const Puzzle& puzzle, sudoku::ItemNames names = sudoku::ItemNames::none);

/// The same as DLX text, for any puzzle.
[[nodiscard]] std::string to_dlx(const Puzzle& puzzle);

}  // namespace quadrille::variants
