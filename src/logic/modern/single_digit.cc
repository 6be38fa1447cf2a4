// Patterns of two strong links on one digit.
//
// In a turbot fish, an end of one link sees an end of the other. Those near ends cannot both be the digit, so one of
// the far ends is. Skyscrapers and two-string kites are its two common shapes. In an empty rectangle the second link
// joins the two arms of a box whose places lie on one row and one column.

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

/// A conjugate pair, seen from one end.
struct DirectedPair {
    int house;
    int near;
    int far;
};

DirectedPair directed(const ConjugatePair& pair, int near_end) {
    return {pair.house, pair.ends[near_end], pair.ends[1 - near_end]};
}

Kind across(Kind line) { return line == Kind::row ? Kind::column : Kind::row; }

/// Those of `targets` that the technique takes from two pairs: none, if they do not have its shape.
CellSet targets_of_shape(const Layout& layout, Technique technique, DirectedPair one, DirectedPair other,
                         const CellSet& targets) {
    if (technique == Technique::turbot_fish) return targets;
    const Kind kind = layout.kind_of(one.house);
    if (!layout.is_line(one.house)) return {};
    const auto share = [&](Kind shared, int first, int second) {
        return layout.house_of(shared, first) == layout.house_of(shared, second);
    };
    if (technique == Technique::skyscraper) {
        const bool is_skyscraper = layout.kind_of(other.house) == kind && share(across(kind), one.near, other.near) &&
                                   !share(across(kind), one.far, other.far);
        return is_skyscraper ? targets : CellSet();
    }
    if (layout.kind_of(other.house) != across(kind) || !share(Kind::box, one.near, other.near)) return {};
    return targets & layout.cells_of(layout.house_of(across(kind), one.far)) &
           layout.cells_of(layout.house_of(kind, other.far));
}

void offer_turbot(const Request& request, int digit, DirectedPair one, DirectedPair other) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    if (!layout.sees(one.near, other.near)) return;
    if (one.far == other.far || one.far == other.near || one.near == other.far) return;
    const CellSet seeing_both = board.cells_with(digit) & layout.peers(one.far) & layout.peers(other.far);
    if (seeing_both.empty()) return;
    const CellSet targets = targets_of_shape(layout, request.technique, one, other, seeing_both);
    if (targets.empty()) return;
    Deduction step(request.technique);
    step.digits = bit(digit);
    step.bases = house_bit(one.house) | house_bit(other.house);
    Parts parts;
    for (const int cell : {one.far, one.near, other.near, other.far}) {
        step.add_cell(cell);
        parts.nodes.push_back({CellSet::of(cell), digit});
    }
    step.set_parts(std::move(parts));
    step.remove(board.marks(), targets, step.digits);
    request.findings.offer(std::move(step));
}

/// The box's places lie on the lines `near_arm` and `far_arm`. Tries each link that has an end on the first.
void offer_empty_rectangles(const Request& request, int digit, int box, int near_arm, int far_arm) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    const CellSet places = board.places(box, digit);
    const CellSet near_line = layout.cells_of(near_arm) - layout.cells_of(box);
    const CellSet far_line = board.places(far_arm, digit) - layout.cells_of(box);
    for (const ConjugatePair& pair : board.conjugate_pairs(digit)) {
        if (layout.kind_of(pair.house) != layout.kind_of(far_arm)) continue;
        const DirectedPair link = directed(pair, near_line.contains(pair.ends[0]) ? 0 : 1);
        if (!near_line.contains(link.near)) continue;
        const CellSet target = far_line & layout.cells_of(layout.house_of(layout.kind_of(near_arm), link.far));
        if (target.empty()) continue;
        Deduction step(Technique::empty_rectangle);
        step.digits = bit(digit);
        step.bases = house_bit(box) | house_bit(link.house);
        step.add_cell(link.far);
        step.add_cell(link.near);
        step.add_cells(places);
        step.set_parts({{{CellSet::of(link.far), digit},
                         {CellSet::of(link.near), digit},
                         {places & layout.cells_of(near_arm), digit},
                         {places - layout.cells_of(near_arm), digit}}});
        step.remove(board.marks(), target, step.digits);
        request.findings.offer(std::move(step));
    }
}

}  // namespace

void find_turbot_fish(const Request& request) {
    for (int digit = 0; digit < request.board.layout().side(); ++digit) {
        if (request.board.unusable_places(digit).empty()) continue;
        const std::span<const ConjugatePair> pairs = request.board.conjugate_pairs(digit);
        for (std::size_t first = 0; first < pairs.size(); ++first) {
            for (const ConjugatePair& second : pairs.subspan(first + 1)) {
                for (int ends = 0; ends < 4; ++ends) {
                    offer_turbot(request, digit, directed(pairs[first], ends / 2), directed(second, ends % 2));
                }
            }
        }
    }
}

void find_empty_rectangle(const Request& request) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    for (int box = layout.house(Kind::box, 0); box < layout.house(Kind::box, layout.side()); ++box) {
        for (const int digit : SetBits(board.marks().missing_digits(box))) {
            if (request.board.unusable_places(digit).empty()) continue;
            const CellSet places = board.places(box, digit);
            if (layout.houses_holding(places) != house_bit(box)) continue;
            HouseSet lines = 0;
            for (const int cell : places) lines |= layout.houses_of(cell) & ~house_bit(box);
            for (const int near_arm : SetBits(lines)) {
                if (!layout.is_line(near_arm)) continue;
                const CellSet rest = places - layout.cells_of(near_arm);
                const int far_arm = layout.house_of(across(layout.kind_of(near_arm)), rest.first());
                if (rest.is_within(layout.cells_of(far_arm)))
                    offer_empty_rectangles(request, digit, box, near_arm, far_arm);
            }
        }
    }
}

}  // namespace quadrille::logic::modern
