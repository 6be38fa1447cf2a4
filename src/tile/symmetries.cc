#include "tile/symmetries.h"

#include <algorithm>

namespace quadrille::tile {
namespace {

/// Empty unless the motion maps the board, and its optional cells, to themselves.
std::vector<CoverIndex> cell_images(const Placements& placements, const Motion& motion) {
    Shape moved = placements.cells;
    for (TileCell& cell : moved) cell = motion(cell);
    const TileCell shift = shifted(near_corner(placements.cells), near_corner(moved), -1);
    std::vector<CoverIndex> images;
    for (const TileCell cell : moved) {
        const std::optional<CoverIndex> image = placements.item_at(shifted(cell, shift));
        if (!image || placements.is_optional(*image) != placements.is_optional(static_cast<CoverIndex>(images.size())))
            return {};
        images.push_back(*image);
    }
    return images;
}

/// Maps a piece to the first that is not yet taken and has the images of its placements. False if there is none.
bool map_piece(const Placements& placements, std::size_t piece, std::vector<bool>& is_taken, Symmetry& symmetry) {
    const std::vector<CoverIndex>& firsts = placements.first_options;
    std::vector<std::pair<std::vector<CoverIndex>, CoverIndex>> images;
    for (CoverIndex option = firsts[piece]; option < firsts[piece + 1]; ++option) {
        std::vector<CoverIndex>& cells = images.emplace_back(std::vector<CoverIndex>(), option).first;
        for (const CoverUse use : placements.cells_of(option)) cells.push_back(symmetry.items[use.item]);
        std::ranges::sort(cells);
    }
    std::ranges::sort(images);
    for (std::size_t other = 0; other < is_taken.size(); ++other) {
        const TilePiece& own = placements.pieces[piece];
        const TilePiece& twin = placements.pieces[other];
        bool matches = !is_taken[other] && own.copies == twin.copies && own.cells.size() == twin.cells.size() &&
                       firsts[other + 1] - firsts[other] == images.size();
        for (CoverIndex index = 0; matches && index < images.size(); ++index) {
            matches = std::ranges::equal(images[index].first, placements.cells_of(firsts[other] + index), {}, {},
                                         &CoverUse::item);
            symmetry.options[images[index].second] = firsts[other] + index;
        }
        if (!matches) continue;
        if (const auto item = placements.piece_items[piece])
            symmetry.items[*item] = placements.piece_items[other].value_or(*item);
        is_taken[other] = true;
        return true;
    }
    return false;
}

}  // namespace

std::vector<Symmetry> find_symmetries(const Placements& placements) {
    std::vector<Symmetry> symmetries;
    std::vector<std::vector<CoverIndex>> seen;
    for (const Motion& motion : all_motions()) {
        Symmetry symmetry{cell_images(placements, motion), {}};
        if (symmetry.items.empty() || std::ranges::count(seen, symmetry.items) > 0) continue;
        seen.push_back(symmetry.items);
        symmetry.items.resize(placements.problem.items().size());
        symmetry.options.resize(placements.problem.option_count());
        std::vector<bool> is_taken(placements.pieces.size());
        std::size_t piece = 0;
        while (piece < is_taken.size() && map_piece(placements, piece, is_taken, symmetry)) ++piece;
        if (piece == is_taken.size()) symmetries.push_back(std::move(symmetry));
    }
    return symmetries;
}

}  // namespace quadrille::tile
