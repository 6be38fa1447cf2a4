// Removing clues for as long as the solution stays unique.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "generate/orbits.h"
#include "quadrille/budget.h"
#include "quadrille/grid.h"
#include "quadrille/isa.h"

namespace quadrille::generator {

/// A puzzle with one solution, and how to dig it.
struct Draft {
    Grid solution;
    Grid puzzle;
    /// The orbits to try, each once. One goes if the solution stays unique and `fewest_clues` remain.
    std::vector<std::uint16_t> order;
    int fewest_clues = 0;
    /// Multiplies the guesses allowed for a proof on a large grid.
    int guess_factor = 1;
    /// What digging it cost, in nodes of the counted search; 0 for the lanes, whose counts are not repeatable.
    std::uint64_t nodes = 0;

    /// With a pattern, the digits are changed and none is dug. This seeds the changes.
    std::uint64_t seed = 0;
    /// How many more solutions than one they left, up to some limit. `solution` means nothing unless it is 0.
    int extra_solutions = 0;
};

/// Use one for each thread.
class Digger {
public:
    virtual ~Digger() = default;

    /// Digs each draft, with a result that depends on that draft alone. False if time ran out or the budget was
    /// cancelled; the drafts are then part-dug.
    virtual bool dig(std::span<Draft> drafts, const Budget& budget) = 0;
};

/// One draft at a time, at any size. Above 9x9 a clue stays if the proof that it can go takes too many guesses.
/// A naive digger seeks no proof. The orbits must outlive the digger.
[[nodiscard]] std::unique_ptr<Digger> make_plain_digger(Geometry geometry, const Orbits& orbits, bool is_naive = false);
/// The same results at 9x9, digging all drafts together in the vector search.
[[nodiscard]] std::unique_ptr<Digger> make_lane_digger(Isa isa, const Orbits& orbits);

}  // namespace quadrille::generator
