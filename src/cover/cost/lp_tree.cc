#include "cover/cost/lp_tree.h"

#include <algorithm>
#include <mutex>

#include "base/pipeline.h"

namespace quadrille::cover {
namespace {

/// Threads share out their work again after at most this much.
constexpr double work_between_sharings = 1e8;
constexpr std::uint64_t most_dead_ends_of_dive = 20;

/// A round that overshoots the least cost by much is dear, so only a quick one is followed by a far larger one.
double allowance_growth(double round_work) { return round_work < 3e7 ? 2.5 : 1.7; }

Index part_count(const CostJob& job) { return job.parts ? job.parts->size() : 1; }

void check_tasks(const CostJob& job, std::span<const TreeTask> tasks) {
    const auto is_known = [&](const Decision& decision) {
        if (decision.other == nothing) return decision.one < job.matrix.option_count();
        return std::max(decision.one, decision.other) < job.matrix.primary_count();
    };
    for (const TreeTask& task : tasks) {
        if (task.part >= part_count(job) || !std::ranges::all_of(task.decisions, is_known)) refuse_saved_state();
    }
}

}  // namespace

LpTree::LpTree(const CostJob& job, const RootRelaxation& root, std::optional<TreeState> saved)
    : job_(job), root_(root), floor_(root.floor()), workers_(static_cast<std::size_t>(job.runner.thread_count())) {
    if (saved) {
        check_tasks(job, saved->tasks);
        state_ = *std::move(saved);
        return;
    }
    // The first round has a few options for each item.
    state_.allowance = std::min(root.allowance_for(2 * std::size_t{job.matrix.primary_count()}),
                                static_cast<double>(job.pool.ceiling() - floor_) / 4);
    begin_round();
}

void LpTree::begin_round() {
    const double most = static_cast<double>(std::max<WideCost>(job_.pool.ceiling() - root_.floor(), 0));
    state_.allowance = std::clamp(state_.allowance, 0.0, most);
    state_.target =
        state_.allowance == most ? job_.pool.ceiling() : root_.floor() + static_cast<WideCost>(state_.allowance);
    state_.round_work = 0;
    for (Index part = part_count(job_); part-- > 0;) state_.tasks.push_back({.part = part});
}

void LpTree::end_round() {
    floor_ = std::max(floor_, state_.target + 1);
    state_.allowance = state_.allowance * allowance_growth(state_.round_work) + 1;
    begin_round();
}

double LpTree::run(double work) {
    double done = 0;
    while (done < work && floor_ <= job_.pool.ceiling() && job_.runner.has_budget_left()) {
        share_out_work();
        const double slice = run_workers(std::min(work - done, work_between_sharings));
        done += slice;
        const auto is_busy = [](const auto& worker) { return worker && !worker->is_idle(); };
        if (state_.tasks.empty() && std::ranges::none_of(workers_, is_busy)) end_round();
    }
    return done;
}

/// Makes a task for each idle worker, as far as the busy ones have sides to spare.
void LpTree::share_out_work() {
    const auto idle = static_cast<std::size_t>(
        std::ranges::count_if(workers_, [](const auto& worker) { return !worker || worker->is_idle(); }));
    for (bool has_more = true; std::exchange(has_more, false);) {
        for (const auto& worker : workers_) {
            if (!worker || state_.tasks.size() >= idle) continue;
            if (std::optional<TreeTask> task = worker->share_work()) {
                state_.tasks.push_back(*std::move(task));
                has_more = true;
            }
        }
    }
}

/// Returns the most work that any of them did.
double LpTree::run_workers(double work) {
    std::mutex mutex;
    double longest = 0;
    const base::BudgetMeter meter(job_.runner.budget_left());
    const auto next_task = [&]() -> std::optional<TreeTask> {
        const std::scoped_lock lock(mutex);
        if (state_.tasks.empty()) return std::nullopt;
        TreeTask task = std::move(state_.tasks.back());
        state_.tasks.pop_back();
        return task;
    };
    base::for_each_index(workers_.size(), job_.runner.thread_count(), [&](std::size_t number, int /*thread*/) {
        std::unique_ptr<BranchAndBound>& worker = workers_[number];
        double done = 0;
        do {
            if (!worker || worker->is_idle()) {
                const std::optional<TreeTask> task = next_task();
                if (!task) break;
                if (!worker) worker = std::make_unique<BranchAndBound>(job_, root_, false);
                worker->start(*task, state_.target);
            }
            done += 1000 + worker->run(work - done, meter.remaining());
        } while (worker->is_idle() && done < work);
        const std::scoped_lock lock(mutex);
        longest = std::max(longest, done);
        state_.round_work += done;
        if (worker) job_.runner.add_nodes(worker->take_nodes());
    });
    return longest;
}

double LpTree::dive(double work) {
    if (!diver_ && parts_dived_ == 0) diver_ = std::make_unique<BranchAndBound>(job_, root_, true);
    if (!diver_) return 0;
    if (diver_->is_idle() && parts_dived_ < part_count(job_))
        diver_->start({.part = parts_dived_++}, job_.pool.ceiling());
    const WideCost ceiling = job_.pool.ceiling();
    const double done = diver_->run(work, job_.runner.budget_left());
    job_.runner.add_nodes(diver_->take_nodes());
    const bool has_ended = diver_->is_idle() && parts_dived_ == part_count(job_);
    if (has_ended || job_.pool.ceiling() < ceiling || diver_->dead_ends() >= most_dead_ends_of_dive) diver_.reset();
    return done;
}

TreeState LpTree::state() const {
    TreeState state = state_;
    for (const auto& worker : workers_) {
        if (worker && !worker->is_idle()) state.tasks.push_back(worker->rest());
    }
    return state;
}

}  // namespace quadrille::cover
