#include "compare/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/budget_meter.h"
#include "compare/machine.h"
#include "compare/program_runner.h"
#include "compare/race.h"

namespace quadrille::compare {
namespace {

/// Unless told otherwise, a comparison aims to take no longer than this, and an entrant gets a share within these
/// bounds.
constexpr double usual_total_seconds = 30;
constexpr double least_entrant_seconds = 0.04;
constexpr double most_entrant_seconds = 1;
/// An entrant's time does not cover dealing, checking, rating and overruns. Together they come to about this much.
constexpr double overhead = 1.5;

class Comparison {
public:
    Comparison(std::span<const Corpus> corpora, const Lineup& lineup, const Settings& settings)
        : corpora_(corpora), lineup_(lineup), settings_(settings), results_(blank_results()) {
        if (settings.isa) results_.machine.kernel = name_of(*settings.isa);
        results_.seed = settings.seed;
        results_.symmetries = settings.symmetries;
        results_.count_limit = settings.count_limit;
        results_.threads = settings.threads.empty() ? 1 : settings.threads.front();
        for (const Corpus& corpus : corpora) entrants_left_ += entrant_count(corpus);
        planned_seconds_ = entrant_seconds();
    }

    Results run() && {
        time_startups();
        const auto total = static_cast<double>(entrants_left_);
        std::vector<std::string> names;
        for (const Corpus& corpus : corpora_) {
            if (settings_.progress) settings_.progress(1 - static_cast<double>(entrants_left_) / total, corpus.name);
            results_.complete = race_on(corpus, distinct_name(corpus.name, names));
            if (!results_.complete) break;
            entrants_left_ -= entrant_count(corpus);
        }
        results_.lost_share = load_.lost_share();
        results_.by_grade = breakdown_.by_grade();
        results_.by_rating = breakdown_.by_rating();
        return std::move(results_);
    }

private:
    [[nodiscard]] std::vector<int> thread_counts(const Contestant& contestant) const {
        // We cannot tell an outside solver how many threads to use.
        if (contestant.role == Contestant::Role::outside) return {results_.threads};
        if (!settings_.threads.empty()) return settings_.threads;
        // More threads would need longer heats than a short run can afford to deal and check.
        const int cores = std::min(results_.machine.cores, 4);
        return contestant.name == "auto" && cores > 1 ? std::vector{1, cores} : std::vector{1};
    }

    [[nodiscard]] std::size_t entrant_count(const Corpus& corpus) const {
        std::size_t count = 0;
        for (const Contestant& contestant : lineup_.contestants(corpus.kind())) {
            count += thread_counts(contestant).size();
        }
        return count;
    }

    /// What is left is shared out afresh before each race, which makes up for those that ran over.
    [[nodiscard]] double entrant_seconds() const {
        const double left = usual_total_seconds - stopwatch_.seconds();
        const double share = left / overhead / static_cast<double>(entrants_left_);
        return settings_.seconds.value_or(std::clamp(share, least_entrant_seconds, most_entrant_seconds));
    }

    [[nodiscard]] Rules rules_for(Kind kind) const {
        // An outside solver is not known to prove uniqueness, so a race with one is for the first solution.
        const bool has_programs = std::ranges::any_of(lineup_.contestants(kind), &Contestant::is_program);
        const Mode usual_mode = kind == Kind::cover ? Mode::count : has_programs ? Mode::first : Mode::unique;
        const double timeout = settings_.timeout_seconds.value_or(std::max(3 * planned_seconds_, 0.25));
        return {.mode = settings_.mode.value_or(usual_mode),
                .count_limit = settings_.count_limit,
                .timeout_seconds = timeout,
                .patience_seconds = settings_.timeout_seconds ? timeout + 0.5 : std::max(timeout, 5.0),
                .seed = settings_.seed,
                .symmetries = settings_.symmetries,
                .isa = settings_.isa,
                .cancel = settings_.cancel};
    }

    [[nodiscard]] Schedule next_schedule() const {
        // Many short rounds follow a machine's moods more closely than a few long ones.
        constexpr double round_seconds = 0.05;
        const double seconds = entrant_seconds();
        const int rounds = settings_.rounds.value_or(static_cast<int>(std::clamp(seconds / round_seconds, 9.0, 500.0)));
        return {.seconds = seconds,
                .rounds = rounds,
                .fewest_rounds = settings_.rounds.value_or(seconds < most_entrant_seconds ? 3 : 5),
                .whole = settings_.whole,
                .seed = settings_.seed,
                .cancel = settings_.cancel};
    }

    void time_startups() {
        for (const Contestant& contestant : lineup_.contestants(Kind::sudoku)) {
            if (!contestant.is_program()) continue;
            const Heat& startup = startups_[contestant.name] = measure_startup(contestant, rules_for(Kind::sudoku));
            const bool is_own = contestant.role == Contestant::Role::own;
            results_.programs.push_back({contestant.name, is_own ? "quadrille" : contestant.how, is_own});
            if (startup.seconds > 0) results_.programs.back().startup_seconds = startup.seconds;
        }
    }

    Entrant entrant_for(Course& course, const Contestant& contestant, int threads) {
        const Heat& startup = startups_[contestant.name];
        Entrant entrant{.entry = {.contestant = contestant.name, .threads = threads},
                        .runner = course.enter(contestant, threads, startup.seconds),
                        .startup_seconds = startup.seconds,
                        .wants_profile = !contestant.is_program() && threads == results_.threads};
        if (!entrant.runner) {
            entrant.entry.outcome = Outcome::unsupported;
        } else if (startup.outcome != Outcome::ok) {
            entrant.runner = nullptr;
            entrant.entry.outcome = startup.outcome;
            entrant.entry.note = "on empty input, " + startup.note;
        }
        return entrant;
    }

    /// False if it was cancelled.
    bool race_on(const Corpus& corpus, const std::string& name) {
        const Rules rules = rules_for(corpus.kind());
        const Schedule schedule = next_schedule();
        const std::unique_ptr<Course> course =
            corpus.problem ? make_cover_course(corpus, rules) : make_sudoku_course(corpus, rules);
        std::vector<Entrant> entrants;
        for (const Contestant& contestant : lineup_.contestants(corpus.kind())) {
            for (const int threads : thread_counts(contestant)) {
                entrants.push_back(entrant_for(*course, contestant, threads));
            }
        }
        if (!run_race(*course, corpus.sample_size(), schedule, entrants)) return false;

        Race& race = results_.races.emplace_back(Race{.corpus = name,
                                                      .kind = corpus.kind(),
                                                      .mode = rules.mode,
                                                      .size = corpus.size,
                                                      .sample = corpus.sample_size(),
                                                      .digest = fmt::format("{:016x}", corpus.digest),
                                                      .timeout_seconds = rules.timeout_seconds});
        const std::map<std::size_t, RatedPuzzle> ratings = course->rate(most_samples, schedule.seconds);
        for (const Entrant& entrant : entrants) {
            race.entries.push_back(entrant.entry);
            load_ += entrant.load;
            for (const Sample& sample : entrant.samples) {
                const auto rated = ratings.find(sample.mark.puzzle);
                if (rated != ratings.end()) breakdown_.add(entrant.entry.contestant, rated->second, sample);
            }
        }
        return true;
    }

    std::span<const Corpus> corpora_;
    const Lineup& lineup_;
    const Settings& settings_;
    Results results_;
    base::Stopwatch stopwatch_;
    std::size_t entrants_left_ = 0;
    /// An entrant's time as it stood at the start.
    double planned_seconds_ = 0;
    std::map<std::string, Heat> startups_;
    Breakdown breakdown_;
    Load load_;
};

}  // namespace

Results run_comparison(std::span<const Corpus> corpora, const Lineup& lineup, const Settings& settings) {
    return Comparison(corpora, lineup, settings).run();
}

}  // namespace quadrille::compare
