#include "tile/classes.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>
#include <cmath>
#include <utility>

#include "base/budget_meter.h"
#include "base/random.h"
#include "cover/count.h"

namespace quadrille::tile {
namespace {

using boost::multiprecision::cpp_int;

/// A third item's parts are too small to repay their setting up.
constexpr int items_to_limit = 2;

std::vector<CoverIndex> image_of(std::span<const CoverIndex> solution, const Symmetry& symmetry) {
    std::vector<CoverIndex> image(solution.size());
    std::ranges::transform(solution, image.begin(), [&](CoverIndex option) { return symmetry.options[option]; });
    std::ranges::sort(image);
    return image;
}

/// Boards of different shapes can have the same matrix, so a checkpoint must know its symmetries too.
std::string question_about(std::span<const Symmetry> group) {
    std::uint64_t digest = 0;
    for (const Symmetry& symmetry : group) {
        for (const CoverIndex image : symmetry.options) digest = base::mix(digest + image + 1);
    }
    return fmt::format("distinct count by symmetries {:016x}", digest);
}

/// Whether the options use each primary item as often as it asks.
bool meets_bounds(const CoverProblem& problem, std::span<const CoverIndex> options) {
    std::vector<std::uint32_t> uses(problem.items().size());
    for (const CoverIndex option : options) {
        for (const CoverUse use : problem.uses(option)) ++uses[use.item];
    }
    return std::ranges::equal(problem.items(), uses, [](const CoverItem& item, std::uint32_t used) {
        return item.secondary || (used >= item.bounds.lower && used <= item.bounds.upper);
    });
}

/// Several searches under one budget. Their result is the sum of their weighted counts, over a divisor.
class WeightedSum {
public:
    WeightedSum(const CoverSettings& settings, std::size_t divisor)
        : settings_(settings), divisor_(divisor), meter_(settings.budget) {
        result_.stats.strategy = settings.strategy;
    }

    /// For the next search, whose solutions have this weight: what is left of the budget and of the limit.
    [[nodiscard]] CoverSettings settings_for(std::size_t weight) const {
        CoverSettings settings = settings_;
        settings.budget = meter_.remaining();
        if (!settings.limit) return settings;
        const cpp_int wanted = (cpp_int(*settings.limit) * divisor_ - total_ + weight - 1) / weight;
        settings.limit = wanted > UINT64_MAX ? std::nullopt : std::optional(wanted.convert_to<std::uint64_t>());
        return settings;
    }

    void add(const CoverResult& part, std::size_t weight) {
        total_ += cpp_int(part.exact_count) * weight;
        result_.ending = part.ending;
        CoverStats& stats = result_.stats;
        if (2 * part.stats.nodes >= stats.nodes) stats.strategy = part.stats.strategy;
        for (const auto work : {&CoverStats::nodes, &CoverStats::updates, &CoverStats::guesses, &CoverStats::memo_hits})
            stats.*work += part.stats.*work;
        stats.seconds += part.stats.seconds;
        meter_.spend(part.stats.nodes);
    }

    [[nodiscard]] bool is_whole() const { return result_.ending == CoverEnding::exhausted; }

    [[nodiscard]] CoverResult result() && {
        assert(!is_whole() || total_ % divisor_ == 0);
        total_ /= divisor_;
        if (settings_.limit && total_ >= *settings_.limit) {
            total_ = *settings_.limit;
            result_.ending = CoverEnding::enough;
        }
        result_.exact_count = total_.str();
        result_.count = total_ > UINT64_MAX ? UINT64_MAX : total_.convert_to<std::uint64_t>();
        return std::move(result_);
    }

private:
    const CoverSettings& settings_;
    std::size_t divisor_;
    base::BudgetMeter meter_;
    cpp_int total_ = 0;
    CoverResult result_;
};

}  // namespace

Classes::Classes(const CoverProblem& problem, std::vector<Symmetry> group)
    : problem_(problem), group_(std::move(group)), parts_(split_by_symmetry(problem, group_, items_to_limit)) {}

bool Classes::is_representative(std::span<const CoverIndex> solution) const {
    return std::ranges::none_of(group_, [&](const Symmetry& symmetry) {
        const auto holds_image = [&](const Part& part) {
            return std::ranges::all_of(solution,
                                       [&](CoverIndex option) { return part.is_allowed[symmetry.options[option]]; });
        };
        return std::ranges::any_of(parts_, holds_image) &&
               std::ranges::lexicographical_compare(image_of(solution, symmetry), solution);
    });
}

CoverResult Classes::visit(const CoverVisitor& visitor, const CoverSettings& settings) const {
    // Any one solution will do, and the portfolio finds it soonest in the whole problem.
    if (settings.limit && *settings.limit <= 1) return visit_covers(problem_, visitor, settings);
    WeightedSum sum(settings, 1);
    for (auto part = parts_.begin(); part != parts_.end() && sum.is_whole(); ++part) {
        const Derived derived = restricted(problem_, part->is_allowed);
        CoverSettings own = sum.settings_for(1);
        // The engine would count the solutions that are not shown.
        const std::optional<std::uint64_t> limit = std::exchange(own.limit, std::nullopt);
        std::uint64_t shown = 0;
        const auto show = [&](std::span<const CoverIndex> options) {
            const std::vector<CoverIndex> solution = derived.expanded(options);
            if (has_symmetry(*part) && !is_representative(solution)) return true;
            ++shown;
            return visitor(solution) && shown != limit;
        };
        CoverResult result = visit_covers(derived.problem, show, own);
        result.exact_count = std::to_string(shown);
        sum.add(result, 1);
    }
    return std::move(sum).result();
}

/// By Burnside's lemma, the classes are the mean over the group of the solutions that each symmetry leaves unchanged.
/// A shard's share of that mean need not be whole, so a shard counts the representatives instead.
CoverResult Classes::count(const CoverSettings& settings) const {
    if (settings.limit == 1) return count_covers(problem_, settings);
    const bool is_shard = settings.shard.count > 1;
    cover::CountSeries series(problem_, settings, question_about(group_));
    WeightedSum sum(settings, group_.size());
    for (auto part = parts_.begin(); part != parts_.end() && sum.is_whole(); ++part) {
        const Derived derived = restricted(problem_, part->is_allowed);
        const std::size_t weight = is_shard ? group_.size() : part->weight;
        cover::SolutionFilter filter;
        if (is_shard && has_symmetry(*part))
            filter = [&](std::span<const CoverIndex> options) { return is_representative(derived.expanded(options)); };
        sum.add(series.count(derived.problem, sum.settings_for(weight), filter), weight);
    }
    // The parts have stood for the identity.
    for (auto symmetry = group_.begin() + 1; symmetry != group_.end() && !is_shard && sum.is_whole(); ++symmetry) {
        const Invariant invariant = invariant_under(problem_, *symmetry);
        cover::SolutionFilter filter;
        if (!invariant.is_exact)
            filter = [&](std::span<const CoverIndex> orbits) {
                return meets_bounds(problem_, invariant.expanded(orbits));
            };
        sum.add(series.count(invariant.problem, sum.settings_for(1), filter), 1);
    }
    return std::move(sum).result();
}

/// A class is drawn in proportion to its size, so a draw is kept in inverse proportion to that.
CoverResult Classes::sample(std::uint64_t samples, const CoverVisitor& visitor, const CoverSettings& settings) const {
    constexpr std::uint64_t most_at_once = 1'000'000;
    const base::BudgetMeter meter(settings.budget);
    base::Random random(settings.seed, 1);
    CoverSettings round = settings;
    const auto keep = [&](std::span<const CoverIndex> solution) {
        if (samples == 0 || !std::ranges::equal(solution, image_of(solution, group_[random.below(group_.size())])))
            return samples > 0;
        samples = visitor(solution) ? samples - 1 : 0;
        return samples > 0;
    };
    for (;; round.seed = base::mix(round.seed + 1), round.budget = meter.remaining()) {
        CoverResult result =
            sample_covers(problem_, 2 * group_.size() * (std::min(samples, most_at_once) + 4), keep, round);
        if (samples == 0 || result.count == 0 || result.ending == CoverEnding::timeout) return result;
    }
}

/// It takes every class to be of full size, which nearly all are.
CoverEstimate Classes::estimate(std::uint64_t probes, const CoverSettings& settings) const {
    const base::BudgetMeter meter(settings.budget);
    CoverSettings own = settings;
    CoverEstimate total{.probes = probes, .stats = {.strategy = settings.strategy}};
    for (const Part& part : parts_) {
        own.budget = meter.remaining();
        const CoverEstimate each =
            estimate_covers(restricted(problem_, part.is_allowed).problem, probes, settings.seed, own);
        const long double share = static_cast<long double>(part.weight) / static_cast<long double>(group_.size());
        total.ending = std::max(total.ending, each.ending);
        total.probes = std::min(total.probes, each.probes);
        total.nodes += each.nodes;
        total.solutions += share * each.solutions;
        total.nodes_error = std::hypot(total.nodes_error, each.nodes_error);
        total.solutions_error = std::hypot(total.solutions_error, share * each.solutions_error);
        total.stats = {.strategy = each.stats.strategy,
                       .nodes = total.stats.nodes + each.stats.nodes,
                       .seconds = total.stats.seconds + each.stats.seconds};
    }
    return total;
}

}  // namespace quadrille::tile
