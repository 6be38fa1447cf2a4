// The bivalue universal grave. If every open cell had two candidates, and every digit two spots in each house that
// lacks it, then taking the other candidate in every cell would turn one solution into a second. So where only a few
// extra candidates stand between the grid and that state, one of them is true:
//
//   type 1  They are all in one cell, which loses its other candidates.
//   type 2  They are all one digit, so a cell that sees all of them is not that digit.
//   type 3  They are all in one house, where they act as one cell of a naked subset.
//   type 4  They are in two cells of a house, one of which must take a digit that both have. The other takes an extra.

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

constexpr int largest_bug_subset = 6;

struct BugPattern {
    std::array<PackedMask, max_cells> extras{};
    /// The cells with extras, all their extras, and the houses that hold them all.
    Deduction step{Technique::bug, 57};
    HouseSet common_houses = ~HouseSet{0};
};

/// Marks a digit as an extra where it has too many spots in a house, and just one of them has too many candidates.
bool mark_extras(const Marks& marks, BugPattern& bug) {
    const Layout& layout = marks.layout();
    for (int house = 0; house < layout.house_count(); ++house) {
        Mask crowded = 0;
        for (const int place : SetBits(marks.open_places(house))) {
            crowded |= static_cast<Mask>(size_of(marks.candidates(layout.cell_at(house, place))) > 2) << place;
        }
        for (const int digit : SetBits(marks.missing_digits(house))) {
            const Mask spots = marks.spots(house, digit);
            if (has_two(spots)) continue;
            if ((spots & crowded) == 0) return false;
            if (has_one(spots & crowded)) bug.extras[layout.cell_at(house, lowest(spots & crowded))] |= bit(digit);
        }
    }
    return true;
}

bool is_bug_without_extras(const Marks& marks, const BugPattern& bug) {
    const Layout& layout = marks.layout();
    for (int cell = 0; cell < layout.cell_count(); ++cell) {
        if (marks.candidates(cell) != 0 && !has_two(marks.candidates(cell) & ~bug.extras[cell])) return false;
    }
    Marks rest = marks;
    for (int cell = 0; cell < layout.cell_count(); ++cell) {
        for (const int digit : SetBits<Mask>(bug.extras[cell])) rest.erase({cell, digit});
    }
    for (int house = 0; house < layout.house_count(); ++house) {
        for (const Mask spots : rest.spots_by_digit(house)) {
            if (spots != 0 && !has_two(spots)) return false;
        }
    }
    return true;
}

Deduction bug_step(const BugPattern& bug, Form form) {
    Deduction step = bug.step;
    step.form = form;
    return step;
}

bool offer_shared_extra(const Marks& marks, const BugPattern& bug, Findings& findings) {
    Deduction step = bug_step(bug, Form::one_digit);
    CellSet targets = marks.layout().peers(step.cells.front());
    for (const int cell : step.cells) targets &= marks.layout().peers(cell);
    step.remove(marks, targets, step.digits);
    return findings.offer(std::move(step));
}

bool offer_locked_digit(const Marks& marks, const BugPattern& bug, Findings& findings) {
    Deduction step = bug_step(bug, Form::locked_digit);
    step.other_digits = marks.candidates(step.cells[0]) & marks.candidates(step.cells[1]) & ~step.digits;
    if (!has_one(step.other_digits)) return false;
    step.bases = house_bit(lowest(bug.common_houses));
    for (const int cell : step.cells) step.remove(marks, cell, ~(step.other_digits | bug.extras[cell]));
    return findings.offer(std::move(step));
}

bool offer_naked_subset(const Marks& marks, const BugPattern& bug, int house, Findings& findings) {
    const Layout& layout = marks.layout();
    const MaskRow candidates = marks.candidates_by_place(house);
    Mask others = 0;
    for (const int place : SetBits(marks.open_places(house))) {
        if (bug.extras[layout.cell_at(house, place)] == 0) others |= bit(place);
    }
    for (int size = 2; size <= largest_bug_subset; ++size) {
        const auto offer = [&](Mask places, Mask digits) {
            if ((bug.step.digits & ~digits) != 0) return false;
            Deduction step = bug_step(bug, Form::naked_subset);
            step.rating += size - 1;
            step.bases = house_bit(house);
            step.other_digits = digits;
            for (const int place : SetBits(places)) step.other_cells.insert(layout.cell_at(house, place));
            step.remove(marks, house, others & ~places, digits);
            return findings.offer(std::move(step));
        };
        if (any_cover(candidates, others, size - 1, size, offer)) return true;
    }
    return false;
}

}  // namespace

void find_bug(const Marks& marks, Findings& findings) {
    const Layout& layout = marks.layout();
    BugPattern bug;
    if (!mark_extras(marks, bug) || !is_bug_without_extras(marks, bug)) return;
    for (int cell = 0; cell < layout.cell_count(); ++cell) {
        if (bug.extras[cell] == 0) continue;
        bug.step.add_cell(cell);
        bug.step.digits |= bug.extras[cell];
        bug.common_houses &= layout.houses_of(cell);
        for (const int digit : SetBits<Mask>(bug.extras[cell])) bug.step.extras.emplace_back(cell, digit);
    }
    const auto& cells = bug.step.cells;
    if (cells.empty()) return;
    if (cells.size() == 1) {
        Deduction step = bug_step(bug, Form::one_cell);
        step.rating = 56;
        step.remove(marks, cells.front(), ~step.digits);
        findings.offer(std::move(step));
        return;
    }
    if (has_one(bug.step.digits) && offer_shared_extra(marks, bug, findings)) return;
    if (cells.size() == 2 && bug.common_houses != 0 && offer_locked_digit(marks, bug, findings)) return;
    if (has_one(bug.step.digits)) return;
    for (const HousePosition at : layout.positions_of(cells.front())) {
        if (contains(bug.common_houses, at.house) && offer_naked_subset(marks, bug, at.house, findings)) return;
    }
}

}  // namespace quadrille::logic
