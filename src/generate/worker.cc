#include "generate/worker.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/budget_meter.h"
#include "base/cpu.h"
#include "generate/setting/pattern.h"
#include "quadrille/explain.h"

namespace quadrille::generator {
namespace {

/// For one puzzle, in units of one 9x9 dig: ten to twenty seconds.
constexpr std::uint64_t default_work = 1'000'000;
/// For a grading that no target called for: some minutes. Now and then a sparse 16x16 is rated far above any 9x9.
constexpr std::uint64_t default_grading_nodes = 50'000'000;
/// After this many repeats for one place, the supply has run out.
constexpr std::uint64_t most_repeats = 300'000;

std::unique_ptr<Digger> digger_for(const RunContext& context) {
    const Target& target = context.target;
    if (!target.pattern.empty()) return make_pattern_fitter(target.pattern, target.geometry, context.options.isa);
    const bool uses_lanes = target.geometry.is_classic() && !target.is_naive;
    return uses_lanes ? make_lane_digger(base::choose_isa(context.options.isa), target.orbits)
                      : make_plain_digger(target.geometry, target.orbits, target.is_naive);
}

/// A line of digits does not say what its boxes or its rules are, so it may be a puzzle of the target's kind. Nothing
/// if it was read as one already, or if that kind has shapes or clues that digits cannot show.
std::optional<Puzzle> as_target_kind(const Grid& digits, const Target& target) {
    if (target.kind ? !target.kind->has_only_plain_rules() : digits.geometry() == target.geometry) return std::nullopt;
    Puzzle puzzle{Grid(target.geometry)};
    std::ranges::copy(digits.digits(), puzzle.givens.digits().begin());
    if (target.kind) puzzle.rules = Rules(target.geometry, target.kind->plain_rules());
    return puzzle;
}

std::uint64_t cost_of_digging(const Draft& draft) {
    const auto cells = static_cast<std::uint64_t>(draft.puzzle.geometry().cell_count());
    return 1 + cells * cells / 4'096 + draft.nodes * cells / 1'024;
}

}  // namespace

RunContext::RunContext(const GenerateOptions& asked) : options(asked), target(asked), excluded(asked.distinct) {
    for (const Grid& puzzle : options.exclude) {
        if (puzzle.geometry().side() != target.geometry.side()) continue;
        excluded.insert(puzzle);
        if (const std::optional<Puzzle> meant = as_target_kind(puzzle, target)) excluded.insert(*meant);
    }
    for (const Puzzle& puzzle : options.exclude_variants) excluded.insert(puzzle);
}

PuzzleTask::PuzzleTask(const RunContext& context, std::uint64_t place)
    : search(context.target, base::Random(context.options.seed ^ context.target.fingerprint(), place)) {}

void PuzzleTask::reject() {
    search.start_afresh();
    state = ++repeats < most_repeats ? State::searching : State::out_of_supply;
}

Puzzle PuzzleTask::found() const {
    return search.is_hit() ? Puzzle{search.puzzle()} : Puzzle{result.puzzle, {}, result.rules};
}

Worker::Worker(const RunContext& context) : context_(context) {
    if (context.target.kind) {
        setter_.emplace(context.target, context.options.with_grading, context.is_over);
        return;
    }
    filler_.emplace(context.target.geometry);
    digger_ = digger_for(context);
    distance_.emplace(context.target);
}

void Worker::search(std::span<PuzzleTask> tasks) {
    if (setter_) {
        for (PuzzleTask& task : tasks) {
            search_variant(task);
            if (task.state != PuzzleTask::State::found) break;
        }
        return;
    }
    active_.clear();
    for (PuzzleTask& task : tasks) active_.push_back(&task);
    while (true) {
        for (PuzzleTask* const task : active_) check_limits(*task);
        const auto has_failed = [](const PuzzleTask* task) { return task->state > PuzzleTask::State::found; };
        active_.erase(std::ranges::find_if(active_, has_failed), active_.end());
        std::erase_if(active_, [](const PuzzleTask* task) { return task->state == PuzzleTask::State::found; });
        if (active_.empty()) return;

        const base::Stopwatch stopwatch;
        run_round();
        const double share = stopwatch.seconds() / static_cast<double>(active_.size());
        for (PuzzleTask* const task : active_) task->seconds += share;
    }
}

void Worker::run_round() {
    owners_.clear();
    for (PuzzleTask* const task : active_) owners_.insert(owners_.end(), task->search.width(), task);
    if (drafts_.size() < owners_.size()) drafts_.resize(owners_.size());
    const std::span<Draft> drafts = std::span(drafts_).first(owners_.size());

    // Each task is charged an equal share of the round's time.
    Budget pooled = budget_for(*active_.front());
    if (pooled.seconds) *pooled.seconds *= static_cast<double>(active_.size());
    const base::BudgetMeter meter(pooled);
    bool is_proposed = true;
    for (std::size_t index = 0; is_proposed && index < drafts.size(); ++index) {
        is_proposed = owners_[index]->search.propose(drafts[index], *filler_, meter.remaining());
    }
    if (!is_proposed || !digger_->dig(drafts, meter.remaining())) {
        active_.front()->state = pooled.seconds ? PuzzleTask::State::out_of_time : PuzzleTask::State::out_of_work;
        return;
    }
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        PuzzleTask& task = *owners_[index];
        if (task.state == PuzzleTask::State::searching && !context_.is_over)
            evaluate(task, drafts[index], budget_for(task));
    }
}

void Worker::evaluate(PuzzleTask& task, const Draft& draft, const Budget& budget) {
    task.work += cost_of_digging(draft);
    if (!task.search.visit(draft)) return;
    std::optional<Evaluation> evaluation = distance_->evaluate(draft, task.search.incumbent(), budget);
    if (!evaluation) {
        task.state = PuzzleTask::State::out_of_time;
        return;
    }
    task.work += evaluation->work;
    task.search.consider(draft, std::move(*evaluation));
    if (task.search.is_hit()) accept_unless_excluded(task);
}

void Worker::search_variant(PuzzleTask& task) {
    const Budget& whole = context_.options.budget;
    for (check_limits(task); task.state == PuzzleTask::State::searching; check_limits(task)) {
        Budget left = budget_for(task);
        if (whole.nodes || !whole.seconds) left.nodes = whole.nodes.value_or(default_work) - task.work;
        const base::Stopwatch stopwatch;
        std::optional<GeneratedPuzzle> made = setter_->make(task.search.random(), left);
        task.seconds += stopwatch.seconds();
        task.work += setter_->work();
        if (made) {
            task.result = *std::move(made);
            accept_unless_excluded(task);
            continue;
        }
        check_limits(task);
        // The setter's clock may be a moment ahead of the task's.
        if (task.state == PuzzleTask::State::searching) task.state = PuzzleTask::State::out_of_time;
    }
}

void Worker::accept_unless_excluded(PuzzleTask& task) const {
    const Puzzle found = task.found();
    task.state = PuzzleTask::State::found;
    task.key = context_.excluded.key_of(found);
    if (context_.excluded.contains(found, task.key)) task.reject();
}

void Worker::check_limits(PuzzleTask& task) const {
    if (task.state != PuzzleTask::State::searching) return;
    const Budget& budget = context_.options.budget;
    if (context_.is_over || budget.cancelled()) {
        task.state = PuzzleTask::State::stopped;
    } else if (budget.seconds && task.seconds >= *budget.seconds) {
        task.state = PuzzleTask::State::out_of_time;
    } else if ((budget.nodes || !budget.seconds) && task.work > budget.nodes.value_or(default_work)) {
        task.state = PuzzleTask::State::out_of_work;
    }
}

Budget Worker::budget_for(const PuzzleTask& task) const {
    Budget left{.seconds = context_.options.budget.seconds, .cancel = context_.options.budget.cancel};
    if (left.seconds) left.seconds = std::max(0.0, *left.seconds - task.seconds);
    return left;
}

void Worker::finish(PuzzleTask& task) {
    GeneratedPuzzle& result = task.result;
    if (!setter_) {
        result = {.puzzle = task.search.puzzle(), .solution = task.search.solution(), .grading = task.search.grading()};
        result.position = task.search.position();
    }
    assert(is_solution(task.found(), result.solution) && context_.target.clues.contains(result.puzzle.filled_count()));
    if (context_.target.is_naive) result.status = status_of(task);
    if (result.status == Status::unique && context_.target.geometry.side() <= max_graded_side) add_grading(task);
    const bool was_cut_short = result.grading && result.grading->outcome == GradeOutcome::timeout;
    if (context_.options.budget.cancelled() && (was_cut_short || result.status == Status::solved)) {
        task.state = PuzzleTask::State::stopped;
    }
}

Status Worker::status_of(const PuzzleTask& task) {
    if (!solver_) solver_.emplace(SolveOptions{.isa = context_.options.isa});
    solver_->set_budget(budget_for(task));
    const Status status = solver_->solve(Puzzle{task.search.puzzle()}).status;
    return status == Status::timeout ? Status::solved : status;
}

void Worker::add_grading(PuzzleTask& task) {
    GeneratedPuzzle& result = task.result;
    GradeOptions limits = context_.target.grade_options({}, budget_for(task));
    if (!limits.budget.seconds) limits.budget.nodes = default_grading_nodes;
    if (context_.options.with_steps) {
        Explanation explanation =
            explain(task.found(), {.limits = limits, .symbols = context_.options.symbols, .start = result.position});
        result.grading = std::move(explanation.grading);
        result.steps = std::move(explanation.steps);
    } else if (context_.options.with_grading && !result.grading) {
        if (!grader_) grader_.emplace();
        result.grading = grader_->grade(task.found(), limits);
    }
}

}  // namespace quadrille::generator
