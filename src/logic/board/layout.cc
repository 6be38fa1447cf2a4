#include "logic/board/layout.h"

#include <cassert>
#include <memory>
#include <mutex>

namespace quadrille::logic {

const Layout& Layout::of(int box_rows, int box_columns) {
    assert(box_rows >= 1 && box_columns >= 1 && box_rows * box_columns <= max_side);
    // Each is built on first use and never changes.
    struct Slot {
        std::once_flag built;
        std::unique_ptr<const Layout> layout;
    };
    static std::array<std::array<Slot, max_side>, max_side> slots;
    Slot& slot = slots[box_rows - 1][box_columns - 1];
    std::call_once(slot.built, [&] { slot.layout = std::make_unique<const Layout>(box_rows, box_columns); });
    return *slot.layout;
}

Layout::Layout(int box_rows, int box_columns)
    : box_rows_(box_rows), box_columns_(box_columns), side_(box_rows * box_columns) {
    for (int cell = 0; cell < cell_count(); ++cell) {
        const int row = cell / side_;
        const int column = cell % side_;
        const int box = row / box_rows * box_rows + column / box_columns;
        add_position(cell, 0, house(Kind::box, box), row % box_rows * box_columns + column % box_columns);
        add_position(cell, 1, house(Kind::row, row), column);
        add_position(cell, 2, house(Kind::column, column), row);
    }
    for (int cell = 0; cell < cell_count(); ++cell) {
        list_peers(cell);
        for (const HousePosition own : positions_[cell]) {
            for (const HousePosition other : positions_[cell]) overlaps_[own.house][other.house] |= bit(own.place);
        }
    }
}

void Layout::add_position(int cell, int slot, int house, int place) {
    cells_[house][place] = static_cast<std::uint8_t>(cell);
    positions_[cell][slot] = {static_cast<std::uint8_t>(house), static_cast<std::uint8_t>(place)};
    cell_houses_[cell] |= house_bit(house);
    all_places_[house] |= bit(place);
    own_places_[cell][house] = static_cast<PackedMask>(bit(place));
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
