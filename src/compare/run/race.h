// The schedule of one race: warm up, run interleaved rounds, and then time puzzles one by one.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "compare/run/workload.h"
#include "compare/stats/profile.h"

namespace quadrille::compare {

struct Schedule {
    /// About how long each participant gets in all.
    double seconds = 1;
    int rounds = 9;
    /// A slow participant leaves when it is well over its time, but not before this many rounds.
    int fewest_rounds = 3;
    /// Whether every run is the whole corpus, however long that takes.
    bool whole = false;
    /// Whether a wrong answer leaves a participant in the race.
    bool keeps_going = false;
    std::uint64_t seed = 0;
    const std::atomic<bool>* cancel = nullptr;
};

/// A contestant at one thread count.
struct Participant {
    /// Has the name and the thread count, and is filled in by the race.
    Entry entry;
    /// Null if it does not start. The entry's outcome then says why.
    std::unique_ptr<Runner> runner{};
    double startup_seconds = 0;
    /// Whether to time single puzzles too.
    bool wants_profile = false;
    std::vector<Sample> samples{};
    Load load{};
};

/// The most puzzles that are timed one by one. They are the first of the sequence that the race leaves on the workload.
inline constexpr std::size_t most_samples = 2000;

/// Returns false if it was cancelled, and then the entries mean nothing.
[[nodiscard]] bool run_race(Workload& workload, std::size_t corpus_size, const Schedule& schedule,
                            std::vector<Participant>& participants);

}  // namespace quadrille::compare
