// X-wing, swordfish and jellyfish. If a digit's spots in n parallel lines (the bases) all lie in n crossing lines (the
// covers), the bases supply that digit to all n covers, and it can go nowhere else in them.

#include <algorithm>

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

struct Fish {
    Mask base_lines;
    int digit;
    Mask cover_lines;

    auto operator<=>(const Fish&) const = default;
};

using FishList = SmallList<Fish, 8>;

/// Adds the fish of one digit that remove something.
void add_fish(const Marks& marks, Kind base_kind, int size, int digit, FishList& found) {
    const Layout& layout = marks.layout();
    MaskRow spots{};
    Mask lacking = 0;
    for (int line = 0; line < layout.side(); ++line) {
        const int house = layout.house(base_kind, line);
        spots[line] = static_cast<PackedMask>(marks.spots(house, digit));
        lacking |= ((marks.missing_digits(house) >> digit) & 1U) << line;
    }
    // With fewer lines to fill, each fish is the complement of a smaller one.
    if (size_of(lacking) < 2 * size) return;
    any_subset(spots, lacking, size, [&](Mask bases, Mask covers) {
        Mask elsewhere = 0;
        for (const int line : SetBits(lacking & ~bases)) elsewhere |= spots[line];
        if ((elsewhere & covers) != 0) found.push_back({bases, digit, covers});
        return false;
    });
}

Deduction fish_step(const Marks& marks, Kind base_kind, const Fish& fish) {
    constexpr std::array techniques{Technique::x_wing, Technique::swordfish, Technique::jellyfish};
    const Layout& layout = marks.layout();
    Deduction step(techniques[size_of(fish.base_lines) - 2]);
    step.digits = bit(fish.digit);
    for (const int line : SetBits(fish.base_lines)) {
        const int house = layout.house(base_kind, line);
        step.bases |= house_bit(house);
        step.add_cells(layout, house, marks.spots(house, fish.digit));
    }
    for (const int line : SetBits(fish.cover_lines)) {
        const int house = layout.house(base_kind == Kind::row ? Kind::column : Kind::row, line);
        step.covers |= house_bit(house);
        step.remove(marks, house, marks.spots(house, fish.digit) & ~fish.base_lines, step.digits);
    }
    return step;
}

}  // namespace

void find_fish(const Marks& marks, int size, Mask digits, Findings& findings) {
    for (const Kind base_kind : {Kind::column, Kind::row}) {
        FishList found;
        for (const int digit : SetBits(digits)) add_fish(marks, base_kind, size, digit, found);
        std::ranges::sort(found);
        for (const Fish& fish : found) {
            if (findings.offer(fish_step(marks, base_kind, fish))) return;
        }
    }
}

}  // namespace quadrille::logic
