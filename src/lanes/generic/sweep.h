// Deduction in every lane at once. Part of algorithm.h.
//
// A chute is a band or a stack: three lines that share three boxes. A triad is the three cells where one of the lines
// meets one of the boxes. Within a chute a digit lies in three triads, which pair the lines with the boxes one to one.
// Keeping only what one of the six pairings uses gives both kinds of locked candidates.

/// One value for each triad of a chute, by line and box.
using Triads = std::array<std::array<Lanes, 3>, 3>;

/// What the chutes swept so far have shown.
struct Tally {
    Lanes fitting;  ///< The digits that have a pairing in every chute.
    Lanes smallest;
    Lanes sum;
    Lanes placed;
};

/// The mask if it holds one digit, else 0.
inline Lanes if_single(Lanes mask) {
    // mask ^ below is all ones up to the lowest digit, so it exceeds `below` only if there is no higher one.
    const Lanes below = mask - 1;
    return minus_or_zero(mask ^ below, below);
}

/// Keeps in each triad the digits that some pairing of lines with boxes puts there.
inline Triads keep_paired(const Triads& open) {
    const Lanes p012 = open[0][0] & open[1][1] & open[2][2];
    const Lanes p021 = open[0][0] & open[1][2] & open[2][1];
    const Lanes p102 = open[0][1] & open[1][0] & open[2][2];
    const Lanes p120 = open[0][1] & open[1][2] & open[2][0];
    const Lanes p201 = open[0][2] & open[1][0] & open[2][1];
    const Lanes p210 = open[0][2] & open[1][1] & open[2][0];
    return {{{p012 | p021, p102 | p120, p201 | p210},
             {p102 | p201, p012 | p210, p021 | p120},
             {p120 | p210, p021 | p201, p012 | p102}}};
}

/// Sweeps the chute whose first cell is at `chute`. Its lines are kAcross cells apart, their cells kAlong.
/// A placed digit stays in the other cells of its own triad: the crossing chute takes it out of them.
template <std::size_t kAcross, std::size_t kAlong, bool kLast>
[[gnu::always_inline]] inline void sweep_chute(std::uint16_t* chute, Tally& tally) {
    Triads open;
    Triads repeated;
#pragma GCC unroll 3
    for (std::size_t line = 0; line < 3; ++line) {
        std::array<Lanes, 3> placed;
#pragma GCC unroll 3
        for (std::size_t box = 0; box < 3; ++box) {
            const std::size_t first = line * kAcross + 3 * box * kAlong;
            const Lanes x = load(chute, first);
            const Lanes y = load(chute, first + kAlong);
            const Lanes z = load(chute, first + 2 * kAlong);
            placed[box] = if_single(x) | if_single(y) | if_single(z);
            open[line][box] = x | y | z;
            repeated[line][box] = (x & y) | (z & (x | y));
        }
        // The pairings will carry this from the line to the boxes.
        open[line][0] &= ~(placed[1] | placed[2]);
        open[line][1] &= ~(placed[0] | placed[2]);
        open[line][2] &= ~(placed[0] | placed[1]);
        tally.placed += placed[0] | placed[1] | placed[2];
    }

    const Triads fits = keep_paired(open);
    tally.fitting &= fits[0][0] | fits[0][1] | fits[0][2];
    asm volatile("" ::: "memory");

#pragma GCC unroll 9
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes elsewhere = fits[line][(box + 1) % 3] | fits[line][(box + 2) % 3] | repeated[line][box];
#pragma GCC unroll 3
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t cell = line * kAcross + (3 * box + i) * kAlong;
            const Lanes before = load(chute, cell);
            // A cell with a digit that has no place elsewhere in the line loses those that have.
            const Lanes after = before & fits[line][box] & ~if_overlap(before, ~elsewhere, elsewhere);
            store(chute, cell, after);
            if constexpr (kLast) {
                tally.sum += after;
                tally.smallest = least(tally.smallest, after);
            }
        }
    }
}

inline Swept sweep(std::uint16_t* block) {
    Tally bands{all(kAllDigits), all(kAllDigits), Lanes{}, Lanes{}};
#pragma GCC unroll 1
    for (std::size_t band = 0; band < 3; ++band) sweep_chute<9, 1, false>(block + 27 * band * kLanes, bands);
    Tally stacks{bands.fitting, all(kAllDigits), Lanes{}, Lanes{}};
#pragma GCC unroll 1
    for (std::size_t stack = 0; stack < 3; ++stack) sweep_chute<1, 9, true>(block + 3 * stack * kLanes, stacks);

    const Lanes last = load(block, kProgressField);
    store(block, kProgressField, stacks.placed);
    // The masks of a line that holds every digit add up to kAllDigits if no digit is there twice, else to more.
    return {.dead = ~lanes_equal(stacks.fitting, all(kAllDigits)) | lanes_equal(stacks.smallest, Lanes{}),
            .full = lanes_equal(minus_or_zero(stacks.sum, all(9 * kAllDigits)), Lanes{}),
            .stalled = lanes_equal(stacks.placed, last)};
}

inline LaneSet complete_houses(const std::uint16_t* block) {
    Lanes everywhere = all(kAllDigits);
    std::array<Lanes, 9> columns{};
    for (std::size_t band = 0; band < 3; ++band) {
        std::array<Lanes, 3> boxes{};
#pragma GCC unroll 3
        for (std::size_t row = 3 * band; row < 3 * band + 3; ++row) {
            Lanes in_row{};
#pragma GCC unroll 3
            for (std::size_t box = 0; box < 3; ++box) {
                Lanes in_triad{};
#pragma GCC unroll 3
                for (std::size_t column = 3 * box; column < 3 * box + 3; ++column) {
                    const Lanes mask = load(block, 9 * row + column);
                    columns[column] |= mask;
                    in_triad |= mask;
                }
                boxes[box] |= in_triad;
                in_row |= in_triad;
            }
            everywhere &= in_row;
        }
        everywhere &= boxes[0] & boxes[1] & boxes[2];
    }
    for (const Lanes column : columns) everywhere &= column;
    return lanes_equal(everywhere, all(kAllDigits));
}
