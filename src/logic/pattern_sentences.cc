// The wording of steps that are patterns. Each reason states only what a player can see on the grid.

#include <fmt/core.h>

#include <algorithm>

#include "logic/words.h"

namespace quadrille::logic {
namespace {

std::string intersection_reason(const Deduction& step, const Words& words) {
    const std::string digit = words.digits(step.digits);
    std::string text =
        fmt::format("In {0}, the digit {1} can only go in {2}. {3} in {4}, which then has no room for another {1}",
                    words.houses(step.bases), digit, words.cells(cell_set_of(step), "or"),
                    step.cells.size() == 2 ? "Both are" : "They are all", words.houses(step.covers));
    if (!step.placement) return text;
    const Layout& layout = words.layout();
    for (const int house : SetBits(layout.houses_of(step.placement->cell()))) {
        if (layout.kind_of(house) != layout.kind_of(lowest(step.bases))) continue;
        text += fmt::format(". That leaves one place for {} in {}", digit, words.house(house));
    }
    return text;
}

std::string hidden_subset_reason(const Deduction& step, const Words& words) {
    const std::string house = words.houses(step.bases);
    std::string text =
        fmt::format("In {}, the digits {} can only go in {}, which leaves no room there for any other digit", house,
                    words.digits(step.digits), words.cells(cell_set_of(step)));
    if (step.placement)
        text += fmt::format(". That leaves one place for {} in {}", words.digit(step.placement->digit()), house);
    return text;
}

std::string naked_subset_reason(const Deduction& step, const Words& words) {
    return fmt::format("The cells {} have only {} between them, and so use up those digits in {}",
                       words.cells(cell_set_of(step)), words.digits(step.digits), words.houses(step.bases));
}

std::string fish_reason(const Deduction& step, const Words& words) {
    const bool lies_in_rows = words.layout().kind_of(lowest(step.bases)) == Kind::row;
    return fmt::format(
        "In {0}, the digit {1} can only go in {2} ({3}). Each of those {4} needs its own {1}, and between them they "
        "supply all those {5}",
        words.houses(step.bases), words.digits(step.digits), words.houses(step.covers), words.cells(cell_set_of(step)),
        lies_in_rows ? "rows" : "columns", lies_in_rows ? "columns" : "rows");
}

std::string wing_reason(const Deduction& step, const Words& words) {
    const Marks& marks = words.marks();
    const std::string digit = words.digits(step.digits);
    std::string text = fmt::format("The pivot {} is {}.", words.cell(step.cells[0]),
                                   words.digits(marks.candidates(step.cells[0]), "or"));
    for (const int pincer : {step.cells[1], step.cells[2]}) {
        text += fmt::format(" If it is {}, then {} is {}.", words.digits(marks.candidates(pincer) & ~step.digits),
                            words.cell_with_candidates(pincer), digit);
    }
    CellSet holders = cell_set_of(step);
    if (step.technique == Technique::xy_wing) holders.erase(step.cells[0]);
    return text + fmt::format(" One of {} is therefore {}, and a cell that sees {} is not", words.cells(holders), digit,
                              step.technique == Technique::xy_wing ? "both" : "all three");
}

/// For a subset in which some cells of the pattern act together as one.
std::string partner_subset_reason(const Deduction& step, const Words& words) {
    return fmt::format("Together with {}, that uses up {} in {}", words.cells_with_candidates(step.other_cells),
                       words.digits(step.other_digits), words.houses(step.bases));
}

std::string loop_reason(const Deduction& step, const Words& words) {
    std::vector<std::string> loop;
    CellSet roof;
    Mask extras = 0;
    for (const int cell : step.cells) {
        loop.push_back(words.cell(cell));
        if (words.marks().candidates(cell) != step.digits) roof.insert(cell);
        extras |= words.marks().candidates(cell) & ~step.digits;
    }
    std::string text = fmt::format(
        "If {} held only {}, the two digits could be swapped to give a second solution. Only {} can hold anything "
        "else, and so {} must be {}",
        joined(loop), words.digits(step.digits), words.cells(roof), step.form == Form::one_cell ? "it" : "one of them",
        words.digits(extras, "or"));
    switch (step.form) {
        case Form::naked_subset:
            return fmt::format("{}. {}", text, partner_subset_reason(step, words));
        case Form::hidden_subset:
            return fmt::format("{}. In {}, the digits {} must then fill the other of those cells and {}", text,
                               words.houses(step.bases), words.digits(step.other_digits),
                               words.cells(step.other_cells));
        case Form::locked_digit:
            return fmt::format("{}. The other is {}, which has no other place in {}", text,
                               words.digits(step.other_digits), words.houses(step.bases));
        default:
            return text;
    }
}

std::string grave_reason(const Deduction& step, const Words& words) {
    std::vector<std::string> extras;
    extras.reserve(step.extras.size());
    for (const Mark mark : step.extras) {
        extras.push_back(fmt::format("{} in {}", words.digit(mark.digit()), words.cell(mark.cell())));
    }
    std::string text = fmt::format(
        "Without {}, every empty cell would have two candidates and every missing digit two places in each row, column "
        "and box. Such a grid cannot have exactly one solution, so {} is right",
        joined(extras), extras.size() == 1 ? "that candidate" : "one of those candidates");
    if (step.form == Form::naked_subset) return fmt::format("{}. {}", text, partner_subset_reason(step, words));
    if (step.form != Form::locked_digit) return text;
    return fmt::format("{}. The other cell is {}, which has no other place in {}", text,
                       words.digits(step.other_digits), words.houses(step.bases));
}

/// Lists why each way to fill the rest of the cells fails, once `way` has been filled in.
void add_failures(const Deduction& step, const Words& words, std::vector<Mark>& way, std::string& failures) {
    Mask used = 0;
    CellSet left = cell_set_of(step);
    std::vector<std::string> choices;
    for (const Mark mark : way) {
        used |= bit(mark.digit());
        left.erase(mark.cell());
        if (mark != way.front())
            choices.push_back(fmt::format("{} in {}", words.digit(mark.digit()), words.cell(mark.cell())));
    }
    std::optional<int> emptied;
    step.other_cells.for_each([&](int cell) {
        if ((words.marks().candidates(cell) & ~used) == 0) emptied = cell;
    });
    if (emptied) {
        failures += fmt::format("{}{} leaves nothing for {}", failures.empty() ? "" : "; ", joined(choices, "with"),
                                words.cell(*emptied));
        return;
    }
    const auto next = std::ranges::find_if(step.cells, [&](int cell) { return left.contains(cell); });
    if (next == step.cells.end()) return;
    for (const int digit : SetBits(words.marks().candidates(*next))) {
        const auto clashes = [&](Mark mark) {
            return mark.digit() == digit && words.layout().sees(mark.cell(), *next);
        };
        if (std::ranges::any_of(way, clashes)) continue;
        way.emplace_back(*next, digit);
        add_failures(step, words, way, failures);
        way.pop_back();
    }
}

std::string exclusion_reason(const Deduction& step, const Words& words) {
    std::string text =
        fmt::format("The cells {} {} see {}", words.cells_with_candidates(cell_set_of(step)),
                    step.cells.size() == 2 ? "both" : "all", words.cells_with_candidates(step.other_cells));
    for (const Mark mark : step.removals) {
        std::vector<Mark> way{mark};
        std::string failures;
        add_failures(step, words, way, failures);
        CellSet others = cell_set_of(step);
        others.erase(mark.cell());
        text += fmt::format(". If {}, every way to fill {} without a repeat fails: {}", words.claim({mark, true}),
                            words.cells(others), failures);
    }
    return text;
}

std::string pattern_reason(const Deduction& step, const Words& words) {
    using enum Technique;
    switch (step.technique) {
        case full_house:
        case hidden_single:
        case naked_single:
            return single_reason(step, words);
        case direct_pointing:
        case direct_claiming:
        case pointing:
        case claiming:
            return intersection_reason(step, words);
        case naked_pair:
        case naked_triple:
        case naked_quad:
            return naked_subset_reason(step, words);
        case x_wing:
        case swordfish:
        case jellyfish:
            return fish_reason(step, words);
        case xy_wing:
        case xyz_wing:
            return wing_reason(step, words);
        case unique_rectangle:
        case unique_loop:
            return loop_reason(step, words);
        case bug:
            return grave_reason(step, words);
        case aligned_pair_exclusion:
        case aligned_triple_exclusion:
            return exclusion_reason(step, words);
        default:
            return hidden_subset_reason(step, words);
    }
}

}  // namespace

std::string sentences_for(const Deduction& step, const Words& words) {
    if (step.proof) return chain_sentences(step, words);
    return fmt::format("{}. So {}.", pattern_reason(step, words), words.conclusion(step));
}

}  // namespace quadrille::logic
