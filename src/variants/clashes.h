// What a partly filled grid breaks, under any rules.
#pragma once

#include <string>
#include <vector>

#include "quadrille/grid.h"
#include "quadrille/symbols.h"

namespace quadrille::variants {

/// Digits that cannot stand together, whatever goes into the empty cells.
struct Breach {
    /// Filled cells, ascending.
    std::vector<Cell> cells;
    /// A place in `Geometry::houses()` or in `Rules::clues()`. The other is -1.
    int house = -1;
    int clue = -1;
};

/// Those of the houses first. Each clue is looked at alone, so a grid that has none may still have no solution.
[[nodiscard]] std::vector<Breach> clashes(const Puzzle& puzzle, const Grid& grid);

/// As in `row 5 has two 3s, at r5c1 and r5c4`.
[[nodiscard]] std::string clash_text(const Breach& breach, const Puzzle& puzzle, const Grid& grid,
                                     const Symbols& symbols);

/// Those of the geometry, and the others that the rules state.
[[nodiscard]] std::vector<std::vector<Cell>> stated_houses_of(const Puzzle& puzzle);
/// For each cell, the others that the rules keep from holding the same digit; ascending.
[[nodiscard]] std::vector<std::vector<Cell>> peers_under_rules(const Puzzle& puzzle);
/// For each empty cell, what its marks allow less the digits of its peers; nothing for a filled cell.
[[nodiscard]] std::vector<DigitSet> open_candidates(const Puzzle& puzzle, const Grid& grid);

}  // namespace quadrille::variants
