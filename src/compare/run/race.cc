// Contestants can differ in speed by a factor of a million, so they are given equal time and not equal work. In each
// round all of them start at the same place in the same sequence, and a faster one simply goes further.
#include "compare/run/race.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <functional>
#include <limits>

#include "base/budget_meter.h"
#include "quadrille/error.h"

namespace quadrille::compare {
namespace {

/// A participant's time is cut into slices: one for each round, and these.
constexpr int warm_up_slices = 2;
constexpr int profile_slices = 3;
/// Runs grow with the thread count up to here, which bounds their memory.
constexpr int most_run_threads = 32;

/// One participant's progress in the race.
class RaceState {
public:
    RaceState(Participant& participant, std::size_t corpus_size, const Schedule& schedule)
        : participant_(&participant),
          schedule_(&schedule),
          slice_(schedule.seconds / (schedule.rounds + warm_up_slices + profile_slices)),
          worst_(corpus_size) {}

    /// Lengthens the runs until one fills about a slice, and so finds the size of the real ones.
    void warm_up(std::size_t longest_run) {
        const std::size_t longest = longest_run * std::min(entry().threads, most_run_threads);
        // A run must dwarf the start-up that is taken from it.
        const double target = std::max(slice_, 3 * participant_->startup_seconds);
        double size = 1;
        for (std::size_t count = 1; can_go_on(); count = std::min(4 * count, longest)) {
            const TimedRun timed = run(0, count);
            if (timed.outcome == Outcome::timeout) keep_if_single(timed);
            double seconds = timed.seconds;
            // One slow run may be a cold cache, a hard puzzle or a busy machine, so it gets a second chance.
            if (seconds >= target / 3 && has_time(1) && can_go_on()) {
                seconds = std::min(seconds, run(count, count).seconds);
            }
            size = static_cast<double>(count) * std::min(target / seconds, 4.0);
            if (seconds < target / 3 && count < longest) continue;
            if (participant_->startup_seconds > 0 && has_time(2)) {
                size = size_past_overhead(count, seconds, longest).value_or(size);
            }
            break;
        }
        entry().run_size = schedule_->whole ? worst_.size() : tidy_size(std::min(size, static_cast<double>(longest)));
    }

    void run_round(int round) {
        const bool is_required = is_timed() && round < schedule_->fewest_rounds;
        // Rates are paired by round, so whoever misses one stays out.
        has_left_ = has_left_ || !can_go_on() || !(is_required || has_time(2));
        if (has_left_) return;
        const TimedRun timed = run(0, entry().run_size);
        keep_if_single(timed);
        entry().answers += timed.verdicts.size();
        entry().right_answers += std::ranges::count(timed.verdicts, Outcome::ok, &Verdict::outcome);
        assert(std::ssize(entry().rates) == round);
        entry().rates.push_back(static_cast<double>(entry().run_size) / timed.seconds);
    }

    void take_samples() {
        if (!participant_->wants_profile) return;
        // A small corpus is gone through several times, under different symmetries.
        const std::size_t wanted = std::clamp<std::size_t>(worst_.size(), 200, most_samples);
        const double end = spent_ + profile_slices * slice_;
        std::vector<Sample> samples;
        const base::Stopwatch stopwatch;
        const auto has_time_for_more = [&] {
            if (!entry().is_program) return spent_ < end && (single_runs_.empty() || has_time(1));
            // Each of a program's samples costs a start-up or more, and a plot needs a few dozen.
            constexpr std::size_t fewest = 3;
            constexpr std::size_t enough = 40;
            return samples.size() < fewest ||
                   stopwatch.seconds() < (samples.size() < enough ? 5 : 1) * schedule_->seconds;
        };
        while (samples.size() < wanted && can_go_on() && has_time_for_more()) {
            const TimedRun timed = note([&](Runner& runner) { return runner.run_alone(samples.size()); });
            if (timed.verdicts.empty()) break;
            samples.push_back({timed.verdicts.front(), timed.seconds});
        }

        samples.insert(samples.end(), single_runs_.begin(), single_runs_.end());
        participant_->samples = std::move(samples);
    }

    void finish() {
        entry().tried = std::ranges::count_if(worst_, [](const auto& worst) { return worst.has_value(); });
        entry().solved = std::ranges::count(worst_, Outcome::ok);
        if (!is_timed()) entry().rates.clear();
        if (is_dropped()) participant_->samples.clear();
        if (!participant_->samples.empty()) entry().profile = profile_of(participant_->samples, entry().is_program);
    }

private:
    [[nodiscard]] Entry& entry() const { return participant_->entry; }
    [[nodiscard]] bool has_time(double share) const { return spent_ < share * schedule_->seconds; }
    [[nodiscard]] bool is_forgiven() const { return schedule_->keeps_going && entry().outcome == Outcome::wrong; }
    [[nodiscard]] bool is_dropped() const { return is_fault(entry().outcome) && !is_forgiven(); }
    [[nodiscard]] bool is_timed() const { return entry().outcome == Outcome::ok || is_forgiven(); }
    [[nodiscard]] bool can_go_on() const {
        const bool is_cancelled = schedule_->cancel != nullptr && *schedule_->cancel;
        const bool is_out_of_time = entry().outcome == Outcome::timeout && !has_time(1);
        const bool takes_none = entry().outcome == Outcome::unsupported && !has_verdicts_;
        return participant_->runner && !is_cancelled && !is_dropped() && !is_out_of_time && !takes_none;
    }

    /// A program may have a fixed cost that empty input does not show, such as tables built for the first puzzle. If
    /// so, this gives the first run that takes twice as long as the shorter ones did, and so is mostly solving.
    std::optional<double> size_past_overhead(std::size_t count, double seconds, std::size_t longest) {
        std::optional<double> size;
        while (count < longest && can_go_on()) {
            count = std::min(4 * count, longest);
            const double longer = run(0, count).seconds;
            const bool has_doubled = longer > 2 * seconds;
            if (size || !has_doubled) size = static_cast<double>(count);
            if (has_doubled) break;
            seconds = std::max(seconds, longer);
        }
        return size;
    }

    /// Whole passes through the corpus where there is time, so that every puzzle counts equally.
    [[nodiscard]] std::size_t tidy_size(double size) const {
        const std::size_t corpus_size = worst_.size();
        const std::size_t count = std::max<std::size_t>(std::llround(size), 1);
        if (count >= corpus_size) return corpus_size * std::bit_floor(count / corpus_size);
        // Where it costs little more, let the rounds between them go through the whole corpus.
        const std::size_t covering = (corpus_size + schedule_->rounds - 1) / schedule_->rounds;
        return covering <= 2 * count ? std::max(count, covering) : count;
    }

    /// Keeps a run of one puzzle as a sample, for a participant so slow that there may be no time to take others.
    void keep_if_single(const TimedRun& timed) {
        if (timed.verdicts.size() == 1) single_runs_.push_back({timed.verdicts.front(), timed.seconds});
    }

    TimedRun run(std::size_t first, std::size_t count) {
        TimedRun timed = note([&](Runner& runner) { return runner.run(first, count); });
        assert(timed.verdicts.size() <= count);
        return timed;
    }

    /// Makes a run, and enters what it shows.
    TimedRun note(const std::function<TimedRun(Runner&)>& make_run) {
        TimedRun timed;
        try {
            timed = make_run(*participant_->runner);
        } catch (const Error& error) {
            timed.worsen(Outcome::crashed, error.what());
        }
        timed.seconds = std::max(timed.seconds, 1e-9);
        spent_ += timed.seconds;
        participant_->load += timed.load;
        for (const Verdict& verdict : timed.verdicts) {
            worst_[verdict.puzzle] = std::max(worst_[verdict.puzzle].value_or(Outcome::ok), verdict.outcome);
            entry().unconfirmed += verdict.confirmed ? 0 : 1;
            has_verdicts_ = true;
        }
        // A wrong answer is the worst outcome, but one that was forgiven must not hide a crash.
        if (is_forgiven() ? is_fault(timed.outcome) && timed.outcome != Outcome::wrong
                          : timed.outcome > entry().outcome) {
            entry().outcome = timed.outcome;
            entry().note = timed.note;
        }
        return timed;
    }

    Participant* participant_;
    const Schedule* schedule_;
    double slice_;
    double spent_ = 0;
    bool has_left_ = false;
    bool has_verdicts_ = false;
    /// For each puzzle of the corpus that it has been given, its worst answer.
    std::vector<std::optional<Outcome>> worst_;
    std::vector<Sample> single_runs_;
};

/// Where a run is only part of the corpus, luck in its puzzles can outweigh a difference in speed. So close rivals get
/// the very same ones, although the slower then takes up to four times its share of the time.
void equalise_runs(std::vector<Participant>& participants, std::uint64_t corpus_size, bool keeps_going) {
    std::vector<std::uint64_t*> sizes;
    for (Participant& participant : participants) {
        const Outcome outcome = participant.entry.outcome;
        if (outcome == Outcome::ok || (outcome == Outcome::wrong && keeps_going))
            sizes.push_back(&participant.entry.run_size);
    }
    std::ranges::sort(sizes, [](const std::uint64_t* left, const std::uint64_t* right) { return *left > *right; });
    std::uint64_t shared = std::numeric_limits<std::uint64_t>::max();
    for (std::uint64_t* const size : sizes) {
        if (4 * *size < shared) shared = std::min(*size, corpus_size);
        *size = std::max(*size, shared);
    }
}

}  // namespace

bool run_race(Workload& workload, std::size_t corpus_size, const Schedule& schedule,
              std::vector<Participant>& participants) {
    std::vector<RaceState> states;
    states.reserve(participants.size());
    for (Participant& participant : participants) states.emplace_back(participant, corpus_size, schedule);

    std::uint64_t shuffles = 0;
    workload.reshuffle(shuffles++, 0);
    for (RaceState& state : states) state.warm_up(workload.longest_run());
    equalise_runs(participants, corpus_size, schedule.keeps_going);

    base::Random random(schedule.seed);
    for (int round = 0; round < schedule.rounds; ++round) {
        workload.reshuffle(shuffles++, static_cast<double>(round) / schedule.rounds);
        // Nobody always goes first, or always follows the same rival.
        random.shuffle(states);
        for (RaceState& state : states) state.run_round(round);
    }

    workload.reshuffle(shuffles, 0);
    for (RaceState& state : states) {
        state.take_samples();
        state.finish();
    }
    return schedule.cancel == nullptr || !*schedule.cancel;
}

}  // namespace quadrille::compare
