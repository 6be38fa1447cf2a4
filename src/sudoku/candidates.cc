#include "sudoku/candidates.h"

#include <bit>

namespace quadrille::sudoku {
namespace {

enum class Sweep : std::uint8_t { unchanged, changed, contradiction };

Sweep sweep_house(const House& house, DigitSet all_digits, Candidates& candidates) {
    DigitSet settled = 0;
    DigitSet once = 0;
    DigitSet twice = 0;
    for (const Cell cell : house.cells) {
        const DigitSet digits = candidates[cell];
        if (std::has_single_bit(digits)) {
            if ((settled & digits) != 0) return Sweep::contradiction;
            settled |= digits;
        }
        twice |= once & digits;
        once |= digits;
    }
    if (once != all_digits) return Sweep::contradiction;

    Sweep sweep = Sweep::unchanged;
    for (const Cell cell : house.cells) {
        if (std::has_single_bit(candidates[cell])) continue;
        const DigitSet open = candidates[cell] & ~settled;
        const DigitSet hidden = open & ~twice;
        if (open == 0 || std::popcount(hidden) > 1) return Sweep::contradiction;
        const DigitSet left = hidden != 0 ? hidden : open;
        if (left != candidates[cell]) sweep = Sweep::changed;
        candidates[cell] = left;
    }
    return sweep;
}

}  // namespace

Candidates candidates_of(const Puzzle& puzzle) {
    Candidates candidates(puzzle.geometry().cell_count());
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) candidates[cell] = puzzle.allowed(cell);
    for (const House& house : puzzle.geometry().houses()) {
        DigitSet given = 0;
        DigitSet repeated = 0;
        for (const Cell cell : house.cells) {
            const DigitSet digit = puzzle.givens[cell] == 0 ? 0 : only(puzzle.givens[cell]);
            repeated |= given & digit;
            given |= digit;
        }
        for (const Cell cell : house.cells) candidates[cell] &= ~(puzzle.givens[cell] == 0 ? given : repeated);
    }
    return candidates;
}

bool settle_singles(Geometry geometry, Candidates& candidates) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (const House& house : geometry.houses()) {
            const Sweep sweep = sweep_house(house, geometry.all_digits(), candidates);
            if (sweep == Sweep::contradiction) return false;
            has_changed = has_changed || sweep == Sweep::changed;
        }
    }
    return true;
}

Grid settled_cells(Geometry geometry, const Candidates& candidates) {
    Grid grid(geometry);
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        if (std::has_single_bit(candidates[cell])) grid[cell] = static_cast<Digit>(std::bit_width(candidates[cell]));
    }
    return grid;
}

}  // namespace quadrille::sudoku
