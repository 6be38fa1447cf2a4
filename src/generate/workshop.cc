#include "generate/workshop.h"

#include <algorithm>
#include <utility>

#include "base/budget_meter.h"
#include "base/cpu.h"
#include "quadrille/explain.h"

namespace quadrille::generator {
namespace {

/// For one puzzle, in units of one 9x9 dig: ten to twenty seconds.
constexpr std::uint64_t default_work = 1'000'000;
/// For a grading that no target called for: some minutes. Now and then a sparse 16x16 is rated far above any 9x9.
constexpr std::uint64_t default_grading_nodes = 50'000'000;
/// After this many repeats for one place, the supply has run out.
constexpr std::uint64_t most_repeats = 300'000;

std::unique_ptr<Digger> digger_for(const Plan& plan) {
    const Target& target = plan.target;
    if (target.is_naive) return make_naive_digger(target.orbits);
    if (!target.geometry.is_classic()) return make_plain_digger(target.geometry, target.orbits);
    return make_lane_digger(base::choose_isa(plan.options.isa), target.orbits);
}

std::uint64_t cost_of_digging(const Draft& draft) {
    const auto cells = static_cast<std::uint64_t>(draft.puzzle.geometry().cell_count());
    return 1 + cells * cells / 4'096 + draft.nodes * cells / 1'024;
}

}  // namespace

Plan::Plan(const GenerateOptions& asked) : options(asked), target(asked), excluded(asked.distinct) {
    for (const Grid& puzzle : options.exclude) {
        if (puzzle.geometry().side() != target.geometry.side()) continue;
        excluded.insert(puzzle);
        if (puzzle.geometry() == target.geometry) continue;
        // A line of digits does not say what its boxes are, so the reader may have guessed the wrong ones.
        Grid reboxed(target.geometry);
        std::ranges::copy(puzzle.digits(), reboxed.digits().begin());
        excluded.insert(reboxed);
    }
}

Job::Job(const Plan& plan, std::uint64_t place)
    : hunt(plan.target, base::Random(plan.options.seed ^ plan.target.fingerprint(), place)) {}

void Job::reject() {
    hunt.start_afresh();
    state = ++repeats < most_repeats ? State::hunting : State::out_of_supply;
}

Workshop::Workshop(const Plan& plan)
    : plan_(plan), filler_(plan.target.geometry), digger_(digger_for(plan)), judge_(plan.target) {}

void Workshop::hunt(std::span<Job> jobs) {
    active_.clear();
    for (Job& job : jobs) active_.push_back(&job);
    while (true) {
        for (Job* const job : active_) check_limits(*job);
        const auto has_failed = [](const Job* job) { return job->state > Job::State::found; };
        active_.erase(std::ranges::find_if(active_, has_failed), active_.end());
        std::erase_if(active_, [](const Job* job) { return job->state == Job::State::found; });
        if (active_.empty()) return;

        const base::Stopwatch stopwatch;
        play_round();
        const double share = stopwatch.seconds() / static_cast<double>(active_.size());
        for (Job* const job : active_) job->seconds += share;
    }
}

void Workshop::play_round() {
    owners_.clear();
    for (Job* const job : active_) owners_.insert(owners_.end(), job->hunt.width(), job);
    if (drafts_.size() < owners_.size()) drafts_.resize(owners_.size());
    const std::span<Draft> drafts = std::span(drafts_).first(owners_.size());
    for (std::size_t index = 0; index < drafts.size(); ++index) owners_[index]->hunt.propose(drafts[index], filler_);

    if (!digger_->dig(drafts, budget_for(*active_.front()))) {
        active_.front()->state = Job::State::out_of_time;
        return;
    }
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        Job& job = *owners_[index];
        if (job.state == Job::State::hunting && !plan_.is_over) hear(job, drafts[index], budget_for(job));
    }
}

void Workshop::hear(Job& job, const Draft& draft, const Budget& budget) {
    job.work += cost_of_digging(draft);
    if (!job.hunt.meet(draft)) return;
    std::optional<Verdict> verdict = judge_.judge(draft, job.hunt.rival(), budget);
    if (!verdict) {
        job.state = Job::State::out_of_time;
        return;
    }
    job.work += verdict->work;
    job.hunt.hear(draft, std::move(*verdict));
    if (!job.hunt.is_hit()) return;
    job.state = Job::State::found;
    job.key = plan_.excluded.key_of(draft.puzzle);
    if (plan_.excluded.contains(draft.puzzle, job.key)) job.reject();
}

void Workshop::check_limits(Job& job) const {
    if (job.state != Job::State::hunting) return;
    const Budget& budget = plan_.options.budget;
    if (plan_.is_over || budget.cancelled()) {
        job.state = Job::State::stopped;
    } else if (budget.seconds && job.seconds >= *budget.seconds) {
        job.state = Job::State::out_of_time;
    } else if ((budget.nodes || !budget.seconds) && job.work > budget.nodes.value_or(default_work)) {
        job.state = Job::State::out_of_work;
    }
}

Budget Workshop::budget_for(const Job& job) const {
    Budget left{.seconds = plan_.options.budget.seconds, .cancel = plan_.options.budget.cancel};
    if (left.seconds) left.seconds = std::max(0.0, *left.seconds - job.seconds);
    return left;
}

void Workshop::finish(Job& job) {
    GeneratedPuzzle& result = job.result;
    result = {.puzzle = job.hunt.puzzle(), .solution = job.hunt.solution(), .grading = job.hunt.grading()};
    if (plan_.target.is_naive) result.status = status_of(job);
    if (result.status == Status::unique && plan_.target.geometry.side() <= max_graded_side) add_grading(job);
    const bool was_cut_short = result.grading && result.grading->outcome == GradeOutcome::timeout;
    if (plan_.options.budget.cancelled() && (was_cut_short || result.status == Status::solved)) {
        job.state = Job::State::stopped;
    }
}

Status Workshop::status_of(const Job& job) {
    if (!solver_) solver_.emplace(SolveOptions{.isa = plan_.options.isa});
    solver_->set_budget(budget_for(job));
    const Status status = solver_->solve(Puzzle{job.hunt.puzzle()}).status;
    return status == Status::timeout ? Status::solved : status;
}

void Workshop::add_grading(Job& job) {
    GeneratedPuzzle& result = job.result;
    GradeOptions limits{.budget = budget_for(job)};
    if (!limits.budget.seconds) limits.budget.nodes = default_grading_nodes;
    if (plan_.options.with_steps) {
        Explanation explanation = explain({result.puzzle}, {.limits = limits, .symbols = plan_.options.symbols});
        result.grading = std::move(explanation.grading);
        result.steps = std::move(explanation.steps);
    } else if (plan_.options.with_grading && !result.grading) {
        if (!grader_) grader_.emplace();
        result.grading = grader_->grade({result.puzzle}, limits);
    }
}

}  // namespace quadrille::generator
