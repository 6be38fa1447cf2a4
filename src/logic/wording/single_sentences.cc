// The wording of singles. They are what a beginner is shown, so they point at the digits on the grid that force them.

#include <fmt/core.h>

#include "logic/wording/basic_sentences.h"
#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

/// Of the cells that hold `digit`, the one that sees the most of these places of the house.
std::optional<int> best_blocker(const Notation& notation, Mask digit, int house, Mask places) {
    std::optional<int> best;
    int most = 0;
    for (int cell = 0; cell < notation.layout().cell_count(); ++cell) {
        const int seen =
            notation.placed(cell) == digit ? size_of(notation.layout().places_seen_by(cell)[house] & places) : 0;
        if (seen <= most) continue;
        best = cell;
        most = seen;
    }
    return best;
}

std::string hidden_single_reason(const Deduction& step, const Notation& notation) {
    const Layout& layout = notation.layout();
    const int house = lowest(step.bases);
    Mask others = notation.marks().open_places(house) & ~layout.places_of(step.cells[0])[house];
    CellSet blockers;
    while (const std::optional<int> blocker = best_blocker(notation, step.digits, house, others)) {
        blockers.insert(*blocker);
        others &= ~layout.places_seen_by(*blocker)[house];
    }
    CellSet erased;
    for (const int place : SetBits(others)) erased.insert(layout.cell_at(house, place));
    return hidden_single_sentence(notation.house(house), notation.cell(step.cells[0]), notation.digits(step.digits),
                                  notation.cells(blockers, "or"), notation.cells(erased));
}

std::string naked_single_reason(const Deduction& step, const Notation& notation) {
    const int cell = step.cells[0];
    Mask others = notation.layout().all() & ~step.digits;
    std::vector<std::string> causes;
    for (const HousePosition at : notation.layout().positions_of(cell)) {
        const Mask present = others & ~notation.marks().missing_digits(at.house);
        if (present != 0)
            causes.push_back(fmt::format("{} has {}", notation.house(at.house), notation.digits(present)));
        others &= ~present;
    }
    return naked_single_sentence(notation.cell(cell), notation.digits(step.digits), std::move(causes),
                                 notation.digits(others), size_of(others));
}

}  // namespace

std::string single_reason(const Deduction& step, const Notation& notation) {
    if (step.technique == Technique::naked_single) return naked_single_reason(step, notation);
    if (step.technique == Technique::hidden_single) return hidden_single_reason(step, notation);
    return full_house_sentence(notation.houses(step.bases), notation.cell(step.cells[0]), notation.digits(step.digits));
}

}  // namespace quadrille::logic
