#include "logic/variant/finders/premises.h"

#include <algorithm>

namespace quadrille::logic::variant {
namespace {

/// Such a step needs no removal, unless an earlier step has filled one of its cells.
bool reads_only_filled_cells(Technique technique) {
    using enum Technique;
    return technique == marked_cell || technique == sum_remainder || technique == neighbour_digit ||
           technique == rule_of_45;
}

}  // namespace

void for_each_premise(const Network& network, const Finding& finding, const std::function<void(Cell, Mask)>& visit) {
    using enum Technique;
    if (finding.chain) {
        // The first link is the assumption, which rests on nothing.
        for (const NeededStep& link : std::span(finding.chain->links).subspan(1))
            for_each_premise(network, link.finding, visit);
        return;
    }
    const Unit* const first = finding.units.empty() ? nullptr : &network[finding.units.front()];
    const bool is_naked = finding.technique == locked_pair || finding.technique == naked_pair ||
                          finding.technique == locked_triple || finding.technique == naked_triple ||
                          finding.technique == naked_quad;
    if (first != nullptr && first->is(houses) && finding.digits != 0 && !is_naked) {
        // The digits have no other place in the house.
        for (const Cell cell : first->cells) visit(cell, finding.digits);
        return;
    }
    for (const Cell cell : finding.cells) visit(cell, network.all());
    if (first == nullptr || first->is(houses) || is_naked) return;
    for (const int unit : finding.units) {
        for (const Cell cell : network[unit].cells)
            visit(cell, network[unit].is(houses) ? finding.digits : network.all());
    }
}

std::vector<NeededStep> needed_steps(State start, std::span<const Finding> steps, bool is_assumed) {
    std::vector<CellDigits> trail;
    std::vector<std::size_t> trail_starts{0};
    start.trace(&trail);
    for (const Finding& step : steps) {
        if (!step.is_contradiction) step.apply_to(start);
        trail_starts.push_back(trail.size());
    }
    std::vector<Mask> needed(start.network().cell_count());
    std::vector<NeededStep> kept;
    for (std::size_t step = steps.size(); step-- > 0;) {
        std::vector<CellDigits> losses;
        for (std::size_t index = trail_starts[step]; index < trail_starts[step + 1]; ++index) {
            const auto [cell, digits] = trail[index];
            if ((digits & needed[cell]) != 0) losses.push_back({cell, digits & needed[cell]});
        }
        const bool is_end = step + 1 == steps.size() || (is_assumed && step == 0);
        if (losses.empty() && !is_end) continue;
        if (is_assumed || !reads_only_filled_cells(steps[step].technique))
            for_each_premise(start.network(), steps[step], [&](Cell cell, Mask digits) { needed[cell] |= digits; });
        kept.push_back({steps[step], std::move(losses)});
    }
    std::ranges::reverse(kept);
    return kept;
}

}  // namespace quadrille::logic::variant
