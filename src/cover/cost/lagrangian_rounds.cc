#include "cover/cost/lagrangian_rounds.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cover/search.h"

namespace quadrille::cover {
namespace {

constexpr double first_growth = 1.5;
constexpr double planning_work_per_use = 50;
/// Where weights say little of costs, most solutions are too dear, and pricing them takes longer than finding them.
constexpr double work_per_option_offered = 6;

/// The factor by which to raise the allowance, given that the last one took a round from `before` nodes to `after`.
/// Rounds that hardly grow only repeat each other. Growing too far costs less, as each solution lowers the ceiling.
double next_growth(double growth, double before, double after) {
    constexpr double wanted_ratio = 20;
    const double ratio = std::max(after / (before + 1), 1.1);
    // Small rounds are cheap, and say little about the next.
    const double most = after < 1000 ? first_growth : 2;
    return std::clamp(std::pow(growth, std::log(wanted_ratio) / std::log(ratio)), 1.05, most);
}

std::vector<Index> options_but(const Matrix& matrix, std::span<const Index> useless) {
    std::vector<bool> is_useless(matrix.option_count());
    for (const Index option : useless) {
        if (option >= matrix.option_count()) refuse_saved_state();
        is_useless[option] = true;
    }
    std::vector<Index> options = matrix.usable_options();
    std::erase_if(options, [&](Index option) { return is_useless[option]; });
    return options;
}

}  // namespace

LagrangianRounds::LagrangianRounds(const CostJob& job, RoundsState state)
    : job_(job),
      state_(std::move(state)),
      lightest_first_(options_but(job.matrix, state_.useless)),
      bound_(job.matrix, job.pool.costs(), lightest_first_, state_.multipliers),
      floor_(bound_.least_cost_above(-1)) {
    std::ranges::stable_sort(lightest_first_, {}, [&](Index option) { return bound_.weight(option); });
    if (state_.growth == 0) {
        state_.growth = first_growth;
        state_.allowance = first_allowance();
    }
    if (!state_.search) return;
    round_.emplace(
        remake_plan(options_within(state_.heaviest_option), state_.search->shape, Purpose::optimise, job.settings),
        job.parts);
    round_->resume(std::move(state_.search->tasks));
    state_.search.reset();
}

double LagrangianRounds::run(double work) {
    const double before = work_;
    if (!job_.pool.is_full()) dive();
    do {
        if (floor_ > job_.pool.ceiling()) break;
        if (!round_) {
            state_.heaviest_option = std::min(state_.allowance, wanted_weight());
            round_.emplace(begin_search(state_.heaviest_option));
        }
        const std::uint64_t nodes = job_.runner.stats().nodes;
        const bool has_ended = advance(*round_, state_.allowance, before + work - work_);
        round_nodes_ += static_cast<double>(job_.runner.stats().nodes - nodes);
        if (has_ended) end_round();
    } while (!round_ && work_ < before + work);
    return work_ - before;
}

void LagrangianRounds::dive() {
    // Enough to reach the bottom of the tree, and then a share of the rounds' work.
    constexpr double share = 0.2;
    const double primaries = job_.matrix.primary_count();
    const double credit = 5e5 + primaries * (600 + primaries / 4) + share * work_;
    const double spent =
        dive_ ? dive_->work / job_.runner.thread_count() : planning_work_per_use * job_.matrix.use_count();
    if (spent >= credit) return;
    if (!dive_) dive_.emplace(begin_search(heaviest));
    if (advance(*dive_, heaviest, credit - spent)) floor_ = job_.pool.ceiling() + 1;
}

void LagrangianRounds::end_round() {
    round_.reset();
    const bool is_last = wanted_weight() <= state_.allowance;
    floor_ = std::max(floor_, is_last ? job_.pool.ceiling() + 1 : bound_.least_cost_above(state_.allowance));
    state_.growth = next_growth(state_.growth, state_.last_round_nodes, round_nodes_);
    state_.last_round_nodes = std::exchange(round_nodes_, 0);
    state_.allowance = static_cast<Weight>(
        std::min(static_cast<double>(state_.allowance) * state_.growth + 1, static_cast<double>(heaviest)));
}

RoundsState LagrangianRounds::state() const {
    RoundsState state = state_;
    if (round_) state.search = {round_->plan.shape, round_->tasks};
    return state;
}

/// Enough for about one option for each item.
Weight LagrangianRounds::first_allowance() const {
    const std::size_t skipped = std::min<std::size_t>(job_.matrix.primary_count(), lightest_first_.size() / 2);
    for (const Index option : std::span(lightest_first_).subspan(skipped)) {
        if (bound_.weight(option) > 0) return bound_.weight(option);
    }
    return heaviest;
}

PendingSearch LagrangianRounds::begin_search(Weight ceiling) {
    Matrix matrix = options_within(ceiling);
    work_ += planning_work_per_use * (1000 + matrix.use_count() + matrix.item_count());
    return PendingSearch(make_plan(std::move(matrix), Purpose::optimise, job_.settings), job_.parts);
}

bool LagrangianRounds::advance(PendingSearch& search, Weight allowance, double work) {
    std::atomic<Weight> ceiling = std::min(allowance, wanted_weight());
    std::vector<Index> solution;
    const auto offer = [&](std::span<const Index> options) {
        solution.clear();
        for (const Index option : options) solution.push_back(search.plan.matrix->origin(option));
        job_.pool.offer(solution);
        search.work += work_per_option_offered * static_cast<double>(options.size());
        ceiling = std::min(allowance, wanted_weight());
        return true;
    };
    const double threads = job_.runner.thread_count();
    const double before = search.work;
    const CoverEnding ending =
        job_.runner.run(search, {.visit = offer, .ceiling = &ceiling, .work_limit = work * threads});
    work_ += (search.work - before) / threads;
    return ending == CoverEnding::exhausted;
}

Matrix LagrangianRounds::options_within(Weight ceiling) const {
    std::vector<Weight> weights;
    for (const Index option : lightest_first_) {
        if (bound_.weight(option) > ceiling) break;
        weights.push_back(bound_.weight(option));
    }
    Matrix matrix = job_.matrix.after({}, std::span(lightest_first_).first(weights.size()));
    matrix.set_weights(std::move(weights));
    return matrix;
}

}  // namespace quadrille::cover
