#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "compare/external/cover_runner.h"
#include "compare/run/work_clock.h"
#include "compare/run/workload.h"
#include "compare/verify/verifier.h"

namespace quadrille::compare {
namespace {

/// The items keep their order, which is part of how a problem is posed: `dlx:first` means to follow it.
CoverProblem with_options_shuffled(const CoverProblem& problem, base::Random& random) {
    CoverProblem shuffled;
    for (const CoverItem& item : problem.items()) {
        item.secondary ? shuffled.add_secondary_item() : shuffled.add_item({}, item.bounds);
    }
    std::vector<CoverIndex> order(problem.option_count());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    for (const CoverIndex option : order) {
        std::vector<CoverUse> uses(problem.uses(option).begin(), problem.uses(option).end());
        for (CoverUse& use : uses) {
            if (use.colour != 0) use.colour = shuffled.colour(problem.colour_name(use.colour));
        }
        shuffled.add_option(uses, problem.cost(option));
    }
    return shuffled;
}

/// The corpus is one problem, so a run searches it again and again, in a few orders of its options.
class CoverWorkload : public Workload {
public:
    CoverWorkload(const CoverProblem& problem, const RaceRules& rules)
        : problem_(problem), rules_(rules), random_(rules.seed) {}

    [[nodiscard]] std::size_t longest_run() const override { return 4096; }

    void reshuffle(std::uint64_t number, double /*share*/) override {
        random_ = base::Random(rules_.seed, number + 1);
        forms_.clear();
    }

    std::unique_ptr<Runner> enter(const Contestant& contestant, int threads, double startup_seconds) override {
        if (contestant.is_program()) {
            CoverRace race{.rules = rules_,
                           .form = [this](std::size_t place) -> const CoverProblem& { return form(place); },
                           .right_number = [this] { return right_number(); }};
            return make_cover_program_runner(std::move(race), contestant, threads, startup_seconds);
        }
        if (!is_strategy(contestant.how, Kind::cover)) return nullptr;
        return std::make_unique<CoverRunner>(*this, settings_for(contestant.how, threads, rules_.budget()));
    }

private:
    class CoverRunner : public Runner {
    public:
        CoverRunner(CoverWorkload& workload, CoverSettings settings)
            : workload_(workload), settings_(std::move(settings)) {}

        TimedRun run(std::size_t first, std::size_t count) override {
            TimedRun timed;
            for (std::size_t place = first; place < first + count && timed.outcome == Outcome::ok; ++place) {
                const CoverProblem& problem = workload_.form(place);
                workload_.rules_.mode == Mode::min_cost ? workload_.optimise(problem, settings_, timed)
                                                        : workload_.search(problem, settings_, timed);
            }
            return timed;
        }

    private:
        CoverWorkload& workload_;
        CoverSettings settings_;
    };

    [[nodiscard]] CoverSettings settings_for(const std::string& strategy, int threads, const Budget& budget) const {
        const std::optional<std::uint64_t> limit = rules_.mode == Mode::count ? rules_.count_limit : rules_.limit();
        return {.strategy = strategy, .limit = limit, .threads = threads, .isa = rules_.isa, .budget = budget};
    }

    const CoverProblem& form(std::size_t place) {
        if (!rules_.symmetries) return problem_;
        constexpr std::size_t most_options = 20'000;
        place %= std::clamp<std::size_t>(most_options / (problem_.option_count() + 1), 1, 16);
        while (forms_.size() <= place) forms_.push_back(with_options_shuffled(problem_, random_));
        return forms_[place];
    }

    /// What the default strategy makes of the problem as it was given.
    const CoverResult& reference() {
        if (!reference_) reference_ = count_covers(problem_, settings_for("auto", 1, rules_.verifier_budget()));
        return *reference_;
    }

    const CheapestCover& cheapest() {
        if (!cheapest_) cheapest_ = cheapest_cover(problem_, settings_for("auto", 1, rules_.verifier_budget()));
        return *cheapest_;
    }

    std::optional<std::string> right_number() {
        if (rules_.mode != Mode::min_cost)
            return reference().ending == CoverEnding::timeout ? std::nullopt : std::optional(reference().exact_count);
        const CheapestCover& known = cheapest();
        if (known.ending == CoverEnding::timeout) return std::nullopt;
        return known.solution ? std::to_string(known.solution->cost) : "";
    }

    /// Times one search, and then checks it.
    void search(const CoverProblem& problem, const CoverSettings& settings, TimedRun& timed) {
        std::vector<std::vector<CoverIndex>> solutions;
        const auto keep = [&](std::span<const CoverIndex> options) {
            solutions.emplace_back(options.begin(), options.end());
            return true;
        };
        const WorkClock clock(settings.threads);
        const CoverResult result =
            rules_.mode == Mode::count ? count_covers(problem, settings) : visit_covers(problem, keep, settings);
        clock.charge(timed);

        const auto is_sound = [&](const std::vector<CoverIndex>& options) { return is_cover(problem, options); };
        bool confirmed = true;
        if (result.ending == CoverEnding::timeout) {
            timed.worsen(Outcome::timeout, {});
        } else if (!std::ranges::all_of(solutions, is_sound) ||
                   std::ranges::adjacent_find(solutions) != solutions.end()) {
            timed.worsen(Outcome::wrong, "gave options that are no solution, or one solution twice");
        } else if (solutions.size() != rules_.limit()) {
            confirmed = reference().ending != CoverEnding::timeout;
            if (confirmed ? result.exact_count != reference().exact_count : result.count < reference().count) {
                timed.worsen(Outcome::wrong,
                             fmt::format("counted {} instead of {}", result.exact_count, reference().exact_count));
            }
        }
        add_verdict(timed, confirmed, result.stats);
    }

    /// Times one search for the least cost, and then checks it against the default strategy on the problem as given.
    void optimise(const CoverProblem& problem, const CoverSettings& settings, TimedRun& timed) {
        const WorkClock clock(settings.threads);
        const CheapestCover result = cheapest_cover(problem, settings);
        clock.charge(timed);

        bool confirmed = true;
        const std::optional<CoverSolution>& found = result.solution;
        if (result.ending == CoverEnding::timeout) {
            timed.worsen(Outcome::timeout, {});
        } else if (found && (!is_cover(problem, found->options) || problem.total_cost(found->options) != found->cost)) {
            timed.worsen(Outcome::wrong, "gave options that are no solution, or have another cost");
        } else {
            confirmed = cheapest().ending != CoverEnding::timeout;
            const std::optional<CoverSolution>& known = cheapest().solution;
            const bool is_beaten = known && (!found || known->cost < found->cost);
            if (is_beaten || (found && (found->cost < cheapest().lower_bound || (confirmed && !known)))) {
                timed.worsen(Outcome::wrong, "disagreed with the default strategy about the least cost");
            }
        }
        add_verdict(timed, confirmed, result.stats);
    }

    static void add_verdict(TimedRun& timed, bool confirmed, const CoverStats& stats) {
        timed.verdicts.push_back(
            {.outcome = timed.outcome, .confirmed = confirmed, .guesses = stats.nodes, .guessed = stats.guesses > 0});
    }

    const CoverProblem& problem_;
    RaceRules rules_;
    base::Random random_;
    std::vector<CoverProblem> forms_;
    std::optional<CoverResult> reference_;
    std::optional<CheapestCover> cheapest_;
};

}  // namespace

std::unique_ptr<Workload> make_cover_workload(const Corpus& corpus, const RaceRules& rules) {
    return std::make_unique<CoverWorkload>(corpus.problem.value(), rules);
}

}  // namespace quadrille::compare
