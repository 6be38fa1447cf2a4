// Deciding when to hand a subproblem to the endgame.
//
// Too late, and numbering it afresh costs more than it saves; too early, and every node carries options that died long
// ago. The best moment differs from problem to problem, so it is learnt: each subtree that is searched shows what
// backtracking took and what the endgame would have taken, and subproblems with as many live options follow that lead.
#pragma once

#include <algorithm>
#include <array>

#include "cover/endgame/endgame.h"
#include "cover/engine.h"

namespace quadrille::cover {

class EndgamePolicy {
public:
    struct Size {
        Index items = 0;
        Index options = 0;
        /// With multiplicities, the uses of a typical option, and otherwise 0.
        Index counted_uses = 0;
    };

    /// In the units of Effort.
    [[nodiscard]] static double work_of(Size size, double nodes) {
        const double vectors = size.items <= 32 ? 1 : 1.5;
        if (size.counted_uses > 0) {
            return 600 + 30.0 * size.counted_uses * size.options + nodes * (40 + 0.3 * vectors * size.options);
        }
        return 400 + 70.0 * size.options + nodes * (15 + 0.3 * vectors * size.options);
    }

    [[nodiscard]] bool should_play(Size size) {
        Estimate& estimate = estimate_for(size);
        // Backtracking now and then keeps the estimate true.
        return estimate.gain > 0 && estimate.nodes < most_expected_nodes && ++estimate.plays % 32 != 0;
    }
    void learn_from_search(Size size, Effort effort) {
        Estimate& estimate = estimate_for(size);
        const double nodes = std::min(effort.nodes, double{EndgameTables::most_nodes});
        estimate.nodes += (nodes - estimate.nodes) * rate;
        estimate.gain += (std::min(effort.work - work_of(size, effort.nodes), most_gain) - estimate.gain) * rate;
        estimate.gain = std::max(estimate.gain, -most_gain);
    }
    /// With multiplicities the cause is mostly too many items, which is slow to change.
    void learn_from_failure(Size size) {
        estimate_for(size).nodes = EndgameTables::most_nodes * (size.counted_uses > 0 ? 1e6 : 1);
    }

private:
    static constexpr double rate = 1.0 / 8;
    static constexpr double most_expected_nodes = EndgameTables::most_nodes / 4.0;
    static constexpr double most_gain = 1e6;
    static constexpr Index options_per_estimate = 8;

    /// Running means of the size of a subtree, and of the work that the endgame would save on it.
    struct Estimate {
        double nodes = 0;
        double gain = 0;
        unsigned plays = 0;
    };

    Estimate& estimate_for(Size size) { return estimates_[(size.options - 1) / options_per_estimate]; }

    std::array<Estimate, EndgameTables::most_options / options_per_estimate + 1> estimates_{};
};

}  // namespace quadrille::cover
