#include <algorithm>

#include "base/budget_meter.h"
#include "base/pipeline.h"
#include "compare/external/program_runner.h"
#include "compare/run/work_clock.h"
#include "compare/run/workload.h"
#include "quadrille/grade.h"
#include "quadrille/solve.h"

namespace quadrille::compare {
namespace {

Claim claim_of(const SolveResult& result) {
    if (result.status == Status::stuck) return {.outcome = Outcome::stuck};
    if (result.status == Status::timeout) return {.outcome = Outcome::timeout};
    return {.count = result.count,
            .solution = result.count >= 1 ? &result.solution : nullptr,
            .other_solution = result.count >= 2 ? &result.other_solution : nullptr,
            .guesses = result.guesses};
}

class StrategyRunner : public Runner {
public:
    /// `results` is scratch space. All runners share it, so that none is favoured by where its own would lie.
    StrategyRunner(SudokuRace& race, std::vector<SolveResult>& results, const std::string& strategy, int threads)
        : race_(race), results_(results) {
        for (int worker = 0; worker < threads; ++worker) {
            solvers_.emplace_back(SolveOptions{
                .strategy = strategy, .isa = race.rules.isa, .budget = race.rules.budget(), .repeatable = false});
        }
    }

    [[nodiscard]] bool supports_grid() const { return solvers_.front().accepts(race_.corpus.puzzles.front()); }

    TimedRun run(std::size_t first, std::size_t count) override {
        const std::span<const Puzzle> puzzles = race_.sampler.take(first, count);
        // Wiped, so that nobody passes on the answers of the contestant before.
        results_.assign(count, {});
        TimedRun timed;
        const WorkClock clock(static_cast<int>(solvers_.size()));
        if (count == 1) {
            results_[0] = solvers_[0].solve(puzzles[0], race_.rules.limit());
        } else {
            solve_in_batches(puzzles);
        }
        clock.charge(timed);

        std::vector<Claim> claims(count);
        std::ranges::transform(results_, claims.begin(), claim_of);
        race_.verifier.verify(first, claims, timed);
        return timed;
    }

private:
    /// On the same pipeline as `quadrille solve`, less the reading and writing.
    void solve_in_batches(std::span<const Puzzle> puzzles) {
        constexpr std::size_t usual_batch = 4096;
        const std::size_t threads = solvers_.size();
        const std::size_t batches = threads == 1 ? 1 : 8 * threads;
        const std::size_t batch = std::clamp<std::size_t>(puzzles.size() / batches, 1, usual_batch);
        const auto work = [&](std::size_t index, int worker) {
            const std::size_t start = index * batch;
            const std::size_t size = std::min(batch, puzzles.size() - start);
            solvers_[worker].solve(puzzles.subspan(start, size), std::span(results_).subspan(start, size),
                                   race_.rules.limit());
        };
        base::for_each_index((puzzles.size() + batch - 1) / batch, static_cast<int>(threads), work);
    }

    SudokuRace& race_;
    std::vector<SolveResult>& results_;
    std::vector<Solver> solvers_;
};

class SudokuWorkload : public Workload {
public:
    SudokuWorkload(const Corpus& corpus, const RaceRules& rules) : race_(corpus, rules) {}

    /// Shuffling and checking take longer than the fastest solvers do, so their runs are kept short.
    [[nodiscard]] std::size_t longest_run() const override {
        constexpr std::size_t most_cells = std::size_t{81} * 16'384;
        return most_cells / race_.geometry().cell_count();
    }

    void reshuffle(std::uint64_t number, double share) override { race_.sampler.reshuffle(number, share); }

    std::unique_ptr<Runner> enter(const Contestant& contestant, int threads, double startup_seconds) override {
        if (contestant.is_program()) return make_program_runner(race_, contestant, threads, startup_seconds);
        if (!is_strategy(contestant.how, Kind::sudoku)) return nullptr;
        auto runner = std::make_unique<StrategyRunner>(race_, results_, contestant.how, threads);
        return runner->supports_grid() ? std::move(runner) : nullptr;
    }

    std::map<std::size_t, RatedPuzzle> rate(std::size_t count, double seconds) override {
        std::map<std::size_t, RatedPuzzle> ratings;
        // Times on other sizes do not belong on the same scale.
        if (!race_.geometry().is_classic() || race_.corpus.has_variants()) return ratings;
        const GradeOptions options{.budget = {.seconds = seconds / 2, .cancel = race_.rules.cancel}};
        Grader grader;
        const base::Stopwatch stopwatch;
        for (std::size_t place = 0; place < std::min(count, race_.corpus.puzzles.size()); ++place) {
            if (stopwatch.seconds() > seconds || options.budget.cancelled()) break;
            if (race_.verifier.solution_count(place) != 1) continue;
            const std::size_t origin = race_.sampler.origin(place);
            const Grading grading = grader.grade(race_.corpus.puzzles[origin], options);
            const bool is_final = grading.outcome == GradeOutcome::solved;
            if (is_final || grading.grade() == grades().back().grade) ratings[origin] = {grading.rating, is_final};
        }
        return ratings;
    }

private:
    SudokuRace race_;
    std::vector<SolveResult> results_;
};

}  // namespace

std::unique_ptr<Workload> make_sudoku_workload(const Corpus& corpus, const RaceRules& rules) {
    return std::make_unique<SudokuWorkload>(corpus, rules);
}

}  // namespace quadrille::compare
