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

/// Any larger multiplier is taken to be this, so that no sum overflows.
inline constexpr double highest_multiplier = 0x1p70;

/// A multiplier for each item, by subgradient ascent. `costs` has one for each option of the matrix. They stop
/// improving when `budget` runs out.
[[nodiscard]] std::vector<double> find_multipliers(const Matrix& matrix, std::span<const std::uint64_t> costs,
                                                   const Budget& budget);
/// What that takes, in the units of Effort.
[[nodiscard]] double work_to_find_multipliers(const Matrix& matrix);

class LagrangianBound {
public:
    /// It is exact, and holds whatever the multipliers are, for the solutions that have only these `options`.
    LagrangianBound(const Matrix& matrix, std::span<const std::uint64_t> costs, std::span<const Index> options,
                    std::span<const double> proposed);

    /// The weights of all options add up to at most `heaviest`.
    [[nodiscard]] Weight weight(Index option) const { return weights_[option]; }
    /// No solution that costs at most `cost` weighs more than this. It is negative if there is none.
    [[nodiscard]] Weight ceiling_for(WideCost cost) const;
    /// No solution that weighs more than `weight`, which may be -1, costs less than this.
    [[nodiscard]] WideCost least_cost_above(Weight weight) const;

private:
    /// The least that a solution can cost, in the fine units that multipliers are rounded to.
    WideCost floor_ = 0;
    /// A unit of weight is two to this power of those.
    int weight_shift_ = 0;
    std::vector<Weight> weights_;
};

}  // namespace quadrille::cover
