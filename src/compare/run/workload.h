// A corpus made ready for racing. The schedule in race.cc sees only these two interfaces, whatever the kind of problem
// and wherever a contestant runs.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compare/results.h"
#include "compare/run/contestant.h"
#include "compare/run/corpus.h"
#include "quadrille/isa.h"

namespace quadrille::compare {

/// The same for everyone in one race.
struct RaceRules {
    Mode mode = Mode::unique;
    std::optional<std::uint64_t> count_limit{};
    /// For one puzzle.
    double timeout_seconds = 1;
    /// How long past its expected time a program may run before it is taken to have hung.
    double grace_seconds = 5;
    std::uint64_t seed = 0;
    bool symmetries = true;
    /// Whether a wrong answer leaves a contestant in the race.
    bool keeps_going = false;
    std::optional<Isa> isa{};
    const std::atomic<bool>* cancel = nullptr;

    /// The number of solutions at which a search ends.
    [[nodiscard]] std::uint64_t limit() const {
        if (mode == Mode::count) return count_limit.value_or(std::numeric_limits<std::uint64_t>::max());
        return mode == Mode::first ? 1 : 2;
    }
    [[nodiscard]] Budget budget() const { return {.seconds = timeout_seconds, .cancel = cancel}; }
    /// The verifier gets longer, since an answer that it cannot confirm is worth less.
    [[nodiscard]] Budget verifier_budget() const { return {.seconds = 4 * timeout_seconds, .cancel = cancel}; }
};

/// The verdict on one answer.
struct Verdict {
    /// A place in the corpus.
    std::size_t puzzle = 0;
    Outcome outcome = Outcome::ok;
    bool confirmed = true;
    std::uint64_t guesses = 0;
    bool guessed = false;
};

/// How work on one thread fared against whatever else the machine was doing.
struct Load {
    double own_seconds = 0;
    double lost_seconds = 0;

    Load& operator+=(const Load& more) {
        own_seconds += more.own_seconds;
        lost_seconds += more.lost_seconds;
        return *this;
    }
    [[nodiscard]] double lost_share() const {
        return lost_seconds > 0 ? lost_seconds / (own_seconds + lost_seconds) : 0;
    }
};

/// One timed run of one contestant.
struct TimedRun {
    double seconds = 0;
    Load load{};
    std::vector<Verdict> verdicts{};
    /// The worst thing that happened, and the first account of it.
    Outcome outcome = Outcome::ok;
    std::string note{};

    void worsen(Outcome worse, std::string why) {
        if (worse <= outcome) return;
        outcome = worse;
        note = std::move(why);
    }
};

class Runner {
public:
    virtual ~Runner() = default;

    /// Times `count` puzzles of the current sequence, from the place `first`, and then checks the answers.
    [[nodiscard]] virtual TimedRun run(std::size_t first, std::size_t count) = 0;
    /// The time that one puzzle takes, as nearly as it can be told.
    [[nodiscard]] virtual TimedRun run_alone(std::size_t place) { return run(place, 1); }
};

struct RatedPuzzle {
    Rating rating;
    /// If not, the rating is a lower bound within the hardest grade.
    bool is_final = true;
};

class Workload {
public:
    virtual ~Workload() = default;

    /// The most puzzles that a run on one thread should have.
    [[nodiscard]] virtual std::size_t longest_run() const = 0;
    /// Begins an endless sequence of the puzzles under new symmetries, from `share` of the way through the corpus.
    virtual void reshuffle(std::uint64_t number, double share) = 0;
    /// Null if the contestant cannot take these puzzles. `startup_seconds` is left out of a program's times.
    [[nodiscard]] virtual std::unique_ptr<Runner> enter(const Contestant& contestant, int threads,
                                                        double startup_seconds) = 0;
    /// Rates the first puzzles of the current sequence, at most `count`, for about this long. The keys are corpus
    /// places.
    [[nodiscard]] virtual std::map<std::size_t, RatedPuzzle> rate(std::size_t /*count*/, double /*seconds*/) {
        return {};
    }
};

/// The corpus must outlive the workload, and the workload its runners.
[[nodiscard]] std::unique_ptr<Workload> make_sudoku_workload(const Corpus& corpus, const RaceRules& rules);
[[nodiscard]] std::unique_ptr<Workload> make_cover_workload(const Corpus& corpus, const RaceRules& rules);

}  // namespace quadrille::compare
