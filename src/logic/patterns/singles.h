// Singles. A house must hold every digit, so a digit with one spot left in a house goes there (a hidden single), and
// so does the one digit missing from a house with one open cell (a full house). A cell must hold some digit, so a cell
// with one candidate left takes it (a naked single).
#pragma once

#include <optional>

#include "logic/board/position.h"
#include "logic/deduction.h"

namespace quadrille::logic {

/// Kept apart from `Deduction`, and small, because nine steps in ten are singles.
struct Single {
    Technique technique;
    int rating;
    Mark mark;
    /// Unused by a naked single.
    int house;
};

inline Deduction deduction_of(const Single& single) {
    Deduction step(single.technique, single.rating);
    step.placement = single.mark;
    step.digits = bit(single.mark.digit());
    step.add_cell(single.mark.cell());
    if (single.technique != Technique::naked_single) step.bases = house_bit(single.house);
    return step;
}

inline std::optional<Single> find_hidden_single(const Position& position) {
    const HouseSet nearly_full = position.nearly_full_houses();
    const HouseSet houses = position.houses_with_lone_digits();
    if (houses == 0) return std::nullopt;
    const int house = lowest(nearly_full != 0 ? nearly_full : houses);
    const Mask digits = position.lone_digits(house);
    const Mask spots = digits != 0 ? position.spots(house, lowest(digits)) : 0;
    if (spots == 0) return std::nullopt;  // The puzzle has no solution.
    const Mark mark(position.layout().cell_at(house, lowest(spots)), lowest(digits));
    if (nearly_full != 0) return Single{Technique::full_house, 10, mark, house};
    return Single{Technique::hidden_single, house < position.layout().side() ? 12 : 15, mark, house};
}

inline std::optional<Single> find_naked_single(const Marks& marks) {
    for (int cell = 0; cell < marks.layout().cell_count(); ++cell) {
        const Mask digits = marks.candidates(cell);
        if (has_one(digits)) return Single{Technique::naked_single, 23, {cell, lowest(digits)}, 0};
    }
    return std::nullopt;
}

}  // namespace quadrille::logic
