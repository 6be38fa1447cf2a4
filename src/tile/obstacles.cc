// The reasons for having no tiling that a person would look for first.
#include <fmt/core.h>

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <cstdlib>
#include <set>

#include "base/message.h"
#include "tile/placements.h"

namespace quadrille::tile {
namespace {

using Totals = boost::dynamic_bitset<>;

/// From the totals so far, those after adding so many copies, each of which adds one of `steps`. Totals that leave the
/// set are lost.
Totals with_copies(Totals totals, const std::set<int>& steps, CoverBounds copies, std::size_t room) {
    Totals reached = copies.lower == 0 ? totals : Totals(totals.size());
    for (std::uint32_t count = 1; count <= std::min<std::size_t>(copies.upper, room); ++count) {
        Totals next(totals.size());
        for (const int step : steps) next |= step >= 0 ? totals << step : totals >> -step;
        if (count > copies.lower && next.is_subset_of(reached)) break;
        if (count >= copies.lower) reached |= next;
        totals = std::move(next);
    }
    return reached;
}

bool has_any_between(const Totals& totals, std::size_t least, std::size_t most) {
    return totals.test(least) || totals.find_next(least) <= most;
}

std::string range_text(std::uint64_t least, std::uint64_t most) {
    return least == most ? base::counted(most, "cell")
                         : fmt::format("{} to {}", base::with_commas(least), base::counted(most, "cell"));
}

std::string area_obstacle(const Placements& placements) {
    const std::size_t area = placements.cells.size();
    Totals totals(area + 1, 1);
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    std::set<std::size_t> sizes;
    for (const TilePiece& piece : placements.pieces) {
        totals = with_copies(totals, {static_cast<int>(piece.cells.size())}, piece.copies, area);
        least += piece.copies.lower * std::uint64_t{piece.cells.size()};
        most += piece.copies.upper * std::uint64_t{piece.cells.size()};
        sizes.insert(piece.cells.size());
    }
    const std::size_t needed = placements.board.cells.size();
    if (has_any_between(totals, needed, area)) return "";
    const std::string board = "the board has " + range_text(needed, area);
    if (least > area)
        return fmt::format("{}, and the pieces have {}{}", board, least == most ? "" : "at least ",
                           base::with_commas(least));
    if (most < needed)
        return fmt::format("{}, and the pieces have {}{}", board, least == most ? "" : "at most ",
                           base::with_commas(most));
    return fmt::format("{}, which these pieces of {} cells cannot add up to", board,
                       base::listed(sizes, [](std::size_t size) { return std::to_string(size); }));
}

std::string fit_obstacle(const Placements& placements) {
    for (std::size_t index = 0; index < placements.pieces.size(); ++index) {
        const TilePiece& piece = placements.pieces[index];
        if (piece.copies.lower == 0 || placements.first_options[index] != placements.first_options[index + 1]) continue;
        const auto size_text = [](TileCell size) {
            return fmt::format("{}x{}", size.row, size.column) + (size.layer > 1 ? fmt::format("x{}", size.layer) : "");
        };
        return fmt::format("the piece {}, which is {}, fits nowhere on the {} board", piece.name,
                           size_text(far_corner(normalised(piece.cells))), size_text(placements.extent));
    }
    return "";
}

bool is_dark(TileCell cell) { return (cell.layer + cell.row + cell.column) % 2 == 0; }

std::string colour_obstacle(const Placements& placements) {
    const auto area = static_cast<int>(placements.cells.size());
    // How many more dark cells are covered than light ones, plus the area.
    Totals excesses(2 * static_cast<std::size_t>(area) + 1);
    excesses.set(area);
    for (std::size_t index = 0; index < placements.pieces.size(); ++index) {
        std::set<int> steps;
        for (CoverIndex option = placements.first_options[index]; option < placements.first_options[index + 1];
             ++option) {
            int excess = 0;
            for (const CoverUse use : placements.cells_of(option))
                excess += is_dark(placements.cells[use.item]) ? 1 : -1;
            steps.insert(excess);
        }
        const TilePiece& piece = placements.pieces[index];
        excesses = with_copies(excesses, steps, piece.copies, area / piece.cells.size());
    }
    const TileBoard& board = placements.board;
    const auto dark = std::ranges::count_if(board.cells, is_dark);
    const auto light = std::ssize(board.cells) - dark;
    const auto spare_dark = std::ranges::count_if(board.optional, is_dark);
    const auto middle = area + dark - light;
    if (has_any_between(excesses, middle - (std::ssize(board.optional) - spare_dark), middle + spare_dark)) return "";
    std::set<int> possible;
    for (std::size_t excess = excesses.find_first(); excess != Totals::npos; excess = excesses.find_next(excess))
        possible.insert(std::abs(static_cast<int>(excess) - area));
    constexpr std::size_t most_listed = 6;
    const bool is_cut = possible.size() > most_listed;
    if (is_cut) possible.erase(std::next(possible.begin(), most_listed), possible.end());
    return fmt::format(
        "coloured like a chessboard, the board has {} dark cells and {} light ones, and the pieces can cover only a "
        "difference of {}{}",
        dark, light, base::listed(possible, [](int excess) { return std::to_string(excess); }),
        is_cut ? " and so on" : "");
}

}  // namespace

std::string find_obstacle(const Placements& placements) {
    for (const auto find : {area_obstacle, fit_obstacle, colour_obstacle}) {
        if (std::string obstacle = find(placements); !obstacle.empty()) return obstacle;
    }
    return "";
}

}  // namespace quadrille::tile
