// The pencil marks of a grid, indexed both by cell and by house and digit. This is all that a technique reads.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "logic/board/layout.h"
#include "logic/board/sets.h"

namespace quadrille::logic {

class Marks {
public:
    /// A grid with no open cell.
    explicit Marks(const Layout& layout) : layout_(&layout) {}
    /// `values` has 0 for an open cell, and otherwise digits from 1.
    Marks(const Layout& layout, std::span<const PackedMask> candidates, std::span<const Digit> values)
        : layout_(&layout) {
        std::copy_n(candidates.begin(), layout.cell_count(), candidates_.begin());
        for (int house = 0; house < layout.house_count(); ++house) {
            Mask missing = layout.all();
            for (const int cell : layout.cells_of(house)) missing &= ~(bit(values[cell]) >> 1);
            missing_[house] = static_cast<PackedMask>(missing);
            for (int place = 0; place < layout.side(); ++place) {
                const int cell = layout.cell_at(house, place);
                open_[house] |= values[cell] == 0 ? bit(place) : 0;
                for (const int digit : SetBits(candidates[cell] & missing)) spots_[digit][house] |= bit(place);
            }
        }
    }

    const Layout& layout() const { return *layout_; }

    /// Empty for a filled cell.
    Mask candidates(int cell) const { return candidates_[cell]; }
    std::span<const PackedMask> all_candidates() const {
        return {candidates_.data(), static_cast<std::size_t>(layout_->cell_count())};
    }
    bool has(Mark mark) const { return contains(candidates(mark.cell()), mark.digit()); }

    /// The places of `house` where `digit` is a candidate.
    Mask spots(int house, int digit) const { return spots_[digit][house]; }
    const HouseMasks& spots_by_house(int digit) const { return spots_[digit]; }
    MaskRow spots_by_digit(int house) const {
        MaskRow row{};
        for (int digit = 0; digit < layout_->side(); ++digit) row[digit] = spots_[digit][house];
        return row;
    }
    MaskRow candidates_by_place(int house) const {
        MaskRow row{};
        for (int place = 0; place < layout_->side(); ++place) row[place] = candidates_[layout_->cell_at(house, place)];
        return row;
    }

    /// The places of `house` that no step has filled. A cell with one candidate is still open.
    Mask open_places(int house) const { return open_[house]; }
    const HouseMasks& open_places_by_house() const { return open_; }
    int open_count(int house) const { return size_of(open_[house]); }
    Mask missing_digits(int house) const { return missing_[house]; }

    /// Rubs out one mark and draws no conclusion from that.
    void erase(Mark mark) {
        candidates_[mark.cell()] &= ~bit(mark.digit());
        for (const HousePosition at : layout_->positions_of(mark.cell()))
            spots_[mark.digit()][at.house] &= ~bit(at.place);
    }

private:
    friend class Position;

    const Layout* layout_;
    std::array<PackedMask, max_cells> candidates_{};
    std::array<HouseMasks, max_side> spots_{};
    HouseMasks open_;
    HouseMasks missing_;
};

/// The houses and digits that a search need look at: it found nothing in the others, and they have not changed since.
struct Scope {
    HouseSet houses = 0;
    Mask digits = 0;

    static Scope whole(const Layout& layout) { return {layout.all_houses(), layout.all()}; }

    /// Where `marks` differ from the spots in `seen`, which are brought up to date.
    static Scope of_changes(const Marks& marks, std::array<HouseMasks, max_side>& seen) {
        const int house_count = marks.layout().house_count();
        Scope scope;
        for (int digit = 0; digit < marks.layout().side(); ++digit) {
            seen[digit].update(house_count, std::bit_xor(), marks.spots_by_house(digit));
            const HouseSet changed = seen[digit].occupied(house_count);
            scope |= {changed, changed != 0 ? bit(digit) : 0};
            seen[digit] = marks.spots_by_house(digit);
        }
        return scope;
    }

    Scope& operator|=(const Scope& other) {
        houses |= other.houses;
        digits |= other.digits;
        return *this;
    }
};

}  // namespace quadrille::logic
