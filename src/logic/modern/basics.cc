// Singles, locked candidates and subsets of a classic puzzle. Those in `patterns` cannot serve here: Explainer ratings
// rest on their skipping a subset if a smaller one has the same effect, and on their clearing one house at a time.

#include "logic/modern/finders.h"
#include "logic/patterns/singles.h"

namespace quadrille::logic::modern {
namespace {

int subset_size(Technique technique) {
    using enum Technique;
    if (technique == locked_pair || technique == naked_pair || technique == hidden_pair) return 2;
    return technique == naked_quad || technique == hidden_quad ? 4 : 3;
}

CellSet cells_at(const Layout& layout, int house, Mask places) {
    CellSet cells;
    for (const int place : SetBits(places)) cells.insert(layout.cell_at(house, place));
    return cells;
}

void offer_naked_subset(const Request& request, const CellSet& cells, Mask digits) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    CellSet holders;
    for (const int digit : SetBits(digits)) holders |= board.cells_with(digit);
    CellSet losers;
    HouseSet cleared = 0;
    for (const int house : SetBits(layout.houses_holding(cells))) {
        const CellSet more = (layout.cells_of(house) & holders) - cells - losers;
        losers |= more;
        if (!more.empty()) cleared |= house_bit(house);
    }
    const bool wants_locked =
        request.technique == Technique::locked_pair || request.technique == Technique::locked_triple;
    if (losers.empty() || (cells.size() < 4 && has_several(cleared) != wants_locked)) return;
    Deduction step(request.technique);
    step.digits = digits;
    step.bases = cleared;
    step.add_cells(cells);
    step.remove(board.marks(), losers, digits);
    request.findings.offer(std::move(step));
}

}  // namespace

void find_singles(const Request& request) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    const auto offer = [&](int rating, Mark mark, int house) {
        request.findings.offer(deduction_of({request.technique, rating, mark, house}));
    };
    const TechniqueInfo& info = info_of(request.technique);
    if (request.technique == Technique::naked_single) {
        for (const int cell : board.open_cells()) {
            if (has_one(board.candidates(cell))) offer(info.lowest.tenths, {cell, lowest(board.candidates(cell))}, 0);
        }
        return;
    }
    for (int house = 0; house < layout.house_count(); ++house) {
        if (has_one(board.marks().open_places(house)) != (request.technique == Technique::full_house)) continue;
        const Rating rating = layout.kind_of(house) == Kind::box ? info.lowest : info.highest;
        for (const int digit : SetBits(board.marks().missing_digits(house))) {
            const Mask spots = board.marks().spots(house, digit);
            if (has_one(spots)) offer(rating.tenths, {layout.cell_at(house, lowest(spots)), digit}, house);
        }
    }
}

void find_pointing_or_claiming(const Request& request) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    for (int house = 0; house < layout.house_count(); ++house) {
        if ((layout.kind_of(house) == Kind::box) != (request.technique == Technique::pointing)) continue;
        for (const int digit : SetBits(board.marks().missing_digits(house))) {
            const Mask spots = board.marks().spots(house, digit);
            if (!has_several(spots)) continue;
            HouseSet covers = ~house_bit(house);
            for (const int place : SetBits(spots)) covers &= layout.houses_of(layout.cell_at(house, place));
            for (const int cover : SetBits(covers)) {
                const Mask outside = board.marks().spots(cover, digit) & ~layout.overlap(cover, house);
                if (outside == 0) continue;
                Deduction step(request.technique);
                step.digits = bit(digit);
                step.bases = house_bit(house);
                step.covers = house_bit(cover);
                step.add_cells(layout, house, spots);
                step.remove(board.marks(), cover, outside, step.digits);
                request.findings.offer(std::move(step));
            }
        }
    }
}

void find_naked_subset(const Request& request) {
    const Marks& marks = request.board.marks();
    const int size = subset_size(request.technique);
    for (int house = 0; house < marks.layout().house_count(); ++house) {
        // A subset that fills its house clears nothing there, and is met again in any house that it does clear.
        if (marks.open_count(house) <= size) continue;
        any_subset(marks.candidates_by_place(house), marks.open_places(house), size, [&](Mask places, Mask digits) {
            offer_naked_subset(request, cells_at(marks.layout(), house, places), digits);
            return false;
        });
    }
}

void find_hidden_subset(const Request& request) {
    const Marks& marks = request.board.marks();
    const int size = subset_size(request.technique);
    for (int house = 0; house < marks.layout().house_count(); ++house) {
        if (marks.open_count(house) <= size) continue;
        any_subset(marks.spots_by_digit(house), marks.missing_digits(house), size, [&](Mask digits, Mask places) {
            Deduction step(request.technique);
            step.digits = digits;
            step.bases = house_bit(house);
            step.add_cells(marks.layout(), house, places);
            step.remove(marks, house, places, ~digits);
            return request.findings.offer(std::move(step));
        });
    }
}

}  // namespace quadrille::logic::modern
