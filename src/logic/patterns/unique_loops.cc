// Unique rectangles and loops. Take a loop of cells that all have the candidates a and b, with two of them in every
// house that the loop touches. If those cells held only a and b, the two digits could be swapped all the way round, and
// the puzzle would have a second solution. So one of the cells holds one of its other candidates, its extras:
//
//   type 1  Only one cell has extras, so it is neither a nor b.
//   type 2  All the extras are one digit, so a cell that sees all of them is not that digit.
//   type 3  Two cells of a house have extras. Together they act as one cell in a naked or hidden subset.
//   type 4  Two cells of a house have extras, and a must go in one of them. Then b can go in neither.

#include <algorithm>

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

constexpr int largest_loop_subset = 7;

int loop_rating(std::size_t length) { return length >= 10 ? 50 : 43 + static_cast<int>(length) / 2; }

class LoopSearch {
public:
    LoopSearch(const Marks& marks, BudgetGuard& budget) : marks_(marks), layout_(marks.layout()), budget_(budget) {}

    std::optional<Deduction> best() && {
        for (int cell = 0; cell < layout_.cell_count(); ++cell) {
            pair_ = marks_.candidates(cell);
            if (!has_two(pair_)) continue;
            pair_digits_ = {lowest(pair_), lowest(pair_ & (pair_ - 1))};
            list_places_of_pair(cell);
            extend(cell, {.entered_by = -1, .free_entries = 2, .extras = 0, .houses = {}});
        }
        return std::move(best_);
    }

private:
    struct Walk {
        /// Which of the cell's houses the path came through.
        int entered_by;
        /// How many more cells with extras may be entered, whatever their extras.
        int free_entries;
        Mask extras;
        /// The houses of the cells at even and at odd places of the path.
        std::array<HouseSet, 2> houses;
    };

    /// The two cells with extras, and where they sit in a house that holds both.
    struct Roof {
        int house;
        Mask first;
        Mask both;
    };

    /// A loop has two cells in every house that it touches, so a cell that is alone in one is in none.
    void list_places_of_pair(int start) {
        const int count = layout_.house_count();
        places_of_pair_ = marks_.spots_by_house(pair_digits_[0]);
        places_of_pair_.update(count, std::bit_and(), marks_.spots_by_house(pair_digits_[1]));
        usable_ = places_of_pair_;
        while (is_usable(start)) {
            HouseMasks lone = usable_;
            lone.update(count, [](auto places) { return places & HouseMasks::are_empty(places & (places - 1)); });
            const HouseSet houses = lone.occupied(count);
            if (houses == 0) return;
            for (const int house : SetBits(houses)) {
                const int cell = layout_.cell_at(house, lowest(Mask{lone[house]}));
                usable_.update(
                    count, [](auto places, auto gone) { return places & ~gone; }, layout_.places_of(cell));
            }
        }
    }

    bool is_usable(int cell) const {
        const HousePosition at = layout_.positions_of(cell)[0];
        return contains(Mask{usable_[at.house]}, at.place);
    }

    void extend(int cell, const Walk& walk) {
        if (is_usable(cell) && (walk.houses[path_.size() % 2] & layout_.houses_of(cell)) == 0) enter(cell, walk);
    }

    void enter(int cell, Walk walk) {
        HouseSet& same_parity = walk.houses[path_.size() % 2];
        if (best_ && loop_rating(std::max<std::size_t>(path_.size() + 1, 4)) > best_->rating) return;
        budget_.spend();
        same_parity |= layout_.houses_of(cell);
        path_.push_back(static_cast<std::uint8_t>(cell));
        on_path_.insert(cell);
        for (int slot = 0; slot < 3; ++slot) {
            if (slot != walk.entered_by) leave_by(layout_.positions_of(cell)[slot].house, slot, walk);
        }
        on_path_.erase(cell);
        path_.pop_back();
    }

    /// The scale keeps the extras of every cell that it has looked at, entered or not, so `walk.extras` only grows.
    void leave_by(int house, int slot, Walk& walk) {
        for (const int place : SetBits(Mask{places_of_pair_[house]})) {
            const int next = layout_.cell_at(house, place);
            if (next == path_.front() && path_.size() >= 4 && walk.houses[0] == walk.houses[1]) consider_loop();
            if (on_path_.contains(next)) continue;
            const Mask extras = marks_.candidates(next) & ~pair_;
            walk.extras |= extras;
            if (extras != 0 && walk.free_entries <= 0 && !has_one(walk.extras)) continue;
            extend(next, {slot, walk.free_entries - (extras != 0 ? 1 : 0), walk.extras, walk.houses});
        }
    }

    void consider_loop() {
        SmallList<int, 8> roof;
        Mask extras = 0;
        for (const int cell : path_) {
            if (marks_.candidates(cell) != pair_) roof.push_back(cell);
            extras |= marks_.candidates(cell) & ~pair_;
        }
        if (roof.size() == 1) {
            Deduction step = start_step(Form::one_cell, extras);
            step.remove(marks_, roof.front(), pair_);
            consider(std::move(step));
        } else if (has_one(extras)) {
            CellSet targets = layout_.peers(roof.front());
            for (const int cell : roof) targets &= layout_.peers(cell);
            Deduction step = start_step(Form::one_digit, extras);
            step.remove(marks_, targets, extras);
            consider(std::move(step));
        }
        if (roof.size() == 2) consider_two_cells(roof[0], roof[1], extras);
    }

    void consider_two_cells(int first, int second, Mask extras) {
        SmallList<Roof, 3> roofs;
        for (int slot = 0; slot < 3; ++slot) {
            const HousePosition one = layout_.positions_of(first)[slot];
            const HousePosition other = layout_.positions_of(second)[slot];
            if (one.house == other.house)
                roofs.push_back({one.house, bit(one.place), bit(one.place) | bit(other.place)});
        }
        const Mask common_extras = marks_.candidates(first) & marks_.candidates(second) & extras;
        for (int size = size_of(extras); has_several(extras) && size <= largest_loop_subset; ++size) {
            for (const Roof& roof : roofs) {
                if (marks_.open_count(roof.house) >= 2 * size) try_naked_subsets(roof, size, extras, common_extras);
                if (marks_.open_count(roof.house) > 2 * size) try_hidden_subsets(roof, size, extras);
            }
        }
        for (const int digit : SetBits(pair_)) {
            for (const Roof& roof : roofs) {
                if (marks_.spots(roof.house, digit) != roof.both) continue;
                Deduction step = start_step(Form::locked_digit, bit(digit));
                step.bases = house_bit(roof.house);
                step.remove(marks_, roof.house, roof.both, pair_ & ~bit(digit));
                consider(std::move(step));
                return;
            }
        }
    }

    void try_naked_subsets(const Roof& roof, int size, Mask extras, Mask common_extras) {
        const MaskRow candidates = marks_.candidates_by_place(roof.house);
        const Mask others = marks_.open_places(roof.house) & ~roof.both;
        const auto accept = [&](Mask places, Mask digits) {
            if ((extras & ~digits) != 0) return false;
            Deduction step = start_subset_step(Form::naked_subset, roof.house, places, digits);
            step.rating += size - 1;
            step.remove(marks_, roof.house, others & ~places, digits);
            consider(std::move(step));
            return false;
        };
        any_cover(candidates, small_entries(candidates, others, size), size - 1, size, accept, common_extras);
    }

    void try_hidden_subsets(const Roof& roof, int size, Mask extras) {
        MaskRow spots = marks_.spots_by_digit(roof.house);
        Mask others = 0;
        Mask pair_spots = 0;
        for (const int digit : SetBits(marks_.missing_digits(roof.house) & ~extras)) {
            spots[digit] &= ~(roof.both & ~roof.first);
            if (contains(pair_, digit)) {
                pair_spots |= spots[digit];
            } else if (spots[digit] != 0) {
                others |= bit(digit);
            }
        }
        const auto accept = [&](Mask digits, Mask places) {
            Deduction step = start_subset_step(Form::hidden_subset, roof.house, places & ~roof.first, digits | pair_);
            step.rating += size - 2;
            step.remove(marks_, roof.house, places & ~roof.first, ~(digits | pair_));
            consider(std::move(step));
            return false;
        };
        any_cover(spots, others, size - 2, size, accept, pair_spots);
    }

    Deduction start_step(Form form, Mask other_digits) const {
        Deduction step(path_.size() == 4 ? Technique::unique_rectangle : Technique::unique_loop,
                       loop_rating(path_.size()));
        step.form = form;
        step.digits = pair_;
        step.other_digits = other_digits;
        step.cells.assign(path_.begin(), path_.end());
        return step;
    }

    Deduction start_subset_step(Form form, int house, Mask places, Mask digits) const {
        Deduction step = start_step(form, digits);
        step.bases = house_bit(house);
        for (const int place : SetBits(places)) step.other_cells.insert(layout_.cell_at(house, place));
        return step;
    }

    void consider(Deduction step) {
        if (step.removals.empty()) return;
        if (!best_ || std::pair(step.rating, type_of(step.form)) < std::pair(best_->rating, type_of(best_->form))) {
            best_ = std::move(step);
        }
    }

    const Marks& marks_;
    const Layout& layout_;
    BudgetGuard& budget_;
    Mask pair_ = 0;
    std::array<int, 2> pair_digits_{};
    /// The places that have both digits, and those of them that a loop could use.
    HouseMasks places_of_pair_;
    HouseMasks usable_;
    SmallList<std::uint8_t, 2 * max_side> path_;
    CellSet on_path_;
    std::optional<Deduction> best_;
};

}  // namespace

void find_unique_loop(const Marks& marks, BudgetGuard& budget, Findings& findings) {
    if (std::optional<Deduction> step = LoopSearch(marks, budget).best()) findings.offer(std::move(*step));
}

}  // namespace quadrille::logic
