// Pairs, triples and quads. If n cells of a house have only n candidates between them (a naked subset), they use those
// digits up, and the rest of the house cannot have them. If n digits have only n spots in a house between them (a
// hidden subset), they use those cells up, and no other digit can go there. The direct form of a hidden subset goes on
// to place a hidden single that this leaves, and removes nothing.
//
// In a house with few open cells each subset is the complement of a smaller one, so the scale does not look there.

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

// By size, from 2.
constexpr std::array direct_subsets{Technique::direct_hidden_pair, Technique::direct_hidden_triple};
constexpr std::array hidden_subsets{Technique::hidden_pair, Technique::hidden_triple, Technique::hidden_quad};
constexpr std::array naked_subsets{Technique::naked_pair, Technique::naked_triple, Technique::naked_quad};

Deduction subset_step(Technique technique, const Marks& marks, int house, Mask places, Mask digits) {
    Deduction step(technique);
    step.digits = digits;
    step.bases = house_bit(house);
    step.add_cells(marks.layout(), house, places);
    return step;
}

/// Narrows `houses` to those that may have a hidden subset. Pairs are sought so often that all houses are sifted at
/// once for two digits with the same two spots, which are not the house's last two cells.
HouseSet sift_for_hidden_subsets(const Marks& marks, int size, HouseSet houses) {
    if (size != 2) return houses;
    const int count = marks.layout().house_count();
    const int side = marks.layout().side();
    HouseMasks pairs;
    for (int digit = 1; digit < side; ++digit) {
        const HouseMasks& own = marks.spots_by_house(digit);
        HouseMasks twinned;
        for (int other = 0; other < digit; ++other) {
            const auto note_twin = [](Lanes so_far, Lanes one, Lanes two) {
                return so_far | HouseMasks::are_empty(one ^ two);
            };
            twinned.update(count, note_twin, own, marks.spots_by_house(other));
        }
        const auto note_pair = [](Lanes so_far, Lanes twins, Lanes spots, Lanes open) {
            const Lanes second = spots & (spots - 1);
            return so_far | (twins & second & HouseMasks::are_empty(second & (second - 1)) &
                             ~HouseMasks::are_empty(spots ^ open));
        };
        pairs.update(count, note_pair, twinned, own, marks.open_places_by_house());
    }
    return houses & pairs.occupied(count);
}

/// Calls `accept(digits, places)` for the hidden subsets of a house, until it returns true.
template <class Accept>
bool any_hidden_subset(const Marks& marks, int house, int size, const Accept& accept) {
    return any_subset(marks.spots_by_digit(house), marks.missing_digits(house), size, accept);
}

}  // namespace

void find_direct_hidden_subsets(const Marks& marks, int size, HouseSet houses, Findings& findings) {
    for (const int house : SetBits(sift_for_hidden_subsets(marks, size, houses))) {
        const auto offer = [&](Mask digits, Mask places) {
            for (const int digit : SetBits(marks.missing_digits(house) & ~digits)) {
                const Mask spots = marks.spots(house, digit);
                if (!has_several(spots) || !has_one(spots & ~places)) continue;
                Deduction step = subset_step(direct_subsets[size - 2], marks, house, places, digits);
                step.placement = Mark(marks.layout().cell_at(house, lowest(spots & ~places)), digit);
                return findings.offer(std::move(step));
            }
            return false;
        };
        if (marks.open_count(house) > size && any_hidden_subset(marks, house, size, offer)) return;
    }
}

void find_hidden_subsets(const Marks& marks, int size, HouseSet houses, Findings& findings) {
    for (const int house : SetBits(sift_for_hidden_subsets(marks, size, houses))) {
        const auto offer = [&](Mask digits, Mask places) {
            Mask intruded = 0;
            for (const int other : SetBits(marks.missing_digits(house) & ~digits))
                intruded |= marks.spots(house, other);
            if ((intruded & places) == 0) return false;
            Deduction step = subset_step(hidden_subsets[size - 2], marks, house, places, digits);
            step.remove(marks, house, places, ~digits);
            return findings.offer(std::move(step));
        };
        if (marks.open_count(house) > 2 * size && any_hidden_subset(marks, house, size, offer)) return;
    }
}

void find_naked_subsets(const Marks& marks, int size, HouseSet houses, Findings& findings) {
    for (const int house : SetBits(houses)) {
        if (marks.open_count(house) < 2 * size) continue;
        const auto offer = [&](Mask places, Mask digits) {
            Mask others = 0;
            for (const int digit : SetBits(digits)) others |= marks.spots(house, digit) & ~places;
            if (others == 0) return false;
            Deduction step = subset_step(naked_subsets[size - 2], marks, house, places, digits);
            step.remove(marks, house, others, digits);
            return findings.offer(std::move(step));
        };
        if (any_subset(marks.candidates_by_place(house), marks.open_places(house), size, offer)) return;
    }
}

}  // namespace quadrille::logic
