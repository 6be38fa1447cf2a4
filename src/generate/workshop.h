// One thread's tools, and the loop that runs a batch of hunts with them.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "generate/hunt.h"
#include "generate/repeat_filter.h"
#include "quadrille/solve.h"

namespace quadrille::generator {

/// What all the threads of a run share.
struct Plan {
    /// Throws Error if no puzzle could meet the options, which must outlive the plan.
    explicit Plan(const GenerateOptions& asked);

    const GenerateOptions& options;
    Target target;
    RepeatFilter excluded;
    /// Set when the run has ended, so that work in flight is dropped.
    std::atomic<bool> is_over = false;
};

/// The making of the puzzle at one place of the run.
struct Job {
    enum class State : std::uint8_t { hunting, found, out_of_work, out_of_time, out_of_supply, stopped };

    Job(const Plan& plan, std::uint64_t place);
    /// Turns down the puzzle found, as a repeat.
    void reject();

    Hunt hunt;
    State state = State::hunting;
    /// Spent so far.
    std::uint64_t work = 0;
    double seconds = 0;
    std::uint64_t repeats = 0;

    /// Once found: the repeat filter's key, and then what the user gets.
    std::uint64_t key = 0;
    GeneratedPuzzle result;
};

class Workshop {
public:
    explicit Workshop(const Plan& plan);

    /// Hunts until each job has found a puzzle that is not excluded. A job that fails ends the run there, so the jobs
    /// after it are left unfinished.
    void hunt(std::span<Job> jobs);
    /// Fills in the result of a job that has found its puzzle. It may yet run out of time.
    void finish(Job& job);

private:
    void play_round();
    void hear(Job& job, const Draft& draft, const Budget& budget);
    void check_limits(Job& job) const;
    /// What is left of the job's time.
    [[nodiscard]] Budget budget_for(const Job& job) const;
    [[nodiscard]] Status status_of(const Job& job);
    void add_grading(Job& job);

    const Plan& plan_;
    Filler filler_;
    std::unique_ptr<Digger> digger_;
    Judge judge_;
    std::optional<Grader> grader_;
    std::optional<Solver> solver_;

    std::vector<Job*> active_;
    /// A round's drafts, and the job of each. Spare drafts are kept for their memory.
    std::vector<Draft> drafts_;
    std::vector<Job*> owners_;
};

}  // namespace quadrille::generator
