// A killer has no givens to dig. Its cages are cut again where the propagator is stuck, until it is not.
#include <algorithm>
#include <bit>
#include <iterator>

#include "generate/draws.h"
#include "generate/variant/setter.h"

namespace quadrille::generator {

bool Setter::settle_cages(Sketch& sketch) {
    Doubt doubt = doubt_of(sketch);
    const int patience = 20 + target_.geometry.cell_count() / 4;
    for (int stalled = 0; doubt.distance > 0 && stalled < patience; ++stalled) {
        Sketch next = sketch;
        if (!recut_against(doubt, next.cages, approach_.growth - 2 * stalled)) continue;
        Doubt next_doubt = doubt_of(next);
        if (next_doubt.distance > doubt.distance) continue;
        if (next_doubt.distance < doubt.distance) stalled = -1;
        sketch = std::move(next);
        doubt = std::move(next_doubt);
    }
    return doubt.distance == 0;
}

/// Most cuts leave a second solution standing, and its sums show that far sooner than the propagator would.
bool Setter::recut_against(const Doubt& doubt, CageMap& cages, int growth) {
    constexpr int most_cuts = 8;
    const CageMap before = cages;
    for (int cut = 0; cut < most_cuts; ++cut, cages = before) {
        const Cell cell = doubt.cells[draw_below(*random_, static_cast<int>(doubt.cells.size()))];
        cutter_.recut(cages, solution_, cell, growth, *random_);
        const auto keeps_sum = [&](Cell member) {
            int change = 0;
            for (std::size_t place = 0; place < doubt.changes.size(); ++place)
                change += cages[doubt.cells[place]] == cages[member] ? doubt.changes[place] : 0;
            return change == 0;
        };
        if (doubt.changes.empty() ? cages != before : !std::ranges::all_of(doubt.cells, keeps_sum)) return true;
    }
    return false;
}

/// A cage of one cell is a given in disguise, so more than a few are in doubt too.
Setter::Doubt Setter::doubt_of(const Sketch& sketch) {
    const int cell_count = target_.geometry.cell_count();
    std::vector<variants::Group> cages = CageCutter::groups_of(sketch.cages, solution_);
    Doubt doubt;
    for (const variants::Group& cage : cages) {
        if (cage.cells.size() == 1) doubt.cells.push_back(cage.cells.front());
    }
    const auto lone = static_cast<int>(doubt.cells.size());
    // A symmetry of four moves or more leaves cells on its axes with no partner.
    const int lone_allowed = std::max(2, cell_count / (approach_.strength == Strength::direct ? 16 : 40)) +
                             (images_.size() > 2 ? static_cast<int>(images_.size()) / 2 : 0);
    propagator_.spend(8 * static_cast<std::uint64_t>(cell_count));
    if (lone > lone_allowed) return {cell_count * target_.geometry.side() + lone, std::move(doubt.cells)};
    doubt.cells.clear();

    propagator_.set_cages(std::move(cages));
    propagator_.start();
    for (int orbit = 0; orbit < target_.orbits.count(); ++orbit) give(sketch.givens, orbit);
    propagator_.propagate();
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const Mask mask = propagator_.candidates()[cell];
        if (is_open(mask)) doubt.cells.push_back(cell);
        doubt.distance += candidate_count(mask) - 1;
    }
    // One proof stands for the many that digging would take.
    constexpr int proofs = 4;
    const bool is_nearly_solved = std::ssize(doubt.cells) <= cell_count / 3;
    if (doubt.distance == 0 || (approach_.guesses == 0 && !is_nearly_solved)) return doubt;
    const Guesser::Outcome outcome = guesser_.find_other(solution_, proofs * std::max(approach_.guesses, 2));
    if (outcome == Guesser::Outcome::none && approach_.guesses > 0) return {};
    if (outcome != Guesser::Outcome::found) return doubt;
    const auto change_at = [this](Cell cell) {
        return static_cast<int>(std::bit_width(guesser_.solution()[cell])) - solution_[cell];
    };
    std::erase_if(doubt.cells, [&](Cell cell) { return change_at(cell) == 0; });
    std::ranges::transform(doubt.cells, std::back_inserter(doubt.changes), change_at);
    return doubt;
}

}  // namespace quadrille::generator
