// Backtracking over the propagator, within a number of guesses: for full grids, and for proofs of uniqueness.
//
// It is not `variants::Search`, which always starts from a whole puzzle and guesses in a fixed order. A proof here goes
// on from the position that the dig has reached, a filling is random, and seeds rest on where each gives up.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "generate/variant/propagator.h"

namespace quadrille::generator {

/// Guesses go to cells with few candidates, and to those where guesses have failed before.
class Guesser {
public:
    enum class Outcome : std::uint8_t { found, none, gave_up };

    explicit Guesser(Propagator& propagator) : propagator_(propagator) {}

    /// A random grid that keeps the propagator's rules. It leaves the propagator at some other strength.
    Outcome fill(Grid& grid, base::Random& random, int guesses);
    /// Looks below the top position for a solution that is not `known`. Whatever the outcome, that position is used up.
    Outcome find_other(const Grid& known, int guesses);
    /// After `found`.
    [[nodiscard]] const std::vector<Mask>& solution() const { return solution_; }

private:
    Outcome explore();
    void forget_weights();
    void save_digits();
    /// -1 if every cell has its digit.
    [[nodiscard]] Cell choose_cell() const;
    [[nodiscard]] Mask choose_digit(Cell cell);

    Propagator& propagator_;
    /// Guesses follow `known_` where they can, as other solutions are mostly near it; with none, `saved_`.
    const Grid* known_ = nullptr;
    base::Random* random_ = nullptr;
    int guesses_left_ = 0;
    std::vector<int> weights_;
    int heaviest_ = 0;
    /// The digit that each cell had at the last dead end. A filling tries it first, and so keeps what went well.
    std::vector<Mask> saved_;
    std::vector<Mask> solution_;
};

}  // namespace quadrille::generator
