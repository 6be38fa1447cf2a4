// A killer has no givens to dig. Its cages are cut again where the propagator is stuck, until it is not.
#include <algorithm>

#include "generate/draws.h"
#include "generate/variant/setter.h"

namespace quadrille::generator {

bool Setter::settle_cages(Sketch& sketch) {
    std::vector<Cell> unproved;
    std::vector<Cell> unproved_next;
    int distance = find_unproved(sketch, unproved);
    const int patience = 20 + target_.geometry.cell_count() / 4;
    for (int stalled = 0; distance > 0 && stalled < patience; ++stalled) {
        Sketch next = sketch;
        const Cell cell = unproved[draw_below(*random_, static_cast<int>(unproved.size()))];
        cutter_.recut(next.cages, solution_, cell, approach_.growth - 2 * stalled, *random_);
        if (next.cages == sketch.cages) continue;
        const int next_distance = find_unproved(next, unproved_next);
        if (next_distance > distance) continue;
        if (next_distance < distance) stalled = -1;
        distance = next_distance;
        sketch = std::move(next);
        std::swap(unproved, unproved_next);
    }
    return distance == 0;
}

/// The distance is the number of wrong candidates left. A cage of one cell is a given in disguise, so more than a few
/// count as far off too.
int Setter::find_unproved(const Sketch& sketch, std::vector<Cell>& cells) {
    const int cell_count = target_.geometry.cell_count();
    std::vector<variants::Group> cages = CageCutter::groups_of(sketch.cages, solution_);
    cells.clear();
    for (const variants::Group& cage : cages) {
        if (cage.cells.size() == 1) cells.push_back(cage.cells.front());
    }
    const int lone_cells_allowed = std::max(cell_count / (approach_.strength == Strength::direct ? 16 : 40),
                                            static_cast<int>(std::max<std::size_t>(images_.size() / 2, 2)));
    propagator_.spend(8 * static_cast<std::uint64_t>(cell_count));
    if (const auto lone = static_cast<int>(cells.size()); lone > lone_cells_allowed)
        return cell_count * target_.geometry.side() + lone;
    cells.clear();

    propagator_.set_cages(std::move(cages));
    propagator_.start();
    for (int orbit = 0; orbit < target_.orbits.count(); ++orbit) give(sketch.givens, orbit);
    propagator_.propagate();
    int wrong = 0;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const Mask mask = propagator_.candidates()[cell];
        if (is_open(mask)) cells.push_back(cell);
        wrong += candidate_count(mask) - 1;
    }
    if (wrong == 0 || approach_.guesses == 0) return wrong;

    // One proof stands for the many that digging would take.
    constexpr int proofs = 4;
    const Guesser::Outcome outcome = guesser_.find_other(solution_, proofs * approach_.guesses);
    if (outcome != Guesser::Outcome::found) return outcome == Guesser::Outcome::none ? 0 : wrong;
    std::erase_if(cells, [this](Cell cell) { return guesser_.solution()[cell] == variants::mask_of(solution_[cell]); });
    return wrong;
}

}  // namespace quadrille::generator
