// Sue de Coq. Take some cells where two houses cross, with at least two more candidates than cells, and a side: other
// cells of each house. No candidate of the crossing may be in both sides. Then every digit is confined to one house, or
// is counted once for each, and so can fill only one of the cells. If there are as many digits as cells, all are used.

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

/// A larger side is the complement of a smaller pattern at 9x9, and beyond a player in a larger grid.
constexpr int largest_side = 5;

struct Side {
    CellSet cells;
    Mask digits = 0;
    /// Its cells, less the digits that it brings and the crossing lacks.
    int surplus = 0;
};

using Sides = SmallList<Side, 16>;

/// Adds the sides with a surplus that have the cells of `side` and some of `left`.
void add_sides(const Board& board, Mask crossing_digits, CellSet left, const Side& side, int size, Sides& sides) {
    for (const int cell : CellSet(left)) {
        left.erase(cell);
        Side wider{side.cells | CellSet::of(cell), side.digits | board.candidates(cell)};
        // The other side needs two of the crossing's digits for itself.
        if (!has_several(crossing_digits & ~wider.digits)) continue;
        wider.surplus = size + 1 - size_of(wider.digits & ~crossing_digits);
        if (wider.surplus > 0) sides.push_back(wider);
        if (size + 1 < largest_side) add_sides(board, crossing_digits, left, wider, size + 1, sides);
    }
}

void offer_crossing(const Request& request, const std::array<int, 2>& houses, const CellSet& crossing) {
    const Board& board = request.board;
    const Mask digits = board.candidates(crossing);
    const int spare = size_of(digits) - crossing.size();
    if (spare < 2) return;
    std::array<CellSet, 2> rest;
    std::array<Sides, 2> sides;
    for (int which = 0; which < 2; ++which) {
        rest[which] = (board.layout().cells_of(houses[which]) & board.open_cells()) - crossing;
        add_sides(board, digits, rest[which], {}, 0, sides[which]);
        if (sides[which].empty()) return;
    }
    for (const Side& one : sides[0]) {
        for (const Side& other : sides[1]) {
            if ((one.digits & other.digits & digits) != 0 || one.surplus + other.surplus != spare) continue;
            if (one.cells.meets(other.cells)) continue;
            const std::array<Mask, 2> used{one.digits | (digits & ~other.digits),
                                           other.digits | (digits & ~one.digits)};
            Deduction step(Technique::sue_de_coq);
            for (const int cell : (rest[0] - one.cells) | (rest[1] - other.cells)) {
                step.remove(board.marks(), cell,
                            ((rest[0] - one.cells).contains(cell) ? used[0] : 0) |
                                ((rest[1] - other.cells).contains(cell) ? used[1] : 0));
            }
            if (step.removals.empty()) continue;
            step.bases = house_bit(houses[0]) | house_bit(houses[1]);
            step.add_cells(crossing | one.cells | other.cells);
            step.set_parts({.sets = {crossing, one.cells, other.cells}});
            request.findings.offer(std::move(step));
        }
    }
}

}  // namespace

void find_sue_de_coq(const Request& request) {
    const Layout& layout = request.board.layout();
    for (int first = 0; first < layout.house_count(); ++first) {
        request.budget.spend();
        for (int second = first + 1; second < layout.house_count(); ++second) {
            const Mask open = layout.overlap(first, second) & request.board.marks().open_places(first);
            for (Mask places = open; places != 0; places = (places - 1) & open) {
                if (size_of(places) != 2 && size_of(places) != 3) continue;
                CellSet crossing;
                for (const int place : SetBits(places)) crossing.insert(layout.cell_at(first, place));
                offer_crossing(request, {first, second}, crossing);
            }
        }
    }
}

}  // namespace quadrille::logic::modern
