#include "tile/figure.h"

#include <fmt/core.h>

#include <algorithm>

#include "tile/shapes.h"

namespace quadrille::tile {

Figure::Figure(const Tiler& tiler, std::span<const CoverIndex> tiling) {
    Shape all = tiler.board().cells;
    std::ranges::copy(tiler.board().optional, back_inserter(all));
    extent_ = far_corner(all);
    cells_.assign(volume_of(extent_), hole);
    for (const TileCell cell : all) cells_[place_within(extent_, cell)] = bare;

    std::vector<TilePlacement> placements;
    for (const CoverIndex option : tiling) placements.push_back(tiler.placement(option));
    const auto is_one_letter = [](const TilePiece& piece) { return piece.name.size() == 1 && piece.copies.upper == 1; };
    const bool keeps_names = std::ranges::all_of(tiler.pieces(), is_one_letter);
    std::ranges::sort(placements, {}, &TilePlacement::cells);
    // A step that is prime to the number of colours uses them all, and puts unlike ones side by side.
    constexpr std::size_t colour_step = 5;
    const std::string_view only_letters = piece_letters.substr(0, piece_letters.find('0'));
    for (const TilePlacement& placement : placements) {
        if (keeps_names) {
            add(placement, piece_letters, piece_letters.find(tiler.pieces()[placement.piece].name), placement.piece);
        } else {
            add(placement, only_letters, pieces_.size(), pieces_.size() * colour_step);
        }
    }
}

/// Takes the first letter and colour from those given that no neighbour has.
void Figure::add(const TilePlacement& placement, std::string_view letters, std::size_t letter, std::size_t colour) {
    std::vector<Piece> neighbours;
    for (const TileCell cell : placement.cells) {
        for (const TileCell step : steps_to_neighbours) {
            if (const int other = at(shifted(cell, step)); other >= 0) neighbours.push_back(pieces_[other]);
        }
    }
    const auto first_free = [&](const auto& choices, std::size_t start, auto member) {
        for (std::size_t step = 0; step < choices.size(); ++step) {
            const auto choice = choices[(start + step) % choices.size()];
            if (std::ranges::count(neighbours, choice, member) == 0) return choice;
        }
        return choices[start % choices.size()];
    };
    for (const TileCell cell : placement.cells) cells_[place_within(extent_, cell)] = static_cast<int>(pieces_.size());
    pieces_.push_back({first_free(letters, letter, &Piece::letter), first_free(piece_colours, colour, &Piece::colour)});
}

int Figure::at(TileCell cell) const { return is_within(extent_, cell) ? cells_[place_within(extent_, cell)] : hole; }

std::string Figure::text(bool in_colour) const {
    std::string text;
    for (int row = 0; row < extent_.row; ++row, text += '\n') {
        for (int layer = 0; layer < extent_.layer; ++layer) {
            text += layer > 0 ? " | " : "";
            for (int column = 0; column < extent_.column; ++column) {
                const int piece = at({layer, row, column});
                if (piece < 0) {
                    text.append(1, piece == hole ? '.' : '?').append(in_colour ? " " : "");
                } else if (const auto [letter, colour] = pieces_[piece]; in_colour) {
                    // The nearest of the 6x6x6 colours, which nearly every terminal has.
                    const auto level = [rgb = colour](int shift) { return ((rgb >> shift & 0xff) - 35) / 40; };
                    text += fmt::format("\x1b[38;5;16;48;5;{}m{} \x1b[0m",
                                        16 + 36 * level(16) + 6 * level(8) + level(0), letter);
                } else {
                    text += letter;
                }
            }
        }
    }
    return text;
}

}  // namespace quadrille::tile
