// The cheapest solutions, by a race.
//
// An engine under a fixed bound takes millions of nodes a second, and wins where the relaxation is weak, as in tilings.
// The LP tree takes hundreds, and wins where it is strong, as in schedules. Both raise a floor under the costs that are
// still unknown, so most of the work goes to the one that had the higher floor when both had done the same work.
#include <algorithm>
#include <limits>

#include "cover/checkpoint.h"
#include "cover/cost/lp_tree.h"
#include "cover/first/portfolio.h"
#include "cover/parallel/shards.h"
#include "cover/search.h"
#include "quadrille/error.h"

namespace quadrille {
namespace cover {
namespace {

// These constants are fitted, not derived. A poor value costs time and never changes an answer.

/// A turn is this share of the work so far, within these limits. The upper one keeps reports and checkpoints coming.
constexpr double turn_growth = 0.1;
constexpr double least_turn_work = 1e6;
constexpr double most_turn_work = 3e8;
/// The LP's work for each unit of the engine's: until the root is solved, and then if it leads, draws or trails.
constexpr double root_share = 3;
constexpr double leading_share = 20;
constexpr double drawing_share = 0.25;
constexpr double trailing_share = 0.1;
/// The same while it may be about to lead, which holds until its work has grown by this factor since its floor rose.
constexpr double catching_up_share = 4;
constexpr double most_round_growth = 10;
/// One node of the LP tree may take longer than the engine needs in all, so with the root solved, that goes first.
constexpr double engine_head_start_work = 7e7;
/// The LP tree dives once it has done this much work.
constexpr double work_before_dive = 2e7;
/// If this much work has found no solution at all, a portfolio gets this share of the rest to find one.
constexpr double work_before_portfolio = 1e8;
constexpr double portfolio_share = 0.1;

WideCost floor_by(std::span<const Milestone> record, double work) {
    WideCost floor = 0;
    for (const Milestone& milestone : record) floor = milestone.work <= work ? milestone.floor : floor;
    return floor;
}

/// The last milestone stands for the present, and stays only if the floor rose with it.
void extend(std::vector<Milestone>& record, double work, WideCost floor) {
    const Milestone last = record.back();
    if (record.size() > 1 && last.floor == record[record.size() - 2].floor) record.pop_back();
    record.push_back({last.work + work, std::max(last.floor, floor)});
}

class CostRace {
public:
    CostRace(const CostJob& job, CostState saved)
        : job_(job),
          state_(std::move(saved)),
          has_lp_(job.settings.strategy == "auto" && LinearProgram::is_available()),
          // The root's prices may spare the engine its own search for multipliers, so that has a head start.
          lp_lead_(-(work_to_find_multipliers(job.matrix) + 10 * least_turn_work)) {
        for (const std::vector<Index>& solution : state_.solutions) {
            if (std::ranges::any_of(solution, [&](Index option) { return option >= job.matrix.option_count(); })) {
                refuse_saved_state();
            }
            job.pool.offer(solution);
        }
        if (state_.rounds_record.empty()) state_.rounds_record.emplace_back();
        if (state_.tree_record.empty()) state_.tree_record.emplace_back();
        if (!state_.rounds || is_over()) return;
        if (state_.rounds->multipliers.size() != job.matrix.item_count()) refuse_saved_state();
        rounds_.emplace(job, *state_.rounds);
    }

    [[nodiscard]] bool is_over() const { return state_.floor > job_.pool.ceiling(); }
    /// Every wanted solution that costs less is in the pool.
    [[nodiscard]] WideCost floor() const { return std::min(state_.floor, job_.pool.ceiling() + 1); }

    void take_turn() {
        const double turn = std::clamp(turn_growth * work_, least_turn_work, most_turn_work);
        if (needs_portfolio()) return run_portfolio();
        if (has_lp_ && lp_lead_ <= 0) {
            const double share = lp_share();
            // The LP solver loses some ground at each stop, so the root has long turns.
            const double done =
                tree_ ? run_tree(turn * std::min(share, 1.0)) : run_root(std::min(10 * turn, most_turn_work));
            lp_lead_ += done / share;
            work_ += done;
            job_.runner.credit("lp");
        } else {
            const double done = run_rounds(turn / (has_lp_ ? std::max(lp_share(), 1.0) : 1));
            lp_lead_ -= done;
            work_ += done;
        }
    }

    [[nodiscard]] const CostState& state() {
        state_.solutions.clear();
        for (SolutionPool::Entry& entry : job_.pool.entries()) state_.solutions.push_back(std::move(entry.options));
        if (rounds_) state_.rounds = rounds_->state();
        if (tree_) state_.tree = tree_->state();
        return state_;
    }

private:
    [[nodiscard]] double lp_share() const {
        if (!tree_) return root_share;
        const double work = std::min(state_.tree_record.back().work, state_.rounds_record.back().work);
        const WideCost by_tree = floor_by(state_.tree_record, work);
        const WideCost by_rounds = floor_by(state_.rounds_record, work);
        if (by_tree > by_rounds) return leading_share;
        // Floors rise in leaps. A tree that has made one, and whose next would pass the engine, is not yet behind.
        const WideCost engine_floor = state_.rounds_record.back().floor;
        const auto [leap_work, tree_floor] = state_.tree_record.end()[state_.tree_record.size() > 2 ? -2 : -1];
        const bool is_due =
            tree_floor > root_->floor() && state_.tree_record.back().work < most_round_growth * leap_work;
        if (is_due && tree_->target() >= engine_floor) return catching_up_share;
        return by_tree == by_rounds ? drawing_share : trailing_share;
    }

    double run_root(double work) {
        if (!root_) root_.emplace(job_.matrix, job_.pool);
        const double done = root_->run(work, job_.runner.budget_left());
        if (!root_->is_solved()) return done;
        state_.floor = std::max(state_.floor, root_->floor());
        // It need not lie in this shard.
        if (const auto solution = job_.parts ? std::nullopt : root_->whole_solution()) job_.pool.offer(*solution);
        if (is_over()) return done;
        tree_.emplace(job_, *root_, std::exchange(state_.tree, std::nullopt));
        state_.tree_record.front().floor = root_->floor();
        if (!rounds_ || (!rounds_->has_lp_prices() && rounds_->floor() <= root_->floor())) {
            const std::span<const double> prices = root_->relaxation()->prices();
            begin_rounds({.multipliers = {prices.begin(), prices.end()},
                          .has_lp_prices = true,
                          .useless = root_->useless_options()});
        }
        lp_lead_ = engine_head_start_work - done / root_share;
        return done;
    }

    double run_tree(double work) {
        const bool dives = state_.tree_record.back().work >= work_before_dive;
        const double diving = dives ? tree_->dive(work / 2) : 0;
        const double done = tree_->run(work - diving);
        extend(state_.tree_record, done, tree_->floor());
        state_.floor = std::max(state_.floor, tree_->floor());
        return diving + done;
    }

    void begin_rounds(RoundsState fresh) {
        rounds_.emplace(job_, std::move(fresh));
        state_.rounds_record.assign(1, {0, rounds_->floor()});
    }

    double run_rounds(double work) {
        double preparing = 0;
        if (!rounds_) {
            std::vector<double> multipliers =
                find_multipliers(job_.matrix, job_.pool.costs(), job_.runner.budget_left());
            // They may have been cut short, and a checkpoint would keep them for good.
            if (!job_.runner.has_budget_left()) return 0;
            begin_rounds({.multipliers = std::move(multipliers)});
            preparing = work_to_find_multipliers(job_.matrix);
        }
        const double done = rounds_->run(work);
        extend(state_.rounds_record, done, rounds_->floor());
        state_.floor = std::max(state_.floor, rounds_->floor());
        return preparing + done;
    }

    [[nodiscard]] bool needs_portfolio() const {
        const double credit = portfolio_share * (work_ - work_before_portfolio);
        return job_.settings.strategy == "auto" && !job_.parts && credit > (portfolio_ ? portfolio_->work() : 0) &&
               !job_.pool.least_cost();
    }

    void run_portfolio() {
        if (!portfolio_) portfolio_.emplace(job_.matrix, job_.settings, job_.runner);
        const Verdict verdict = portfolio_->play_round();
        if (verdict == Verdict::found) job_.pool.offer(portfolio_->solution());
        if (verdict == Verdict::none) state_.floor = job_.pool.ceiling() + 1;
        if (verdict != Verdict::open) portfolio_.reset();
    }

    const CostJob& job_;
    /// Its solutions, and the states of the searches that are running, are brought up to date only by `state`.
    CostState state_;
    bool has_lp_;
    /// How far the LP is ahead of its share, in the engine's work.
    double lp_lead_;
    double work_ = 0;
    std::optional<LagrangianRounds> rounds_;
    std::optional<RootRelaxation> root_;
    std::optional<LpTree> tree_;
    std::optional<Portfolio> portfolio_;
};

std::uint64_t saturated_cost(WideCost steps, std::uint64_t step) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    return steps > most / step ? most : static_cast<std::uint64_t>(steps) * step;
}

CoverEnding run_race(CostRace& race, const CostJob& job, CheckpointFile& file) try {
    job.runner.amend_progress = [&](CoverProgress& progress) {
        const std::optional<WideCost> least = job.pool.least_cost();
        const WideCost floor = std::min(race.floor(), least.value_or(race.floor()));
        progress.lower_bound = saturated_cost(floor, job.pool.step());
        if (least) progress.best_cost = saturated_cost(*least, job.pool.step());
        progress.explored = static_cast<double>(race.floor()) / static_cast<double>(job.pool.ceiling() + 2);
    };
    while (!race.is_over()) {
        if (!job.runner.has_budget_left()) return CoverEnding::timeout;
        if (file.seconds_until_due() == 0) file.write(race.state());
        race.take_turn();
        job.runner.report(0);
    }
    return CoverEnding::exhausted;
} catch (const base::OutOfBudget&) {
    return CoverEnding::timeout;
}

}  // namespace
}  // namespace cover

CheapestCovers cheapest_covers(const CoverProblem& problem, std::uint64_t count, const CoverSettings& settings) {
    using namespace cover;
    if (count == 0) throw Error("at least one solution must be asked for");
    ParallelSearch runner(settings);
    CheapestCovers result;
    result.ending = with_matrix(problem, settings, [&](const Matrix& whole) {
        CheckpointFile file(problem, settings, "cheapest", count);
        SolutionPool pool(problem, whole, count);
        const CostJob job{whole, parts_of_shard(problem, whole, settings).parts, settings, runner, pool};
        CostRace race(job, file.read_costs().value_or(CostState{}));
        const CoverEnding ending = run_race(race, job, file);
        if (file.is_used()) file.write(race.state());

        result.lower_bound = saturated_cost(race.floor(), pool.step());
        for (SolutionPool::Entry& entry : pool.entries()) {
            // If the search was stopped, a cost that does fit may be still to find.
            const bool fits = entry.cost <= std::numeric_limits<std::uint64_t>::max() / pool.step();
            if (!fits && ending == CoverEnding::timeout) break;
            const std::uint64_t cost = problem.total_cost(entry.options);
            result.solutions.push_back({std::move(entry.options), cost});
        }
        if (ending == CoverEnding::exhausted)
            result.lower_bound = result.solutions.empty() ? 0 : result.solutions.back().cost;
        return ending;
    });
    result.stats = runner.stats();
    return result;
}

CheapestCover cheapest_cover(const CoverProblem& problem, const CoverSettings& settings) {
    CheapestCovers found = cheapest_covers(problem, 1, settings);
    CheapestCover result{found.ending, std::nullopt, std::move(found.stats), found.lower_bound};
    if (!found.solutions.empty()) result.solution = std::move(found.solutions.front());
    return result;
}

}  // namespace quadrille
