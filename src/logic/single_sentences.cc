// The wording of singles. They are what a beginner is shown, so they point at the digits on the grid that force them.

#include <fmt/core.h>

#include "logic/words.h"

namespace quadrille::logic {
namespace {

/// Of the cells that hold `digit`, the one that sees the most of these places of the house.
std::optional<int> best_blocker(const Words& words, Mask digit, int house, Mask places) {
    std::optional<int> best;
    int most = 0;
    for (int cell = 0; cell < words.layout().cell_count(); ++cell) {
        const int seen = words.placed(cell) == digit ? size_of(words.layout().places_seen_by(cell)[house] & places) : 0;
        if (seen <= most) continue;
        best = cell;
        most = seen;
    }
    return best;
}

std::string hidden_single_reason(const Deduction& step, const Words& words) {
    const Layout& layout = words.layout();
    const int house = lowest(step.bases);
    Mask others = words.marks().open_places(house) & ~layout.places_of(step.cells[0])[house];
    CellSet blockers;
    while (const std::optional<int> blocker = best_blocker(words, step.digits, house, others)) {
        blockers.insert(*blocker);
        others &= ~layout.places_seen_by(*blocker)[house];
    }
    CellSet erased;
    for (const int place : SetBits(others)) erased.insert(layout.cell_at(house, place));

    const std::string digit = words.digits(step.digits);
    std::string causes;
    if (!erased.empty()) causes = fmt::format("{} is already ruled out of {}", digit, words.cells(erased));
    if (!blockers.empty()) {
        causes += fmt::format("{}every other empty cell there sees the {} at {}", erased.empty() ? "" : ", and ", digit,
                              words.cells(blockers, "or"));
    }
    return fmt::format("In {}, the only place for {} is {}: {}", words.house(house), digit, words.cell(step.cells[0]),
                       causes);
}

std::string naked_single_reason(const Deduction& step, const Words& words) {
    const int cell = step.cells[0];
    Mask others = words.layout().all() & ~step.digits;
    std::string causes;
    const auto add = [&](const std::string& cause) { causes += (causes.empty() ? "" : "; ") + cause; };
    for (const Seat seat : words.layout().seats(cell)) {
        const Mask present = others & ~words.marks().missing_digits(seat.house);
        if (present != 0) add(fmt::format("{} has {}", words.house(seat.house), words.digits(present)));
        others &= ~present;
    }
    if (others != 0) add(fmt::format("{} {} already ruled out", words.digits(others), has_one(others) ? "is" : "are"));
    return fmt::format("The only candidate left in {} is {}: {}", words.cell(cell), words.digits(step.digits), causes);
}

}  // namespace

std::string single_reason(const Deduction& step, const Words& words) {
    if (step.technique == Technique::naked_single) return naked_single_reason(step, words);
    if (step.technique == Technique::hidden_single) return hidden_single_reason(step, words);
    return fmt::format("The last empty cell of {} is {}, and the digit missing is {}", words.houses(step.bases),
                       words.cell(step.cells[0]), words.digits(step.digits));
}

}  // namespace quadrille::logic
