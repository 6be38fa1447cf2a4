// A 9x9 puzzle being dug, and the two shortcuts that settle most of its clues with no search.
#pragma once

#include <array>
#include <cstdint>

#include "quadrille/grid.h"

namespace quadrille::generator {

class ClueBoard {
public:
    void load(const Grid& puzzle, const Grid& solution);
    /// Turns a clue into an empty cell, or back.
    void flip(Cell cell);

    /// Whether the clues force the empty cell at once, as a naked or hidden single.
    [[nodiscard]] bool is_single(Cell cell) const;
    /// Whether a second solution, different in the empty cell, comes of swapping two lines along a short cycle
    /// of empty cells. These are the commonest unavoidable sets.
    [[nodiscard]] bool can_swap(Cell cell) const;

private:
    using Mask = std::uint16_t;
    static constexpr Mask all_nine = 0x1ff;

    /// Rows, or columns, seen as nine lines of nine places.
    struct Lines {
        /// By line: the places that are empty, and the digits that are given.
        std::array<Mask, 9> empty;
        std::array<Mask, 9> given;
        /// By digit: the lines in which it is given.
        std::array<Mask, 9> holding;
        /// By digit and then group of three lines: the places inside a box in which it is given.
        std::array<std::array<Mask, 3>, 9> boxed;
        /// The solution, by line and place, and its inverse, by line and digit. Digits count from 0.
        std::array<std::array<std::uint8_t, 9>, 9> digit_at;
        std::array<std::array<std::uint8_t, 9>, 9> place_of;

        void flip(int line, int place, int digit);
        [[nodiscard]] bool can_swap_lines(int line, int other, int place) const;
    };

    [[nodiscard]] Mask other_candidates(Cell cell) const;

    Lines rows_{};
    Lines columns_{};
    std::array<Mask, 9> given_in_box_{};
};

}  // namespace quadrille::generator
