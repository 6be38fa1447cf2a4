// The search for the puzzle at one place of a run.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>

#include "base/random.h"
#include "generate/dig.h"
#include "generate/fill.h"
#include "generate/target.h"
#include "generate/target_distance.h"

namespace quadrille::generator {

/// Proposes drafts and takes in their evaluations, until one is a hit.
///
/// It first tries fresh grids, which finds common targets with no bias of its own. Then it steers from the best so
/// far: it adds a few clues or changes one, digs again, and moves there unless that is further from the target. A walk
/// that stalls starts afresh. Every choice comes from the search's own random stream, so no other search can affect it.
class LocalSearch {
public:
    LocalSearch(const Target& target, base::Random random) : target_(&target), random_(random) {}

    /// How many drafts to propose before evaluating any. It grows as a search goes on, to keep the vector lanes full.
    [[nodiscard]] int width() const;
    /// False if no full grid was found within the budget.
    [[nodiscard]] bool propose(Draft& draft, Filler& filler, const Budget& budget);
    /// Counts a dug draft. False if the walk has met it before, so that it needs no evaluation.
    [[nodiscard]] bool visit(const Draft& draft);
    [[nodiscard]] Incumbent incumbent() const { return {has_puzzle_ ? &evaluation_.distance : nullptr, is_steering()}; }
    void consider(const Draft& draft, Evaluation evaluation);
    /// Forgets the puzzle in hand, and goes on with fresh grids.
    void start_afresh();

    /// A variant's Setter draws on the same stream, in place of all the above.
    [[nodiscard]] base::Random& random() { return random_; }

    [[nodiscard]] bool is_hit() const { return has_puzzle_ && evaluation_.distance == Distance{}; }
    [[nodiscard]] const Grid& puzzle() const { return puzzle_; }
    [[nodiscard]] const Grid& solution() const { return solution_; }
    [[nodiscard]] const std::optional<Grading>& grading() const { return evaluation_.grading; }
    [[nodiscard]] const std::optional<Puzzle>& position() const { return evaluation_.position; }

private:
    [[nodiscard]] bool is_large() const { return target_->geometry.side() > 9; }
    [[nodiscard]] bool is_steering() const;
    /// Drafts with no progress after which a walk is given up.
    [[nodiscard]] int stall_limit() const;
    [[nodiscard]] int draw_stop();
    bool propose_fresh(Draft& draft, Filler& filler, const Budget& budget);
    bool propose_for_pattern(Draft& draft, Filler& filler, const Budget& budget);
    void propose_neighbour(Draft& draft);
    /// Takes out an orbit of clues, draws a solution of the rest, and digs those last. False if none was found.
    bool propose_other_grid(Draft& draft, Filler& filler);
    /// Makes clues of a random orbit that has an empty cell in `view`, to be dug last. Returns how many cells it has.
    int add_orbit(Draft& draft, const Grid& view);

    const Target* target_;
    base::Random random_;
    /// Drafts tried since the last fresh start, and since the distance last fell.
    int tried_ = 0;
    int stalled_ = 0;

    /// Hashes of the puzzles that this walk has met.
    std::unordered_set<std::uint64_t> visited_;

    bool has_puzzle_ = false;
    Grid puzzle_;
    Grid solution_;
    Evaluation evaluation_;
};

}  // namespace quadrille::generator
