// A killer has no givens to dig. Its cages are cut again where the propagator is stuck, until it is not.
#include <algorithm>
#include <bit>
#include <iterator>

#include "generate/draws.h"
#include "generate/variant/setter.h"
#include "logic/board/sets.h"

namespace quadrille::generator {

bool Setter::recut_until_unique(VariantDraft& draft) {
    Ambiguity ambiguity = ambiguity_of(draft);
    const int patience = 20 + target_.geometry.cell_count() / 4;
    for (int stalled = 0; ambiguity.distance > 0 && stalled < patience; ++stalled) {
        VariantDraft next = draft;
        if (!recut_against(ambiguity, next.cages, approach_.growth - 2 * stalled)) continue;
        Ambiguity next_ambiguity = ambiguity_of(next);
        if (next_ambiguity.distance > ambiguity.distance) continue;
        if (next_ambiguity.distance < ambiguity.distance) stalled = -1;
        draft = std::move(next);
        ambiguity = std::move(next_ambiguity);
    }
    return ambiguity.distance == 0;
}

/// Most cuts leave a second solution standing, and its sums show that far sooner than the propagator would.
bool Setter::recut_against(const Ambiguity& ambiguity, CageMap& cages, int growth) {
    constexpr int most_cuts = 8;
    const CageMap before = cages;
    for (int cut = 0; cut < most_cuts; ++cut, cages = before) {
        const Cell cell = ambiguity.cells[draw_below(*random_, static_cast<int>(ambiguity.cells.size()))];
        cutter_.recut(cages, solution_, cell, growth, *random_);
        const auto keeps_sum = [&](Cell member) {
            int change = 0;
            for (std::size_t place = 0; place < ambiguity.changes.size(); ++place)
                change += cages[ambiguity.cells[place]] == cages[member] ? ambiguity.changes[place] : 0;
            return change == 0;
        };
        if (ambiguity.changes.empty() ? cages != before : !std::ranges::all_of(ambiguity.cells, keeps_sum)) return true;
    }
    return false;
}

/// A cage of one cell is as good as a given, so a draft with more than a few is cut again at those cells.
Setter::Ambiguity Setter::ambiguity_of(const VariantDraft& draft) {
    const int cell_count = target_.geometry.cell_count();
    std::vector<variants::Group> cages = CageCutter::groups_of(draft.cages, solution_);
    Ambiguity ambiguity;
    for (const variants::Group& cage : cages) {
        if (cage.cells.size() == 1) ambiguity.cells.push_back(cage.cells.front());
    }
    const auto lone = static_cast<int>(ambiguity.cells.size());
    // A symmetry of four moves or more leaves cells on its axes with no partner.
    const int lone_allowed = std::max(2, cell_count / (approach_.strength == Strength::direct ? 16 : 40)) +
                             (images_.size() > 2 ? static_cast<int>(images_.size()) / 2 : 0);
    propagator_.spend(8 * static_cast<std::uint64_t>(cell_count));
    if (lone > lone_allowed) return {cell_count * target_.geometry.side() + lone, std::move(ambiguity.cells)};
    ambiguity.cells.clear();

    propagator_.set_cages(std::move(cages));
    propagator_.start();
    for (int orbit = 0; orbit < target_.orbits.count(); ++orbit) give(draft.givens, orbit);
    propagator_.propagate();
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const Mask mask = propagator_.candidates()[cell];
        if (is_open(mask)) ambiguity.cells.push_back(cell);
        ambiguity.distance += logic::size_of(mask) - 1;
    }
    // One proof stands for the many that digging would take.
    constexpr int proofs = 4;
    const bool is_nearly_solved = std::ssize(ambiguity.cells) <= cell_count / 3;
    if (ambiguity.distance == 0 || (approach_.guesses == 0 && !is_nearly_solved)) return ambiguity;
    const Guesser::Outcome outcome = guesser_.find_other(solution_, proofs * std::max(approach_.guesses, 2));
    if (outcome == Guesser::Outcome::none && approach_.guesses > 0) return {};
    if (outcome != Guesser::Outcome::found) return ambiguity;
    const auto change_at = [this](Cell cell) {
        return static_cast<int>(std::bit_width(guesser_.solution()[cell])) - solution_[cell];
    };
    std::erase_if(ambiguity.cells, [&](Cell cell) { return change_at(cell) == 0; });
    std::ranges::transform(ambiguity.cells, std::back_inserter(ambiguity.changes), change_at);
    return ambiguity;
}

}  // namespace quadrille::generator
