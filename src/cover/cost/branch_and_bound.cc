// Finding the cheapest solution.
//
// Multipliers turn costs into weights (see lagrangian_bound.h). Each round searches only for solutions within an
// allowance of weight, which most options exceed, and the allowance grows until no solution beyond it could beat the
// best one found.
#include <algorithm>
#include <cmath>
#include <limits>

#include "cover/cost/lagrangian_bound.h"
#include "cover/search.h"

namespace quadrille {
namespace cover {
namespace {

constexpr double first_growth = 1.5;

struct Best {
    std::vector<Index> options;
    WideCost cost = 0;
};

WideCost exact_cost(const CoverProblem& problem, std::span<const Index> options) {
    WideCost cost = 0;
    for (const Index option : options) cost += problem.cost(option);
    return cost;
}

std::vector<std::uint64_t> costs_in(const Matrix& matrix, const CoverProblem& problem) {
    std::vector<std::uint64_t> costs(matrix.option_count());
    for (const Index option : matrix.usable_options()) costs[option] = problem.cost(matrix.origin(option));
    return costs;
}

/// The factor by which to raise the allowance, given that the last one took a round from `before` nodes to `after`.
/// Rounds that hardly grow only repeat each other. Growing too far costs less, as each solution lowers the ceiling.
double next_growth(double growth, std::uint64_t before, std::uint64_t after) {
    constexpr double wanted_ratio = 20;
    const double ratio = std::max(static_cast<double>(after) / static_cast<double>(before + 1), 1.1);
    // Small rounds are cheap, and say little about the next.
    const double most = after < 1000 ? first_growth : 2;
    return std::clamp(std::pow(growth, std::log(wanted_ratio) / std::log(ratio)), 1.05, most);
}

/// Improves on `best`, if one portion of a problem can.
class BranchAndBound {
public:
    BranchAndBound(const CoverProblem& problem, const CoverSettings& settings, ParallelSearch& runner,
                   const Portion& portion, std::optional<Best>& best)
        : problem_(problem),
          settings_(settings),
          runner_(runner),
          portion_(portion),
          best_(best),
          bound_(portion.matrix, costs_in(portion.matrix, problem), runner.time_left()),
          lightest_first_(portion.matrix.usable_options()) {
        std::ranges::stable_sort(lightest_first_, {}, [&](Index option) { return bound_.weight(option); });
    }

    CoverEnding run() {
        Weight allowance = first_allowance();
        double growth = first_growth;
        for (std::uint64_t last_nodes = 0;;) {
            // A search that is stopped should have something to show, so look for any solution as well.
            if (!best_ && search(heaviest, std::max(least_dive(), last_nodes / 4)) == CoverEnding::exhausted) break;

            const std::uint64_t before = runner_.stats().nodes;
            if (search(allowance, std::nullopt) == CoverEnding::timeout) return CoverEnding::timeout;
            if (ceiling_to_beat_best() <= allowance) break;

            const std::uint64_t nodes = runner_.stats().nodes - before;
            growth = next_growth(growth, last_nodes, nodes);
            last_nodes = nodes;
            allowance = static_cast<Weight>(
                std::min(static_cast<double>(allowance) * growth + 1, static_cast<double>(heaviest)));
        }
        return CoverEnding::exhausted;
    }

private:
    /// Enough nodes to reach the bottom of the tree, with some to spare.
    [[nodiscard]] std::uint64_t least_dive() const { return 2000 + 2 * std::uint64_t{portion_.matrix.primary_count()}; }

    /// Enough for about one option for each item.
    [[nodiscard]] Weight first_allowance() const {
        const std::size_t skipped = std::min<std::size_t>(portion_.matrix.primary_count(), lightest_first_.size() / 2);
        for (const Index option : std::span(lightest_first_).subspan(skipped)) {
            if (bound_.weight(option) > 0) return bound_.weight(option);
        }
        return heaviest;
    }

    [[nodiscard]] Weight ceiling_to_beat_best() const {
        return best_ ? bound_.ceiling_to_beat(best_->cost - exact_cost(problem_, portion_.taken)) : heaviest;
    }

    CoverEnding search(Weight allowance, std::optional<std::uint64_t> node_limit) {
        std::atomic<Weight> ceiling = std::min(allowance, ceiling_to_beat_best());
        if (ceiling < 0) return CoverEnding::exhausted;
        const SearchPlan plan = make_plan(options_within(ceiling), Purpose::optimise, settings_);
        std::vector<Index> solution;
        const auto consider = [&](std::span<const Index> options) {
            name_solution(*plan.matrix, portion_.taken, options, solution);
            const WideCost cost = exact_cost(problem_, solution);
            if (!best_ || cost < best_->cost) {
                best_ = {solution, cost};
                ceiling = std::min(allowance, ceiling_to_beat_best());
            }
            return true;
        };
        return runner_.run(plan, {.visit = consider,
                                  .ceiling = &ceiling,
                                  .node_limit = node_limit,
                                  .progress_from = portion_.progress_from,
                                  .progress_to = portion_.progress_to});
    }

    [[nodiscard]] Matrix options_within(Weight ceiling) const {
        std::vector<Weight> weights;
        for (const Index option : lightest_first_) {
            if (bound_.weight(option) > ceiling) break;
            weights.push_back(bound_.weight(option));
        }
        Matrix matrix = portion_.matrix.after({}, std::span(lightest_first_).first(weights.size()));
        matrix.set_weights(std::move(weights));
        return matrix;
    }

    const CoverProblem& problem_;
    const CoverSettings& settings_;
    ParallelSearch& runner_;
    const Portion& portion_;
    std::optional<Best>& best_;
    LagrangianBound bound_;
    std::vector<Index> lightest_first_;
};

}  // namespace
}  // namespace cover

CheapestCover cheapest_cover(const CoverProblem& problem, const CoverSettings& settings) {
    using namespace cover;
    ParallelSearch runner(settings);
    std::optional<Best> best;
    CheapestCover result;
    result.ending = for_each_portion(problem, settings, [&](const Portion& portion) {
        return BranchAndBound(problem, settings, runner, portion, best).run();
    });
    result.stats = runner.stats();
    // If the search was stopped, a cost that does fit may be still to find.
    if (best && (result.ending == CoverEnding::exhausted || best->cost <= std::numeric_limits<std::uint64_t>::max())) {
        result.solution = {.options = best->options, .cost = problem.total_cost(best->options)};
    }
    return result;
}

}  // namespace quadrille
