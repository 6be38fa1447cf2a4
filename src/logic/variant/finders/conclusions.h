// What follows once the fillings of some cells are known.
#pragma once

#include "logic/variant/board/fillings.h"
#include "logic/variant/finders/search.h"

namespace quadrille::logic::variant {

/// The cells lose the candidates that are not among their `options`.
template <class Cells>
void remove_unused(Search& search, const Cells& cells, const Options& options) {
    for (std::size_t place = 0; place < cells.size(); ++place) search.remove(cells[place], ~Mask{options[place]});
}

/// The open cells that have the digit among their `options`. None, if one of the cells is filled with it.
template <class Cells>
CellList open_places(const State& state, const Cells& cells, const Options& options, int digit) {
    CellList places;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (!contains(Mask{options[place]}, digit)) continue;
        if (!state.is_open(cells[place])) return {};
        places.push_back(cells[place]);
    }
    return places;
}

/// Each of the digits is in one of the cells, so a cell that sees all its places loses it.
template <class Cells>
void remove_required(Search& search, const Cells& cells, const Options& options, Mask digits) {
    for (const int digit : SetBits(digits)) {
        const CellList places = open_places(search.state, cells, options, digit);
        if (!places.empty()) search.remove_from_peers(places, bit(digit));
    }
}

}  // namespace quadrille::logic::variant
