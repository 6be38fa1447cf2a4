// The steps that follow from one clue.

#include "logic/variant/finders/conclusions.h"

namespace quadrille::logic::variant {
namespace {

bool offer_narrowed(Search& search, int unit, bool can_be_filled, const Options& options) {
    search.start(unit);
    if (!can_be_filled) return search.offer_contradiction();
    remove_unused(search, search.network()[unit].cells, options);
    return search.offer();
}

}  // namespace

bool find_sum_remainder(Search& search, int unit) {
    if (search.state.open_count(unit) > 1) return false;
    const variants::Model& model = search.network().model();
    const Unit& sum = search.network()[unit];
    const bool is_cage = sum.role == Role::cage;
    int left = is_cage ? model.groups[sum.index].sum : model.sums[sum.index].total;
    Term last{none, 1};
    for (int place = 0; place < sum.size(); ++place) {
        const Term term{sum.cells[place], is_cage ? 1 : model.sums[sum.index].terms[place].factor};
        left -= term.factor * value_of(search.state.placed(term.cell));
        if (search.state.is_open(term.cell)) last = term;
    }
    if (last.cell == none && left == 0) return false;
    search.start(unit);
    if (last.cell == none || left % last.factor != 0) return search.offer_contradiction();
    const Mask digit = values_between(left / last.factor, left / last.factor) & search.state.candidates(last.cell);
    return digit == 0 ? search.offer_contradiction() : search.offer_placement(last.cell, digit);
}

bool find_neighbour_digit(Search& search, int unit) {
    if (search.state.open_count(unit) > 1) return false;
    const Network& network = search.network();
    const Unit& pair = network[unit];
    const Options before = options_of(search.state, pair.cells);
    Options options = before;
    if (!narrow(network, pair, options)) return offer_narrowed(search, unit, false, options);
    if (options == before) return false;

    // One step does all that the digit does by this clue or rule.
    const Cell filled = pair.cells[search.state.is_open(pair.cells[0]) ? 1 : 0];
    Finding& finding = search.start(none);
    finding.cells.push_back(filled);
    network.units_of().for_each(filled, [&](int each) {
        if (!network[each].is(pairs) || network[each].clue != pair.clue) return;
        const std::size_t count = finding.removals.size();
        options = options_of(search.state, network[each].cells);
        if (narrow(network, network[each], options)) remove_unused(search, network[each].cells, options);
        if (finding.removals.size() > count) finding.units.push_back(each);
    });
    return search.offer();
}

bool find_sum_bounds(Search& search, int unit) {
    if (search.state.open_count(unit) < 2) return false;
    const variants::Sum& sum = search.network().model().sums[search.network()[unit].index];
    Options options = options_of(search.state, search.network()[unit].cells);
    const bool can_be_filled = narrow_by_bounds({sum.terms.data(), sum.terms.size()}, sum.total, options);
    return offer_narrowed(search, unit, can_be_filled, options);
}

/// The rung goes by the number of ways to place the crusts and choose the digits between them.
bool find_sandwich_places(Search& search, int unit) {
    const variants::Table& table = search.network().model().tables[search.network()[unit].index];
    const Options options = options_of(search.state, table.cells);
    Options used(options.size(), 0);
    Options fitted = options;
    int ways = 0;
    search.network().add_work(table.row_count());
    for (std::size_t row = 0, rows = table.row_count(); row < rows; ++row) {
        std::ranges::copy(options, fitted.begin());
        if (!narrow_to_row(table.row(row), true, false, fitted)) continue;
        if (++ways > search.rung->most) return false;
        std::ranges::transform(used, fitted, used.begin(), std::bit_or());
    }
    return search.rung->takes(ways) && offer_narrowed(search, unit, ways > 0, used);
}

bool find_unused_candidates(Search& search, int unit) {
    if (!search.rung->takes(search.state.open_count(unit))) return false;
    Options options = options_of(search.state, search.network()[unit].cells);
    const bool can_be_filled = narrow(search.network(), search.network()[unit], options);
    return offer_narrowed(search, unit, can_be_filled, options);
}

bool find_required_digit(Search& search, int unit) {
    if (search.state.open_count(unit) < 2) return false;
    const Unit& clue = search.network()[unit];
    const Options options = options_of(search.state, clue.cells);
    if (clue.is(any_of(Role::cage, Role::run))) {
        Combinations combinations(search.state, clue);
        combinations.narrow();
        Finding& finding = search.start(unit);
        remove_required(search, clue.cells, options, combinations.required());
        for (const CellDigits removal : finding.removals) finding.digits |= removal.digits;
        return search.offer();
    }
    for (int digit = 0; digit < search.network().side(); ++digit) {
        search.start(unit).digits = bit(digit);
        remove_required(search, clue.cells, options, bit(digit));
        if (!search.has_effect()) continue;
        Options without = options;
        for (PackedMask& digits : without) digits &= ~bit(digit);
        if (!narrow(search.network(), clue, without) && search.offer()) return true;
    }
    return false;
}

}  // namespace quadrille::logic::variant
