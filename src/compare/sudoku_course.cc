#include <algorithm>
#include <utility>

#include "base/budget_meter.h"
#include "base/pipeline.h"
#include "compare/course.h"
#include "compare/program_runner.h"
#include "compare/work_clock.h"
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
    StrategyRunner(Track& track, std::vector<SolveResult>& results, const std::string& strategy, int threads)
        : track_(track), results_(results) {
        for (int worker = 0; worker < threads; ++worker) {
            solvers_.emplace_back(SolveOptions{
                .strategy = strategy, .isa = track.rules.isa, .budget = track.rules.budget(), .repeatable = false});
        }
    }

    [[nodiscard]] bool supports_track() const { return solvers_.front().supports(track_.geometry()); }

    Heat run(std::size_t first, std::size_t count) override {
        const std::span<const Puzzle> puzzles = track_.deck.take(first, count);
        // Wiped, so that nobody passes on the answers of the contestant before.
        results_.assign(count, {});
        Heat heat;
        const WorkClock clock(static_cast<int>(solvers_.size()));
        if (count == 1) {
            results_[0] = solvers_[0].solve(puzzles[0], track_.rules.limit());
        } else {
            solve_in_batches(puzzles);
        }
        clock.charge(heat);

        std::vector<Claim> claims(count);
        std::ranges::transform(results_, claims.begin(), claim_of);
        track_.judge.mark(first, claims, heat);
        return heat;
    }

private:
    /// On the same pipeline as `quadrille solve`, less the reading and writing.
    void solve_in_batches(std::span<const Puzzle> puzzles) {
        constexpr std::size_t usual_batch = 1024;
        const std::size_t threads = solvers_.size();
        const std::size_t batches = threads == 1 ? 1 : 8 * threads;
        const std::size_t batch = std::clamp<std::size_t>(puzzles.size() / batches, 1, usual_batch);
        std::vector<std::size_t> starts(batches);
        std::size_t next = 0;
        const auto read = [&](std::size_t slot) {
            starts[slot] = std::exchange(next, next + batch);
            return starts[slot] < puzzles.size();
        };
        const auto work = [&](std::size_t slot, int worker) {
            const std::size_t size = std::min(batch, puzzles.size() - starts[slot]);
            solvers_[worker].solve(puzzles.subspan(starts[slot], size), std::span(results_).subspan(starts[slot], size),
                                   track_.rules.limit());
        };
        base::run_pipeline(static_cast<int>(threads), starts.size(), {read, work, [](std::size_t) { return true; }});
    }

    Track& track_;
    std::vector<SolveResult>& results_;
    std::vector<Solver> solvers_;
};

class SudokuCourse : public Course {
public:
    SudokuCourse(const Corpus& corpus, const Rules& rules) : track_(corpus, rules) {}

    /// Dealing and checking take longer than the fastest solvers do, so their heats are kept short.
    [[nodiscard]] std::size_t longest_heat() const override {
        constexpr std::size_t most_cells = std::size_t{81} * 16'384;
        return most_cells / track_.geometry().cell_count();
    }

    void deal(std::uint64_t number, double share) override { track_.deck.deal(number, share); }

    std::unique_ptr<Runner> enter(const Contestant& contestant, int threads, double startup_seconds) override {
        if (contestant.is_program()) return make_program_runner(track_, contestant, threads, startup_seconds);
        if (!is_strategy(contestant.how, Kind::sudoku)) return nullptr;
        auto runner = std::make_unique<StrategyRunner>(track_, results_, contestant.how, threads);
        return runner->supports_track() ? std::move(runner) : nullptr;
    }

    std::map<std::size_t, RatedPuzzle> rate(std::size_t count, double seconds) override {
        std::map<std::size_t, RatedPuzzle> ratings;
        // Times on other sizes do not belong on the same scale.
        if (!track_.geometry().is_classic()) return ratings;
        const GradeOptions options{.budget = {.seconds = seconds / 2, .cancel = track_.rules.cancel}};
        Grader grader;
        const base::Stopwatch stopwatch;
        for (std::size_t place = 0; place < std::min(count, track_.corpus.puzzles.size()); ++place) {
            if (stopwatch.seconds() > seconds || options.budget.cancelled()) break;
            if (track_.judge.solution_count(place) != 1) continue;
            const std::size_t origin = track_.deck.origin(place);
            const Grading grading = grader.grade(track_.corpus.puzzles[origin], options);
            const bool is_final = grading.outcome == GradeOutcome::solved;
            if (is_final || grading.grade() == grades().back().grade) ratings[origin] = {grading.rating, is_final};
        }
        return ratings;
    }

private:
    Track track_;
    std::vector<SolveResult> results_;
};

}  // namespace

std::unique_ptr<Course> make_sudoku_course(const Corpus& corpus, const Rules& rules) {
    return std::make_unique<SudokuCourse>(corpus, rules);
}

}  // namespace quadrille::compare
