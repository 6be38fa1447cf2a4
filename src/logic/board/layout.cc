#include "logic/board/layout.h"

#include <cassert>
#include <mutex>

namespace quadrille::logic {
namespace {

Layout::Plan plain_plan(Geometry geometry) {
    const int side = geometry.side();
    Layout::Plan plan{geometry};
    for (int cell = 0; cell < geometry.cell_count(); ++cell) plan.cell_names.push_back(geometry.cell_name(cell));
    plan.peers.resize(geometry.cell_count());
    for (int house = 0; house < 3 * side; ++house) {
        // The geometry lists the kinds in the opposite order.
        const int id = (2 - house / side) * side + house % side;
        plan.houses.push_back({id, name_of(geometry.houses()[id])});
        for (const Cell cell : geometry.houses()[id].cells) plan.houses.back().cells.insert(cell);
    }
    return plan;
}

}  // namespace

const Layout& Layout::of(Geometry geometry) {
    assert(geometry.side() <= max_side);
    // Like its geometry, each is built on first use and never freed.
    struct Slot {
        std::once_flag built;
        const Layout* layout = nullptr;
    };
    static std::array<std::array<Slot, Geometry::max_box_side + 1>, Geometry::max_box_side + 1> slots;
    Slot& slot = slots[geometry.box_rows()][geometry.box_columns()];
    std::call_once(slot.built, [&] { slot.layout = new Layout(plain_plan(geometry)); });
    return *slot.layout;
}

Layout::Layout(const Plan& plan)
    : geometry_(plan.geometry), side_(plan.geometry.side()), house_count_(static_cast<int>(plan.houses.size())) {
    assert(house_count_ >= 3 * side_ && house_count_ <= max_houses);
    for (int house = 0; house < house_count_; ++house) {
        const int slot = kind_of(house) == Kind::box ? 0 : kind_of(house) == Kind::row ? 1 : 2;
        house_ids_[house] = plan.houses[house].id;
        house_names_[house] = plan.houses[house].name;
        house_cells_[house] = plan.houses[house].cells;
        all_places_[house] = static_cast<PackedMask>(all());
        std::uint8_t place = 0;
        for (const int cell : house_cells_[house]) {
            cells_[house][place] = static_cast<std::uint8_t>(cell);
            if (house < 3 * side_) positions_[cell][slot] = {static_cast<std::uint8_t>(house), place};
            cell_houses_[cell] |= house_bit(house);
            own_places_[cell][house] = static_cast<PackedMask>(bit(place++));
        }
    }
    for (int cell = 0; cell < cell_count(); ++cell) {
        cell_names_[cell] = plan.cell_names[cell];
        list_peers(cell, plan.peers[cell]);
        for (const int own : SetBits(cell_houses_[cell])) {
            for (const int other : SetBits(cell_houses_[cell])) overlaps_[own][other] |= own_places_[cell][own];
        }
    }
}

void Layout::list_peers(int cell, CellSet others) {
    peer_lists_[cell].reserve(3 * side_);
    const auto add = [&](int peer) {
        for (const HousePosition seen : positions_[peer]) seen_places_[cell][seen.house] |= bit(seen.place);
        if (peer == cell || sees(cell, peer)) return;
        peer_sets_[cell].insert(peer);
        peer_lists_[cell].push_back(static_cast<std::uint8_t>(peer));
    };
    for (const HousePosition own : positions_[cell]) house_cells_[own.house].for_each(add);
    for (const int house : SetBits(cell_houses_[cell])) others |= house_cells_[house];
    (others - peer_sets_[cell]).for_each(add);
}

}  // namespace quadrille::logic
