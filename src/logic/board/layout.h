// A Geometry as tables of bit sets, in the orders in which the rating scale scans them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "logic/board/house_masks.h"
#include "logic/board/sets.h"
#include "quadrille/geometry.h"

namespace quadrille::logic {

/// Houses are numbered kind by kind in this order, which the scale calls BCR. A variant's others follow, of no kind.
enum class Kind : std::uint8_t { box, column, row };

/// Where a cell sits in one of its houses.
struct HousePosition {
    std::uint8_t house;
    std::uint8_t place;
};

class Layout {
public:
    /// One square grid of a variant. Only the finders of `modern` and `alternating` can read such a layout.
    struct Plan {
        struct House {
            /// What `geometry_house` gives for it.
            int id;
            std::string name;
            CellSet cells{};
        };

        Geometry geometry;
        std::vector<std::string> cell_names{};
        /// The boxes or what stands for them, the columns, the rows, and any others, up to `max_houses`.
        std::vector<House> houses{};
        /// For each cell, any peers that share no house with it.
        std::vector<CellSet> peers{};
    };

    explicit Layout(const Plan& plan);
    /// The shared layout. The side must not pass `max_side`.
    static const Layout& of(Geometry geometry);

    Geometry geometry() const { return geometry_; }
    int side() const { return side_; }
    int cell_count() const { return side_ * side_; }
    int house_count() const { return house_count_; }
    /// Every digit, or every place of a house.
    Mask all() const { return bit(side_) - 1; }
    HouseSet all_houses() const { return house_bit(house_count()) - 1; }

    int house(Kind kind, int number) const { return static_cast<int>(kind) * side_ + number; }
    Kind kind_of(int house) const { return static_cast<Kind>(house / side_); }
    int number_of(int house) const { return house % side_; }
    bool is_line(int house) const { return house >= side_ && house < 3 * side_; }
    /// Its place in `Geometry::houses`.
    int geometry_house(int house) const { return house_ids_[house]; }

    /// As in `r5c3` and `box 4`. A list of steps names them thousands of times.
    const std::string& cell_name(int cell) const { return cell_names_[cell]; }
    const std::string& house_name(int house) const { return house_names_[house]; }

    int cell_at(int house, int place) const { return cells_[house][place]; }

    /// The cell's box, row and column, in that order (BRC).
    const std::array<HousePosition, 3>& positions_of(int cell) const { return positions_[cell]; }
    HouseSet houses_of(int cell) const { return cell_houses_[cell]; }
    const CellSet& cells_of(int house) const { return house_cells_[house]; }
    /// The houses that hold all of these cells.
    HouseSet houses_holding(const CellSet& cells) const {
        HouseSet houses = all_houses();
        for (const int cell : cells) houses &= cell_houses_[cell];
        return houses;
    }
    /// The cell's house of that kind.
    int house_of(Kind kind, int cell) const { return lowest(cell_houses_[cell] & HouseSet{all()} << house(kind, 0)); }
    /// The places of `house` that also lie in `other`.
    Mask overlap(int house, int other) const { return overlaps_[house][other]; }

    /// For each house: all its places, the place of `cell`, and the places of `cell` and its peers.
    const HouseMasks& all_places() const { return all_places_; }
    const HouseMasks& places_of(int cell) const { return own_places_[cell]; }
    const HouseMasks& places_seen_by(int cell) const { return seen_places_[cell]; }

    const CellSet& peers(int cell) const { return peer_sets_[cell]; }
    bool sees(int cell, int other) const { return peer_sets_[cell].contains(other); }
    /// The rest of the cell's box, then of its row, then of its column, and then any others.
    std::span<const std::uint8_t> peers_in_order(int cell) const { return peer_lists_[cell]; }

private:
    void list_peers(int cell, CellSet others);

    Geometry geometry_;
    int side_;
    int house_count_;
    std::array<int, max_houses> house_ids_{};
    std::array<std::array<std::uint8_t, max_side>, max_houses> cells_{};
    std::array<std::array<HousePosition, 3>, max_cells> positions_{};
    std::array<HouseSet, max_cells> cell_houses_{};
    std::array<CellSet, max_houses> house_cells_{};
    std::array<std::array<PackedMask, max_houses>, max_houses> overlaps_{};
    HouseMasks all_places_;
    std::array<HouseMasks, max_cells> own_places_{};
    std::array<HouseMasks, max_cells> seen_places_{};
    std::array<CellSet, max_cells> peer_sets_{};
    std::array<std::vector<std::uint8_t>, max_cells> peer_lists_;
    std::array<std::string, max_cells> cell_names_;
    std::array<std::string, max_houses> house_names_;
};

/// Calls `work(box_rows, box_columns)`, with compile-time constants for 9x9 so that its loops unroll.
template <class Work>
decltype(auto) with_box_shape(const Layout& layout, Work work) {
    constexpr std::integral_constant<int, 3> three;
    if (layout.side() == 9) return work(three, three);
    return work(layout.geometry().box_rows(), layout.geometry().box_columns());
}

}  // namespace quadrille::logic
