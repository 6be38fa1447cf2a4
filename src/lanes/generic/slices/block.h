// The layout of a block. Part of algorithm.h.
//
// A triad is the three cells of a box in one row or column. The cells of a box, like the boxes, count row by row.

/// A cut takes a digit from some cells of a box. It is three runs of nine slices, and names at most one box and one
/// digit in each lane.
inline constexpr std::size_t cut_box = 0;
inline constexpr std::size_t cut_digit = 9;
inline constexpr std::size_t cut_cells = 18;
using Cut = std::array<Slice, 27>;

/// For each box, the two others of its band and the two of its stack.
inline constexpr std::uint8_t peers[9][4] = {{1, 2, 3, 6}, {0, 2, 4, 7}, {0, 1, 5, 8}, {4, 5, 0, 6}, {3, 5, 1, 7},
                                             {3, 4, 2, 8}, {7, 8, 0, 3}, {6, 8, 1, 4}, {6, 7, 2, 5}};

/// How many vectors hold a byte for each cell of a grid.
inline constexpr std::size_t grid_tiles = (cell_count + slice_bytes - 1) / slice_bytes;
inline constexpr std::size_t state_tiles = state_slices / slice_bytes;

struct Block {
    /// The candidates by box, digit and cell, and then the cut that makes the second part of a split.
    std::array<Slice, state_slices> state;
    /// The cut that makes the first part, which stays in its lane.
    Cut guess;
    /// By box and digit: the triads in which it may lie.
    std::array<std::array<Three, 9>, 9> row_triads;
    std::array<std::array<Three, 9>, 9> column_triads;
    /// By box and cell: had one candidate at the last visit.
    std::array<Nine, 9> closed;

    // Room for transfers.
    std::array<Tile, 9 * grid_tiles> tiles;
    std::array<std::array<Slice, grid_tiles * slice_bytes>, 4> planes;
};

static_assert(9 * grid_tiles >= state_tiles && alignof(Block) <= slice_block_alignment);

inline Block& block_at(void* memory) { return *static_cast<Block*>(memory); }
/// The 81 slices of a box, by digit and cell.
inline Slice* candidates_of(Block& block, std::size_t box) { return &block.state[81 * box]; }
inline Slice* rest_of(Block& block) { return &block.state[729]; }

/// In place, since g++ would copy a `Three` in halves of vectors, which later loads have to wait for.
inline void find_triads(const Nine& cells, Three& rows, Three& columns) {
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
        rows[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
        columns[i] = cells[i] | cells[i + 3] | cells[i + 6];
    }
}
