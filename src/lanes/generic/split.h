// Choosing where to guess, in every lane at once. Part of algorithm.h.
//
// A good guess sets off many singles whichever way it goes. So a cell scores for having few candidates, for digits
// that other nearly solved cells of its houses also have, and for lying in houses that are far from solved.
// The weights were tuned for the fewest sweeps on hard puzzles.

/// The digits seen in at least one, two and three of some masks.
struct Occurrences {
    Lanes once;
    Lanes twice;
    Lanes thrice;
};

inline void note_occurrences(Occurrences& seen, Lanes mask) {
    seen.thrice |= seen.twice & mask;
    seen.twice |= seen.once & mask;
    seen.once |= mask;
}

/// What a house offers to a guess in one of its cells.
struct HouseSummary {
    Lanes in_pairs;    ///< Digits in two or more cells that have two candidates.
    Lanes in_triples;  ///< Digits in three or more cells that have at most three.
    Lanes crowd;       ///< Candidates beyond two a cell: at most 63.
};

inline HouseSummary operator+(const HouseSummary& a, const HouseSummary& b) {
    return {.in_pairs = a.in_pairs | b.in_pairs, .in_triples = a.in_triples | b.in_triples, .crowd = a.crowd + b.crowd};
}

/// A cell as its houses see it.
struct Contribution {
    Lanes if_pair;
    Lanes if_triple;
    Lanes excess;
};

/// Summarizes the house whose cells are three runs of three: `step` apart in a run, and the runs `jump` apart.
template <std::size_t step, std::size_t jump>
inline HouseSummary summarize_house(const Contribution* first) {
    Occurrences pairs{};
    Occurrences triples{};
    Lanes crowd{};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < 9; ++i) {
        const Contribution& cell = first[i / 3 * jump + i % 3 * step];
        note_occurrences(pairs, cell.if_pair);
        note_occurrences(triples, cell.if_triple);
        crowd += cell.excess;
    }
    return {.in_pairs = pairs.twice, .in_triples = triples.thrice, .crowd = crowd};
}

/// 2 if all of a cell's candidates are among `digits`, 1 if some are, else 0.
inline Lanes share(Lanes cell, Lanes digits) {
    const Lanes common = cell & digits;
    return 1 + reinterpret_cast<Lanes>(common == 0) - reinterpret_cast<Lanes>(common == cell);
}

/// For each lane, the open cell with the best score, or cell 0 if none is open.
inline Lanes choose_cell(const std::uint16_t* block) {
    // A key is the score in bits 15-7 and the cell in bits 6-0. Each candidate beyond two costs 32 points.
    // For a solved cell that penalty wraps round to more than any score.
    constexpr int cell_bits = 7;
    constexpr std::uint16_t base_score = 7 * 32 + 1;
    std::array<Lanes, cell_count> penalty;
    std::array<Contribution, cell_count> cells;
#pragma GCC unroll 3
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        const Lanes mask = load(block, cell);
        const Lanes size = count_digits(mask);
        const Lanes excess = minus_or_zero(size, all(2));
        cells[cell] = {.if_pair = excess == 0 ? mask : Lanes{},
                       .if_triple = (excess >> 1) == 0 ? mask : Lanes{},
                       .excess = excess};
        penalty[cell] = (size - 2) << (5 + cell_bits);
    }
    std::array<HouseSummary, 9> columns;
    std::array<HouseSummary, 9> boxes;
    for (std::size_t i = 0; i < 9; ++i) {
        columns[i] = summarize_house<9, 27>(&cells[i]);
        boxes[i] = summarize_house<1, 9>(&cells[i / 3 * 27 + i % 3 * 3]);
    }
    Lanes best{};
    Lanes base = all(base_score << cell_bits);
    for (std::size_t row = 0; row < 9; ++row) {
        const HouseSummary in_row = summarize_house<1, 3>(&cells[9 * row]);
#pragma GCC unroll 9
        for (std::size_t column = 0; column < 9; ++column) {
            const HouseSummary around = in_row + boxes[row / 3 * 3 + column / 3] + columns[column];
            const Lanes mask = load(block, 9 * row + column);
            const Lanes score = around.crowd + 8 * share(mask, around.in_pairs) + 4 * share(mask, around.in_triples);
            best = greatest(best, minus_or_zero(base + (score << cell_bits), penalty[9 * row + column]));
            base += 1;
        }
    }
    return best & ((1 << cell_bits) - 1);
}

inline void split(std::uint16_t* block, std::uint16_t* rest) {
    const Lanes chosen = choose_cell(block);
    for (std::size_t field = 0; field < field_count; ++field) store(rest, field, load(block, field));
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const std::size_t at = chosen[lane] * lane_count + lane;
        rest[at] &= static_cast<std::uint16_t>(rest[at] - 1);
        block[at] ^= rest[at];
    }
}
