#include "logic/modern/board.h"

#include <algorithm>
#include <utility>

namespace quadrille::logic::modern {
namespace {

/// Up to 9x9 a set may have any size. A larger house has thousands of big ones, which nobody would spot.
int largest_set(const Layout& layout) { return layout.side() <= 9 ? layout.side() - 1 : 4; }

}  // namespace

void Board::set_puzzle(const Marks& marks) {
    std::ranges::copy(marks.all_candidates(), allowed_.begin());
    sifted_digits_ = 0;
}

void Board::set_position(const Marks& marks, std::span<const Digit> values) {
    marks_ = &marks;
    values_ = values;
    has_sets_ = false;
    rectangles_.reset();
    const std::array<CellSet, max_side> before = cells_with_;
    open_cells_ = bivalue_cells_ = {};
    std::fill_n(cells_with_.begin(), layout().side(), CellSet());
    for (int cell = 0; cell < layout().cell_count(); ++cell) {
        if (values[cell] != 0) continue;
        open_cells_.insert(cell);
        if (has_two(candidates(cell))) bivalue_cells_.insert(cell);
        for (const int digit : SetBits(candidates(cell))) cells_with_[digit].insert(cell);
    }
    for (int digit = 0; digit < layout().side(); ++digit) {
        if (cells_with_[digit] != before[digit]) sifted_digits_ &= ~bit(digit);
        HouseMasks twos = marks.spots_by_house(digit);
        twos.update(layout().house_count(), [](Lanes spots) {
            const Lanes second = spots & (spots - 1);
            return second & HouseMasks::are_empty(second & (second - 1));
        });
        pairs_[digit].clear();
        for (const int house : SetBits(twos.occupied(layout().house_count()))) {
            const int first = layout().cell_at(house, lowest(marks.spots(house, digit)));
            pairs_[digit].push_back({house, {first, layout().cell_at(house, lowest(twos[house]))}});
        }
    }
}

const CellSet& Board::unusable_places(int digit) {
    CellSet& unusable = unusable_[digit];
    if (contains(sifted_digits_, digit)) return unusable;
    sifted_digits_ |= bit(digit);
    unusable = cells_with_[digit];
    HouseSet rows = 0;
    for (const int cell : unusable) rows |= house_bit(layout().house_of(Kind::row, cell));
    for (const int cell : cells_with_[digit]) {
        if (!unusable.contains(cell)) continue;
        // Giving up leaves the place among the doubtful ones.
        int work_left = 256;
        CellSet used = CellSet::of(cell);
        const CellSet free = cells_with_[digit] - layout().peers(cell);
        if (can_complete(rows & ~layout().houses_of(cell), free, used, work_left)) unusable -= used;
    }
    return unusable;
}

/// Whether each of the houses can have a cell of `free`, no two seeing each other. If so, they are added to `used`.
bool Board::can_complete(HouseSet houses, const CellSet& free, CellSet& used, int& work_left) const {
    if (houses == 0) return true;
    for (const int cell : free& layout().cells_of(lowest(houses))) {
        if (--work_left < 0) return false;
        if (!can_complete(houses & (houses - 1), free - layout().peers(cell), used, work_left)) continue;
        used.insert(cell);
        return true;
    }
    return false;
}

std::span<const AlmostLockedSet> Board::almost_locked_sets() {
    if (std::exchange(has_sets_, true)) return sets_;
    sets_.clear();
    for (int house = 0; house < layout().house_count(); ++house) {
        add_sets(house, marks_->candidates_by_place(house), marks_->open_places(house), 0, 0);
    }
    std::ranges::stable_sort(sets_, {}, &AlmostLockedSet::size);
    return sets_;
}

/// Adds the sets that have the places `chosen` and some of those `left`.
void Board::add_sets(int house, const MaskRow& candidates, Mask left, Mask chosen, Mask digits) {
    const int size = size_of(chosen) + 1;
    for (const int place : SetBits(left)) {
        left &= ~bit(place);
        const Mask wider = digits | candidates[place];
        if (size_of(wider) > std::min(largest_set(layout()), size + size_of(left)) + 1) continue;
        if (size_of(wider) == size + 1) {
            CellSet cells;
            for (const int member : SetBits(chosen | bit(place))) cells.insert(layout().cell_at(house, member));
            if (lowest(layout().houses_holding(cells)) == house) sets_.push_back({cells, wider, size});
        }
        if (size < largest_set(layout())) add_sets(house, candidates, left, chosen | bit(place), wider);
    }
}

}  // namespace quadrille::logic::modern
