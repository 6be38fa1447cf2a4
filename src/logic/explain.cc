// Turning deductions into the public steps: worded, and with what a page needs to draw them.

#include "quadrille/explain.h"

#include <algorithm>

#include "logic/human_solver.h"
#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

Candidate candidate_of(Mark mark) { return {mark.cell(), static_cast<Digit>(mark.digit() + 1)}; }

template <class Element>
void add_once(std::vector<Element>& list, const Element& element) {
    if (std::ranges::find(list, element) == list.end()) list.push_back(element);
}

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
    for (const Branch& branch : proof.branches) {
        for (const Inference& inference : branch) {
            const Candidate to = candidate_of(inference.claim.mark);
            add_once(step.cells, to.cell);
            add_once(step.candidates, to);
            if (inference.inner) continue;
            for (const int parent : inference.parents) {
                add_once(step.links, {candidate_of(branch[parent].claim.mark), to, inference.claim.on});
            }
        }
    }
}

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
    for (const Mark mark : removals) step.remove.push_back(candidate_of(mark));
    for (const HouseSet houses : {deduction.bases, deduction.covers}) {
        for (const int house : SetBits(houses)) step.houses.push_back(marks.layout().geometry_house(house));
    }
    if (deduction.proof) {
        draw_chain(*deduction.proof, step);
    } else {
        draw_pattern(deduction, marks, step);
    }
    return step;
}

}  // namespace
}  // namespace quadrille::logic

namespace quadrille {

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options) {
    logic::Position position = logic::position_of(puzzle);
    const Symbols symbols = options.symbols.value_or(Symbols::usual(puzzle.geometry()));
    Explanation explanation;
    const auto listener = [&](const logic::Marks& before, const logic::Deduction& deduction) {
        explanation.steps.push_back(logic::step_of(deduction, {before, position.values(), symbols}));
        return !options.until_placement || !deduction.placement;
    };
    explanation.grading = logic::HumanSolver().solve(position, options.limits, listener);
    const std::span<const logic::PackedMask> candidates = position.marks().all_candidates();
    explanation.candidates.assign(candidates.begin(), candidates.end());
    return explanation;
}

}  // namespace quadrille
