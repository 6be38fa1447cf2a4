// Sets of cells, and the ways to turn them.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "quadrille/tile.h"

namespace quadrille::tile {

using Shape = std::vector<TileCell>;

inline constexpr int longest_side = 1000;
/// Of the box around a board.
inline constexpr int largest_volume = 100'000;
inline constexpr std::size_t most_pieces = 1000;

/// One of the 48 symmetries of a cube.
struct Motion {
    /// For the layer, row and column of an image: the axis that it comes from, and whether that is reversed.
    std::array<int, 3> axes;
    std::array<int, 3> signs;
    bool is_reflection;

    [[nodiscard]] TileCell operator()(TileCell cell) const {
        const std::array from{cell.layer, cell.row, cell.column};
        return {signs[0] * from[axes[0]], signs[1] * from[axes[1]], signs[2] * from[axes[2]]};
    }
};

/// The identity comes first.
[[nodiscard]] std::span<const Motion> all_motions();

inline constexpr std::array<TileCell, 6> steps_to_neighbours{
    {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, -1}, {0, -1, 0}, {-1, 0, 0}}};

[[nodiscard]] constexpr TileCell shifted(TileCell cell, TileCell by, int sign = 1) {
    return {cell.layer + sign * by.layer, cell.row + sign * by.row, cell.column + sign * by.column};
}

// For the box that reaches from the origin to just before `extent`.

[[nodiscard]] constexpr int volume_of(TileCell extent) { return extent.layer * extent.row * extent.column; }
[[nodiscard]] constexpr bool is_within(TileCell extent, TileCell cell) {
    return std::min({cell.layer, cell.row, cell.column}) >= 0 && cell.layer < extent.layer && cell.row < extent.row &&
           cell.column < extent.column;
}
/// Counts the cells in ascending order.
[[nodiscard]] constexpr int place_within(TileCell extent, TileCell cell) {
    return (cell.layer * extent.row + cell.row) * extent.column + cell.column;
}

/// The least layer, row and column; and one more than the greatest.
[[nodiscard]] TileCell near_corner(std::span<const TileCell> cells);
[[nodiscard]] TileCell far_corner(std::span<const TileCell> cells);

/// Sorted, and with its near corner at the origin.
[[nodiscard]] Shape normalised(Shape shape);
/// The different normalised shapes that it can be turned into, ascending.
[[nodiscard]] std::vector<Shape> orientations(const Shape& shape, Turning turning);

/// The letters and digits that stand for pieces.
inline constexpr std::string_view piece_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// Gives a name to each piece that has none, or has that of an earlier piece.
void name_pieces(std::span<TilePiece> pieces);

}  // namespace quadrille::tile
