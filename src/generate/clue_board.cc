#include "generate/clue_board.h"

namespace quadrille::generator {
namespace {

struct Coordinates {
    std::uint8_t row;
    std::uint8_t column;
    std::uint8_t band;
    std::uint8_t stack;
    std::uint8_t box;
};

constexpr auto coordinates = [] {
    std::array<Coordinates, 81> all{};
    for (std::uint8_t row = 0; row < 9; ++row) {
        for (std::uint8_t column = 0; column < 9; ++column) {
            const std::uint8_t band = row / 3;
            const std::uint8_t stack = column / 3;
            all[9 * row + column] = {row, column, band, stack, static_cast<std::uint8_t>(3 * band + stack)};
        }
    }
    return all;
}();

/// The three lines, or places, of the group that holds each.
constexpr std::array<std::uint16_t, 9> group_of{07, 07, 07, 070, 070, 070, 0700, 0700, 0700};

}  // namespace

void ClueBoard::load(const Grid& puzzle, const Grid& solution) {
    for (Lines* const lines : {&rows_, &columns_}) {
        lines->empty.fill(0);
        lines->given.fill(all_nine);
        lines->holding.fill(all_nine);
        lines->boxed.fill({all_nine, all_nine, all_nine});
    }
    given_in_box_.fill(all_nine);
    const Digit* const digits = solution.digits().data();
    for (Cell cell = 0; cell < 81; ++cell) {
        const Coordinates at = coordinates[cell];
        const int digit = digits[cell] - 1;
        rows_.digit_at[at.row][at.column] = columns_.digit_at[at.column][at.row] = digit;
        rows_.place_of[at.row][digit] = at.column;
        columns_.place_of[at.column][digit] = at.row;
    }
    const Digit* const clues = puzzle.digits().data();
    for (Cell cell = 0; cell < 81; ++cell) {
        if (clues[cell] == 0) flip(cell);
    }
}

void ClueBoard::Lines::flip(int line, int place, int digit) {
    empty[line] ^= 1 << place;
    given[line] ^= 1 << digit;
    holding[digit] ^= 1 << line;
    boxed[digit][line / 3] ^= group_of[place];
}

void ClueBoard::flip(Cell cell) {
    const Coordinates at = coordinates[cell];
    const int digit = rows_.digit_at[at.row][at.column];
    rows_.flip(at.row, at.column, digit);
    columns_.flip(at.column, at.row, digit);
    given_in_box_[at.box] ^= 1 << digit;
}

ClueBoard::Mask ClueBoard::other_candidates(Cell cell) const {
    const Coordinates at = coordinates[cell];
    const int seen = rows_.given[at.row] | columns_.given[at.column] | given_in_box_[at.box];
    return all_nine & ~(seen | 1 << rows_.digit_at[at.row][at.column]);
}

bool ClueBoard::is_single(Cell cell) const {
    const Coordinates at = coordinates[cell];
    const int digit = rows_.digit_at[at.row][at.column];
    const unsigned open_columns = ~columns_.holding[digit];
    const unsigned open_rows = ~rows_.holding[digit];
    const unsigned in_row = rows_.empty[at.row] & open_columns & ~rows_.boxed[digit][at.band];
    const unsigned in_column = columns_.empty[at.column] & open_rows & ~columns_.boxed[digit][at.stack];
    unsigned in_box = 0;
    for (int row = 3 * at.band; row < 3 * at.band + 3; ++row) {
        in_box = in_box << 9 | (rows_.empty[row] & open_columns & group_of[at.column]) * (open_rows >> row & 1);
    }
    // Each set holds the cell itself. Multiplying what else they hold takes one branch where `||` would take four.
    const auto others = [](std::uint64_t places) { return places & (places - 1); };
    return other_candidates(cell) * others(in_row) * others(in_column) * others(in_box) == 0;
}

bool ClueBoard::can_swap(Cell cell) const {
    static constexpr std::array<std::uint8_t, 9> next_in_group{1, 2, 0, 4, 5, 3, 7, 8, 6};
    const Coordinates at = coordinates[cell];
    // All four are tried, since a branch on each would cost more.
    int swaps = 0;
    for (int turn = 0, row = at.row, column = at.column; turn < 2; ++turn) {
        row = next_in_group[row];
        column = next_in_group[column];
        swaps += rows_.can_swap_lines(at.row, row, at.column) ? 1 : 0;
        swaps += columns_.can_swap_lines(at.column, column, at.row) ? 1 : 0;
    }
    return swaps > 0;
}

/// Two lines of one band or stack swap digits at `place`, and then wherever that leaves a digit twice in a line.
inline bool ClueBoard::Lines::can_swap_lines(int line, int other, int place) const {
    // A longer cycle seldom has no clue in it.
    constexpr int longest_cycle = 4;
    unsigned reached = 0;
    for (int step = 0, next = place; step < longest_cycle; ++step) {
        next = place_of[line][digit_at[other][next]];
        reached |= 1U << next;
    }
    return ((reached & ~(empty[line] & empty[other])) | (~reached & 1U << place)) == 0;
}

}  // namespace quadrille::generator
