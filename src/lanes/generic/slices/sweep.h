// Deduction in every lane at once, one box at a time. Part of algorithm.h.
//
// Boxes learn about each other only through their triads. A visit publishes its own at once, so a chain of singles can
// cross several boxes in one sweep.
//
// The cost is the number of vector instructions. So the masks in memory are kept in the sense in which AND and OR can
// take them straight from there, and nine slices are all that a loop holds in registers.

/// The lines that leave the other two boxes of a band or stack a line each. That is both kinds of locked candidate.
inline Three lines_left(const Three& a, const Three& b) {
    const Three held{in_register(a[0]), in_register(a[1]), in_register(a[2])};
    return {(held[1] & b[2]) | (held[2] & b[1]), (held[0] & b[2]) | (held[2] & b[0]),
            (held[0] & b[1]) | (held[1] & b[0])};
}

/// Loads nine slices that are `step` apart, and gives the lanes in which any of them meets its mask.
template <std::size_t step>
[[gnu::always_inline]] inline Slice load_and_meet(const Slice* first, const Nine& masks, Nine& held) {
    // Two chains, since one would keep the rest of the loop waiting.
    Slice even{};
    Slice odd{};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < 9; ++i) {
        held[i] = in_register(first[step * i]);
        Slice& chain = i % 2 == 0 ? even : odd;
        chain = in_register(chain | (held[i] & masks[i]));
    }
    forget_loads();
    return even | odd;
}

/// What the visits so far have shown. A flaw never goes away, so only the last visit to each box looks for any.
struct Findings {
    Slice live;
    Slice complete;  ///< Every digit is placed.
    Slice changed;   ///< A cell has come down to one candidate.
    /// In the box in hand, open cells and placed digits add up to nine, or to eight if a digit is placed twice.
    Slice parity;
};

/// Leaves each digit the places that the box's four peers allow, and says where it has at most one.
[[gnu::always_inline]] inline void narrow_by_peers(Block& block, std::size_t box, Nine& one_place) {
    const Three* const left = block.row_triads[peers[box][0]].data();
    const Three* const right = block.row_triads[peers[box][1]].data();
    const Three* const up = block.column_triads[peers[box][2]].data();
    const Three* const down = block.column_triads[peers[box][3]].data();
#pragma GCC unroll 1
    for (std::size_t digit = 0; digit < 9; ++digit) {
        Slice* const cells = candidates_of(block, box) + 9 * digit;
        const Three rows = lines_left(left[digit], right[digit]);
        const Three columns = lines_left(up[digit], down[digit]);
        Three in_row;
        Three in_column{};
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < 9; ++cell) {
            const Slice kept = cells[cell] &= in_register(rows[cell / 3] & columns[cell % 3]);
            in_row[cell / 3] = cell % 3 == 0 ? kept : in_register(in_row[cell / 3] | kept);
            in_column[cell % 3] = cell < 3 ? kept : in_register(in_column[cell % 3] | kept);
        }
        one_place[digit] =
            ~(two_of(in_row[0], in_row[1], in_row[2]) | two_of(in_column[0], in_column[1], in_column[2]));
    }
}

/// A cell with a hidden single keeps only that. One of a row or column has become one of its box by `narrow_by_peers`.
/// The block overflows the first-level cache, so this step, which misses nothing, fetches the `next` box.
template <bool is_last>
[[gnu::always_inline]] inline void keep_hidden_singles(Block& block, std::size_t box, std::size_t next,
                                                       const Nine& one_place, Findings& found) {
#pragma GCC unroll 1
    for (std::size_t cell = 0; cell < 9; ++cell) {
        Slice* const candidates = candidates_of(block, box) + cell;
#pragma GCC unroll 5
        for (std::size_t i = 0; i < 9; i += 2) __builtin_prefetch(candidates_of(block, next) + 9 * cell + i, 1);
        forget_loads();
        Nine held;
        const Slice none_hidden = in_register(~load_and_meet<9>(candidates, one_place, held));
        Slice once{};
        Slice twice{};
#pragma GCC unroll 9
        for (std::size_t digit = 0; digit < 9; ++digit) {
            const Slice kept = candidates[9 * digit] = held[digit] & (none_hidden | one_place[digit]);
            if (digit > 0) twice = in_register(twice | (once & kept));
            once = in_register(once | kept);
        }
        const Slice closed = but_not(once, twice);
        if constexpr (is_last) {
            found.live &= closed | (twice & none_hidden);
            found.changed |= but_not(closed, block.closed[box][cell]);
            found.parity ^= twice;
        }
        block.closed[box][cell] = closed;
    }
}

/// A placed digit leaves the open cells, and each digit's triads are published.
template <bool is_last>
[[gnu::always_inline]] inline void remove_placed_digits(Block& block, std::size_t box, Findings& found) {
    const Nine& closed = block.closed[box];
#pragma GCC unroll 1
    for (std::size_t digit = 0; digit < 9; ++digit) {
        forget_loads();
        Slice* const cells = candidates_of(block, box) + 9 * digit;
        Nine held;
        const Slice placed = load_and_meet<1>(cells, closed, held);
        const Slice unplaced = in_register(~placed);
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < 9; ++cell) cells[cell] = held[cell] &= unplaced | closed[cell];
        Three& rows = block.row_triads[box][digit];
        find_triads(held, rows, block.column_triads[box][digit]);
        if constexpr (is_last) {
            found.live &= rows[0] | rows[1] | rows[2];
            found.parity ^= placed;
            found.complete &= placed;
        }
    }
}

template <bool is_last>
[[gnu::always_inline]] inline void visit(Block& block, int turn, Findings& found) {
    // By diagonals, so that each visit is followed by two that do not wait for its triads.
    static constexpr std::array<std::uint8_t, 10> order{0, 4, 8, 1, 5, 6, 2, 3, 7, 0};
    const std::size_t box = order[turn];
    const std::size_t next = order[turn + 1];
    Nine one_place;
    found.parity = Slice{};
    narrow_by_peers(block, box, one_place);
    keep_hidden_singles<is_last>(block, box, next, one_place, found);
    remove_placed_digits<is_last>(block, box, found);
    if constexpr (is_last) found.live &= found.parity;
}

inline SweptSlices sweep(void* memory, const SliceSet& live, int times) {
    // A state is better split than swept again after so many visits with no new single.
    constexpr int quiet_visits = 4;
    Block& block = block_at(memory);
    Findings found{.live = load_slice(&live), .complete = ~Slice{}, .changed = {}, .parity = {}};
#pragma GCC unroll 1
    for (int turn = 0; turn < 9 * (times - 1); ++turn) visit<false>(block, turn % 9, found);
#pragma GCC unroll 1
    for (int turn = 0; turn < 9; ++turn) {
        if (turn == 9 - quiet_visits) found.changed = Slice{};
        visit<true>(block, turn, found);
    }
    // Complete boxes agree, since of any two peers the later was narrowed by the triads of the earlier.
    Slice all_closed = ~Slice{};
#pragma GCC unroll 1
    for (std::size_t box = 0; box < 9; ++box) {
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < 9; ++cell) all_closed &= block.closed[box][cell];
    }
    const Slice unsolved = but_not(found.live, all_closed);
    return {.solved = set_of(found.live & found.complete),
            .live = set_of(unsolved),
            .stalled = set_of(but_not(unsolved, found.changed))};
}
