// Guards the library's entry points against grids that a caller filled by hand.
#pragma once

#include <algorithm>

#include "quadrille/error.h"
#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// Throws Error if a digit exceeds the side.
inline void validate(const Grid& grid) {
    Digit largest = 0;
    const auto note = [&](auto digits) {
        for (const Digit digit : digits) largest = std::max(largest, digit);
    };
    // A fixed length lets the compiler do a 9x9 in a few vector instructions.
    if (grid.geometry().is_classic()) {
        note(grid.digits().first<81>());
    } else {
        note(grid.digits());
    }
    if (largest > grid.geometry().side()) throw Error("the grid has a digit that exceeds its side");
}

/// Also throws Error if there are marks for some cells only.
inline void validate(const Puzzle& puzzle) {
    validate(puzzle.givens);
    if (!puzzle.marks.empty() && std::ssize(puzzle.marks) != puzzle.geometry().cell_count()) {
        throw Error("a puzzle with marks needs them for every cell");
    }
}

}  // namespace quadrille::sudoku
