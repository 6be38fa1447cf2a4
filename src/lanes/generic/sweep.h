// Deduction in every lane at once. Part of algorithm.h.
//
// A chute is a band or a stack: three lines that share three boxes. A triad is the three cells where one of the lines
// meets one of the boxes. Within a chute a digit lies in three triads, which pair the lines with the boxes one to one.
// Keeping only what one of the six pairings uses gives both kinds of locked candidates.

/// Where a chute's cells are, from its first: its lines are `across` cells apart, and their cells `along`.
template <std::size_t across, std::size_t along>
struct ChuteShape {
    static constexpr std::size_t cell(std::size_t line, std::size_t box, std::size_t i) {
        return line * across + (3 * box + i) * along;
    }
};
using Band = ChuteShape<9, 1>;
using Stack = ChuteShape<1, 9>;

/// One value for each triad of a chute, by line and box.
using Triads = std::array<std::array<Lanes, 3>, 3>;

/// What the three bands, or the three stacks, have shown.
struct ChuteSummary {
    Lanes paired;    ///< The digits that have a pairing in every chute.
    Lanes hidden;    ///< The sum, over all lines, of the mask of digits that have one place left in the line.
    Lanes sum;       ///< Of all cells afterwards. At most 81 * all_digits, so it fits.
    Lanes smallest;  ///< Of all cells afterwards.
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

/// The digits that each triad holds and that are not placed elsewhere in its line. The pairings then take a placed
/// digit from the rest of its box, and the crossing chute takes it from the rest of its own triad.
template <class Chute>
[[gnu::always_inline]] inline Triads open_digits(const std::uint16_t* chute) {
    Triads open;
#pragma GCC unroll 3
    for (std::size_t line = 0; line < 3; ++line) {
        std::array<Lanes, 3> placed;
#pragma GCC unroll 3
        for (std::size_t box = 0; box < 3; ++box) {
            const Lanes x = load(chute, Chute::cell(line, box, 0));
            const Lanes y = load(chute, Chute::cell(line, box, 1));
            const Lanes z = load(chute, Chute::cell(line, box, 2));
            placed[box] = if_single(x) | if_single(y) | if_single(z);
            open[line][box] = x | y | z;
        }
        open[line][0] &= ~(placed[1] | placed[2]);
        open[line][1] &= ~(placed[0] | placed[2]);
        open[line][2] &= ~(placed[0] | placed[1]);
    }
    return open;
}

/// Leaves a triad's cells only the digits that fit, and a cell with a hidden single only that.
template <class Chute>
[[gnu::always_inline]] inline void narrow_triad(std::uint16_t* chute, std::size_t line, std::size_t box,
                                                const Triads& fits, ChuteSummary& summary) {
    const std::array<Lanes, 3> cells{load(chute, Chute::cell(line, box, 0)), load(chute, Chute::cell(line, box, 1)),
                                     load(chute, Chute::cell(line, box, 2))};
    const Lanes repeated = (cells[0] & cells[1]) | (cells[2] & (cells[0] | cells[1]));
    const Lanes several_places = fits[line][(box + 1) % 3] | fits[line][(box + 2) % 3] | repeated;
    const Lanes hidden = fits[line][box] & ~several_places;
    summary.hidden += hidden;
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
        const Lanes narrowed = cells[i] & fits[line][box] & ~if_overlap(cells[i], hidden, several_places);
        store(chute, Chute::cell(line, box, i), narrowed);
        summary.sum += narrowed;
        summary.smallest = least(summary.smallest, narrowed);
    }
}

template <class Chute>
[[gnu::always_inline]] inline ChuteSummary sweep_chutes(std::uint16_t* block) {
    ChuteSummary summary{.paired = all(all_digits), .hidden = {}, .sum = {}, .smallest = all(all_digits)};
#pragma GCC unroll 1
    for (std::size_t i = 0; i < 3; ++i) {
        std::uint16_t* const chute = block + Chute::cell(3 * i, 0, 0) * lane_count;
        const Triads fits = keep_paired(open_digits<Chute>(chute));
        summary.paired &= fits[0][0] | fits[0][1] | fits[0][2];
        // Has the compiler load the cells again. It would otherwise keep all 27, and spill them.
        std::atomic_signal_fence(std::memory_order_seq_cst);
#pragma GCC unroll 9
        for (std::size_t triad = 0; triad < 9; ++triad) narrow_triad<Chute>(chute, triad / 3, triad % 3, fits, summary);
    }
    return summary;
}

inline Swept sweep(std::uint16_t* block) {
    const ChuteSummary bands = sweep_chutes<Band>(block);
    const ChuteSummary stacks = sweep_chutes<Stack>(block);
    const LaneSet unchanged = lanes_equal(stacks.sum, load(block, sum_field));
    store(block, sum_field, stacks.sum);
    // The masks of a row that holds every digit add up to all_digits if no digit is there twice, and else to more.
    // Once the stacks find no more hidden singles than the bands did, another sweep seldom repays its cost.
    return {.dead = ~lanes_equal(bands.paired & stacks.paired, all(all_digits)) | lanes_equal(stacks.smallest, Lanes{}),
            .full = lanes_equal(minus_or_zero(stacks.sum, all(9 * all_digits)), Lanes{}),
            .stalled = unchanged | lanes_equal(stacks.hidden, bands.hidden)};
}

inline LaneSet complete_houses(const std::uint16_t* block) {
    Lanes everywhere = all(all_digits);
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
    return lanes_equal(everywhere, all(all_digits));
}
