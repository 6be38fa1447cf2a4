// The wording of steps that are patterns. Each reason states only what a player can see on the grid.

#include <fmt/core.h>

#include <algorithm>

#include "logic/wording/basic_sentences.h"
#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

std::string locked_candidates_reason(const Deduction& step, const Notation& notation) {
    const std::string digit = notation.digits(step.digits);
    std::string text = places_sentence(notation.houses(step.bases), digit, notation.cells(cell_set_of(step), "or")) +
                       ". " + locked_sentence(step.cells.size(), notation.houses(step.covers), digit);
    if (!step.placement) return text;
    const Layout& layout = notation.layout();
    for (const int house : SetBits(layout.houses_of(step.placement->cell()))) {
        if (layout.kind_of(house) != layout.kind_of(lowest(step.bases))) continue;
        text += fmt::format(". That leaves one place for {} in {}", digit, notation.house(house));
    }
    return text;
}

std::string hidden_subset_reason(const Deduction& step, const Notation& notation) {
    const std::string house = notation.houses(step.bases);
    std::string text = hidden_subset_sentence(house, notation.cells(cell_set_of(step)), notation.digits(step.digits));
    if (step.placement)
        text += fmt::format(". That leaves one place for {} in {}", notation.digit(step.placement->digit()), house);
    return text;
}

std::string naked_subset_reason(const Deduction& step, const Notation& notation) {
    return naked_subset_sentence(notation.houses(step.bases), notation.cells(cell_set_of(step)),
                                 notation.digits(step.digits));
}

std::string fish_reason(const Deduction& step, const Notation& notation) {
    const bool lies_in_rows = notation.layout().kind_of(lowest(step.bases)) == Kind::row;
    return fmt::format(
        "In {0}, the digit {1} can only go in {2} ({3}). Each of those {4} needs its own {1}, and between them they "
        "supply all those {5}",
        notation.houses(step.bases), notation.digits(step.digits), notation.houses(step.covers),
        notation.cells(cell_set_of(step)), lies_in_rows ? "rows" : "columns", lies_in_rows ? "columns" : "rows");
}

std::string wing_reason(const Deduction& step, const Notation& notation) {
    const Marks& marks = notation.marks();
    const std::string digit = notation.digits(step.digits);
    std::string text = fmt::format("The pivot {} is {}.", notation.cell(step.cells[0]),
                                   notation.digits(marks.candidates(step.cells[0]), "or"));
    for (const int pincer : {step.cells[1], step.cells[2]}) {
        text += fmt::format(" If it is {}, then {} is {}.", notation.digits(marks.candidates(pincer) & ~step.digits),
                            notation.cell_with_candidates(pincer), digit);
    }
    CellSet holders = cell_set_of(step);
    if (step.technique == Technique::xy_wing) holders.erase(step.cells[0]);
    return text + fmt::format(" One of {} is therefore {}, and a cell that sees {} is not", notation.cells(holders),
                              digit, step.technique == Technique::xy_wing ? "both" : "all three");
}

/// For a subset in which some cells of the pattern act together as one.
std::string partner_subset_reason(const Deduction& step, const Notation& notation) {
    return fmt::format("Together with {}, that uses up {} in {}", notation.cells_with_candidates(step.other_cells),
                       notation.digits(step.other_digits), notation.houses(step.bases));
}

std::string loop_reason(const Deduction& step, const Notation& notation) {
    std::vector<std::string> loop;
    CellSet roof;
    Mask extras = 0;
    for (const int cell : step.cells) {
        loop.push_back(notation.cell(cell));
        if (notation.marks().candidates(cell) != step.digits) roof.insert(cell);
        extras |= notation.marks().candidates(cell) & ~step.digits;
    }
    std::string text = fmt::format(
        "If {} held only {}, the two digits could be swapped to give a second solution. Only {} can hold anything "
        "else, and so {} must be {}",
        joined(loop), notation.digits(step.digits), notation.cells(roof),
        step.form == Form::one_cell ? "it" : "one of them", notation.digits(extras, "or"));
    switch (step.form) {
        case Form::naked_subset:
            return fmt::format("{}. {}", text, partner_subset_reason(step, notation));
        case Form::hidden_subset:
            return fmt::format("{}. In {}, the digits {} must then fill the other of those cells and {}", text,
                               notation.houses(step.bases), notation.digits(step.other_digits),
                               notation.cells(step.other_cells));
        case Form::locked_digit:
            return fmt::format("{}. The other is {}, which has no other place in {}", text,
                               notation.digits(step.other_digits), notation.houses(step.bases));
        default:
            return text;
    }
}

std::string bug_reason(const Deduction& step, const Notation& notation) {
    std::vector<std::string> extras;
    extras.reserve(step.extras.size());
    for (const Mark mark : step.extras) {
        extras.push_back(fmt::format("{} in {}", notation.digit(mark.digit()), notation.cell(mark.cell())));
    }
    std::string text = fmt::format(
        "Without {}, every empty cell would have two candidates and every missing digit two places in each row, column "
        "and box. Such a grid cannot have exactly one solution, so {} is right",
        joined(extras), extras.size() == 1 ? "that candidate" : "one of those candidates");
    if (step.form == Form::naked_subset) return fmt::format("{}. {}", text, partner_subset_reason(step, notation));
    if (step.form != Form::locked_digit) return text;
    return fmt::format("{}. The other cell is {}, which has no other place in {}", text,
                       notation.digits(step.other_digits), notation.houses(step.bases));
}

/// Lists why each way to fill the rest of the cells fails, once `way` has been filled in.
void add_failures(const Deduction& step, const Notation& notation, std::vector<Mark>& way, std::string& failures) {
    Mask used = 0;
    CellSet left = cell_set_of(step);
    std::vector<std::string> choices;
    for (const Mark mark : way) {
        used |= bit(mark.digit());
        left.erase(mark.cell());
        if (mark != way.front())
            choices.push_back(fmt::format("{} in {}", notation.digit(mark.digit()), notation.cell(mark.cell())));
    }
    std::optional<int> emptied;
    step.other_cells.for_each([&](int cell) {
        if ((notation.marks().candidates(cell) & ~used) == 0) emptied = cell;
    });
    if (emptied) {
        failures += fmt::format("{}{} leaves nothing for {}", failures.empty() ? "" : "; ", joined(choices, "with"),
                                notation.cell(*emptied));
        return;
    }
    const auto next = std::ranges::find_if(step.cells, [&](int cell) { return left.contains(cell); });
    if (next == step.cells.end()) return;
    for (const int digit : SetBits(notation.marks().candidates(*next))) {
        const auto clashes = [&](Mark mark) {
            return mark.digit() == digit && notation.layout().sees(mark.cell(), *next);
        };
        if (std::ranges::any_of(way, clashes)) continue;
        way.emplace_back(*next, digit);
        add_failures(step, notation, way, failures);
        way.pop_back();
    }
}

std::string exclusion_reason(const Deduction& step, const Notation& notation) {
    std::string text =
        fmt::format("The cells {} {} see {}", notation.cells_with_candidates(cell_set_of(step)),
                    step.cells.size() == 2 ? "both" : "all", notation.cells_with_candidates(step.other_cells));
    for (const Mark mark : step.removals) {
        std::vector<Mark> way{mark};
        std::string failures;
        add_failures(step, notation, way, failures);
        CellSet others = cell_set_of(step);
        others.erase(mark.cell());
        text += fmt::format(". If {}, every way to fill {} without a repeat fails: {}", notation.claim({mark, true}),
                            notation.cells(others), failures);
    }
    return text;
}

std::string pattern_reason(const Deduction& step, const Notation& notation) {
    using enum Technique;
    switch (step.technique) {
        case full_house:
        case hidden_single:
        case naked_single:
            return single_reason(step, notation);
        case direct_pointing:
        case direct_claiming:
        case pointing:
        case claiming:
            return locked_candidates_reason(step, notation);
        case direct_hidden_pair:
        case direct_hidden_triple:
        case hidden_pair:
        case hidden_triple:
        case hidden_quad:
            return hidden_subset_reason(step, notation);
        case locked_pair:
        case locked_triple:
        case naked_pair:
        case naked_triple:
        case naked_quad:
            return naked_subset_reason(step, notation);
        case x_wing:
        case swordfish:
        case jellyfish:
            return fish_reason(step, notation);
        case xy_wing:
        case xyz_wing:
            return wing_reason(step, notation);
        case unique_rectangle:
        case unique_loop:
            return loop_reason(step, notation);
        case bug:
        case bug_plus_1:
            return bug_reason(step, notation);
        case aligned_pair_exclusion:
        case aligned_triple_exclusion:
            return exclusion_reason(step, notation);
        default:
            return modern_pattern_reason(step, notation);
    }
}

}  // namespace

std::string sentences_for(const Deduction& step, const Notation& notation) {
    if (step.proof) return chain_sentences(step, notation);
    return fmt::format("{}. So {}.", pattern_reason(step, notation), notation.conclusion(step));
}

}  // namespace quadrille::logic
