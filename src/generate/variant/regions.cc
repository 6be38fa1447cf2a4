// A jigsaw starts as boxes, or as rows if its side is prime, and neighbouring regions then trade cells.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "generate/draws.h"
#include "generate/variant/layout.h"

namespace quadrille::generator {
namespace {

class RegionBoard {
public:
    RegionBoard(Geometry boxes, Symmetry symmetry)
        : side_(boxes.side()), images_(symmetry_maps(boxes, symmetry)), members_(side_) {
        labels_.fill(-1);
        for (Cell cell = 0; cell < boxes.cell_count(); ++cell) {
            places_.push_back((boxes.row_of(cell) + 1) * stride + boxes.column_of(cell) + 1);
            labels_[places_.back()] = boxes.box_of(cell);
            members_[boxes.box_of(cell)].push_back(cell);
        }
        for (const int place : places_) joints_ += contacts(place, labels_[place]);
        joints_ /= 2;
        // Halfway from a snake to the squarest shape.
        int half_perimeter = 0;
        while (half_perimeter * half_perimeter < 4 * side_) ++half_perimeter;
        fewest_joints_ = side_ * (side_ - 1 + 2 * side_ - half_perimeter) / 2;
        longest_ = half_perimeter;
    }

    void try_trade(base::Random& random) {
        const Cell given = draw_below(random, side_ * side_);
        const int giver = labels_[places_[given]];
        const int taker = labels_[places_[given] + ring[2 * draw_below(random, 4)]];
        if (taker < 0 || taker == giver || !can_leave(places_[given]) || !is_near(given, taker)) return;
        const int start = draw_below(random, side_);
        for (int step = 0; step < side_; ++step) {
            const Cell taken = members_[taker][start + step - (start + step < side_ ? 0 : side_)];
            if (contacts(places_[taken], giver) > 0 && is_near(taken, giver) && trade(given, taken)) return;
        }
    }

    /// A few rectangles are usual, but many look like a plain grid.
    [[nodiscard]] bool is_irregular() const {
        const auto is_rectangle = [this](const variants::Cells& cells) {
            const auto extent = [&](auto coordinate) {
                const auto [low, high] = std::ranges::minmax(cells, {}, coordinate);
                return coordinate(high) - coordinate(low) + 1;
            };
            return extent([this](Cell cell) { return cell / side_; }) *
                       extent([this](Cell cell) { return cell % side_; }) ==
                   side_;
        };
        return std::ranges::count_if(members_, is_rectangle) <= (side_ == 4 ? 2 : side_ / 4);
    }

    [[nodiscard]] std::vector<Clue> clues() const {
        std::vector<Clue> regions;
        for (const variants::Cells& cells : members_) {
            regions.push_back({"region", {cells.begin(), cells.end()}});
            std::ranges::sort(regions.back().cells);
        }
        std::ranges::sort(regions, {}, [](const Clue& region) { return region.cells.front(); });
        return regions;
    }

private:
    /// The board has a border that belongs to no region.
    static constexpr int stride = Geometry::max_variant_side + 2;
    /// The eight places around one, in turn, starting with a side.
    static constexpr std::array ring{-stride, 1 - stride, 1, 1 + stride, stride, stride - 1, -1, -stride - 1};

    [[nodiscard]] int contacts(int place, int region) const {
        int count = 0;
        for (int side = 0; side < 8; side += 2) count += labels_[place + ring[side]] == region ? 1 : 0;
        return count;
    }

    /// The region stays connected if its cells beside this one are joined round the corners.
    [[nodiscard]] bool can_leave(int place) const {
        const auto is_own = [&](int around) {
            return static_cast<int>(labels_[place + ring[around % 8]] == labels_[place]);
        };
        int arcs = 0;
        for (int side = 0; side < 8; side += 2) arcs += is_own(side) & ~(is_own(side + 1) & is_own(side + 2));
        return arcs == 1;
    }

    /// Whether the cell would keep the region from growing an arm. A row must first be allowed to curl up.
    [[nodiscard]] bool is_near(Cell cell, int region) const {
        const auto distance = [this](Cell first, Cell second) {
            return std::abs(places_[first] / stride - places_[second] / stride) +
                   std::abs(places_[first] % stride - places_[second] % stride);
        };
        return joints_ < fewest_joints_ ||
               std::ranges::all_of(members_[region], [&](Cell member) { return distance(cell, member) <= longest_; });
    }

    bool move(Cell cell, int region) {
        const int place = places_[cell];
        const int gained = contacts(place, region);
        const auto is_moved = [cell](std::pair<Cell, int> earlier) { return earlier.first == cell; };
        if (gained == 0 || !can_leave(place) || std::ranges::any_of(moved_, is_moved)) return false;
        moved_.emplace_back(cell, labels_[place]);
        joints_ += gained - contacts(place, labels_[place]);
        labels_[place] = region;
        return true;
    }

    bool trade(Cell given, Cell taken) {
        const int joints_before = joints_;
        moved_.clear();
        const bool is_legal = std::ranges::all_of(images_, [&](const CellMap& image) {
            const int giver = labels_[places_[image[given]]];
            const int taker = labels_[places_[image[taken]]];
            return move(image[given], taker) && move(image[taken], giver);
        });
        if (!is_legal || joints_ < std::min(fewest_joints_, joints_before)) {
            for (const auto& [cell, region] : moved_) labels_[places_[cell]] = region;
            joints_ = joints_before;
            return false;
        }
        for (std::size_t index = 0; index < moved_.size(); ++index)
            *std::ranges::find(members_[moved_[index].second], moved_[index].first) = moved_[index ^ 1].first;
        return true;
    }

    int side_;
    std::vector<CellMap> images_;
    std::vector<int> places_;
    std::array<int, stride * stride> labels_{};
    std::vector<variants::Cells> members_;
    /// The pairs of side neighbours within regions. The more there are, the more compact the regions.
    int joints_ = 0;
    int fewest_joints_ = 0;
    /// In steps from cell to cell, between the ends of a region.
    int longest_ = 0;
    /// The cells of the trade in hand, two by two, and where each came from.
    std::vector<std::pair<Cell, int>> moved_;
};

/// Only 9x9 boxes leave enough layouts with a quarter turn or a reflection, and up to 6x6 too few with any symmetry.
Symmetry symmetry_of_regions(int side, Symmetry asked) {
    if (side == 9 && asked != Symmetry::dihedral) return asked;
    const bool has_half_turn =
        asked == Symmetry::rotate_180 || asked == Symmetry::rotate_90 || asked == Symmetry::dihedral;
    return has_half_turn && side > 6 ? Symmetry::rotate_180 : Symmetry::none;
}

}  // namespace

bool draw_regions(Geometry frame, Symmetry symmetry, base::Random& random, std::vector<Clue>& clues) {
    constexpr int most_rounds = 20;
    const int side = frame.side();
    const Geometry start = Geometry::is_valid_side(side) ? Geometry::with_side(side) : frame;
    // Rows have a long way to go.
    const int trades = start.cell_count() * (start.has_boxes() ? 2 : 40);
    RegionBoard board(start, symmetry_of_regions(side, symmetry));
    for (int round = 0; round < most_rounds; ++round) {
        for (int trade = 0; trade < trades; ++trade) board.try_trade(random);
        if (!board.is_irregular()) continue;
        std::ranges::move(board.clues(), std::back_inserter(clues));
        return true;
    }
    return false;
}

}  // namespace quadrille::generator
