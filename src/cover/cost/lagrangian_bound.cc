#include "cover/cost/lagrangian_bound.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/budget_meter.h"

namespace quadrille::cover {
namespace {

/// Multipliers are sought in floating point, and then rounded to this fraction of a unit so that the bound is exact.
constexpr WideCost fine_units = 1024;
/// The net cost of an option that is left out. It is far above any true one.
constexpr WideCost left_out = WideCost{1} << 124;

/// Of a secondary item only the uses with no colour are relaxed, since only they are limited to one.
CoverBounds relaxed_bounds(const Matrix& matrix, Index item) {
    return item < matrix.primary_count() ? matrix.bounds(item) : CoverBounds{.lower = 0, .upper = 1};
}

/// The number of uses at which an item with this multiplier adds least to a solution's cost.
template <class Number>
Number least_uses(CoverBounds bounds, Number multiplier) {
    return static_cast<Number>(multiplier < 0 ? bounds.upper : bounds.lower);
}

template <class Number>
Number net_cost(const Matrix& matrix, Index option, Number cost, const std::vector<Number>& multipliers) {
    for (const Use use : matrix.uses(option)) cost -= use.colour == 0 ? multipliers[use.item] : 0;
    return cost;
}

/// Returns the bound that these multipliers give, and sets `slope` to a direction in which it rises.
double bound_and_slope(const Matrix& matrix, std::span<const std::uint64_t> costs,
                       const std::vector<double>& multipliers, std::vector<double>& slope) {
    double bound = 0;
    std::ranges::fill(slope, 0);
    for (Index option = 0; option < matrix.option_count(); ++option) {
        const double net = net_cost(matrix, option, static_cast<double>(costs[option]), multipliers);
        if (net >= 0) continue;
        bound += net;
        for (const Use use : matrix.uses(option)) slope[use.item] -= use.colour == 0 ? 1 : 0;
    }
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const CoverBounds bounds = relaxed_bounds(matrix, item);
        const double uses = least_uses(bounds, multipliers[item]);
        bound += uses * multipliers[item];
        // An item whose multiplier is 0 is content with any number of uses within its bounds.
        slope[item] += multipliers[item] == 0 ? std::clamp<double>(-slope[item], bounds.lower, bounds.upper) : uses;
    }
    return bound;
}

/// Moves the multiplier of each item that is used at most once until its lightest option weighs nothing. That never
/// lowers the bound. Multipliers first only fall, which clears the negative weights, and then only rise.
void settle_multipliers(const Matrix& matrix, std::vector<WideCost>& multipliers, std::vector<WideCost>& net_costs) {
    for (const bool rising : {false, true}) {
        for (Index item = 0; item < matrix.primary_count(); ++item) {
            const std::span<const Member> members = matrix.members(item);
            if (matrix.bounds(item) != CoverBounds{} || members.empty()) continue;
            const auto net_of = [&](Member member) { return net_costs[member.option]; };
            const WideCost change = net_of(std::ranges::min(members, {}, net_of));
            if ((change > 0) != rising || change > left_out / 2) continue;
            multipliers[item] += change;
            for (const Member member : members) net_costs[member.option] -= change;
        }
    }
}

std::uint64_t ascent_steps(const Matrix& matrix) {
    constexpr std::uint64_t most_steps = 400;
    constexpr std::uint64_t most_uses_read = 200'000'000;
    return std::min(most_steps, most_uses_read / (matrix.use_count() + 1));
}

}  // namespace

// Subgradient ascent with momentum. Each step aims a little above the best bound yet, and less so when that fails.
std::vector<double> find_multipliers(const Matrix& matrix, std::span<const std::uint64_t> costs, const Budget& budget) {
    constexpr double momentum = 0.85;
    constexpr int patience = 15;

    std::vector<double> multipliers(matrix.item_count());
    std::vector<double> best_multipliers = multipliers;
    std::vector<double> slope(multipliers.size());
    std::vector<double> heading(multipliers.size());
    double best = 0;
    double aim =
        std::accumulate(costs.begin(), costs.end(), 0.0) / (matrix.use_count() + 1) * matrix.primary_count() / 20;
    int failures = 0;
    base::BudgetMeter meter(budget);
    for (auto steps = ascent_steps(matrix); steps > 0 && meter.check(); --steps) {
        const double bound = bound_and_slope(matrix, costs, multipliers, slope);
        if (bound > best) {
            if (bound >= best + aim / 2) aim *= 1.5;
            best = bound;
            best_multipliers = multipliers;
            failures = 0;
        } else if (++failures % patience == 0) {
            aim /= 2;
        }
        const double steepness = std::inner_product(slope.begin(), slope.end(), slope.begin(), 0.0);
        if (steepness == 0) break;
        const double stride = 2 * (best + aim - bound) / steepness;
        for (Index item = 0; item < multipliers.size(); ++item) {
            heading[item] = momentum * heading[item] + (1 - momentum) * stride * slope[item];
            // A positive multiplier on an item that may go unused gains nothing.
            const double highest = relaxed_bounds(matrix, item).lower == 0 ? 0 : highest_multiplier;
            multipliers[item] = std::clamp(multipliers[item] + heading[item], -highest_multiplier, highest);
        }
    }
    return best_multipliers;
}

double work_to_find_multipliers(const Matrix& matrix) {
    constexpr std::uint64_t work_per_use = 5;
    return static_cast<double>(ascent_steps(matrix) * work_per_use * (matrix.use_count() + matrix.item_count()));
}

LagrangianBound::LagrangianBound(const Matrix& matrix, std::span<const std::uint64_t> costs,
                                 std::span<const Index> options, std::span<const double> proposed)
    : weights_(matrix.option_count()) {
    std::vector<WideCost> multipliers;
    for (const double multiplier : proposed) {
        multipliers.push_back(
            static_cast<WideCost>(std::clamp(multiplier, -highest_multiplier, highest_multiplier) * fine_units));
    }
    std::vector<WideCost> net_costs(matrix.option_count(), left_out);
    for (const Index option : options)
        net_costs[option] = net_cost(matrix, option, costs[option] * fine_units, multipliers);
    settle_multipliers(matrix, multipliers, net_costs);

    for (Index item = 0; item < matrix.item_count(); ++item) {
        floor_ += multipliers[item] * least_uses(relaxed_bounds(matrix, item), multipliers[item]);
    }
    WideCost total = 0;
    for (const Index option : options) (net_costs[option] < 0 ? floor_ : total) += net_costs[option];
    while (total >> weight_shift_ > heaviest) ++weight_shift_;
    for (const Index option : options) {
        weights_[option] = static_cast<Weight>(std::max<WideCost>(net_costs[option], 0) >> weight_shift_);
    }
}

Weight LagrangianBound::ceiling_for(WideCost cost) const {
    if (cost < 0 || cost * fine_units < floor_) return -1;
    return static_cast<Weight>(std::min<WideCost>((cost * fine_units - floor_) >> weight_shift_, heaviest));
}

WideCost LagrangianBound::least_cost_above(Weight weight) const {
    const WideCost least = floor_ + (WideCost{weight + 1} << weight_shift_);
    return least <= 0 ? 0 : (least + fine_units - 1) / fine_units;
}

}  // namespace quadrille::cover
