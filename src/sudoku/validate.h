// Guards the library's entry points against grids that a caller filled by hand.
#pragma once

#include <algorithm>

#include "quadrille/error.h"
#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// Throws Error if a digit exceeds the side.
inline void validate_any(const Grid& grid) {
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

/// Also throws Error if there are marks for some cells only, or rules for another geometry.
inline void validate_any(const Puzzle& puzzle) {
    validate_any(puzzle.givens);
    if (!puzzle.marks.empty() && std::ssize(puzzle.marks) != puzzle.geometry().cell_count()) {
        throw Error("a puzzle with marks needs them for every cell");
    }
    if (!puzzle.rules.fit(puzzle.geometry())) throw Error("the puzzle's rules were made for another geometry");
}

/// Code that knows only rows, columns and boxes must not see a variant.
inline void refuse_variant(bool is_variant) {
    if (is_variant) throw Error("this is a variant Sudoku, but only a classic one is taken here");
}

/// The same checks, for code that takes no variant.
inline void validate(const Grid& grid) {
    validate_any(grid);
    refuse_variant(!grid.geometry().is_plain());
}
inline void validate(const Puzzle& puzzle) {
    validate_any(puzzle);
    refuse_variant(puzzle.is_variant());
}

}  // namespace quadrille::sudoku
