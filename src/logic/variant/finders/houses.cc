// Singles, locked candidates and subsets, in any number of houses of any shape.
//
// They share `any_subset` and their sentences with modern/basics.cc, but not its board. A `Layout` holds one square
// grid and 48 houses, while these steps also cross the grids of a samurai and act on cages. Its tables would also have
// to be rebuilt at each link of a forcing chain. A test holds both versions to the same ratings on classic puzzles.

#include <algorithm>

#include "logic/variant/finders/search.h"

namespace quadrille::logic::variant {
namespace {

/// Which digits a house has, and for which it has places.
struct HouseDigits {
    HouseDigits(const State& state, const Unit& house) {
        for (const Cell cell : house.cells) {
            twice |= once & state.candidates(cell);
            once |= state.candidates(cell);
            placed |= state.placed(cell);
        }
    }

    Mask placed = 0;
    Mask once = 0;
    Mask twice = 0;
};

CellList places_of(const State& state, const Unit& unit, Mask digits) {
    CellList places;
    for (const Cell cell : unit.cells) {
        if ((state.candidates(cell) & digits) != 0) places.push_back(cell);
    }
    return places;
}

/// Calls `find(digit, places)` for each digit with several places in the house, until that returns true.
template <class Find>
bool any_open_digit(const State& state, const Unit& house, Find find) {
    const HouseDigits found(state, house);
    for (const int digit : SetBits(found.twice & ~found.placed)) {
        if (find(digit, places_of(state, house, bit(digit)))) return true;
    }
    return false;
}

Finding& start_pattern(Search& search, int unit, const CellList& cells, Mask digits) {
    Finding& finding = search.start(unit);
    finding.cells.assign(cells.begin(), cells.end());
    finding.digits = digits;
    return finding;
}

/// The digits of `cell` that would keep `digit` out of `place`.
Mask digits_ruling_out(const Network& network, Cell cell, Cell place, int digit) {
    if (cell == place) return ~bit(digit);
    Mask digits = network.sees(cell, place) ? bit(digit) : 0;
    network.units_of().for_each_common(std::array{cell, place}, [&](int unit) {
        if (!network[unit].is(pairs)) return;
        const variants::Relation& pair = network.model().relations[network[unit].index];
        if (pair.cells[0] == place) digits |= ~Mask{pair.allowed[digit]};
        for (int own = 0; pair.cells[0] == cell && own < network.side(); ++own)
            digits |= contains(Mask{pair.allowed[own]}, digit) ? 0 : bit(own);
    });
    return digits;
}

/// As a common peer does by seeing them, a cell may rule out places by the dots or rules between it and them.
void remove_by_pairs(Search& search, const CellList& places, int digit) {
    const Network& network = search.network();
    for (const Cell place : places) {
        network.units_of().for_each(place, [&](int unit) {
            if (!network[unit].is(pairs)) return;
            const Cell cell = network[unit].cells[network[unit].cells[0] == place ? 1 : 0];
            Mask ruling_out = search.state.candidates(cell);
            for (const CellDigits removal : search.finding.removals)
                ruling_out &= removal.cell == cell ? ~removal.digits : ruling_out;
            for (const Cell each : places) {
                if (ruling_out != 0) ruling_out &= digits_ruling_out(network, cell, each, digit);
            }
            search.remove(cell, ruling_out);
        });
    }
}

bool offer_naked_subset(Search& search, const CellList& cells, Mask digits) {
    const Network& network = search.network();
    Finding& finding = start_pattern(search, none, cells, digits);
    network.units_of().for_each_common(cells, [&](int unit) {
        const std::size_t before = finding.removals.size();
        for (const Cell cell : network[unit].is_distinct ? network[unit].cells : std::span<const Cell>()) {
            if ((search.state.candidates(cell) & digits) == 0 || std::ranges::count(cells, cell) != 0) continue;
            if (std::ranges::count(finding.removals, cell, &CellDigits::cell) == 0) search.remove(cell, digits);
        }
        if (finding.removals.size() > before) finding.units.push_back(unit);
    });
    const bool wants_locked =
        finding.technique == Technique::locked_pair || finding.technique == Technique::locked_triple;
    return (!wants_locked || finding.units.size() > 1) && search.offer();
}

CellList cells_at(const Unit& unit, Mask places) {
    CellList cells;
    for (const int place : SetBits(places)) cells.push_back(unit.cells[place]);
    return cells;
}

}  // namespace

bool find_full_house(Search& search, int house) {
    if (search.state.open_count(house) != 1) return false;
    const std::span<const Cell> cells = search.network()[house].cells;
    const Cell cell = *std::ranges::find_if(cells, [&](Cell each) { return search.state.is_open(each); });
    Finding& finding = search.start(house);
    finding.cells.push_back(cell);
    finding.digits = search.state.candidates(cell);
    return search.offer_placement(cell, finding.digits);
}

bool find_hidden_single(Search& search, int house) {
    if (search.state.open_count(house) < (search.rung->technique == Technique::hidden_single ? 2 : 0)) return false;
    const Unit& unit = search.network()[house];
    const HouseDigits found(search.state, unit);
    if (const Mask lost = search.network().all() & ~found.placed & ~found.once; lost != 0) {
        search.start(house).digits = bit(lowest(lost));
        return search.offer_contradiction();
    }
    for (const int digit : SetBits(found.once & ~found.twice & ~found.placed)) {
        const auto has_it = [&](Cell cell) { return contains(search.state.candidates(cell), digit); };
        const Cell cell = *std::ranges::find_if(unit.cells, has_it);
        Finding& finding = search.start(house);
        finding.cells.push_back(cell);
        finding.digits = bit(digit);
        if (search.offer_placement(cell, finding.digits)) return true;
    }
    return false;
}

bool find_naked_single(Search& search, int /*unused*/) {
    const BitRows& singles = search.state.singles();
    for (int place = 0; place < singles.words(); ++place) {
        for (const int offset : SetBits(singles.word(0, place))) {
            const Cell cell = place * word_bits + offset;
            if (search.network().is_on_clue(cell) != (search.rung->technique == Technique::clue_single)) continue;
            search.start(none).cells.push_back(cell);
            if (search.offer_placement(cell, search.state.candidates(cell))) return true;
        }
    }
    return false;
}

bool find_in_hidden_window(Search& search, int house) {
    const Unit& unit = search.network()[house];
    const HouseDigits found(search.state, unit);
    if (const Mask repeats = found.placed & found.once; repeats != 0) {
        Finding& finding = search.start(house);
        for (const Cell cell : unit.cells) {
            if ((search.state.placed(cell) & repeats) != 0) finding.cells.push_back(cell);
            search.remove(cell, repeats);
        }
        if (search.offer()) return true;
    }
    return find_hidden_single(search, house);
}

bool find_locked_candidates(Search& search, int house) {
    const Network& network = search.network();
    return any_open_digit(search.state, network[house], [&](int digit, const CellList& places) {
        bool stops = false;
        network.units_of().for_each_common(places, [&](int cover) {
            if (stops || cover == house || !network[cover].is_distinct) return;
            const auto loses = [&](Cell cell) {
                return contains(search.state.candidates(cell), digit) && !network.holds(house, cell);
            };
            if (std::ranges::none_of(network[cover].cells, loses)) return;
            start_pattern(search, house, places, bit(digit)).units.push_back(cover);
            for (const Cell cell : network[cover].cells) search.remove(cell, loses(cell) ? bit(digit) : 0);
            stops = search.offer();
        });
        return stops;
    });
}

bool find_common_peer(Search& search, int house) {
    // A cell is tied to its four side neighbours at most, but for rare lines.
    constexpr std::size_t most_tied_places = 5;
    const bool has_pairs = (search.network().roles() & pairs) != 0;
    return any_open_digit(search.state, search.network()[house], [&](int digit, const CellList& places) {
        Finding& finding = search.start(house);
        finding.digits = bit(digit);
        search.remove_from_peers(places, bit(digit));
        if (has_pairs && places.size() <= most_tied_places) remove_by_pairs(search, places, digit);
        if (search.has_effect()) finding.cells.assign(places.begin(), places.end());
        return search.offer();
    });
}

bool find_naked_subset(Search& search, int unit) {
    const int size = search.rung->most;
    const Unit& area = search.network()[unit];
    // A subset that fills its unit clears nothing there, and is met again in any that it does clear.
    if (search.state.open_count(unit) <= size) return false;
    MaskRow candidates{};
    for (int place = 0; place < area.size(); ++place)
        candidates[place] = static_cast<PackedMask>(search.state.candidates(area.cells[place]));
    return any_subset(candidates, bit(area.size()) - 1, size, [&](Mask places, Mask digits) {
        return offer_naked_subset(search, cells_at(area, places), digits);
    });
}

bool find_hidden_subset(Search& search, int house) {
    const int size = search.rung->most;
    const Unit& unit = search.network()[house];
    if (search.state.open_count(house) <= size) return false;
    MaskRow spots{};
    Mask missing = search.network().all();
    for (int place = 0; place < unit.size(); ++place) {
        for (const int digit : SetBits(search.state.candidates(unit.cells[place]))) spots[digit] |= bit(place);
        missing &= ~search.state.placed(unit.cells[place]);
    }
    return any_subset(spots, missing, size, [&](Mask digits, Mask places) {
        for (const Cell cell : start_pattern(search, house, cells_at(unit, places), digits).cells)
            search.remove(cell, ~digits);
        return search.offer();
    });
}

}  // namespace quadrille::logic::variant
