// The wording of singles. They are what a beginner is shown, so they point at the digits on the grid that force them.

#include <fmt/core.h>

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

    const std::string digit = notation.digits(step.digits);
    std::string causes;
    if (!erased.empty()) causes = fmt::format("{} is already ruled out of {}", digit, notation.cells(erased));
    if (!blockers.empty()) {
        causes += fmt::format("{}every other empty cell there sees the {} at {}", erased.empty() ? "" : ", and ", digit,
                              notation.cells(blockers, "or"));
    }
    return fmt::format("In {}, the only place for {} is {}: {}", notation.house(house), digit,
                       notation.cell(step.cells[0]), causes);
}

std::string naked_single_reason(const Deduction& step, const Notation& notation) {
    const int cell = step.cells[0];
    Mask others = notation.layout().all() & ~step.digits;
    std::string causes;
    const auto add = [&](const std::string& cause) { causes += (causes.empty() ? "" : "; ") + cause; };
    for (const HousePosition at : notation.layout().positions_of(cell)) {
        const Mask present = others & ~notation.marks().missing_digits(at.house);
        if (present != 0) add(fmt::format("{} has {}", notation.house(at.house), notation.digits(present)));
        others &= ~present;
    }
    if (others != 0)
        add(fmt::format("{} {} already ruled out", notation.digits(others), has_one(others) ? "is" : "are"));
    return fmt::format("The only candidate left in {} is {}: {}", notation.cell(cell), notation.digits(step.digits),
                       causes);
}

}  // namespace

std::string single_reason(const Deduction& step, const Notation& notation) {
    if (step.technique == Technique::naked_single) return naked_single_reason(step, notation);
    if (step.technique == Technique::hidden_single) return hidden_single_reason(step, notation);
    return fmt::format("The last empty cell of {} is {}, and the digit missing is {}", notation.houses(step.bases),
                       notation.cell(step.cells[0]), notation.digits(step.digits));
}

}  // namespace quadrille::logic
