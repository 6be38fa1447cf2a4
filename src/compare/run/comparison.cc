#include "compare/run/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/budget_meter.h"
#include "compare/external/program.h"
#include "compare/run/race.h"

namespace quadrille::compare {
namespace {

/// Unless told otherwise, a comparison aims to take no longer than this, and a participant gets a share within these
/// bounds.
constexpr double usual_total_seconds = 30;
constexpr double least_participant_seconds = 0.04;
constexpr double most_participant_seconds = 1;
/// A participant's time does not cover shuffling, checking, rating and overruns. Together they come to about this much.
constexpr double overhead = 1.5;

class Comparison {
public:
    Comparison(std::span<const Corpus> corpora, const ContestantList& contestants, const Settings& settings)
        : corpora_(corpora), contestants_(contestants), settings_(settings), results_(blank_results()) {
        if (settings.isa) results_.machine.kernel = name_of(*settings.isa);
        results_.seed = settings.seed;
        results_.symmetries = settings.symmetries;
        results_.count_limit = settings.count_limit;
        results_.threads = settings.threads.empty() ? 1 : settings.threads.front();
        for (const Corpus& corpus : corpora) participants_left_ += participant_count(corpus);
        planned_seconds_ = participant_seconds();
        has_sudoku_ = std::ranges::count(corpora, Kind::sudoku, &Corpus::kind) > 0;
    }

    Results run() && {
        time_startups();
        const auto total = static_cast<double>(participants_left_);
        std::vector<std::string> names;
        for (const Corpus& corpus : corpora_) {
            if (settings_.progress)
                settings_.progress(1 - static_cast<double>(participants_left_) / total, corpus.name);
            results_.complete = race_on(corpus, distinct_name(corpus.name, names));
            if (!results_.complete) break;
            participants_left_ -= participant_count(corpus);
        }
        results_.lost_share = load_.lost_share();
        add_bands(samples_, results_);
        return std::move(results_);
    }

private:
    [[nodiscard]] std::vector<int> thread_counts(const Contestant& contestant) const {
        if (contestant.role == Contestant::Role::external && !contestant.takes_threads()) return {results_.threads};
        if (!settings_.threads.empty()) return settings_.threads;
        // More threads would need longer runs than a short comparison can afford to shuffle and check.
        const int cores = std::min(results_.machine.cores, 4);
        return contestant.name == "auto" && cores > 1 ? std::vector{1, cores} : std::vector{1};
    }

    [[nodiscard]] std::size_t participant_count(const Corpus& corpus) const {
        std::size_t count = 0;
        for (const Contestant& contestant : contestants_.of_kind(corpus.kind())) {
            count += thread_counts(contestant).size();
        }
        return count;
    }

    /// What is left is shared out afresh before each race, which makes up for those that ran over.
    [[nodiscard]] double participant_seconds() const {
        const double left = usual_total_seconds - stopwatch_.seconds();
        const double share = left / overhead / static_cast<double>(participants_left_);
        return settings_.seconds.value_or(std::clamp(share, least_participant_seconds, most_participant_seconds));
    }

    [[nodiscard]] RaceRules rules_for(Kind kind) const {
        // An outside solver is not known to prove uniqueness, so a race with one is for the first solution.
        const bool has_programs = std::ranges::any_of(contestants_.of_kind(kind), &Contestant::is_program);
        const Mode usual_mode = kind == Kind::cover ? Mode::count : has_programs ? Mode::first : Mode::unique;
        const double timeout = settings_.timeout_seconds.value_or(std::max(3 * planned_seconds_, 0.25));
        return {.mode = settings_.mode.value_or(usual_mode),
                .count_limit = settings_.count_limit,
                .timeout_seconds = timeout,
                .grace_seconds = settings_.timeout_seconds ? timeout + 0.5 : std::max(timeout, 5.0),
                .seed = settings_.seed,
                .symmetries = settings_.symmetries,
                .keeps_going = settings_.keeps_going,
                .isa = settings_.isa,
                .cancel = settings_.cancel};
    }

    [[nodiscard]] Schedule next_schedule() const {
        // Many short rounds follow a machine's changes of speed more closely than a few long ones.
        constexpr double round_seconds = 0.05;
        const double seconds = participant_seconds();
        const int rounds = settings_.rounds.value_or(static_cast<int>(std::clamp(seconds / round_seconds, 9.0, 500.0)));
        return {.seconds = seconds,
                .rounds = rounds,
                .fewest_rounds = settings_.rounds.value_or(seconds < most_participant_seconds ? 3 : 5),
                .whole = settings_.whole,
                .keeps_going = settings_.keeps_going,
                .seed = settings_.seed,
                .cancel = settings_.cancel};
    }

    void time_startups() {
        const Kind kind = has_sudoku_ ? Kind::sudoku : Kind::cover;
        for (const Contestant& contestant : contestants_.of_kind(Kind::sudoku)) {
            if (!contestant.is_program()) continue;
            const TimedRun& startup = startups_[contestant.name] = measure_startup(contestant, kind, rules_for(kind));
            const bool is_own = contestant.role == Contestant::Role::own;
            results_.programs.push_back({contestant.name, is_own ? "quadrille" : contestant.how, is_own});
            if (startup.seconds > 0) results_.programs.back().startup_seconds = startup.seconds;
        }
    }

    Participant participant_for(Workload& workload, Kind kind, const Contestant& contestant, int threads) {
        const TimedRun& startup = startups_[contestant.name];
        // A command cannot be told which kind of problem it is given, so with both kinds it gets only Sudoku.
        const bool is_admitted = !contestant.is_program() || kind == Kind::sudoku || !has_sudoku_;
        Participant participant{
            .entry = {.contestant = contestant.name, .threads = threads, .is_program = contestant.is_program()},
            .runner = is_admitted ? workload.enter(contestant, threads, startup.seconds) : nullptr,
            .startup_seconds = startup.seconds,
            .wants_profile = threads == results_.threads};
        if (!participant.runner) {
            participant.entry.outcome = Outcome::unsupported;
        } else if (startup.outcome != Outcome::ok) {
            participant.runner = nullptr;
            participant.entry.outcome = startup.outcome;
            participant.entry.note = "on empty input, " + startup.note;
        }
        return participant;
    }

    /// False if it was cancelled.
    bool race_on(const Corpus& corpus, const std::string& name) {
        const RaceRules rules = rules_for(corpus.kind());
        const Schedule schedule = next_schedule();
        const std::unique_ptr<Workload> workload =
            corpus.problem ? make_cover_workload(corpus, rules) : make_sudoku_workload(corpus, rules);
        std::vector<Participant> participants;
        for (const Contestant& contestant : contestants_.of_kind(corpus.kind())) {
            for (const int threads : thread_counts(contestant)) {
                participants.push_back(participant_for(*workload, corpus.kind(), contestant, threads));
            }
        }
        if (!run_race(*workload, corpus.sample_size(), schedule, participants)) return false;

        Race& race = results_.races.emplace_back(Race{.corpus = name,
                                                      .kind = corpus.kind(),
                                                      .mode = rules.mode,
                                                      .size = corpus.size,
                                                      .sample = corpus.sample_size(),
                                                      .digest = fmt::format("{:016x}", corpus.digest),
                                                      .timeout_seconds = rules.timeout_seconds});
        const std::map<std::size_t, RatedPuzzle> ratings = workload->rate(most_samples, schedule.seconds);
        for (const Participant& participant : participants) {
            race.entries.push_back(participant.entry);
            load_ += participant.load;
            for (const Sample& sample : participant.samples) {
                const auto rated = ratings.find(sample.verdict.puzzle);
                if (rated != ratings.end()) samples_[participant.entry.contestant].push_back({rated->second, sample});
            }
        }
        return true;
    }

    std::span<const Corpus> corpora_;
    const ContestantList& contestants_;
    const Settings& settings_;
    Results results_;
    base::Stopwatch stopwatch_;
    std::size_t participants_left_ = 0;
    bool has_sudoku_ = false;
    /// A participant's time as it stood at the start.
    double planned_seconds_ = 0;
    std::map<std::string, TimedRun> startups_;
    RatedSamples samples_;
    Load load_;
};

}  // namespace

Results run_comparison(std::span<const Corpus> corpora, const ContestantList& contestants, const Settings& settings) {
    return Comparison(corpora, contestants, settings).run();
}

}  // namespace quadrille::compare
