// One thread of a run: it fills, digs and evaluates for a batch of local searches.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "generate/local_search.h"
#include "generate/repeat_filter.h"
#include "generate/variant/setter.h"
#include "quadrille/solve.h"

namespace quadrille::generator {

/// What all the threads of a run share.
struct RunContext {
    /// Throws Error if no puzzle could meet the options, which must outlive the context.
    explicit RunContext(const GenerateOptions& asked);

    const GenerateOptions& options;
    Target target;
    RepeatFilter excluded;
    /// Set when the run has ended, so that work in flight is dropped.
    std::atomic<bool> is_over = false;
};

/// The making of the puzzle at one place of the run.
struct PuzzleTask {
    enum class State : std::uint8_t { searching, found, out_of_work, out_of_time, out_of_supply, stopped };

    PuzzleTask(const RunContext& context, std::uint64_t place);
    /// Turns down the puzzle found, as a repeat.
    void reject();
    /// The puzzle found, with its rules.
    [[nodiscard]] Puzzle found() const;

    LocalSearch search;
    State state = State::searching;
    /// Spent so far.
    std::uint64_t work = 0;
    double seconds = 0;
    std::uint64_t repeats = 0;

    /// Once found: the repeat filter's key, and then what the user gets. A variant has its result at once.
    std::uint64_t key = 0;
    GeneratedPuzzle result;
};

class Worker {
public:
    explicit Worker(const RunContext& context);

    /// Searches until each task has found a puzzle that is not excluded. A task that fails ends the run there, so the
    /// tasks after it are left unfinished.
    void search(std::span<PuzzleTask> tasks);
    /// Fills in the result of a task that has found its puzzle. It may yet run out of time.
    void finish(PuzzleTask& task);

private:
    void run_round();
    void search_variant(PuzzleTask& task);
    void accept_unless_excluded(PuzzleTask& task) const;
    void evaluate(PuzzleTask& task, const Draft& draft, const Budget& budget);
    void check_limits(PuzzleTask& task) const;
    /// What is left of the task's time.
    [[nodiscard]] Budget budget_for(const PuzzleTask& task) const;
    [[nodiscard]] Status status_of(const PuzzleTask& task);
    void add_grading(PuzzleTask& task);

    const RunContext& context_;
    /// For variants, and else the three after it.
    std::optional<Setter> setter_;
    std::optional<Filler> filler_;
    std::unique_ptr<Digger> digger_;
    std::optional<TargetDistance> distance_;
    std::optional<Grader> grader_;
    std::optional<Solver> solver_;

    std::vector<PuzzleTask*> active_;
    /// A round's drafts, and the task of each. Spare drafts are kept for their memory.
    std::vector<Draft> drafts_;
    std::vector<PuzzleTask*> owners_;
};

}  // namespace quadrille::generator
