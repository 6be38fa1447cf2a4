#include "logic/board/layout.h"

#include <cassert>
#include <mutex>

namespace quadrille::logic {

const Layout& Layout::of(Geometry geometry) {
    assert(geometry.side() <= max_side);
    // Like its geometry, each is built on first use and never freed.
    struct Slot {
        std::once_flag built;
        const Layout* layout = nullptr;
    };
    static std::array<std::array<Slot, Geometry::max_box_side + 1>, Geometry::max_box_side + 1> slots;
    Slot& slot = slots[geometry.box_rows()][geometry.box_columns()];
    std::call_once(slot.built, [&] { slot.layout = new Layout(geometry); });
    return *slot.layout;
}

Layout::Layout(Geometry geometry) : geometry_(geometry), side_(geometry.side()) {
    for (int house = 0; house < house_count(); ++house) {
        const int slot = kind_of(house) == Kind::box ? 0 : kind_of(house) == Kind::row ? 1 : 2;
        house_names_[house] = name_of(geometry.houses()[geometry_house(house)]);
        all_places_[house] = static_cast<PackedMask>(all());
        for (int place = 0; place < side_; ++place) {
            const Cell cell = geometry.houses()[geometry_house(house)].cells[place];
            cells_[house][place] = static_cast<std::uint8_t>(cell);
            positions_[cell][slot] = {static_cast<std::uint8_t>(house), static_cast<std::uint8_t>(place)};
            cell_houses_[cell] |= house_bit(house);
            house_cells_[house].insert(cell);
            own_places_[cell][house] = static_cast<PackedMask>(bit(place));
        }
    }
    for (int cell = 0; cell < cell_count(); ++cell) {
        cell_names_[cell] = geometry.cell_name(cell);
        list_peers(cell);
        for (const HousePosition own : positions_[cell]) {
            for (const HousePosition other : positions_[cell]) overlaps_[own.house][other.house] |= bit(own.place);
        }
    }
}

void Layout::list_peers(int cell) {
    peer_count_ = 0;
    for (const HousePosition own : positions_[cell]) {
        for (int place = 0; place < side_; ++place) {
            const int peer = cell_at(own.house, place);
            for (const HousePosition seen : positions_[peer]) seen_places_[cell][seen.house] |= bit(seen.place);
            if (peer == cell || sees(cell, peer)) continue;
            peer_sets_[cell].insert(peer);
            peer_lists_[cell][peer_count_++] = static_cast<std::uint8_t>(peer);
        }
    }
}

}  // namespace quadrille::logic
