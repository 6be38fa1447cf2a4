// Choosing where to guess, in every lane at once. Part of algorithm.h.

/// For each lane, the open cell with the fewest candidates; ties go to the most crowded houses.
inline Lanes choose_cell(const std::uint16_t* block) {
    std::array<Lanes, kCells> size;
    std::array<Lanes, 9> row{};
    std::array<Lanes, 9> column{};
    std::array<Lanes, 9> box{};
    for (std::size_t cell = 0; cell < kCells; ++cell) {
        size[cell] = count_digits(load(block, cell));
        row[cell / 9] += size[cell];
        column[cell % 9] += size[cell];
        box[box_of(cell)] += size[cell];
    }
    Lanes best = ~Lanes{};
    for (std::size_t cell = 0; cell < kCells; ++cell) {
        const Lanes crowd = row[cell / 9] + column[cell % 9] + box[box_of(cell)];  // at most 243
        // Bits 15-13: size - 2. Bits 12-7: 63 - crowd / 4. Bits 6-0: the cell.
        const Lanes key = (size[cell] - 2) << 13 | (~crowd & 0xFC) << 5 | static_cast<std::uint16_t>(cell);
        best = least(best, size[cell] == 1 ? best : key);
    }
    return least(best & 127, all(kCells - 1));
}

inline void split(std::uint16_t* block, std::uint16_t* rest) {
    const Lanes chosen = choose_cell(block);
    store(block, kProgressField, Lanes{});
    for (std::size_t field = 0; field < kFields; ++field) store(rest, field, load(block, field));
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        const std::size_t at = chosen[lane] * kLanes + lane;
        rest[at] &= static_cast<std::uint16_t>(rest[at] - 1);
        block[at] ^= rest[at];
    }
}
