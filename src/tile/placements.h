// Every way to put a piece on a board, as an exact-cover problem.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tile/shapes.h"

namespace quadrille::tile {

inline constexpr std::size_t most_placements = 2'000'000;
/// Over all placements.
inline constexpr std::size_t most_placed_cells = 20'000'000;

/// The first items are the cells, in order. Then comes one for each piece whose copies need counting.
class Placements {
public:
    /// Throws Error as `Tiler` does.
    Placements(TileBoard its_board, std::vector<TilePiece> its_pieces);

    /// The item of a cell, if it is on the board.
    [[nodiscard]] std::optional<CoverIndex> item_at(TileCell cell) const;
    [[nodiscard]] std::size_t piece_of(CoverIndex option) const;
    /// The uses of cells alone, ascending.
    [[nodiscard]] std::span<const CoverUse> cells_of(CoverIndex option) const;
    [[nodiscard]] bool is_optional(CoverIndex cell) const { return problem.items()[cell].secondary; }

    TileBoard board;
    std::vector<TilePiece> pieces;
    /// With the optional ones, ascending.
    Shape cells;
    TileCell extent;
    CoverProblem problem;
    /// For each piece, and one more for the end. A piece's options ascend by their cells.
    std::vector<CoverIndex> first_options;
    std::vector<std::optional<CoverIndex>> piece_items;

private:
    void add_cells();
    void add_piece(const TilePiece& piece);

    /// For each place of the box around the board, its item or -1.
    std::vector<int> items_;
    std::size_t placed_cells_ = 0;
};

/// Why there is plainly no tiling; else empty.
[[nodiscard]] std::string find_obstacle(const Placements& placements);

}  // namespace quadrille::tile
