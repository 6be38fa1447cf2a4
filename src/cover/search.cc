// Visiting and counting.
#include "cover/search.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/cpu.h"
#include "cover/parallel/shards.h"
#include "quadrille/error.h"

namespace quadrille {
namespace cover {
namespace {

void check_settings(const CoverSettings& settings) {
    check_strategy(settings);
    if (settings.isa) static_cast<void>(base::choose_isa(settings.isa));
    if (settings.shard.number < 1 || settings.shard.number > settings.shard.count) {
        throw Error(fmt::format("there is no shard {} of {}", settings.shard.number, settings.shard.count));
    }
}

CoverResult make_result(CoverEnding ending, const BigCount& count, const ParallelSearch& runner) {
    return {.ending = ending, .count = count.saturated(), .exact_count = count.decimal(), .stats = runner.stats()};
}

}  // namespace

CoverEnding for_each_portion(const CoverProblem& problem, const CoverSettings& settings,
                             const std::function<CoverEnding(Portion)>& search) try {
    check_settings(settings);
    if (settings.shard.count == 1) return search({.matrix = Matrix(problem, settings.budget), .taken = {}});

    const Matrix whole(problem, settings.budget);
    const std::optional<std::vector<Part>> parts = parts_of_shard(whole, settings.shard, whole.time_left());
    if (!parts) return CoverEnding::timeout;
    const double stretch = 1 / static_cast<double>(std::max<std::size_t>(parts->size(), 1));
    double done = 0;
    for (const Part& part : *parts) {
        const CoverEnding ending = search({matrix_of_part(whole, part), part.taken, done, done + stretch});
        if (ending != CoverEnding::exhausted) return ending;
        done += stretch;
    }
    return CoverEnding::exhausted;
} catch (const base::OutOfBudget&) {
    return CoverEnding::timeout;
}

void name_solution(const Matrix& matrix, std::span<const Index> taken, std::span<const Index> options,
                   std::vector<Index>& solution) {
    solution.assign(taken.begin(), taken.end());
    for (const Index option : options) solution.push_back(matrix.origin(option));
    std::ranges::sort(solution);
}

}  // namespace cover

CoverResult visit_covers(const CoverProblem& problem, const CoverVisitor& visit, const CoverSettings& settings) {
    using namespace cover;
    ParallelSearch runner(settings);
    std::uint64_t visited = 0;
    std::vector<Index> solution;
    const CoverEnding ending = for_each_portion(problem, settings, [&](Portion portion) {
        if (settings.limit == 0) return CoverEnding::enough;
        const SearchPlan plan = make_plan(std::move(portion.matrix), Purpose::visit, settings);
        const auto show = [&](std::span<const Index> options) {
            name_solution(*plan.matrix, portion.taken, options, solution);
            ++visited;
            return visit(solution) && visited != settings.limit;
        };
        return runner.run(plan,
                          {.visit = show, .progress_from = portion.progress_from, .progress_to = portion.progress_to});
    });
    return make_result(ending, BigCount(visited), runner);
}

CoverResult count_covers(const CoverProblem& problem, const CoverSettings& settings) {
    using namespace cover;
    ParallelSearch runner(settings);
    const auto reached_limit = [&] { return settings.limit && runner.solutions().saturated() >= *settings.limit; };
    const CoverEnding ending = for_each_portion(problem, settings, [&](Portion portion) {
        if (reached_limit()) return CoverEnding::enough;
        const SearchRequest request{.solution_limit = settings.limit,
                                    .progress_from = portion.progress_from,
                                    .progress_to = portion.progress_to};
        return runner.run(make_plan(std::move(portion.matrix), Purpose::count, settings), request);
    });
    if (reached_limit()) return make_result(CoverEnding::enough, BigCount(settings.limit.value_or(0)), runner);
    return make_result(ending, runner.solutions(), runner);
}

}  // namespace quadrille
