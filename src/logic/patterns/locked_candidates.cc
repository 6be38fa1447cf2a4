// Locked candidates. Where a box and a line cross, and a digit's spots in one of them (the base) all lie in the
// crossing, the digit goes in the crossing, and so nowhere else in the other (the cover). With a box as the base this
// is called pointing, and with a line, claiming. The direct form goes on to place a hidden single that this leaves, and
// removes nothing.

#include <algorithm>

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

/// Digits locked into the crossing of two houses, which still have other spots in the cover.
struct Lock {
    int base;
    int cover;
    Mask digits;

    auto operator<=>(const Lock&) const = default;
};

using Locks = SmallList<Lock, 16>;

/// Adds the locks between boxes and the lines of one kind. `depth` lines run through each box, and `length` cells of
/// a line lie in it. A digit is locked if it is in several crossings of one house and in only one of the other.
template <Kind kind>
void add_locks(const Marks& marks, auto depth, auto length, Locks& locks) {
    const int side = depth * length;
    const auto cell_at = [=](int line, int place) {
        return kind == Kind::row ? line * side + place : place * side + line;
    };
    for (int band = 0; band < length; ++band) {
        std::array<std::array<Mask, max_side>, max_side> crossings;  // By line of the band, then box.
        std::array<Mask, max_side> spread_in_line;
        for (int line = 0; line < depth; ++line) {
            Mask seen = 0;
            spread_in_line[line] = 0;
            for (int box = 0; box < depth; ++box) {
                Mask digits = 0;
                for (int step = 0; step < length; ++step) {
                    digits |= marks.candidates(cell_at(band * depth + line, box * length + step));
                }
                crossings[line][box] = digits;
                spread_in_line[line] |= seen & digits;
                seen |= digits;
            }
        }
        for (int box = 0; box < depth; ++box) {
            Mask seen = 0;
            Mask spread_in_box = 0;
            for (int line = 0; line < depth; ++line) {
                spread_in_box |= seen & crossings[line][box];
                seen |= crossings[line][box];
            }
            for (int line = 0; line < depth; ++line) {
                const Mask locked = crossings[line][box] & (spread_in_box ^ spread_in_line[line]);
                if (locked == 0) continue;
                const int box_house = kind == Kind::row ? band * depth + box : box * length + band;
                const int line_house = marks.layout().house(kind, band * depth + line);
                if ((locked & ~spread_in_box) != 0) locks.push_back({box_house, line_house, locked & ~spread_in_box});
                if ((locked & spread_in_box) != 0) locks.push_back({line_house, box_house, locked & spread_in_box});
            }
        }
    }
}

/// In scan order: boxes into columns, boxes into rows, columns into boxes, rows into boxes.
Locks find_locks(const Marks& marks) {
    Locks locks;
    with_box_shape(marks.layout(), [&](auto box_rows, auto box_columns) {
        add_locks<Kind::column>(marks, box_columns, box_rows, locks);
        add_locks<Kind::row>(marks, box_rows, box_columns, locks);
    });
    const int side = marks.layout().side();
    std::ranges::sort(locks, {}, [side](const Lock& lock) {
        const int pass = lock.base < side ? static_cast<int>(lock.cover >= 2 * side) : 2;
        return (pass * max_houses + lock.base) * max_houses + lock.cover;
    });
    return locks;
}

Deduction locked_step(Technique technique, const Marks& marks, const Lock& lock, int digit) {
    Deduction step(technique);
    step.digits = bit(digit);
    step.bases = house_bit(lock.base);
    step.covers = house_bit(lock.cover);
    step.add_cells(marks.layout(), lock.base, marks.spots(lock.base, digit));
    return step;
}

/// Looks through the houses beside the base for one that the lock leaves with a single spot.
bool offer_direct(const Marks& marks, const Lock& lock, int digit, Findings& findings) {
    const Layout& layout = marks.layout();
    const Kind kind = layout.kind_of(lock.base);
    for (int house = layout.house(kind, 0); house < layout.house(kind, layout.side()); ++house) {
        const Mask spots = marks.spots(house, digit);
        const Mask left = spots & ~layout.overlap(house, lock.cover);
        if (left == spots || !has_one(left)) continue;
        const Technique technique = kind == Kind::box ? Technique::direct_pointing : Technique::direct_claiming;
        Deduction step = locked_step(technique, marks, lock, digit);
        step.placement = Mark(layout.cell_at(house, lowest(left)), digit);
        if (findings.offer(std::move(step))) return true;
    }
    return false;
}

}  // namespace

void find_direct_locked_candidates(const Marks& marks, Findings& findings) {
    for (const Lock& lock : find_locks(marks)) {
        for (const int digit : SetBits(lock.digits)) {
            if (has_several(marks.spots(lock.base, digit)) && offer_direct(marks, lock, digit, findings)) return;
        }
    }
}

void find_locked_candidates(const Marks& marks, Findings& findings) {
    const Layout& layout = marks.layout();
    for (const Lock& lock : find_locks(marks)) {
        for (const int digit : SetBits(lock.digits)) {
            if (!has_several(marks.spots(lock.base, digit))) continue;
            const Technique technique = lock.base < layout.side() ? Technique::pointing : Technique::claiming;
            Deduction step = locked_step(technique, marks, lock, digit);
            const Mask outside = marks.spots(lock.cover, digit) & ~layout.overlap(lock.cover, lock.base);
            step.remove(marks, lock.cover, outside, bit(digit));
            if (findings.offer(std::move(step))) return;
        }
    }
}

}  // namespace quadrille::logic
