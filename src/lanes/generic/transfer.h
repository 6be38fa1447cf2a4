// Moving puzzles into lanes, states between lanes, and solutions out. Part of algorithm.h.

/// Eight words from each of lane_count puzzles, or eight fields of a block.
using Tile = std::array<Lanes, 8>;

inline constexpr std::size_t tile_bytes = 16;

/// Interleaves four words of `a` and of `b`, from word first_word on, within each group of eight.
template <std::size_t first_word, std::size_t... word>
inline Lanes zip(Lanes a, Lanes b, std::index_sequence<word...> /*words*/) {
    return __builtin_shufflevector(a, b, (word / 8 * 8 + first_word + word % 8 / 2 + word % 2 * lane_count)...);
}

/// Reads tile_bytes at `offset` of each puzzle, so that word i of puzzle p is in lane p of vector i.
template <class Cell>
[[gnu::always_inline]] inline Tile read_tile(const Cell* const* grids, std::size_t offset) {
    Tile tile;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < 8; ++row) tile[row] = load_groups(grids + row, offset);
        // Three perfect shuffles transpose an 8x8 matrix.
#pragma GCC unroll 3
    for (int step = 0; step < 3; ++step) {
        const Tile before = tile;
#pragma GCC unroll 4
        for (std::size_t row = 0; row < 4; ++row) {
            tile[2 * row] = zip<0>(before[row], before[row + 4], std::make_index_sequence<lane_count>{});
            tile[2 * row + 1] = zip<4>(before[row], before[row + 4], std::make_index_sequence<lane_count>{});
        }
    }
    return tile;
}

/// A number past 9 gives no candidates.
inline Lanes candidates_of(Lanes digits) {
    static constexpr std::array<std::uint8_t, 16> low_byte{0xFF, 1, 2, 4, 8, 16, 32, 64, 128};
    static constexpr std::array<std::uint8_t, 16> high_byte{1, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    const Lanes index = least(digits, all(10));
    return look_up(low_byte, index) | look_up(high_byte, index) << 8;
}

inline void start_roots(std::uint16_t* block) {
    store(block, sum_field, Lanes{});
    for (std::size_t word = 0; word < rank_words; ++word) {
        store(block, rank_field + word, all(static_cast<std::uint16_t>(root_rank >> 16 * word)));
    }
}

inline void load_digits(const std::uint8_t* const* grids, std::uint16_t* block) {
    static_assert(std::endian::native == std::endian::little, "a word's low byte must be the earlier cell");
    for (std::size_t first = 0; first + tile_bytes < cell_count; first += tile_bytes) {
        const Tile pairs = read_tile(grids, first);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) {
            store(block, first + 2 * i, candidates_of(pairs[i] & 0xFF));
            store(block, first + 2 * i + 1, candidates_of(pairs[i] >> 8));
        }
    }
    store(block, cell_count - 1, candidates_of(read_tile(grids, cell_count - tile_bytes)[7] >> 8));
    start_roots(block);
}

inline void load_masks(const std::uint16_t* const* grids, std::uint16_t* block) {
    for (std::size_t first = 0; first + 8 < cell_count; first += 8) {
        const Tile masks = read_tile(grids, first);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) store(block, first + i, masks[i] & all_digits);
    }
    store(block, cell_count - 1, read_tile(grids, cell_count - 8)[7] & all_digits);
    start_roots(block);
}

inline void read_solution(const std::uint16_t* block, std::size_t lane, std::uint8_t* digits) {
#pragma GCC unroll 81
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        digits[cell] = static_cast<std::uint8_t>(__builtin_ctz(block[cell * lane_count + lane]) + 1);
    }
}

inline Moved move_lanes(const std::uint16_t* from, LaneSet lanes, std::uint16_t* to, LaneSet holes) {
    Lanes source{};
    Lanes filled{};
    LaneSet lanes_left = lanes;
    LaneSet holes_left = holes;
    for (; lanes_left != 0 && holes_left != 0; lanes_left &= lanes_left - 1, holes_left &= holes_left - 1) {
        const int hole = std::countr_zero(holes_left);
        source[hole] = static_cast<std::uint16_t>(std::countr_zero(lanes_left));
        filled[hole] = 0xFFFF;
    }
    const Router route(source, filled);
#pragma GCC unroll 8
    for (std::size_t field = 0; field < field_count; ++field)
        store(to, field, route(from + field * lane_count, load(to, field)));
    return {.from = lanes ^ lanes_left, .to = holes ^ holes_left};
}
