#include "tile/placements.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::tile {
namespace {

/// Sorts the cells. Throws Error unless they differ, and lie in a box within the limits.
void check_shape(Shape& cells, std::string_view what) {
    if (cells.empty()) throw Error(fmt::format("{} has no cells", what));
    const auto is_outside = [](TileCell cell) { return !is_within({longest_side, longest_side, longest_side}, cell); };
    if (std::ranges::any_of(cells, is_outside))
        throw Error(fmt::format("the layers, rows and columns of {} must be from 0 to {}", what, longest_side - 1));
    std::ranges::sort(cells);
    if (std::ranges::adjacent_find(cells) != cells.end()) throw Error(fmt::format("{} has a cell twice", what));
}

}  // namespace

Placements::Placements(TileBoard its_board, std::vector<TilePiece> its_pieces)
    : board(std::move(its_board)), pieces(std::move(its_pieces)), cells(board.cells) {
    if (pieces.empty() || pieces.size() > most_pieces)
        throw Error(fmt::format("there must be 1 to {} pieces", base::with_commas(most_pieces)));
    name_pieces(pieces);
    add_cells();
    for (TilePiece& piece : pieces) {
        const std::string what = "the piece " + base::quoted(piece.name);
        check_shape(piece.cells, what);
        if (piece.name.find_first_not_of(piece_letters) != std::string::npos)
            throw Error(what + " must be named in letters and digits");
        if (piece.copies.lower > piece.copies.upper || piece.copies.upper == 0)
            throw Error(what + " has no possible number of copies");
        first_options.push_back(problem.option_count());
        add_piece(piece);
    }
    first_options.push_back(problem.option_count());
}

void Placements::add_cells() {
    std::ranges::copy(board.optional, back_inserter(cells));
    check_shape(cells, "the board");
    std::ranges::sort(board.cells);
    std::ranges::sort(board.optional);
    extent = far_corner(cells);
    if (volume_of(extent) > largest_volume)
        throw Error(fmt::format("the box around the board is larger than the limit of {} cells",
                                base::with_commas(largest_volume)));
    items_.assign(volume_of(extent), -1);
    for (const TileCell cell : cells) {
        const std::string name = fmt::format("r{}c{}", cell.row + 1, cell.column + 1) +
                                 (extent.layer > 1 ? fmt::format("l{}", cell.layer + 1) : "");
        const CoverIndex item = std::ranges::binary_search(board.optional, cell) ? problem.add_secondary_item(name)
                                                                                 : problem.add_item(name);
        items_[place_within(extent, cell)] = static_cast<int>(item);
    }
}

void Placements::add_piece(const TilePiece& piece) {
    std::vector<std::vector<CoverIndex>> found;
    std::vector<CoverIndex> covered;
    for (const Shape& form : orientations(piece.cells, piece.turning)) {
        const TileCell size = far_corner(form);
        for (const TileCell anchor : cells) {
            const TileCell corner = shifted(anchor, form.front(), -1);
            const TileCell end = shifted(corner, size);
            if (end.layer > extent.layer || end.row > extent.row || end.column > extent.column) continue;
            covered.clear();
            for (const TileCell cell : form) {
                const std::optional<CoverIndex> item = item_at(shifted(cell, corner));
                if (!item) break;
                covered.push_back(*item);
            }
            placed_cells_ += covered.size();
            if (covered.size() == form.size()) found.push_back(covered);
            if (problem.option_count() + found.size() > most_placements || placed_cells_ > most_placed_cells)
                throw Error(fmt::format("the pieces have more than the limit of {} placements, or of {} cells in them",
                                        base::with_commas(most_placements), base::with_commas(most_placed_cells)));
        }
    }
    std::ranges::sort(found);
    // With no item for a piece, the engine can remember far more. But an option needs a primary item to be chosen.
    const auto room = static_cast<std::uint32_t>(cells.size() / piece.cells.size());
    const bool needs_item = piece.copies.lower > 0 || piece.copies.upper < room || !board.optional.empty();
    const CoverBounds bounds{std::min(piece.copies.lower, room + 1), std::min(piece.copies.upper, room + 1)};
    piece_items.push_back(needs_item ? std::optional(problem.add_item(piece.name, bounds)) : std::nullopt);
    std::vector<CoverUse> uses;
    for (const std::vector<CoverIndex>& items : found) {
        uses.clear();
        if (needs_item) uses.push_back({static_cast<CoverIndex>(problem.items().size() - 1)});
        for (const CoverIndex item : items) uses.push_back({item});
        problem.add_option(uses);
    }
}

std::optional<CoverIndex> Placements::item_at(TileCell cell) const {
    const int item = is_within(extent, cell) ? items_[place_within(extent, cell)] : -1;
    return item < 0 ? std::nullopt : std::optional<CoverIndex>(item);
}

std::size_t Placements::piece_of(CoverIndex option) const {
    if (option >= problem.option_count()) throw Error(fmt::format("there is no placement {}", option));
    return std::ranges::upper_bound(first_options, option) - first_options.begin() - 1;
}

std::span<const CoverUse> Placements::cells_of(CoverIndex option) const {
    const std::span<const CoverUse> uses = problem.uses(option);
    return uses.subspan(uses.front().item >= cells.size() ? 1 : 0);
}

}  // namespace quadrille::tile
