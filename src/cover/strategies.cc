// The table of strategies.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/message.h"
#include "cover/engine.h"
#include "quadrille/error.h"

namespace quadrille {
namespace cover {
namespace {

template <BoardKind board, bool sweep>
SearchPlan plan_style(Matrix matrix, Purpose purpose, const CoverSettings& settings) {
    return plan_backtracking(std::move(matrix), {.board = board, .sweep = sweep}, purpose, settings);
}

struct Strategy {
    CoverStrategyInfo info;
    SearchPlan (*plan)(Matrix, Purpose, const CoverSettings&);
};

constexpr std::array strategies{
    Strategy{{"auto", "whichever of the others looks quickest for the problem"}, select_strategy},
    Strategy{{"dlx", "dancing links, the reference"}, plan_links},
    Strategy{{"bitset", "bit sets and vector kernels, for dense problems"}, plan_style<BoardKind::bits, false>},
    Strategy{{"sparse", "fixed lists and running counts, for large problems"}, plan_style<BoardKind::sparse, false>},
    Strategy{{"memo", "one sweep over the items, remembering every subproblem"}, plan_style<BoardKind::quickest, true>},
};

const Strategy& find_strategy(std::string_view name) {
    const auto name_of = [](const Strategy& strategy) { return strategy.info.name; };
    const auto* const found = std::ranges::find(strategies, name, name_of);
    if (found != strategies.end()) return *found;
    throw Error(
        fmt::format("unknown strategy {}; choose from {}", base::quoted(name), base::listed(strategies, name_of)));
}

}  // namespace

void check_strategy(const CoverSettings& settings) { find_strategy(settings.strategy); }

SearchPlan make_plan(Matrix matrix, Purpose purpose, const CoverSettings& settings) {
    return find_strategy(settings.strategy).plan(std::move(matrix), purpose, settings);
}

SearchPlan remake_plan(Matrix matrix, const TreeShape& shape, Purpose purpose, const CoverSettings& settings) {
    const std::string strategy = shape.sweep ? "memo" : shape.engine;
    // With no memo, `memo` is one of the boards; and `bitset` gives way to `sparse` where it does not fit.
    const bool is_stand_in = !shape.sweep && shape.engine != "dlx" &&
                             (settings.strategy == "bitset" ||
                              (settings.strategy == "memo" && (!settings.memo || purpose == Purpose::optimise)));
    if ((settings.strategy != "auto" && settings.strategy != strategy && !is_stand_in) ||
        (shape.sweep && !settings.memo)) {
        throw Error(fmt::format("the checkpoint was made by strategy {}, and can go on only with that", strategy));
    }
    if (shape.engine == "dlx") return plan_links(std::move(matrix), purpose, settings);
    const BoardKind board = shape.engine == "bitset" ? BoardKind::bits : BoardKind::sparse;
    return plan_backtracking(std::move(matrix), {.board = board, .sweep = shape.sweep, .is_fixed = true}, purpose,
                             settings);
}

}  // namespace cover

std::vector<CoverStrategyInfo> cover_strategies() {
    std::vector<CoverStrategyInfo> infos;
    infos.reserve(cover::strategies.size());
    for (const cover::Strategy& strategy : cover::strategies) infos.push_back(strategy.info);
    return infos;
}

}  // namespace quadrille
