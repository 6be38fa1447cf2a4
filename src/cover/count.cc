#include "cover/count.h"

#include <utility>

#include "cover/parallel/shards.h"
#include "cover/search.h"

namespace quadrille::cover {

class CountSeries::Count {
public:
    Count(CountSeries& series, const CoverProblem& problem, const CoverSettings& settings, const SolutionFilter& filter)
        : series_(series), problem_(problem), settings_(settings), filter_(filter), runner_(settings) {}

    CoverResult run() {
        const std::size_t place = series_.finished_.size();
        CoverEnding ending = CoverEnding::exhausted;
        if (series_.saved_ && place < series_.saved_->finished.size()) {
            solutions_ = series_.saved_->finished[place];
        } else {
            const std::optional<CountState> saved = std::exchange(series_.saved_, std::nullopt);
            if (saved) solutions_ = saved->solutions;
            ending = with_matrix(problem_, settings_, [&](Matrix whole) { return search(std::move(whole), saved); });
        }
        if (has_enough()) return make_result(CoverEnding::enough, BigCount(settings_.limit.value_or(0)), runner_);
        if (ending == CoverEnding::exhausted) series_.finished_.push_back(solutions());
        return make_result(ending, solutions(), runner_);
    }

private:
    CoverEnding search(Matrix whole, const std::optional<CountState>& saved) {
        if (has_enough()) return CoverEnding::enough;
        if (saved && saved->search.tasks.empty()) return CoverEnding::exhausted;
        PendingSearch pending = plan(std::move(whole), saved);
        // Trials that were cut short may have chosen a poor plan, which is not to be saved.
        if (!runner_.has_budget_left()) return runner_.run(pending, {});

        SearchRequest request;
        std::vector<Index> solution;
        if (filter_) {
            request.visit = [&](std::span<const Index> options) {
                name_solution(*pending.plan.matrix, {}, options, solution);
                if (filter_(solution)) solutions_ += 1;
                return !has_enough();
            };
        } else if (settings_.limit) {
            request.solution_limit = *settings_.limit - solutions_.low();
        }
        CheckpointFile& file = series_.file_;
        for (;;) {
            request.seconds_limit = file.seconds_until_due();
            const CoverEnding ending = runner_.run(pending, request);
            if (file.is_used())
                file.write(CountState{series_.finished_, solutions(), {pending.plan.shape, pending.tasks}});
            if (ending != CoverEnding::enough || has_enough()) return ending;
        }
    }

    [[nodiscard]] PendingSearch plan(Matrix whole, const std::optional<CountState>& saved) const {
        const Purpose purpose = filter_ ? Purpose::visit : Purpose::count;
        ShardParts shard = parts_of_shard(problem_, whole, settings_);
        if (saved) {
            PendingSearch pending(remake_plan(std::move(whole), saved->search.shape, purpose, settings_), shard.parts);
            pending.resume(saved->search.tasks);
            return pending;
        }
        if (shard.counting_plan && !filter_) return PendingSearch(*std::move(shard.counting_plan), shard.parts);
        return PendingSearch(make_plan(std::move(whole), purpose, settings_), shard.parts);
    }

    [[nodiscard]] BigCount solutions() const {
        return filter_ ? solutions_ : BigCount(solutions_) += runner_.solutions();
    }
    [[nodiscard]] bool has_enough() const { return settings_.limit && solutions().saturated() >= *settings_.limit; }

    CountSeries& series_;
    const CoverProblem& problem_;
    const CoverSettings& settings_;
    const SolutionFilter& filter_;
    ParallelSearch runner_;
    /// Those of earlier runs, and those that have passed the filter. With no filter, the runner counts the others.
    BigCount solutions_;
};

CountSeries::CountSeries(const CoverProblem& problem, const CoverSettings& settings, std::string_view question)
    : file_(problem, settings, question, settings.limit.value_or(0)) {
    // Reading may make the file, which bad settings must not leave behind.
    check_settings(settings);
    saved_ = file_.read_count();
}

CoverResult CountSeries::count(const CoverProblem& problem, const CoverSettings& settings,
                               const SolutionFilter& filter) {
    return Count(*this, problem, settings, filter).run();
}

}  // namespace quadrille::cover
