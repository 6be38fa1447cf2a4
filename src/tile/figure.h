// A tiling as it is shown: a letter and a colour for each piece, on a canvas with the layers side by side.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "quadrille/tile.h"

namespace quadrille::tile {

/// As 0xRRGGBB. All are light enough for black letters.
inline constexpr auto piece_colours =
    std::to_array<std::uint32_t>({0xF28E82, 0x8EC5F0, 0xF7D066, 0x9AD58F, 0xC7A6E6, 0xF5B074, 0x7FD6CF, 0xF2A7CF,
                                  0xCFDD6E, 0xA7AEF2, 0xD3B393, 0xC3CCD4});

class Figure {
public:
    struct Piece {
        char letter;
        std::uint32_t colour;
    };
    /// In place of a piece's number.
    static constexpr int hole = -1, bare = -2;

    /// Pieces that touch differ in letter and, as far as there are colours enough, in colour.
    Figure(const Tiler& tiler, std::span<const CoverIndex> tiling);

    [[nodiscard]] TileCell extent() const { return extent_; }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    /// A place in `pieces()`. Any cell may be asked about.
    [[nodiscard]] int at(TileCell cell) const;

    /// `in_colour` is for a terminal, and makes each cell two characters wide.
    [[nodiscard]] std::string text(bool in_colour) const;

private:
    void add(const TilePlacement& placement, std::string_view letters, std::size_t letter, std::size_t colour);

    TileCell extent_;
    std::vector<int> cells_;
    std::vector<Piece> pieces_;
};

}  // namespace quadrille::tile
