#include "logic/variant/wording/steps.h"

#include <fmt/core.h>

#include <algorithm>

#include "logic/step.h"
#include "logic/variant/finders/classic_views.h"
#include "logic/variant/finders/premises.h"
#include "logic/variant/finders/workspace.h"
#include "logic/variant/wording/writer.h"

namespace quadrille::logic::variant {
namespace {

Candidate first_candidate(CellDigits of) { return {of.cell, static_cast<Digit>(least_of(of.digits))}; }

void add_candidates(std::vector<Candidate>& list, Cell cell, Mask digits) {
    for (const int digit : SetBits(digits)) add_once(list, first_candidate({cell, bit(digit)}));
}

/// From the cells of one grid to those of the canvas.
void move_to_canvas(Step& step, std::span<const Cell> cells) {
    const auto move = [&](std::vector<Candidate>& candidates) {
        for (Candidate& candidate : candidates) candidate.cell = cells[candidate.cell];
    };
    for (std::vector<Candidate>* list : {&step.place, &step.remove, &step.candidates, &step.fins}) move(*list);
    std::ranges::for_each(step.groups, move);
    std::ranges::for_each(step.colours, move);
    for (Cell& cell : step.cells) cell = cells[cell];
    for (std::vector<Cell>& set : step.sets) {
        for (Cell& cell : set) cell = cells[cell];
    }
    for (Link& link : step.links) {
        link.from.cell = cells[link.from.cell];
        link.to.cell = cells[link.to.cell];
    }
}

Step classic_step(const Finding& finding, const State& state, const Symbols& symbols, ClassicViews& views) {
    const Network& network = state.network();
    const int grid = finding.units.front();
    views.load(state, grid);
    Step step = logic::step_of(*finding.classic, {views.marks(), views.values(), symbols, Scale::modern});
    move_to_canvas(step, network[grid].cells);
    Writer writer(state, symbols, step);
    for (const int unit : std::exchange(step.houses, {})) writer.note(unit);
    // The sentences say only that cells see each other, so the rules by which they do are noted here.
    const auto note_sight = [&](Cell one, Cell other) {
        if (network.sees(one, other)) writer.sight(one, other);
    };
    for (const Link& link : step.links) note_sight(link.from.cell, link.to.cell);
    for (const Candidate removed : step.remove) {
        for (const Candidate used : step.candidates) {
            if (used.digit == removed.digit) note_sight(used.cell, removed.cell);
        }
    }
    return step;
}

/// A link is drawn from each earlier one that it rests on. A single rests on candidates that are false, and so those
/// stand between it and the digits that made them so.
void draw_chain(const Chain& chain, const State& state, Step& step) {
    const auto anchor = [](const NeededStep& link) {
        return first_candidate(link.finding.places() ? link.finding.placement : link.losses.front());
    };
    for (const NeededStep& link : chain.links) {
        const Finding& finding = link.finding;
        std::vector<Mask> premises(state.network().cell_count());
        if (&link != chain.links.data())
            for_each_premise(state.network(), finding, [&](Cell cell, Mask digits) { premises[cell] |= digits; });
        if (finding.is_contradiction) {
            for (Cell cell = 0; cell < std::ssize(premises); ++cell)
                add_candidates(step.contradiction, cell, premises[cell] & state.candidates(cell));
        } else {
            add_once(step.cells, anchor(link).cell);
            add_once(step.candidates, anchor(link));
        }
        const bool is_direct = finding.is_contradiction || is_single(finding.technique);
        for (const NeededStep& earlier : std::span(chain.links.data(), &link)) {
            for (const auto [cell, digits] : earlier.losses) {
                for (const int digit : SetBits(digits & premises[cell])) {
                    const Candidate lost = first_candidate({cell, bit(digit)});
                    if (is_direct && earlier.finding.places()) add_once(step.links, {anchor(earlier), lost, false});
                    if (is_direct) add_once(step.candidates, lost);
                    if (finding.is_contradiction) continue;
                    const Candidate from = is_direct ? lost : anchor(earlier);
                    if (from != anchor(link)) add_once(step.links, {from, anchor(link), finding.places()});
                }
            }
        }
    }
}

void draw_pattern(const Finding& finding, const State& state, Step& step) {
    const Network& network = state.network();
    const bool is_of_clue = !finding.units.empty() && !network[finding.units.front()].is(houses);
    if (is_of_clue && is_for_variants(finding.technique)) {
        for (const Cell cell : network[finding.units.front()].cells) add_once(step.cells, cell);
    }
    for (const Cell cell : finding.cells) add_once(step.cells, cell);
    const Mask shown = finding.digits != 0 ? finding.digits : network.all();
    for (const Cell cell : step.cells) {
        const Mask kept = cell == finding.placement.cell ? finding.placement.digits : state.candidates(cell);
        add_candidates(step.candidates, cell, kept & shown);
    }
    std::erase_if(step.candidates,
                  [&](Candidate candidate) { return std::ranges::count(step.remove, candidate) != 0; });
    if (finding.technique != Technique::leftovers || finding.units.size() == 1) return;
    const auto middle = finding.cells.begin() + std::ssize(finding.cells) / 2;
    step.sets = {{finding.cells.begin(), middle}, {middle, finding.cells.end()}};
}

}  // namespace

Step step_of(const Finding& finding, const State& state, const Symbols& symbols, Workspace& work) {
    if (finding.classic) return classic_step(finding, state, symbols, *work.views);
    Step step;
    step.technique = finding.technique;
    step.rating = {finding.rating};
    step.name = info_of(finding.technique).title;
    if (finding.places()) step.place.push_back(first_candidate(finding.placement));
    for (const auto [cell, digits] : by_cell(finding.removals)) add_candidates(step.remove, cell, digits);

    Writer writer(state, symbols, step);
    for (const int unit : finding.units) writer.note(unit);
    std::string reason;
    if (finding.chain) {
        reason = chain_reason(*finding.chain, writer);
        draw_chain(*finding.chain, state, step);
    } else {
        const bool is_of_clue = is_for_variants(finding.technique) && !finding.units.empty() &&
                                !state.network()[finding.units.front()].is(houses);
        reason = (is_of_clue ? clue_reason : house_reason)(finding, writer);
        draw_pattern(finding, state, step);
    }
    step.text = fmt::format("{}. So {}.", reason, writer.conclusion(finding));
    std::ranges::sort(step.clues);
    return step;
}

}  // namespace quadrille::logic::variant
