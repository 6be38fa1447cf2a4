// The techniques that rely on there being one solution.
//
// If four cells end as a,b,a,b, and every house holds two of them or none, then a and b can be swapped in them to give
// a second solution. That needs the puzzle to allow both digits in all four, so none may be a given. A corner's other
// candidates are its extras, and each type is a way in which the extras must break the pattern.
//
// BUG+1 is the same idea for the whole grid. The Explainer's versions, in patterns/unique_loops.cc and patterns/bug.cc,
// know only its four types, and need every corner to have both digits still.

#include <algorithm>

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

/// Calls `visit(corners)` for each rectangle that starts at `first`, has its other corners `among` these, and meets
/// every house twice or never.
template <class Visit>
void for_each_rectangle(const Layout& layout, int first, const CellSet& among, Visit visit) {
    const auto line = [&](Kind kind, int cell) { return layout.cells_of(layout.house_of(kind, cell)) & among; };
    const CellSet row_mates = line(Kind::row, first) & layout.peers(first);
    const CellSet column_mates = line(Kind::column, first) & layout.peers(first);
    for (const int second : row_mates) {
        for (const int fourth : column_mates) {
            for (const int third : line(Kind::column, second) & line(Kind::row, fourth)) {
                const HouseSet odd = layout.houses_of(first) ^ layout.houses_of(second) ^ layout.houses_of(third) ^
                                     layout.houses_of(fourth);
                if (odd == 0 && !layout.sees(first, third)) visit(Corners{first, second, third, fourth});
            }
        }
    }
}

Deduction rectangle_step(Technique technique, const Corners& corners, Mask pair) {
    Deduction step(technique);
    step.digits = pair;
    for (const int cell : corners) step.add_cell(cell);
    return step;
}

/// Four open corners, of which the first has just the pair.
class OpenRectangle {
public:
    OpenRectangle(const Request& request, const Corners& corners)
        : request_(request),
          board_(request.board),
          layout_(board_.layout()),
          corners_(corners),
          pair_(board_.candidates(corners[0])) {
        for (const int cell : corners) {
            cells_.insert(cell);
            if ((board_.candidates(cell) & ~pair_) != 0) roof_.insert(cell);
        }
        extras_ = board_.candidates(roof_) & ~pair_;
    }

    void offer_steps() const {
        using enum Technique;
        const Technique technique = request_.technique;
        if (technique == hidden_rectangle) return offer_hidden();
        const int count = roof_.size();
        const HouseSet shared = count == 2 ? layout_.houses_holding(roof_) : 0;
        if (technique == unique_rectangle_1 && count == 1) offer(roof_, pair_);
        if (count >= 2 && has_one(extras_) && technique == (shared != 0 ? unique_rectangle_2 : unique_rectangle_5)) {
            offer(board_.cleared_by(roof_, lowest(extras_)), extras_, extras_);
        }
        for (const int house : SetBits(shared)) {
            if (technique == unique_rectangle_3) offer_subsets(house);
            if (technique == unique_rectangle_4) offer_confined(house_bit(house), roof_);
        }
        if (technique == unique_rectangle_6 && count == 2 && shared == 0) {
            offer_confined(lines_through(corners_[0]) | lines_through(corners_[2]), roof_);
        }
    }

private:
    HouseSet lines_through(int cell) const {
        return house_bit(layout_.house_of(Kind::row, cell)) | house_bit(layout_.house_of(Kind::column, cell));
    }

    /// `key` and `houses` are the digits and houses that the type turns on.
    void offer(const CellSet& from, Mask unwanted, Mask key = 0, HouseSet houses = 0,
               const CellSet& partners = {}) const {
        Deduction step = rectangle_step(request_.technique, corners_, pair_);
        step.other_digits = key;
        step.other_cells = partners;
        step.bases = houses;
        step.remove(board_.marks(), from, unwanted);
        request_.findings.offer(std::move(step));
    }

    void offer_hidden() const {
        if (!roof_.contains(corners_[1]) || !roof_.contains(corners_[3])) return;
        offer_confined(lines_through(corners_[2]), CellSet::of(corners_[2]));
    }

    /// The types in which some houses have one of the pair only in corners.
    void offer_confined(HouseSet houses, const CellSet& from) const {
        CellSet outside;
        for (const int house : SetBits(houses)) outside |= layout_.cells_of(house) - cells_;
        for (const int digit : SetBits(pair_)) {
            if (outside.meets(board_.cells_with(digit))) continue;
            const bool loses_it = request_.technique == Technique::unique_rectangle_6;
            offer(from, loses_it ? bit(digit) : pair_ & ~bit(digit), bit(digit), houses);
        }
    }

    /// The extras act as one cell of a naked subset.
    void offer_subsets(int house) const {
        constexpr int most_partners = 5;
        const MaskRow candidates = board_.marks().candidates_by_place(house);
        Mask entries = 0;
        for (const int place : SetBits(board_.marks().open_places(house))) {
            if ((candidates[place] & pair_) == 0) entries |= bit(place);
        }
        const auto accept = [&](Mask places, Mask digits) {
            CellSet partners;
            for (const int place : SetBits(places)) partners.insert(layout_.cell_at(house, place));
            offer(board_.seeing_all(roof_ | partners, board_.open_cells()), digits, digits, house_bit(house), partners);
            return false;
        };
        for (int count = 1; count <= std::min(size_of(entries), most_partners); ++count) {
            any_cover(candidates, entries, count, count + 1, accept, extras_);
        }
    }

    const Request& request_;
    const Board& board_;
    const Layout& layout_;
    Corners corners_;
    Mask pair_;
    CellSet cells_;
    /// The corners that have extras.
    CellSet roof_;
    Mask extras_;
};

/// The first corner is open, and its neighbour `mate` is open only in type 2.
void offer_avoidable(const Request& request, const Corners& corners, int mate) {
    const Board& board = request.board;
    const Mask own = board.placed(corners[2]);
    const Mask other = board.placed(corners[4 - mate]);
    if (own == 0 || other == 0 || (board.candidates(corners[0]) & own) == 0) return;
    if (!std::ranges::all_of(corners, [&](int cell) { return board.puzzle_allows(cell, own | other); })) return;
    Deduction step = rectangle_step(request.technique, corners, own | other);
    if (request.technique == Technique::avoidable_rectangle_1) {
        if (board.placed(corners[mate]) == other) step.remove(board.marks(), corners[0], own);
    } else {
        const Mask extra = board.candidates(corners[0]) & ~own;
        if (!has_one(extra) || board.candidates(corners[mate]) != (other | extra)) return;
        step.other_digits = extra;
        const CellSet open = CellSet::of(corners[0]) | CellSet::of(corners[mate]);
        step.remove(board.marks(), board.cleared_by(open, lowest(extra)), extra);
    }
    request.findings.offer(std::move(step));
}

SmallList<Corners, 16> list_open_rectangles(const Board& board) {
    SmallList<Corners, 16> rectangles;
    const Layout& layout = board.layout();
    for (const int first : board.bivalue_cells()) {
        const Mask pair = board.candidates(first);
        // A corner may have lost one of the pair to an earlier step, but not to a placed digit.
        const auto could_swap = [&](int cell) {
            Mask missing = pair;
            for (const int house : SetBits(layout.houses_of(cell))) missing &= board.marks().missing_digits(house);
            return missing == pair && board.puzzle_allows(cell, pair);
        };
        const CellSet holders = board.cells_with(lowest(pair)) | board.cells_with(lowest(pair & (pair - 1)));
        for_each_rectangle(layout, first, holders, [&](const Corners& corners) {
            if (std::ranges::all_of(corners, could_swap)) rectangles.push_back(corners);
        });
    }
    return rectangles;
}

}  // namespace

void find_open_rectangle(const Request& request) {
    std::optional<SmallList<Corners, 16>>& rectangles = request.board.open_rectangles();
    if (!rectangles) rectangles = list_open_rectangles(request.board);
    for (const Corners& corners : *rectangles) OpenRectangle(request, corners).offer_steps();
}

void find_avoidable_rectangle(const Request& request) {
    const Board& board = request.board;
    const bool is_type_1 = request.technique == Technique::avoidable_rectangle_1;
    CellSet among = is_type_1 ? CellSet() : board.bivalue_cells();
    for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
        if (board.placed(cell) != 0 && board.puzzle_allows(cell, board.placed(cell))) among.insert(cell);
    }
    for (const int first : is_type_1 ? board.open_cells() : board.bivalue_cells()) {
        for_each_rectangle(board.layout(), first, among, [&](const Corners& corners) {
            offer_avoidable(request, corners, board.placed(corners[1]) == 0 ? 1 : 3);
        });
    }
}

void find_bug_plus_1(const Request& request) {
    const Board& board = request.board;
    const CellSet others = board.open_cells() - board.bivalue_cells();
    if (others.size() != 1 || size_of(board.candidates(others)) != 3) return;
    const int cell = others.first();
    for (const int extra : SetBits(board.candidates(cell))) {
        Marks rest = board.marks();
        rest.erase({cell, extra});
        bool is_grave = true;
        for (int house = 0; house < board.layout().house_count(); ++house) {
            for (const int digit : SetBits(rest.missing_digits(house))) is_grave &= has_two(rest.spots(house, digit));
        }
        if (!is_grave) continue;
        Deduction step(Technique::bug_plus_1);
        step.digits = bit(extra);
        step.add_cell(cell);
        step.extras.emplace_back(cell, extra);
        step.remove(board.marks(), cell, ~bit(extra));
        request.findings.offer(std::move(step));
    }
}

}  // namespace quadrille::logic::modern
