// Turning deductions into the public steps: worded, and with what a page needs to draw them.

#include "logic/step.h"

#include <algorithm>

#include "logic/catalogue.h"

namespace quadrille::logic {
namespace {

Candidate candidate_of(Mark mark) { return {mark.cell(), static_cast<Digit>(mark.digit() + 1)}; }

void draw_pattern(const Deduction& deduction, const Marks& marks, Step& step) {
    const auto add_cell = [&](int cell, Mask digits) {
        step.cells.push_back(cell);
        for (const int digit : SetBits(marks.candidates(cell) & digits))
            step.candidates.push_back(candidate_of({cell, digit}));
    };
    // In wings and exclusions every candidate of the cells plays a part.
    const bool is_wing = deduction.technique == Technique::xy_wing || deduction.technique == Technique::xyz_wing;
    const Mask all = marks.layout().all();
    for (const int cell : deduction.cells) add_cell(cell, is_wing || deduction.digits == 0 ? all : deduction.digits);
    deduction.other_cells.for_each(
        [&](int cell) { add_cell(cell, deduction.other_digits == 0 ? all : deduction.other_digits); });
}

void draw_chain(const Proof& proof, Step& step) {
    // The two branches of a contradiction are one case.
    const bool has_cases = proof.argument != Argument::contradiction && proof.argument != Argument::cycle;
    for (const Branch& branch : proof.branches) {
        const int number = has_cases ? static_cast<int>(&branch - proof.branches.data()) : 0;
        for (const Inference& inference : branch) {
            const Candidate to = candidate_of(inference.claim.mark);
            add_once(step.cells, to.cell);
            add_once(step.candidates, to);
            if (inference.inner) continue;
            for (const int parent : inference.parents) {
                const Link link{candidate_of(branch[parent].claim.mark), to, inference.claim.on, number};
                // A link that several cases share belongs to the first.
                const auto is_same = [&](Link other) {
                    return Link{other.from, other.to, other.strong, number} == link;
                };
                if (std::ranges::none_of(step.links, is_same)) step.links.push_back(link);
            }
        }
    }
    if (proof.argument == Argument::contradiction || proof.argument == Argument::reversal)
        step.contradiction.push_back(candidate_of(proof.branches.front().back().claim.mark));
}

std::vector<Candidate> candidates_in(const CellSet& cells, int digit) {
    std::vector<Candidate> candidates;
    for (const int cell : cells) candidates.push_back(candidate_of({cell, digit}));
    return candidates;
}

void draw_alternating_chain(const Parts& parts, Step& step) {
    const auto anchor = [&](std::size_t index) {
        const ChainNode& node = parts.nodes[index % parts.nodes.size()];
        return candidate_of({node.cells.first(), node.digit});
    };
    step.cells.reserve(parts.nodes.size());
    step.candidates.reserve(parts.nodes.size());
    step.links.reserve(parts.nodes.size());
    for (std::size_t index = 0; index < parts.nodes.size(); ++index) {
        const ChainNode& node = parts.nodes[index];
        for (const int cell : node.cells) {
            add_once(step.cells, cell);
            add_once(step.candidates, candidate_of({cell, node.digit}));
        }
        if (!node.is_one_cell()) step.groups.push_back(candidates_in(node.cells, node.digit));
        if (index + 1 < parts.nodes.size() || parts.is_loop) {
            step.links.push_back({anchor(index), anchor(index + 1), index % 2 == 0});
        }
    }
}

/// Two colours for each cluster, and the conjugate pairs that join them.
void draw_colours(const Parts& parts, int digit, const Marks& marks, Step& step) {
    for (const CellSet& colour : parts.sets) step.colours.push_back(candidates_in(colour, digit));
    for (std::size_t first = 0; first < parts.sets.size(); first += 2) {
        for (const int one : parts.sets[first]) {
            for (const int other : parts.sets[first + 1]) {
                for (const int house : SetBits(marks.layout().houses_of(one) & marks.layout().houses_of(other))) {
                    if (!has_two(marks.spots(house, digit))) continue;
                    add_once(step.links, {candidate_of({one, digit}), candidate_of({other, digit}), true});
                }
            }
        }
    }
}

void draw_parts(const Deduction& deduction, const Marks& marks, Step& step) {
    const Parts& parts = *deduction.parts;
    if (parts.nodes.empty()) {
        draw_pattern(deduction, marks, step);
    } else {
        draw_alternating_chain(parts, step);
    }
    if (is_colouring(deduction.technique)) return draw_colours(parts, lowest(deduction.digits), marks, step);
    for (const CellSet& set : parts.sets) {
        std::vector<Cell>& cells = step.sets.emplace_back();
        cells.reserve(set.size());
        for (const int cell : set) {
            cells.push_back(cell);
            add_once(step.cells, cell);
        }
    }
}

}  // namespace

Step step_of(const Deduction& deduction, const Notation& notation) {
    const Marks& marks = notation.marks();
    Step step;
    step.technique = deduction.technique;
    step.rating = {deduction.rating};
    step.name = common_name(deduction, marks);
    step.text = sentences_for(deduction, notation);
    if (deduction.placement) step.place.push_back(candidate_of(*deduction.placement));
    MarkList removals = deduction.removals;
    std::ranges::sort(removals);
    step.remove.reserve(removals.size());
    for (const Mark mark : removals) step.remove.push_back(candidate_of(mark));
    for (const HouseSet houses : {deduction.bases, deduction.covers}) {
        for (const int house : SetBits(houses)) step.houses.push_back(marks.layout().geometry_house(house));
    }
    if (deduction.proof) {
        draw_chain(*deduction.proof, step);
    } else if (deduction.parts) {
        draw_parts(deduction, marks, step);
        step.eureka = eureka_for(deduction, notation);
    } else {
        draw_pattern(deduction, marks, step);
    }
    if (is_finned_fish(deduction.technique)) step.fins = candidates_in(deduction.other_cells, lowest(deduction.digits));
    return step;
}

}  // namespace quadrille::logic
