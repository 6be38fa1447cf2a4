// The wrap-around cover of a paperback.
//
//     +---------------------+--+---------------------+   the bleed lies all around
//     |   back text         |s |        title        |
//     |                     |p |   grid or picture   |
//     |         +-------+   |i |                     |
//     |         |barcode|   |n |        author       |
//     +---------------------+--+---------------------+
#pragma once

#include <string>
#include <vector>

#include "book/layout/book.h"

namespace quadrille::book {

/// Adds to `warnings` what a publisher should know of it. Throws Error if its text does not fit.
[[nodiscard]] Drawing draw_cover(const Book& interior, std::vector<std::string>& warnings);

}  // namespace quadrille::book
