// Choosing where to guess, in every lane at once. Part of algorithm.h.
//
// The score needs little but which cells are open. The best cell with two or three candidates has the most
//
//     2 * (open in its box) + (open in its row) + (open in its column)
//         - 4 * (open in its two triads) - 4 * (1 if it has three candidates)
//
// So it prefers a cell that is nearly alone in its triads, in crowded houses. The weights were tuned on hard puzzles.

/// A box's best cell by the negative terms alone. Only that one gets the whole score.
struct Nominee {
    Nine cell;
    Number<3> merit;  ///< 7 less the negative terms over 4.
    Slice is_small;   ///< It has at most three candidates.
    /// The open cells of each triad of the box.
    std::array<Number<2>, 3> rows;
    std::array<Number<2>, 3> columns;
};

inline Number<2> count_three_digits(const Slice* first) { return count_of(first[0], first[9], first[18]); }

inline void nominate(const Slice* candidates, Nominee& nominee) {
    Nine open;
    Nine small;
    std::array<Nine, 4> cost;  // By bit and cell. The lowest gives a tie to the cell with two candidates.
    Slice has_small{};
#pragma GCC unroll 1
    for (std::size_t cell = 0; cell < 9; ++cell) {
        const Slice* const first = candidates + cell;
        const Number<4> size =
            sum_of(count_three_digits(first), count_three_digits(first + 27), count_three_digits(first + 54));
        open[cell] = size[1] | size[2] | size[3];
        has_small |= small[cell] = but_not(size[1], size[2] | size[3]);
        cost[0][cell] = size[0];
    }
    nominee.is_small = has_small;
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
        nominee.rows[i] = count_of(open[3 * i], open[3 * i + 1], open[3 * i + 2]);
        nominee.columns[i] = count_of(open[i], open[i + 3], open[i + 6]);
    }
    forget_loads();
#pragma GCC unroll 9
    for (std::size_t cell = 0; cell < 9; ++cell) {
        const Number<2> ones = count_of(nominee.rows[cell / 3][0], nominee.columns[cell % 3][0], cost[0][cell]);
        const Number<2> twos = count_of(nominee.rows[cell / 3][1], nominee.columns[cell % 3][1], ones[1]);
        cost[1][cell] = ones[0];
        cost[2][cell] = twos[0];
        cost[3][cell] = twos[1];
    }
    forget_loads();
    // From the top bit down, cells with a 1 drop out if any has a 0.
    Nine running;
#pragma GCC unroll 9
    for (std::size_t cell = 0; cell < 9; ++cell) running[cell] = small[cell] | but_not(open[cell], has_small);
#pragma GCC unroll 4
    for (int bit = 3; bit >= 0; --bit) {
        Slice has_zero{};
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < 9; ++cell) has_zero |= but_not(running[cell], cost[bit][cell]);
        forget_loads();
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < 9; ++cell) running[cell] = but_not(running[cell], has_zero & cost[bit][cell]);
        if (bit > 0) nominee.merit[bit - 1] = has_zero;
    }
    Slice taken{};
#pragma GCC unroll 9
    for (std::size_t cell = 0; cell < 9; ++cell) {
        nominee.cell[cell] = but_not(running[cell], taken);
        taken |= running[cell];
    }
}

/// For each box, the lanes in which its nominee beats those of all earlier boxes. A solved box scores 0.
inline void compare(const std::array<Nominee, 9>& nominees, Nine& leads) {
    std::array<Number<4>, 9> rows;
    std::array<Number<4>, 9> columns;
#pragma GCC unroll 1
    for (std::size_t line = 0; line < 9; ++line) {
        const Nominee* const band = &nominees[line / 3 * 3];
        const Nominee* const stack = &nominees[line / 3];
        rows[line] = sum_of(band[0].rows[line % 3], band[1].rows[line % 3], band[2].rows[line % 3]);
        columns[line] = sum_of(stack[0].columns[line % 3], stack[3].columns[line % 3], stack[6].columns[line % 3]);
    }
    Number<7> best{};
#pragma GCC unroll 1
    for (std::size_t box = 0; box < 9; ++box) {
        const Nominee& nominee = nominees[box];
        Three in_row;
        Three in_column;
        find_triads(nominee.cell, in_row, in_column);
        Number<7> score{};
        Number<4> column{};
#pragma GCC unroll 12
        for (std::size_t i = 0; i < 12; ++i) {
            score[i % 4] |= in_row[i / 4] & rows[box / 3 * 3 + i / 4][i % 4];
            column[i % 4] |= in_column[i / 4] & columns[box % 3 * 3 + i / 4][i % 4];
        }
        add<0>(score, column);
        add<1>(score, sum_of(nominee.rows[0], nominee.rows[1], nominee.rows[2]));
        add<2>(score, nominee.merit);
        score[6] = nominee.is_small;  // The sum is at most 56.
        Slice better{};
#pragma GCC unroll 7
        for (std::size_t bit = 0; bit < 7; ++bit) better = either(score[bit] ^ best[bit], score[bit], better);
#pragma GCC unroll 7
        for (std::size_t bit = 0; bit < 7; ++bit) best[bit] = either(better, score[bit], best[bit]);
        leads[box] = better;
    }
}

/// Completes the two cuts, whose box is set, for the chosen cell of that box. Gives the lanes in which it is open.
inline Slice cut_at(Block& block, const Nine& cell) {
    Slice once{};
    Slice twice{};
    Slice thrice{};
    Nine later_digits;
#pragma GCC unroll 1
    for (std::size_t digit = 0; digit < 9; ++digit) {
        Slice held{};
#pragma GCC unroll 1
        for (std::size_t box = 0; box < 9; ++box) {
            const Slice* const cells = candidates_of(block, box) + 9 * digit;
            Slice in_cell{};
#pragma GCC unroll 9
            for (std::size_t i = 0; i < 9; ++i) in_cell = in_register(in_cell | (cells[i] & cell[i]));
            held |= in_cell & block.guess[cut_box + box];
        }
        block.guess[cut_digit + digit] = but_not(held, once);
        thrice |= twice & held;
        twice |= later_digits[digit] = once & held;
        once |= held;
    }
    // A digit is placed by taking it from the other cells of its box, so the peers see it at once in the triads.
    // The second part places the other digit of a pair, and otherwise takes the guess from the cell.
    const Slice is_pair = but_not(twice, thrice);
#pragma GCC unroll 1
    for (std::size_t i = 0; i < 9; ++i) {
        block.guess[cut_cells + i] = ~cell[i];
        rest_of(block)[cut_cells + i] = cell[i] ^ is_pair;
        rest_of(block)[cut_digit + i] = either(is_pair, later_digits[i], block.guess[cut_digit + i]);
    }
    return twice;
}

inline SliceSet choose(void* memory, const SliceSet& stalled) {
    Block& block = block_at(memory);
    std::array<Nominee, 9> nominees;
#pragma GCC unroll 1
    for (std::size_t box = 0; box < 9; ++box) nominate(candidates_of(block, box), nominees[box]);
    Nine leads;
    compare(nominees, leads);
    Nine cell{};
    Slice waiting = load_slice(&stalled);
#pragma GCC unroll 1
    for (int box = 8; box >= 0; --box) {
        const Slice chosen = waiting & leads[box];
        block.guess[cut_box + box] = rest_of(block)[cut_box + box] = chosen;
        waiting ^= chosen;
#pragma GCC unroll 9
        for (std::size_t i = 0; i < 9; ++i) cell[i] |= chosen & nominees[box].cell[i];
    }
    return set_of(cut_at(block, cell));
}

inline SliceSet nearly_full(void* memory, unsigned most_open) {
    // The count starts where it overflows into its top bit at one open cell too many.
    Number<8> count;
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < 8; ++bit) count[bit] = Slice{} - ((127 - most_open) >> bit & 1);
#pragma GCC unroll 1
    for (const Nine& closed : block_at(memory).closed) {
        add<0>(count, sum_of(count_of(~closed[0], ~closed[1], ~closed[2]), count_of(~closed[3], ~closed[4], ~closed[5]),
                             count_of(~closed[6], ~closed[7], ~closed[8])));
    }
    return set_of(~count[7]);
}
