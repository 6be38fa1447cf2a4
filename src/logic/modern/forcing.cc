// The last resort: the forcing chains of the Explainer's scale, with their ratings.

#include "logic/chains/forcing_chains.h"
#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

/// Each kind of forcing chain starts this many tenths above the last.
constexpr int rating_gap = 5;

void offer_best_chain(const Request& request, ForcingRules rules) {
    // A step above the ceiling still has to be found if one of the next kind might be mistaken for the easiest.
    const int ceiling = request.ceiling < rules.base_rating() + rating_gap ? request.ceiling : no_limit;
    std::optional<Deduction> step = request.forcing_chains.best(request.board.marks(), rules, ceiling, request.detail);
    if (step) request.findings.offer(std::move(*step));
}

void offer_all_chains(const Request& request, ForcingRules rules) {
    for (const InnerStep& step : request.forcing_chains.all(request.board.marks(), rules, Detail::proof)) {
        if (!request.switched_off.contains(step.deduction->technique)) request.findings.offer(*step.deduction);
    }
}

}  // namespace

void find_forcing_chain(const Request& request) {
    using enum Technique;
    constexpr int deepest_level = 5;
    const bool lists_all = request.extent == Extent::thorough;
    switch (request.technique) {
        case cell_forcing_chain: {
            // One search finds both kinds, and takes the shorter.
            const bool takes_best = !lists_all && !request.switched_off.contains(region_forcing_chain);
            return (takes_best ? offer_best_chain : offer_all_chains)(request, {Style::multiple});
        }
        case region_forcing_chain:
            if (request.switched_off.contains(cell_forcing_chain)) offer_all_chains(request, {Style::multiple});
            return;
        case dynamic_forcing_chain:
            return (lists_all ? offer_all_chains : offer_best_chain)(request, {Style::dynamic, 0});
        case dynamic_forcing_chain_plus:
            return offer_best_chain(request, {Style::dynamic, 1});
        default:
            for (ForcingRules rules{Style::dynamic, 2}; rules.level <= deepest_level; ++rules.level) {
                if (!request.findings.empty() || rules.base_rating() > request.ceiling) return;
                offer_best_chain(request, rules);
            }
    }
}

}  // namespace quadrille::logic::modern
