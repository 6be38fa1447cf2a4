#include "compare/run/contestant.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/message.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"
#include "quadrille/solve.h"

namespace quadrille::compare {

std::vector<std::string> strategy_names(Kind kind) {
    std::vector<std::string> names;
    if (kind == Kind::cover) {
        for (const CoverStrategyInfo& strategy : cover_strategies()) names.emplace_back(strategy.name);
        return names;
    }
    for (const StrategyInfo& strategy : solve_strategies()) {
        if (strategy.variants.empty()) names.emplace_back(strategy.name);
        for (const std::string& variant : strategy.variants) {
            names.push_back(fmt::format("{}:{}", strategy.name, variant));
        }
    }
    return names;
}

bool is_strategy(std::string_view name, Kind kind) {
    return std::ranges::any_of(strategy_names(kind), [&](std::string_view known) {
        return name == known || (kind == Kind::sudoku && name == known.substr(0, known.find(':')));
    });
}

Contestant parse_external(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string_view::npos ||
        text.find_first_not_of(" \t", equals + 1) == std::string_view::npos) {
        throw Error(fmt::format("--external needs NAME=COMMAND, not {}", base::quoted(text)));
    }
    return {std::string(text.substr(0, equals)), Contestant::Role::external, std::string(text.substr(equals + 1))};
}

ContestantList::ContestantList(std::vector<std::string> strategies, const std::vector<Contestant>& outside,
                               const std::string& own_path)
    : strategies_(std::move(strategies)) {
    for (const std::string& name : strategies_) {
        if (is_strategy(name, Kind::sudoku) || is_strategy(name, Kind::cover)) continue;
        throw Error(fmt::format("unknown strategy {}; this machine has {} for Sudoku, and {} for exact cover",
                                base::quoted(name), base::listed(strategy_names(Kind::sudoku), std::identity{}),
                                base::listed(strategy_names(Kind::cover), std::identity{})));
    }
    if (outside.empty()) return;
    programs_.push_back({"quadrille", Contestant::Role::own, own_path});
    programs_.insert(programs_.end(), outside.begin(), outside.end());

    // A program has the same name in races of both kinds, so it keeps clear of the strategies of both.
    std::vector<std::string> taken;
    for (const Kind kind : {Kind::sudoku, Kind::cover}) {
        for (const Contestant& contestant : of_kind(kind)) {
            if (!contestant.is_program()) taken.push_back(contestant.name);
        }
    }
    for (Contestant& program : programs_) program.name = distinct_name(program.name, taken);
}

std::vector<Contestant> ContestantList::of_kind(Kind kind) const {
    std::vector<Contestant> list;
    std::vector<std::string> taken;
    for (const std::string& strategy : strategies_.empty() ? strategy_names(kind) : strategies_) {
        list.push_back({distinct_name(strategy, taken), Contestant::Role::strategy, strategy});
    }
    list.insert(list.end(), programs_.begin(), programs_.end());
    return list;
}

bool ContestantList::takes(Kind kind) const {
    return std::ranges::any_of(of_kind(kind), [&](const Contestant& contestant) {
        return contestant.is_program() ? kind == Kind::sudoku : is_strategy(contestant.how, kind);
    });
}

std::string distinct_name(const std::string& name, std::vector<std::string>& taken) {
    std::string candidate = name;
    for (int copy = 2; std::ranges::find(taken, candidate) != taken.end(); ++copy) {
        candidate = fmt::format("{}#{}", name, copy);
    }
    taken.push_back(candidate);
    return candidate;
}

}  // namespace quadrille::compare
