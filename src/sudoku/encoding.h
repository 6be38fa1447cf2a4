// Sudoku as exact cover.
//
// There is an item for each cell, which needs one digit, and one for each house and digit, which needs one cell.
// An option puts a digit in a cell, and so uses that cell and that digit of each of the cell's houses.
#pragma once

#include <span>
#include <vector>

#include "quadrille/cover.h"
#include "sudoku/candidates.h"

namespace quadrille::sudoku {

struct Placement {
    Cell cell = 0;
    Digit digit = 0;
};

struct Encoding {
    CoverProblem problem;
    /// What each option does. They go by cell, then by digit. A variant has more options after these.
    std::vector<Placement> placements;

    /// Makes the placements of these options.
    void apply(std::span<const CoverIndex> options, Grid& grid) const {
        const std::span<Digit> digits = grid.digits();
        for (const CoverIndex option : options) {
            if (option < placements.size()) digits[placements[option].cell] = placements[option].digit;
        }
    }
};

enum class ItemNames : std::uint8_t {
    none,
    /// `r5c3` for a cell, and `R5#7`, `C3#7` or `B4#7` for the 7 of a house. Knuth's programs allow only eight bytes.
    readable,
};

/// An option for each candidate. Throws OutOfBudget if a large grid outlasts the budget's time, or is cancelled.
[[nodiscard]] Encoding encode(Geometry geometry, const Candidates& candidates, ItemNames names = ItemNames::none,
                              const Budget& budget = {});

}  // namespace quadrille::sudoku
