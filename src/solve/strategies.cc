// The one table of Sudoku strategies. Flags, help, `compare`, benchmarks and tests are driven from it.
#include <fmt/core.h>

#include <algorithm>

#include "base/cpu.h"
#include "base/message.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"
#include "solve/strategy.h"

namespace quadrille {
namespace solve {
namespace {

template <auto function>
std::unique_ptr<Strategy> make_stateless(const Selection& /*selection*/) {
    struct Stateless final : Strategy {
        void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
            function(puzzle, collector, budget);
        }
    };
    return std::make_unique<Stateless>();
}

struct Entry {
    StrategyInfo info;
    std::unique_ptr<Strategy> (*make)(const Selection&);
    std::unique_ptr<Strategy> (*make_for_rules)(const Selection&) = nullptr;
};

std::vector<Entry> strategy_table() {
    std::vector<std::string> kernels;
    for (const Isa isa : supported_isas()) kernels.emplace_back(name_of(isa));
    std::vector<Entry> table{
        {{"auto", "slices or lanes at 9x9; at other sizes exact cover, handing over to sat", {}},
         make_lanes,
         make_variant_search},
        {{"slices", "one search state in each bit of a vector, for large batches", kernels, true}, make_lanes},
        {{"lanes", "one search state in each vector lane", kernels, true}, make_lanes, make_variant_search},
        {{"dlx", "Algorithm X with dancing links", {"first", "fewest", "random"}}, make_dlx, make_cover},
    };
    for (const auto& [name, summary] : cover_strategies()) {
        if (name != "auto" && name != "dlx") table.push_back({{name, summary, {}}, make_cover, make_cover});
    }
    table.push_back(
        {{"sat", "the CaDiCaL SAT solver", {}}, make_stateless<search_by_sat>, make_stateless<search_by_sat>});
    table.push_back(
        {{"backtracking", "plain search, cell by cell, as a baseline", {}}, make_stateless<search_by_backtracking>});
    table.push_back({{"elimination", "singles only, with no guessing", {}}, make_stateless<search_by_elimination>});
    for (Entry& entry : table) entry.info.takes_rules = entry.make_for_rules != nullptr;
    return table;
}

}  // namespace

ChosenStrategy choose_strategy(const SolveOptions& options) {
    static_cast<void>(base::choose_isa(options.isa));
    const std::string_view wanted = options.strategy;
    const bool has_variant = wanted.find(':') != std::string_view::npos;
    const Selection selection = Selection::of(options);

    const std::vector<Entry> table = strategy_table();
    const auto name_in = [](const Entry& entry) { return entry.info.name; };
    const auto entry = std::ranges::find(table, selection.name, name_in);
    if (entry == table.end()) {
        throw Error(
            fmt::format("unknown strategy {}; choose from {}", base::quoted(wanted), base::listed(table, name_in)));
    }
    const std::vector<std::string>& variants = entry->info.variants;
    if (has_variant && std::ranges::count(variants, selection.variant) == 0) {
        throw Error(fmt::format("strategy {} has no variant {} here; it has {}", selection.name,
                                base::quoted(selection.variant),
                                variants.empty() ? "none" : base::listed(variants, std::identity())));
    }
    // The general engine has only the usual way of choosing an item.
    const bool takes_rules =
        entry->info.takes_rules && !(selection.name == "dlx" && has_variant && selection.variant != "fewest");
    return {entry->make(selection), entry->info, takes_rules ? entry->make_for_rules(selection) : nullptr};
}

}  // namespace solve

std::vector<StrategyInfo> solve_strategies() {
    std::vector<StrategyInfo> strategies;
    for (const solve::Entry& entry : solve::strategy_table()) strategies.push_back(entry.info);
    return strategies;
}

}  // namespace quadrille
