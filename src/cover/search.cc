#include "cover/search.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/cpu.h"
#include "cover/count.h"
#include "cover/first/portfolio.h"
#include "cover/parallel/shards.h"
#include "quadrille/error.h"

namespace quadrille {
namespace cover {
namespace {

bool wants_portfolio(const CoverSettings& settings) {
    return settings.limit == 1 && settings.strategy == "auto" && settings.checkpoint.empty();
}

CoverResult find_one(const CoverProblem& problem, const CoverVisitor& visit, const CoverSettings& settings) {
    ParallelSearch runner(settings);
    const CoverEnding ending = for_each_portion(problem, settings, [&](const Portion& portion) {
        Portfolio portfolio(portion.matrix, settings, runner);
        while (runner.has_budget_left()) {
            const Verdict verdict = portfolio.play_round();
            if (verdict == Verdict::open) continue;
            if (verdict == Verdict::none) return CoverEnding::exhausted;
            std::vector<Index> solution = portfolio.solution();
            solution.insert(solution.end(), portion.taken.begin(), portion.taken.end());
            std::ranges::sort(solution);
            if (visit) visit(solution);
            return CoverEnding::enough;
        }
        return CoverEnding::timeout;
    });
    return make_result(ending, BigCount(ending == CoverEnding::enough ? 1 : 0), runner);
}

}  // namespace

void check_settings(const CoverSettings& settings) {
    check_strategy(settings);
    if (settings.isa) static_cast<void>(base::choose_isa(settings.isa));
    if (settings.shard.number < 1 || settings.shard.number > settings.shard.count) {
        throw Error(fmt::format("there is no shard {} of {}", settings.shard.number, settings.shard.count));
    }
}

CoverEnding with_matrix(const CoverProblem& problem, const CoverSettings& settings,
                        const std::function<CoverEnding(Matrix)>& search) try {
    check_settings(settings);
    return search(Matrix(problem, settings.budget));
} catch (const base::OutOfBudget&) {
    return CoverEnding::timeout;
}

CoverEnding for_each_portion(const CoverProblem& problem, const CoverSettings& settings,
                             const std::function<CoverEnding(Portion)>& search) {
    return with_matrix(problem, settings, [&](Matrix whole) {
        const std::shared_ptr<const Partition> parts = parts_of_shard(problem, whole, settings).parts;
        if (!parts) return search({.matrix = std::move(whole), .taken = {}});
        for (Index number = 0; number < parts->size(); ++number) {
            const Part part = (*parts)[number];
            const CoverEnding ending = search({matrix_of_part(whole, part), part.taken, 1.0 / parts->size()});
            if (ending != CoverEnding::exhausted) return ending;
        }
        return CoverEnding::exhausted;
    });
}

void refuse_checkpoint(const CoverSettings& settings) {
    if (!settings.checkpoint.empty()) throw Error("only a count or a search for the cheapest keeps a checkpoint");
}

void name_solution(const Matrix& matrix, std::span<const Index> taken, std::span<const Index> options,
                   std::vector<Index>& solution) {
    solution.assign(taken.begin(), taken.end());
    for (const Index option : options) solution.push_back(matrix.origin(option));
    std::ranges::sort(solution);
}

CoverResult make_result(CoverEnding ending, const BigCount& count, const ParallelSearch& runner) {
    return {.ending = ending, .count = count.saturated(), .exact_count = count.decimal(), .stats = runner.stats()};
}

}  // namespace cover

CoverResult visit_covers(const CoverProblem& problem, const CoverVisitor& visit, const CoverSettings& settings) {
    using namespace cover;
    refuse_checkpoint(settings);
    if (wants_portfolio(settings)) return find_one(problem, visit, settings);
    ParallelSearch runner(settings);
    std::uint64_t visited = 0;
    std::vector<Index> solution;
    const CoverEnding ending = with_matrix(problem, settings, [&](Matrix whole) {
        if (settings.limit == 0) return CoverEnding::enough;
        const std::shared_ptr<const Partition> parts = parts_of_shard(problem, whole, settings).parts;
        PendingSearch pending(make_plan(std::move(whole), Purpose::visit, settings), parts);
        const auto show = [&](std::span<const Index> options) {
            name_solution(*pending.plan.matrix, {}, options, solution);
            ++visited;
            return visit(solution) && visited != settings.limit;
        };
        return runner.run(pending, {.visit = show});
    });
    return make_result(ending, BigCount(visited), runner);
}

CoverResult count_covers(const CoverProblem& problem, const CoverSettings& settings) {
    return cover::wants_portfolio(settings) ? cover::find_one(problem, {}, settings)
                                            : cover::CountSeries(problem, settings, "count").count(problem, settings);
}

}  // namespace quadrille
