// Moving grids and states into lanes and out of them. Part of algorithm.h.
//
// Each goes by way of transposed tiles, in which a lane is one bit of every byte of one vector. The transposition costs
// the same for one lane as for all.

/// The first cell of a grid's tile. The last overlaps the one before, so nothing beyond the grid is read or written.
constexpr std::size_t tile_start(std::size_t tile) {
    return tile + 1 < grid_tiles ? tile * slice_bytes : cell_count - slice_bytes;
}

consteval std::array<std::uint8_t, cell_count> find_tile_places() {
    constexpr std::size_t last_tile = (grid_tiles - 1) * slice_bytes;
    std::array<std::uint8_t, cell_count> places{};
    for (std::size_t i = 0; i < cell_count; ++i) {
        const std::size_t cell = i / 27 * 27 + i / 9 % 3 * 3 + i % 9 / 3 * 9 + i % 3;
        places[i] = static_cast<std::uint8_t>(cell < last_tile ? cell : last_tile + cell - tile_start(grid_tiles - 1));
    }
    return places;
}

/// For each cell, by box, its place among the bytes of a grid's tiles.
inline constexpr std::array<std::uint8_t, cell_count> tile_places = find_tile_places();

inline Slice lane_bit(std::size_t lane) { return each_byte(1U << lane % 8); }

/// A digit crosses in four bits: two base-3 figures, each from 1 to 3, or both 0 for an empty cell.
inline void load_digits(void* memory, std::span<const Transfer<const std::uint8_t>> grids, const SliceSet& lanes) {
    static constexpr ByteTable codes = repeated({0, 5, 6, 7, 9, 10, 11, 13, 14, 15});
    Block& block = block_at(memory);
    std::memset(block.tiles.data(), 0, 4 * grid_tiles * sizeof(Tile));
    for (const auto [lane, digits] : grids) {
#pragma GCC unroll 4
        for (std::size_t bit = 0; bit < 4; ++bit) {
            const Slice table = bytes_with(load_slice(&codes), each_byte(1U << bit)) & lane_bit(lane);
#pragma GCC unroll 6
            for (std::size_t i = 0; i < grid_tiles; ++i) {
                block.tiles[grid_tiles * bit + i][lane / 8] |= shuffle_bytes(table, load_slice(digits + tile_start(i)));
            }
        }
    }
    auto& planes = block.planes;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < 4 * grid_tiles; ++i) {
        transpose(block.tiles[i].data(), &planes[i / grid_tiles][i % grid_tiles * slice_bytes]);
    }
    const Slice filled = load_slice(&lanes);
#pragma GCC unroll 1
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        const std::size_t at = tile_places[cell];
        const Three not_low{planes[1][at], planes[0][at], planes[0][at] ^ planes[1][at]};
        const Three not_high{planes[3][at], planes[2][at], planes[2][at] ^ planes[3][at]};
        Slice* const first = candidates_of(block, cell / 9) + cell % 9;
#pragma GCC unroll 9
        for (std::size_t digit = 0; digit < 9; ++digit) {
            first[9 * digit] = but_not(first[9 * digit] | filled, not_low[digit % 3] | not_high[digit / 3]);
        }
    }
}

/// The low or the high byte of each of `slice_bytes` masks.
template <std::size_t high, std::size_t... byte>
inline Slice bytes_of_masks(const std::uint16_t* masks, std::index_sequence<byte...> /*bytes*/) {
    return as_slice(__builtin_shufflevector(as_bytes(load_slice(masks)), as_bytes(load_slice(masks + slice_bytes / 2)),
                                            (2 * byte + high)...));
}

inline void load_masks(void* memory, std::span<const Transfer<const std::uint16_t>> grids, const SliceSet& lanes) {
    Block& block = block_at(memory);
    std::memset(block.tiles.data(), 0, sizeof block.tiles);
    for (const auto [lane, masks] : grids) {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < grid_tiles; ++i) {
            const Slice low = bytes_of_masks<0>(masks + tile_start(i), std::make_index_sequence<slice_bytes>{});
            const Slice high = bytes_of_masks<1>(masks + tile_start(i), std::make_index_sequence<slice_bytes>{});
#pragma GCC unroll 9
            for (std::size_t digit = 0; digit < 9; ++digit) {
                block.tiles[grid_tiles * digit + i][lane / 8] |=
                    bytes_with(digit < 8 ? low : high, each_byte(1U << digit % 8)) & lane_bit(lane);
            }
        }
    }
    const Slice filled = load_slice(&lanes);
    auto& plane = block.planes[0];
#pragma GCC unroll 1
    for (std::size_t digit = 0; digit < 9; ++digit) {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < grid_tiles; ++i) {
            transpose(block.tiles[grid_tiles * digit + i].data(), &plane[i * slice_bytes]);
        }
#pragma GCC unroll 1
        for (std::size_t box = 0; box < 9; ++box) {
            Slice* const cells = candidates_of(block, box) + 9 * digit;
#pragma GCC unroll 9
            for (std::size_t i = 0; i < 9; ++i) cells[i] = but_not(cells[i], filled) | plane[tile_places[9 * box + i]];
        }
    }
}

inline void deny(void* memory, std::size_t lane, Denial denial) {
    const std::size_t row = denial.cell / 9;
    const std::size_t column = denial.cell % 9;
    Slice* const cells = candidates_of(block_at(memory), row / 3 * 3 + column / 3) + 9 * (denial.digit - 1);
    reinterpret_cast<std::uint8_t*>(cells + row % 3 * 3 + column % 3)[lane / 8] &= ~(1U << lane % 8);
}

inline void read_solutions(void* memory, std::span<const Transfer<std::uint8_t>> grids) {
    Block& block = block_at(memory);
    auto& planes = block.planes;
#pragma GCC unroll 1
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        const std::size_t at = tile_places[cell];
        const Slice* const first = candidates_of(block, cell / 9) + cell % 9;
        std::array<Slice, 10> is;
#pragma GCC unroll 9
        for (std::size_t digit = 1; digit <= 9; ++digit) is[digit] = first[9 * (digit - 1)];
        planes[0][at] = is[1] | is[3] | is[5] | is[7] | is[9];
        planes[1][at] = is[2] | is[3] | is[6] | is[7];
        planes[2][at] = is[4] | is[5] | is[6] | is[7];
        planes[3][at] = is[8] | is[9];
    }
#pragma GCC unroll 1
    for (std::size_t i = 0; i < 4 * grid_tiles; ++i) {
        transpose(&planes[i / grid_tiles][i % grid_tiles * slice_bytes], block.tiles[i].data());
    }
    for (const auto [lane, digits] : grids) {
        // The last tile goes first, since it holds rubbish where it overlaps.
#pragma GCC unroll 6
        for (int i = grid_tiles - 1; i >= 0; --i) {
            Bytes value{};
#pragma GCC unroll 4
            for (int bit = 3; bit >= 0; --bit) {
                // A byte of all ones is -1.
                value =
                    value + value - as_bytes(bytes_with(block.tiles[grid_tiles * bit + i][lane / 8], lane_bit(lane)));
            }
            store_slice(digits + tile_start(i), as_slice(value));
        }
    }
}

/// The bits that a saved state has from one tile.
using TileBits = std::conditional_t<slice_bytes == 16, std::uint16_t, std::uint32_t>;

inline void save(void* memory, std::span<const Transfer<SavedState>> states) {
    Block& block = block_at(memory);
#pragma GCC unroll 1
    for (std::size_t i = 0; i < state_tiles; ++i) transpose(&block.state[slice_bytes * i], block.tiles[i].data());
    for (const auto [lane, saved] : states) {
        const Slice shift = Slice{} + (7 - lane % 8);
#pragma GCC unroll 12
        for (std::size_t i = 0; i < state_tiles; ++i) {
            const auto bits = static_cast<TileBits>(top_bits(block.tiles[i][lane / 8] << shift));
            std::memcpy(&saved->bits[i * sizeof bits], &bits, sizeof bits);
        }
    }
}

/// All ones in byte n if `bits` has bit n.
template <std::size_t... word>
inline Slice spread(std::uint32_t bits, std::index_sequence<word...> /*words*/) {
    using Words = std::uint32_t __attribute__((vector_size(slice_bytes)));
    const Slice eights =
        shuffle_bytes(reinterpret_cast<Slice>(Words{} + bits), Slice{(word * 0x0101'0101'0101'0101)...});
    return bytes_with(eights, Slice{} + 0x8040'2010'0804'0201);
}

inline void restore(void* memory, std::span<const Transfer<const SavedState>> states, const SliceSet& lanes) {
    Block& block = block_at(memory);
    std::memset(block.tiles.data(), 0, state_tiles * sizeof(Tile));
    for (const auto [lane, saved] : states) {
#pragma GCC unroll 12
        for (std::size_t i = 0; i < state_tiles; ++i) {
            TileBits bits = 0;
            std::memcpy(&bits, &saved->bits[i * sizeof bits], sizeof bits);
            block.tiles[i][lane / 8] |= spread(bits, std::make_index_sequence<slice_bytes / 8>{}) & lane_bit(lane);
        }
    }
    const Slice filled = load_slice(&lanes);
#pragma GCC unroll 1
    for (std::size_t i = 0; i < state_tiles; ++i) {
        Tile slices;
        transpose(block.tiles[i].data(), slices.data());
        Slice* const to = &block.state[slice_bytes * i];
#pragma GCC unroll 16
        for (std::size_t j = 0; j < slice_bytes; ++j) to[j] = but_not(to[j], filled) | slices[j];
    }
}
