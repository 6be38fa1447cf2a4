#include "tile/classes.h"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>
#include <cmath>

#include "base/budget_meter.h"
#include "base/random.h"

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

/// The result of a search that showed its solutions, with the count of those that were kept.
CoverResult with_count(CoverResult result, std::uint64_t count) {
    result.count = count;
    result.exact_count = std::to_string(count);
    return result;
}

}  // namespace

/// Several searches under one budget, and their weighted total.
class Classes::Tally {
public:
    explicit Tally(const CoverSettings& settings) : settings_(settings), meter_(settings.budget) {
        result_.stats.strategy = settings.strategy;
    }

    /// With no limit and no checkpoint.
    [[nodiscard]] CoverSettings next() const {
        CoverSettings settings = settings_;
        settings.budget = meter_.remaining();
        settings.limit.reset();
        settings.checkpoint.clear();
        return settings;
    }

    /// Tells whether to go on.
    bool add(const CoverResult& part, std::size_t weight) {
        total_ += cpp_int(part.exact_count) * weight;
        result_.ending = part.ending;
        CoverStats& stats = result_.stats;
        if (2 * part.stats.nodes >= stats.nodes) stats.strategy = part.stats.strategy;
        for (const auto work : {&CoverStats::nodes, &CoverStats::updates, &CoverStats::guesses, &CoverStats::memo_hits})
            stats.*work += part.stats.*work;
        stats.seconds += part.stats.seconds;
        meter_.spend(part.stats.nodes);
        return is_whole();
    }

    [[nodiscard]] bool is_whole() const { return result_.ending == CoverEnding::exhausted; }

    [[nodiscard]] CoverResult divided_by(std::size_t divisor) && {
        assert(!is_whole() || total_ % divisor == 0);
        total_ /= divisor;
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
    base::BudgetMeter meter_;
    cpp_int total_ = 0;
    CoverResult result_;
};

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

CoverResult Classes::visit_part(const Part& part, const CoverVisitor& visitor, const CoverSettings& settings) const {
    const Derived derived = restricted(problem_, part.is_allowed);
    std::uint64_t shown = 0;
    const auto show = [&](std::span<const CoverIndex> options) {
        const std::vector<CoverIndex> solution = derived.expanded(options);
        if (part.weight < group_.size() && !is_representative(solution)) return true;
        ++shown;
        return visitor(solution);
    };
    CoverResult result = visit_covers(derived.problem, show, settings);
    return with_count(std::move(result), shown);
}

CoverResult Classes::visit(const CoverVisitor& visitor, const CoverSettings& settings) const {
    // Any one solution is of a new class, but shards must not both show one class. The engine refuses a checkpoint.
    if ((settings.limit == 1 && settings.shard.count == 1) || !settings.checkpoint.empty())
        return visit_covers(problem_, visitor, settings);
    Tally tally(settings);
    std::uint64_t shown = 0;
    const CoverVisitor limited = [&](std::span<const CoverIndex> solution) {
        return visitor(solution) && ++shown < settings.limit.value_or(UINT64_MAX);
    };
    for (const Part& part : parts_) {
        if (!tally.add(visit_part(part, limited, tally.next()), 1)) break;
    }
    return std::move(tally).divided_by(1);
}

CoverResult Classes::count_invariant(const Symmetry& symmetry, const CoverSettings& settings) const {
    const Invariant invariant = invariant_under(problem_, symmetry);
    if (invariant.is_exact) return count_covers(invariant.problem, settings);
    std::uint64_t count = 0;
    const auto check_copies = [&](std::span<const CoverIndex> orbits) {
        std::vector<std::uint32_t> uses(problem_.items().size());
        for (const CoverIndex option : invariant.expanded(orbits)) {
            for (const CoverUse use : problem_.uses(option)) ++uses[use.item];
        }
        const auto is_met = [](const CoverItem& item, std::uint32_t used) {
            return item.secondary || (used >= item.bounds.lower && used <= item.bounds.upper);
        };
        count += std::ranges::equal(problem_.items(), uses, is_met) ? 1 : 0;
        return true;
    };
    CoverResult result = visit_covers(invariant.problem, check_copies, settings);
    return with_count(std::move(result), count);
}

/// By Burnside's lemma, the classes are the mean over the group of the solutions that each symmetry leaves unchanged.
/// A shard's share of that mean need not be whole, so a shard counts the representatives instead.
CoverResult Classes::count(const CoverSettings& settings) const {
    const CoverVisitor go_on = [](std::span<const CoverIndex> /*solution*/) { return true; };
    if (settings.limit && settings.checkpoint.empty()) return visit(go_on, settings);
    const bool is_shard = settings.shard.count > 1;
    Tally tally(settings);
    for (std::size_t index = 0; index < parts_.size() && tally.is_whole(); ++index) {
        const Part& part = parts_[index];
        CoverSettings own = tally.next();
        if (is_shard && part.weight < group_.size()) {
            tally.add(visit_part(part, go_on, own), group_.size());
            continue;
        }
        if (!settings.checkpoint.empty())
            own.checkpoint = settings.checkpoint + (index == 0 ? "" : '.' + std::to_string(index + 1));
        tally.add(count_covers(restricted(problem_, part.is_allowed).problem, own), part.weight);
    }
    for (const Symmetry& symmetry : std::span(group_).subspan(1)) {
        if (!is_shard && tally.is_whole()) tally.add(count_invariant(symmetry, tally.next()), 1);
    }
    return std::move(tally).divided_by(group_.size());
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
