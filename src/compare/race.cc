// Contestants can differ in speed by a factor of a million, so they are given equal time and not equal work. In each
// round all of them start at the same place in the same deal, and a faster one simply goes further.
#include "compare/race.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "quadrille/error.h"

namespace quadrille::compare {
namespace {

/// An entrant's time is cut into slices: one for each round, and these.
constexpr int warm_up_slices = 2;
constexpr int profile_slices = 3;
/// Heats grow with the thread count up to here, which bounds their memory.
constexpr int most_heat_threads = 32;

/// One entrant's way through the race.
class Campaign {
public:
    Campaign(Entrant& entrant, std::size_t corpus_size, const Schedule& schedule)
        : entrant_(&entrant),
          schedule_(&schedule),
          slice_(schedule.seconds / (schedule.rounds + warm_up_slices + profile_slices)),
          worst_(corpus_size) {}

    /// Runs ever longer heats until one fills about a slice, and so finds the size of the real ones.
    void warm_up(std::size_t longest_heat) {
        const std::size_t longest = longest_heat * std::min(entry().threads, most_heat_threads);
        // A heat must dwarf the start-up that is taken from it.
        const double target = std::max(slice_, 3 * entrant_->startup_seconds);
        double size = 1;
        for (std::size_t count = 1; can_go_on(); count = std::min(4 * count, longest)) {
            const Heat heat = run(0, count);
            if (heat.outcome == Outcome::timeout) keep_if_lone(heat);
            double seconds = heat.seconds;
            // One slow heat may be a cold cache, a hard puzzle or a busy machine, so it gets a second chance.
            if (seconds >= target / 3 && has_time(1) && can_go_on()) {
                seconds = std::min(seconds, run(count, count).seconds);
            }
            size = static_cast<double>(count) * std::min(target / seconds, 4.0);
            if (seconds < target / 3 && count < longest) continue;
            if (entrant_->startup_seconds > 0 && has_time(2)) {
                size = size_past_overhead(count, seconds, longest).value_or(size);
            }
            break;
        }
        entry().heat_size = schedule_->whole ? worst_.size() : tidy_size(std::min(size, static_cast<double>(longest)));
    }

    void run_round(int round) {
        const bool is_owed = entry().outcome == Outcome::ok && round < schedule_->fewest_rounds;
        // Rates are paired by round, so whoever misses one stays out.
        has_left_ = has_left_ || !can_go_on() || !(is_owed || has_time(2));
        if (has_left_) return;
        const Heat heat = run(0, entry().heat_size);
        keep_if_lone(heat);
        entry().rates.push_back(static_cast<double>(entry().heat_size) / heat.seconds);
    }

    void take_samples() {
        if (!entrant_->wants_profile) return;
        // A small corpus is gone through several times, under different symmetries.
        const std::size_t wanted = std::clamp<std::size_t>(worst_.size(), 200, most_samples);
        const double end = spent_ + profile_slices * slice_;
        std::vector<Sample> samples;
        while (samples.size() < wanted && spent_ < end && can_go_on() && (lone_heats_.empty() || has_time(1))) {
            const Heat heat = run(samples.size(), 1);
            if (heat.marks.empty()) break;
            samples.push_back({heat.marks.front(), heat.seconds});
        }

        samples.insert(samples.end(), lone_heats_.begin(), lone_heats_.end());
        entrant_->samples = std::move(samples);
    }

    void finish() {
        entry().tried = std::ranges::count_if(worst_, [](const auto& worst) { return worst.has_value(); });
        entry().solved = std::ranges::count(worst_, Outcome::ok);
        if (entry().outcome != Outcome::ok) entry().rates.clear();
        if (is_fault(entry().outcome)) entrant_->samples.clear();
        if (!entrant_->samples.empty()) entry().profile = profile_of(entrant_->samples);
    }

private:
    [[nodiscard]] Entry& entry() const { return entrant_->entry; }
    [[nodiscard]] bool has_time(double share) const { return spent_ < share * schedule_->seconds; }
    [[nodiscard]] bool can_go_on() const {
        const bool is_cancelled = schedule_->cancel != nullptr && *schedule_->cancel;
        const bool is_hopeless = entry().outcome == Outcome::timeout && !has_time(1);
        const bool takes_none = entry().outcome == Outcome::unsupported && !has_marks_;
        return entrant_->runner && !is_cancelled && !is_fault(entry().outcome) && !is_hopeless && !takes_none;
    }

    /// A program may have a fixed cost that empty input does not show, such as tables built for the first puzzle. If
    /// so, this gives the first heat that takes twice as long as the shorter ones did, and so is mostly solving.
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

    /// Whole laps of the corpus where there is time, so that every puzzle counts equally.
    [[nodiscard]] std::size_t tidy_size(double size) const {
        const std::size_t lap = worst_.size();
        const std::size_t count = std::max<std::size_t>(std::llround(size), 1);
        if (count >= lap) return lap * std::bit_floor(count / lap);
        // Where it costs little more, let the rounds between them go through the whole corpus.
        const std::size_t covering = (lap + schedule_->rounds - 1) / schedule_->rounds;
        return covering <= 2 * count ? std::max(count, covering) : count;
    }

    /// Keeps a heat of one puzzle as a sample, for an entrant so slow that there may be no time to take others.
    void keep_if_lone(const Heat& heat) {
        if (heat.marks.size() == 1) lone_heats_.push_back({heat.marks.front(), heat.seconds});
    }

    Heat run(std::size_t first, std::size_t count) {
        Heat heat;
        try {
            heat = entrant_->runner->run(first, count);
        } catch (const Error& error) {
            heat.worsen(Outcome::crashed, error.what());
        }
        heat.seconds = std::max(heat.seconds, 1e-9);
        spent_ += heat.seconds;
        entrant_->load += heat.load;
        for (const Mark& mark : heat.marks) {
            worst_[mark.puzzle] = std::max(worst_[mark.puzzle].value_or(Outcome::ok), mark.outcome);
            entry().unconfirmed += mark.confirmed ? 0 : 1;
            has_marks_ = true;
        }
        if (heat.outcome > entry().outcome) {
            entry().outcome = heat.outcome;
            entry().note = heat.note;
        }
        return heat;
    }

    Entrant* entrant_;
    const Schedule* schedule_;
    double slice_;
    double spent_ = 0;
    bool has_left_ = false;
    bool has_marks_ = false;
    /// For each puzzle of the corpus that it has been given, its worst answer.
    std::vector<std::optional<Outcome>> worst_;
    std::vector<Sample> lone_heats_;
};

/// Where a heat is only part of the corpus, luck in its puzzles can outweigh a difference in speed. So close rivals get
/// the very same ones, although the slower then takes up to four times its share of the time.
void equalise_heats(std::vector<Entrant>& entrants, std::uint64_t lap) {
    std::vector<std::uint64_t*> sizes;
    for (Entrant& entrant : entrants) {
        if (entrant.entry.outcome == Outcome::ok) sizes.push_back(&entrant.entry.heat_size);
    }
    std::ranges::sort(sizes, [](const std::uint64_t* left, const std::uint64_t* right) { return *left > *right; });
    std::uint64_t shared = std::numeric_limits<std::uint64_t>::max();
    for (std::uint64_t* const size : sizes) {
        if (4 * *size < shared) shared = std::min(*size, lap);
        *size = std::max(*size, shared);
    }
}

}  // namespace

bool run_race(Course& course, std::size_t corpus_size, const Schedule& schedule, std::vector<Entrant>& entrants) {
    std::vector<Campaign> campaigns;
    campaigns.reserve(entrants.size());
    for (Entrant& entrant : entrants) campaigns.emplace_back(entrant, corpus_size, schedule);

    std::uint64_t deals = 0;
    course.deal(deals++, 0);
    for (Campaign& campaign : campaigns) campaign.warm_up(course.longest_heat());
    equalise_heats(entrants, corpus_size);

    base::Random random(schedule.seed);
    for (int round = 0; round < schedule.rounds; ++round) {
        course.deal(deals++, static_cast<double>(round) / schedule.rounds);
        // Nobody always goes first, or always follows the same rival.
        random.shuffle(campaigns);
        for (Campaign& campaign : campaigns) campaign.run_round(round);
    }

    course.deal(deals, 0);
    for (Campaign& campaign : campaigns) {
        campaign.take_samples();
        campaign.finish();
    }
    return schedule.cancel == nullptr || !*schedule.cancel;
}

}  // namespace quadrille::compare
