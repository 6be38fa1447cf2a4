// Choosing where to guess, in every lane at once. Part of algorithm.h.
//
// The score is that of slices/choose.h, but every open cell gets it, less 4 for each candidate beyond two.

/// For each lane, the open cell with the best score, or cell 0 if none is open.
inline Lanes choose_cell(const std::uint16_t* block) {
    // A key is the score in bits 15-7 and the cell in bits 6-0. The base keeps the score of an open cell above 0.
    constexpr int cell_bits = 7;
    constexpr std::uint16_t base_score = 64;
    std::array<Lanes, cell_count> sizes;
    // The open cells of each triad: by row and stack, and by band and column.
    std::array<std::array<Lanes, 3>, 9> across;
    std::array<std::array<Lanes, 9>, 3> down;
#pragma GCC unroll 1
    for (std::size_t row = 0; row < 9; ++row) {
#pragma GCC unroll 9
        for (std::size_t column = 0; column < 9; ++column) {
            const Lanes size = sizes[9 * row + column] = count_digits(load(block, 9 * row + column));
            const Lanes is_open = least(size >> 1, all(1));
            across[row][column / 3] = column % 3 == 0 ? is_open : across[row][column / 3] + is_open;
            down[row / 3][column] = row % 3 == 0 ? is_open : down[row / 3][column] + is_open;
        }
    }
    Lanes best{};
    Lanes cell{};
#pragma GCC unroll 1
    for (std::size_t band = 0; band < 3; ++band) {
        std::array<Lanes, 9> by_column;
#pragma GCC unroll 9
        for (std::size_t column = 0; column < 9; ++column) {
            const Lanes* const box = &down[band][column / 3 * 3];
            const Lanes in_column = down[0][column] + down[1][column] + down[2][column];
            by_column[column] = base_score + 2 * (box[0] + box[1] + box[2]) + in_column - 4 * down[band][column];
        }
#pragma GCC unroll 1
        for (std::size_t row = 3 * band; row < 3 * band + 3; ++row) {
            const Lanes in_row = across[row][0] + across[row][1] + across[row][2];
#pragma GCC unroll 9
            for (std::size_t column = 0; column < 9; ++column) {
                const Lanes size = sizes[9 * row + column];
                const Lanes score = by_column[column] + in_row - 4 * (across[row][column / 3] + size);
                best = greatest(best, if_overlap(size, all(0xE), score << cell_bits | cell));
                cell += 1;
            }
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
