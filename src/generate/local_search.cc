#include "generate/local_search.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "generate/draws.h"

namespace quadrille::generator {

int LocalSearch::width() const {
    return target_->geometry.is_classic() && target_->pattern.empty() ? std::min(1 + tried_ / 8, 16) : 1;
}

bool LocalSearch::propose(Draft& draft, Filler& filler, const Budget& budget) {
    if (stalled_ >= stall_limit()) start_afresh();
    draft.guess_factor = 1;
    if (!target_->pattern.empty()) return propose_for_pattern(draft, filler, budget);
    if (!is_steering()) return propose_fresh(draft, filler, budget);
    const bool may_change_grid =
        !is_large() && evaluation_.distance.cells_unsolved + evaluation_.distance.too_slow == 0;
    if (may_change_grid && random_.below(4) != 0 && propose_other_grid(draft, filler)) return true;
    propose_neighbour(draft);
    return true;
}

/// A large grid is dear to dig, and hardly ever lands on a grade by luck.
bool LocalSearch::is_steering() const { return tried_ >= (is_large() ? 1 : 128); }

/// Neighbours are much alike, so a new walk soon beats a stalled one. But it is a long way down to few clues, and up
/// to nested chains.
int LocalSearch::stall_limit() const {
    // Each draft for a pattern is a long walk of its own.
    if (evaluation_.distance.extra_solutions > 0) return 8;
    const bool is_far_up = target_->rating.lowest > info_of(Technique::dynamic_forcing_chain_plus).lowest ||
                           std::ranges::binary_search(target_->needs, Technique::dynamic_forcing_chain_plus);
    return evaluation_.distance.clues_over > 0 || (is_far_up && !is_large()) ? 4'000 : 300;
}

bool LocalSearch::propose_fresh(Draft& draft, Filler& filler, const Budget& budget) {
    if (!filler.fill(draft.solution, random_, budget)) return false;
    draft.puzzle = draft.solution;
    draft.order.resize(target_->orbits.count());
    std::iota(draft.order.begin(), draft.order.end(), 0);
    draw_order(random_, draft.order);
    draft.fewest_clues = draw_stop();
    return true;
}

bool LocalSearch::propose_for_pattern(Draft& draft, Filler& filler, const Budget& budget) {
    draft.seed = random_();
    draft.puzzle = puzzle_;
    if (has_puzzle_) return true;
    if (!filler.fill(draft.solution, random_, budget)) return false;
    draft.puzzle = Grid(target_->geometry);
    for (const Cell cell : target_->pattern) draft.puzzle[cell] = draft.solution[cell];
    return true;
}

void LocalSearch::propose_neighbour(Draft& draft) {
    const Distance& distance = evaluation_.distance;
    const Range<int> allowed = target_->clues;
    draft.solution = solution_;
    draft.puzzle = puzzle_;
    draft.order.clear();
    for (int orbit = 0; orbit < target_->orbits.count(); ++orbit) {
        if (puzzle_[target_->orbits[orbit].front()] != 0) draft.order.push_back(orbit);
    }
    draw_order(random_, draft.order);

    const int clues = puzzle_.filled_count();
    if ((distance.cells_unsolved > 0 || distance.too_slow > 0) && random_.below(4) != 0) {
        // Too hard: give a clue, where the solver is stuck if it is, and dig only if that makes too many.
        const int added = add_orbit(draft, distance.too_slow > 0 ? draft.puzzle : evaluation_.grading->reached);
        draft.fewest_clues = clues + added <= allowed.highest ? clues + added : clues;
        return;
    }
    for (int count = 1 + random_.below(3); count > 0; --count) add_orbit(draft, draft.puzzle);
    if (distance.clues_over > 0) {
        draft.fewest_clues = draw_stop();
        draft.guess_factor = std::min(1 + stalled_, 16);
    } else if (is_large()) {
        // Digging all the way would undo the clues that brought the puzzle within reach.
        const auto orbit_size = static_cast<int>(target_->orbits[0].size());
        draft.fewest_clues = std::max(allowed.lowest, clues - orbit_size * random_.below(3));
    } else {
        draft.fewest_clues = draw_stop();
    }
}

bool LocalSearch::propose_other_grid(Draft& draft, Filler& filler) {
    const Orbits& orbits = target_->orbits;
    draft.order.resize(orbits.count());
    std::iota(draft.order.begin(), draft.order.end(), 0);
    draw_order(random_, draft.order);
    const auto clues =
        std::ranges::stable_partition(draft.order, [&](int orbit) { return puzzle_[orbits[orbit].front()] == 0; });
    if (clues.empty()) return false;
    draft.solution = puzzle_;
    for (const Cell cell : orbits[clues.front()]) draft.solution[cell] = 0;
    if (!filler.complete(draft.solution, random_)) return false;
    draft.puzzle = draft.solution;
    draft.fewest_clues = draw_stop();
    return true;
}

int LocalSearch::add_orbit(Draft& draft, const Grid& view) {
    if (view.is_full()) return 0;
    while (true) {
        const int orbit = random_.below(target_->orbits.count());
        const std::span<const Cell> cells = target_->orbits[orbit];
        if (std::ranges::none_of(cells, [&](Cell cell) { return view[cell] == 0; })) continue;
        for (const Cell cell : cells) draft.puzzle[cell] = draft.solution[cell];
        draft.order.push_back(orbit);
        return static_cast<int>(cells.size());
    }
}

int LocalSearch::draw_stop() { return target_->stops[random_.below(static_cast<int>(target_->stops.size()))]; }

void LocalSearch::consider(const Draft& draft, Evaluation evaluation) {
    if (has_puzzle_ && evaluation.distance > evaluation_.distance) return;
    if (!has_puzzle_ || evaluation.distance < evaluation_.distance) stalled_ = 0;
    has_puzzle_ = true;
    puzzle_ = draft.puzzle;
    solution_ = draft.solution;
    evaluation_ = std::move(evaluation);
}

bool LocalSearch::visit(const Draft& draft) {
    ++tried_;
    ++stalled_;
    if (!is_steering()) return true;
    std::uint64_t hash = 0;
    for (const Digit digit : draft.puzzle.digits()) hash = hash * 0x100000001b3 + digit;
    return visited_.insert(hash).second;
}

void LocalSearch::start_afresh() {
    has_puzzle_ = false;
    visited_.clear();
    tried_ = 0;
    stalled_ = 0;
}

}  // namespace quadrille::generator
