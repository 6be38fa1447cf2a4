// Branching on the scarcest item gives the smallest tree, but a sweep meets the same subproblems again and again, and
// with a memo that can be worth many orders of magnitude. Nothing in a matrix says plainly which will win, so when a
// search is long enough to pay for it, both are sampled. So is dancing links, which does best where a step changes
// very little of a large matrix.
#include <algorithm>
#include <cmath>
#include <optional>

#include "cover/dlx/dancing_links.h"
#include "cover/memo/item_order.h"
#include "cover/select/tree_estimate.h"

namespace quadrille::cover {
namespace {

// These constants are fitted, not derived. A poor value costs time and never changes an answer. Work is in the units
// of Effort.

/// Trials are not worth it for a search that may take no more nodes than this.
constexpr std::uint64_t too_few_nodes = 100'000;
/// The first trial takes at least this many nodes and this much work, by when it has learnt when to play endgames.
/// A search that ends sooner needs no choosing.
constexpr double quick_nodes = 1000;
constexpr double quick_work = 1e6;

/// A sweep is first assessed after this many nodes and this many descents to the bottom of the tree, before which it
/// has learnt nothing. It is assessed again each time that its nodes have grown by this factor.
constexpr double first_trial_nodes = 4000;
constexpr double first_trial_descents = 3;
constexpr double trial_growth = 4;
/// A sweep is dropped if a smaller share of its first nodes are repeats.
constexpr double least_repeats = 0.015;
constexpr double least_repeats_if_narrow = 0.0005;
/// Random walks that size a tree. If all die early they miss most of it, so a sweep is then dropped only if its tree is
/// out of all proportion: above `factor * nodes ^ power`, for the nodes of the baseline's.
constexpr std::uint64_t probes_per_tree = 64;
constexpr long double disproportion_factor = 30;
constexpr long double disproportion_power = 1.1L;
/// Walks that reach no solution have still seen much of a tree that they make this many times what a trial has done.
constexpr long double least_credible_size = 1000;
/// A sweep that is forecast to be this many times quicker wins at once. Otherwise its trial goes on until it has cost
/// this share of the baseline's whole search, or this much work.
constexpr double clear_sweep_lead = 3;
constexpr double trial_share_of_baseline = 0.01;
constexpr double most_trial_work = 3e7;
/// A forecast allows for the memo's gain rising as it fills, and for its table outgrowing the processor's caches.
constexpr double rise_in_power = 0.1;
constexpr double cache_slowdown = 2;

/// Dancing links has no memo to fall back on, so it must need only this share of the baseline's work.
constexpr double links_winning_share = 0.5;

/// A descent takes as many nodes as a solution has options: the primary items over the mean size of an option.
double trial_length(const Matrix& matrix) {
    return first_trial_nodes +
           first_trial_descents * matrix.primary_count() * matrix.option_count() / (matrix.use_count() + 1);
}

/// How far a search has come.
struct Sample {
    double nodes = 0;
    double memo_hits = 0;
    Effort effort;
    bool is_finished = false;
};

/// Tries plans out, within the time that the search has left. A plan's memo keeps what its trials learn.
class Trials {
public:
    Trials(Purpose purpose, const CoverSettings& settings, const Budget& time_left)
        : purpose_(purpose), has_memo_(settings.memo), meter_(time_left) {}

    [[nodiscard]] bool is_out_of_time() const { return !base::BudgetMeter(meter_.remaining()).check(); }

    /// Searches for as long as `goes_on`, which is asked every few hundred nodes.
    [[nodiscard]] Sample run(SearchPlan& plan, const std::function<bool(const Sample&)>& goes_on) const {
        SearchTotals totals;
        const auto sample = [&](const SearchPath& path) {
            return Sample{.nodes = static_cast<double>(path.nodes()),
                          .memo_hits = static_cast<double>(totals.memo_hits),
                          .effort = totals.effort};
        };
        SearchPath path(meter_.remaining(), [&] {
            if (!goes_on(sample(path))) path.stop();
        });
        const Visitor ignore = [](std::span<const Index> /*options*/) { return true; };
        plan.make_engine()->search(path, purpose_ == Purpose::visit ? ignore : Visitor(), totals);
        if (has_memo_) plan.trial_nodes += path.nodes();
        Sample last = sample(path);
        last.is_finished = !path.stopped();
        return last;
    }

    /// Whether dancing links keeps within this much work for each node, once it has cleared its way down the tree.
    [[nodiscard]] bool links_keep_within(const Matrix& matrix, double work) const {
        if (work <= DancingLinks::work_per_node || is_out_of_time()) return false;
        DancingLinks links(matrix);
        bool is_within = false;
        SearchTotals totals;
        SearchPath path(meter_.remaining(), [&] {
            const auto nodes = static_cast<double>(path.nodes());
            const double clearing = static_cast<double>(matrix.use_count()) * DancingLinks::work_per_update;
            is_within = totals.effort.work - clearing < nodes * work;
            if (!is_within || nodes >= trial_length(matrix)) path.stop();
        });
        links.search(path, {}, totals);
        return is_within;
    }

    [[nodiscard]] TreeSize probe(const SearchPlan& plan, double most_nodes) const {
        Budget budget = meter_.remaining();
        budget.nodes = static_cast<std::uint64_t>(most_nodes);
        base::Random random(0);
        return probe_tree(plan, probes_per_tree, random, budget);
    }

private:
    Purpose purpose_;
    bool has_memo_;
    base::BudgetMeter meter_;
};

struct Baseline {
    const SearchPlan& plan;
    double work_per_node;
};

/// Follows the trial of a sweep until it can tell whether that beats the baseline.
class SweepForecast {
public:
    SweepForecast(const Trials& trials, const SearchPlan& sweep, const Baseline& baseline)
        : trials_(trials), sweep_(sweep), baseline_(baseline), next_look_(trial_length(*sweep.matrix)) {}

    /// Whether the sweep wins, or nothing if it is too soon to say.
    std::optional<bool> decide(const Sample& now) {
        if (now.nodes <= next_look_ / trial_growth) earlier_ = now;
        if (now.nodes < next_look_) return std::nullopt;
        const std::optional<bool> decision = baseline_work_ ? compare(now) : look_first(now);
        earlier_ = now;
        next_look_ = now.nodes * trial_growth;
        return decision;
    }

private:
    std::optional<bool> look_first(const Sample& now) {
        const bool is_narrow = frontier_share(*sweep_.matrix) < narrow_frontier;
        if (now.memo_hits < now.nodes * (is_narrow ? least_repeats_if_narrow : least_repeats)) return false;

        const TreeSize own = trials_.probe(sweep_, next_look_);
        const TreeSize baseline = trials_.probe(baseline_.plan, next_look_);
        if (baseline.solutions.value() == 0) {
            const long double most = disproportion_factor * std::pow(baseline.nodes.value(), disproportion_power);
            if (own.nodes.value() > most) return false;
            if (is_narrow || own.nodes.value() < least_credible_size * now.effort.nodes) return true;
        }
        tree_nodes_ = own.nodes.value();
        baseline_work_ = baseline.nodes.value() * baseline_.work_per_node;
        return compare(now);
    }

    [[nodiscard]] std::optional<bool> compare(const Sample& now) const {
        const long double baseline_work = baseline_work_.value_or(0);
        const long double work = forecast(now);
        if (work * clear_sweep_lead < baseline_work) return true;
        const auto affordable = std::min<long double>(trial_share_of_baseline * baseline_work, most_trial_work);
        if (now.effort.work < affordable) return std::nullopt;
        return work < baseline_work;
    }

    /// With a memo, the part of the tree that is done grows as a power of the nodes visited.
    [[nodiscard]] long double forecast(const Sample& now) const {
        const double power =
            std::log(now.effort.nodes / (earlier_.effort.nodes + 1)) / std::log(now.nodes / (earlier_.nodes + 1));
        const long double to_go = std::max<long double>(tree_nodes_ / now.effort.nodes, 1);
        return cache_slowdown * now.effort.work * std::pow(to_go, 1 / (std::max(power, 1.0) + rise_in_power));
    }

    const Trials& trials_;
    const SearchPlan& sweep_;
    Baseline baseline_;
    double next_look_;
    Sample earlier_;
    /// Predictions for whole searches: the sweep's nodes with nothing remembered, and the baseline's work.
    long double tree_nodes_ = 0;
    std::optional<long double> baseline_work_;
};

/// A search for one or two solutions is taken to be short.
bool may_run_long(Purpose purpose, const CoverSettings& settings) {
    if (purpose != Purpose::count && purpose != Purpose::visit) return false;
    return (!settings.limit || *settings.limit > 2) &&
           (!settings.budget.nodes || *settings.budget.nodes > too_few_nodes);
}

/// Dancing links also branches on items that need no further use. Its tree then differs from a backtracker's, and the
/// work of a node says nothing of the whole.
bool has_optional_uses(const Matrix& matrix) {
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        if (matrix.bounds(item).lower < matrix.bounds(item).upper) return true;
    }
    return false;
}

bool sweep_wins(const Trials& trials, SearchPlan& sweep, const Baseline& baseline) {
    SweepForecast forecast(trials, sweep, baseline);
    std::optional<bool> decision;
    const Sample trial = trials.run(sweep, [&](const Sample& now) {
        decision = forecast.decide(now);
        return !decision.has_value();
    });
    return trial.is_finished || decision.value_or(false);
}

}  // namespace

SearchPlan select_strategy(Matrix matrix, Purpose purpose, const CoverSettings& settings) {
    if (!may_run_long(purpose, settings)) return plan_backtracking(std::move(matrix), {}, purpose, settings);
    const Trials trials(purpose, settings, matrix.time_left());
    SearchPlan scarcest = plan_backtracking(matrix, {}, purpose, settings);
    const Sample first =
        trials.run(scarcest, [](const Sample& now) { return now.nodes < quick_nodes || now.effort.work < quick_work; });
    // So short a search leaves nothing in its memo, and will simply be repeated.
    if (first.nodes < quick_nodes) scarcest.trial_nodes = 0;
    if (first.is_finished || trials.is_out_of_time()) return scarcest;
    const double work_per_node = first.effort.work / first.effort.nodes;

    if (settings.memo) {
        SearchPlan sweep = plan_backtracking(matrix, {.sweep = true}, purpose, settings);
        if (sweep_wins(trials, sweep, {scarcest, work_per_node})) return sweep;
    }
    const bool links_win =
        !has_optional_uses(matrix) && trials.links_keep_within(matrix, links_winning_share * work_per_node);
    return links_win ? plan_links(std::move(matrix), purpose, settings) : scarcest;
}

}  // namespace quadrille::cover
