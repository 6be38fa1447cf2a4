// The combinations of a killer cage. Nothing is remembered about them: each step works them out from the candidates,
// so that it can be checked on the grid alone.

#include "logic/variant/finders/conclusions.h"

namespace quadrille::logic::variant {
namespace {

/// Concludes from the sets that are left, once some have been dropped for a reason outside the cage.
bool offer_remaining_sets(Search& search, const Unit& cage, Combinations& combinations, Mask required_before) {
    if (!combinations.narrow()) return search.offer_contradiction();
    remove_unused(search, cage.cells, combinations.options());
    remove_required(search, cage.cells, combinations.options(), combinations.required() & ~required_before);
    return search.offer();
}

/// For the cells around a cage, the digits that each would lose if the cage had them.
class CagePeers {
public:
    CagePeers(const State& state, int cage) : state_(state) {
        const Network& network = state.network();
        const Options options = options_of(state, network[cage].cells);
        for (int digit = 0; digit < network.side(); ++digit) {
            const CellList places = open_places(state, network[cage].cells, options, digit);
            if (places.empty()) continue;
            network.peers().for_each_common(places, [&](Cell cell) {
                if (contains(state.candidates(cell), digit)) add(cell, digit, cage);
            });
        }
    }

    std::optional<Conflict> conflict_of(Mask set) const {
        for (const auto [cell, digits] : cells_) {
            if ((state_.candidates(cell) & ~(digits & set)) == 0) return Conflict{set, cell, none};
        }
        for (const int unit : cages_) {
            const Unit& other = state_.network()[unit];
            Options options = options_of(state_, other.cells);
            for (int place = 0; place < other.size(); ++place) {
                const auto found = std::ranges::find(cells_, other.cells[place], &CellDigits::cell);
                if (found != cells_.end()) options[place] &= ~(found->digits & set);
            }
            if (!can_fill(state_.network(), other, std::move(options))) return Conflict{set, none, unit};
        }
        return std::nullopt;
    }

private:
    void add(Cell cell, int digit, int cage) {
        const auto found = std::ranges::find(cells_, cell, &CellDigits::cell);
        if (found != cells_.end()) return void(found->digits |= bit(digit));
        cells_.push_back({cell, bit(digit)});
        state_.network().units_of().for_each(cell, [&](int unit) {
            const bool is_cage = state_.network()[unit].is(any_of(Role::cage, Role::run, Role::pair, Role::sum));
            if (is_cage && unit != cage) add_once(cages_, unit);
        });
    }

    const State& state_;
    SmallList<CellDigits, 32> cells_;
    SmallList<int, 16> cages_;
};

}  // namespace

bool find_unique_combination(Search& search, int cage) {
    if (search.state.open_count(cage) < 2) return false;
    const Unit& unit = search.network()[cage];
    const Combinations combinations(search.state, unit);
    if (combinations.sets().size() > 1) return false;
    search.start(cage);
    if (combinations.sets().empty()) return search.offer_contradiction();
    for (const Cell cell : unit.cells) search.remove(cell, ~combinations.used());
    remove_required(search, unit.cells, combinations.options(), combinations.used());
    return search.offer();
}

/// Only asks which digits the sets have. With two open cells it is as easy to ask which go together.
bool find_cage_combinations(Search& search, int cage) {
    if (search.state.open_count(cage) < 2) return false;
    const Unit& unit = search.network()[cage];
    Combinations combinations(search.state, unit);
    search.start(cage);
    if (search.state.open_count(cage) == 2) combinations.narrow();
    if (combinations.sets().empty()) return search.offer_contradiction();
    for (int place = 0; place < unit.size(); ++place)
        search.remove(unit.cells[place], ~(combinations.used() & combinations.options()[place]));
    return search.offer();
}

bool find_cage_claiming(Search& search, int cage) {
    if (search.state.open_count(cage) < 2) return false;
    const Network& network = search.network();
    const Unit& unit = network[cage];
    const Combinations all(search.state, unit);
    const Mask doubtful = all.used() & ~all.required();
    if (doubtful == 0) return false;
    SmallList<int, max_side> crossed;
    for (const Cell cell : unit.cells) {
        network.units_of().for_each(cell, [&](int house) {
            if (network[house].is(houses)) add_once(crossed, house);
        });
    }
    for (const int house : crossed) {
        Mask claimed = doubtful;
        for (const Cell cell : network[house].cells)
            claimed &= network.holds(cage, cell) ? claimed : ~search.state.options(cell);
        if (claimed == 0) continue;
        Finding& finding = search.start(cage);
        finding.units.push_back(house);
        finding.digits = claimed;
        Combinations kept = all;
        kept.drop([claimed](Mask set) { return (set & claimed) != claimed; });
        if (offer_remaining_sets(search, unit, kept, all.required() | claimed)) return true;
    }
    return false;
}

bool find_cage_conflict(Search& search, int cage) {
    if (search.state.open_count(cage) < 2) return false;
    const Unit& unit = search.network()[cage];
    Combinations combinations(search.state, unit);
    if (!combinations.narrow() || combinations.sets().size() < 2) return false;
    const Mask required = combinations.required();
    const CagePeers peers(search.state, cage);
    Finding& finding = search.start(cage);
    combinations.drop([&](Mask set) {
        const std::optional<Conflict> conflict = peers.conflict_of(set);
        if (!conflict) return false;
        finding.conflicts.push_back(*conflict);
        if (conflict->unit != none) finding.units.push_back(conflict->unit);
        if (conflict->cell != none) finding.cells.push_back(conflict->cell);
        return true;
    });
    return !finding.conflicts.empty() && offer_remaining_sets(search, unit, combinations, required);
}

}  // namespace quadrille::logic::variant
