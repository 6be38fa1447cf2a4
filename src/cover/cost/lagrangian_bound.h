// Lower bounds on cost, by Lagrangian relaxation.
//
// Give each item a multiplier, and let an option's weight be its cost less the multipliers of its items. Every solution
// uses each item once, so it costs the sum of all multipliers plus the weights of its options. If no weight is
// negative, a cheap solution can only be made of light options. The higher that sum, the fewer of those there are.
// Items that may be used more or less often, and weights that stay negative, only turn that equation into a bound.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cover/matrix.h"

namespace quadrille::cover {

/// Holds any sum of costs or multipliers exactly.
using WideCost = __int128_t;

class LagrangianBound {
public:
    /// `costs` has one for each option of the matrix. Multipliers stop improving when `budget` runs out.
    LagrangianBound(const Matrix& matrix, std::span<const std::uint64_t> costs, const Budget& budget);

    /// The weights of all options add up to at most `heaviest`.
    [[nodiscard]] Weight weight(Index option) const { return weights_[option]; }
    /// No solution that costs less than `cost` weighs more than this. It is negative if there is none.
    [[nodiscard]] Weight ceiling_to_beat(WideCost cost) const;

private:
    /// The least that a solution can cost, in the fine units that multipliers are rounded to.
    WideCost floor_ = 0;
    /// A unit of weight is two to this power of those.
    int weight_shift_ = 0;
    /// Every cost is a multiple of it.
    std::uint64_t cost_step_ = 0;
    std::vector<Weight> weights_;
};

}  // namespace quadrille::cover
