// The generator's own backtracking search, for any size.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.h"
#include "quadrille/grid.h"

namespace quadrille::generator {

/// Naked and hidden singles, and a guess in the first cell with the fewest candidates.
///
/// Where it runs out of guesses decides which large puzzle a seed gives. That is why the generator does not use the
/// solver's strategies here, which are free to get faster, and why the order of this search must never change.
class CountedSearch {
public:
    explicit CountedSearch(Geometry geometry);

    /// Fills the empty cells with random guesses. False if `guesses` were not enough.
    bool fill(Grid& grid, base::Random& random, std::uint64_t guesses);
    /// Whether `guesses` are enough to prove that no solution of `puzzle` differs from `solution` in the empty `cell`.
    bool proves_forced(const Grid& puzzle, const Grid& solution, Cell cell, std::uint64_t guesses);
    /// Whether `guesses` are enough to prove that `puzzle` has no other solution at all.
    bool proves_unique(const Grid& puzzle, const Grid& solution, std::uint64_t guesses);

    /// How well a puzzle with one solution stands up to trial and error. A round tries every wrong candidate, and then
    /// removes those that singles refute. This is the sum over the rounds of those that survive, or some smaller
    /// number if that is below `wanted`.
    int resistance(const Grid& puzzle, const Grid& solution, int wanted);
    static constexpr int trial_rounds = 4;

    /// Positions looked at since construction.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    using Mask = std::uint32_t;

    /// The candidates of each cell, after `depth` guesses.
    [[nodiscard]] Mask* level(int depth) { return &levels_[static_cast<std::size_t>(depth) * cell_count_]; }
    void load(const Grid& puzzle);
    bool finds_nothing(const Grid& solution, int solutions_allowed, std::uint64_t guesses);
    /// False if the search is to stop: it found one solution too many, or has no guesses left.
    bool explore(int depth);
    bool guess(int depth, Cell cell);
    /// One round of `resistance`, given up once fewer than `needed` can survive.
    int try_candidates(const Grid& solution, int needed);
    /// Starts the level below `depth` from it, with `digit` in `cell`.
    void assume(int depth, Cell cell, Mask digit);
    [[nodiscard]] Mask next_guess(Cell cell, Mask untried);
    [[nodiscard]] Cell tightest_cell(const Mask* candidates) const;

    /// These return false on a contradiction.
    bool propagate(Mask* candidates);
    bool clear_peers(Mask* candidates, Cell cell);
    bool place_hidden_singles(Mask* candidates, const House& house);
    void narrow(Mask* candidates, Cell cell, Mask digits);

    Geometry geometry_;
    int cell_count_;
    Mask all_digits_;
    std::vector<Mask> levels_;
    /// Sets of rows, of columns and of boxes.
    using HouseBits = std::array<Mask, 3>;
    std::vector<HouseBits> houses_of_;
    /// Houses that have lost a candidate since they were last looked through.
    HouseBits changed_{};
    /// Cells down to one candidate that their peers still hold.
    std::vector<Cell> singles_;
    std::vector<std::pair<Cell, Mask>> refuted_;

    /// Guesses follow `known_` where they can, as other solutions are mostly near it; with none, they are random.
    const Grid* known_ = nullptr;
    base::Random* random_ = nullptr;
    int solutions_allowed_ = 0;
    int solution_depth_ = -1;
    std::uint64_t guesses_left_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace quadrille::generator
