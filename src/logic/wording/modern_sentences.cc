// The wording of the modern scale's own patterns: first the shape, and then which removal follows from what.

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "logic/catalogue.h"
#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

CellSet both(int one, int other) { return CellSet::of(one) | CellSet::of(other); }

std::string cells_in_order(const Deduction& step, const Notation& notation) {
    std::vector<std::string> names;
    for (const int cell : step.cells) names.push_back(notation.cell(cell));
    return joined(names);
}

/// As in `row 2, the digit 5 can only go in r2c1 or r2c5`.
std::string conjugate_pair(const Deduction& step, const Notation& notation, const CellSet& ends, int digit) {
    return fmt::format("{}, the digit {} can only go in {}", notation.confining_house(ends, digit, step.bases),
                       notation.digit(digit), notation.cells(ends, "or"));
}

/// Its cells are the far and near ends of one link, and the near and far ends of the other.
std::string turbot_reason(const Deduction& step, const Notation& notation) {
    const int digit = lowest(step.digits);
    const CellSet second = both(step.cells[2], step.cells[3]);
    const CellSet near = both(step.cells[1], step.cells[2]);
    std::string shape = "The near ends";
    std::string_view far_ends = "far ends";
    HouseSet shared = 0;
    if (step.technique == Technique::skyscraper) {
        shape = "These are two towers on one floor:";
        far_ends = "roofs";
    } else if (step.technique == Technique::two_string_kite) {
        shape = fmt::format("These are two strings tied in a {}:",
                            notation.layout().geometry().has_boxes() ? "box" : "region");
        far_ends = "tips";
        shared = house_bit(notation.layout().house_of(Kind::box, step.cells[1]));
    }
    const bool share_house = notation.layout().houses_holding(near) != 0;
    const std::string bond = share_house ? "share " + notation.shared_house(near, shared) : "see each other";
    return fmt::format(
        "In {0}, and in {1} only in {2}. {3} {4} {5} and cannot both be {6}. One of the {7}, {8}, is therefore "
        "{6}, and a cell that sees both is not",
        conjugate_pair(step, notation, both(step.cells[0], step.cells[1]), digit),
        notation.confining_house(second, digit, step.bases), notation.cells(second, "or"), shape, notation.cells(near),
        bond, notation.digit(digit), far_ends, notation.cells(both(step.cells[0], step.cells[3]), "or"));
}

std::string empty_rectangle_reason(const Deduction& step, const Notation& notation) {
    const std::vector<ChainNode>& nodes = step.parts->nodes;
    const CellSet target = targets_of(step);
    const std::string near_arm = notation.shared_house(nodes[1].cells | nodes[2].cells);
    const std::string far_arm = notation.shared_house(nodes[3].cells | target);
    return fmt::format(
        "In {0}, every place for {1} ({2}) lies on {3} or {4}. In {5}. If {6} were {1}, then {7} would not be, so {8} "
        "would. Those two would block {4} and {3}, and leave {0} no place for {1}",
        notation.house(lowest(step.bases)), notation.digits(step.digits),
        notation.cells(nodes[2].cells | nodes[3].cells), near_arm, far_arm,
        conjugate_pair(step, notation, nodes[0].cells | nodes[1].cells, nodes[0].digit), notation.cells(target),
        notation.cells(nodes[0].cells), notation.cells(nodes[1].cells));
}

std::string w_wing_reason(const Deduction& step, const Notation& notation) {
    const Mask pair = notation.marks().candidates(step.cells[0]);
    const int linked = lowest(pair & ~step.digits);
    return fmt::format(
        "The cells {0} and {1} are each {2}. In {3}; {4} sees {0}, and {5} sees {1}. If both cells were {6}, {7} would "
        "have no {6}. One of them is therefore {8}, and a cell that sees both is not",
        notation.cell(step.cells[0]), notation.cell(step.cells[1]), notation.digits(pair, "or"),
        conjugate_pair(step, notation, both(step.cells[2], step.cells[3]), linked), notation.cell(step.cells[2]),
        notation.cell(step.cells[3]), notation.digit(linked), notation.houses(step.bases),
        notation.digits(step.digits));
}

std::string remote_pair_reason(const Deduction& step, const Notation& notation) {
    std::string causes;
    CellSet left = targets_of(step);
    for (std::size_t first = 0; first < step.cells.size(); ++first) {
        for (std::size_t last = first + 3; last < step.cells.size(); last += 2) {
            const CellSet hit =
                left & notation.layout().peers(step.cells[first]) & notation.layout().peers(step.cells[last]);
            if (hit.empty()) continue;
            left -= hit;
            causes +=
                fmt::format("{}{} and {} are seen by {}", causes.empty() ? "" : "; ", notation.cell(step.cells[first]),
                            notation.cell(step.cells[last]), notation.cells(hit));
        }
    }
    return fmt::format(
        "The cells {} are each {}, and each sees the next, so the two digits alternate along them. Two that are an odd "
        "number of steps apart act as a pair: {}",
        cells_in_order(step, notation), notation.digits(step.digits, "or"), causes);
}

std::string finned_fish_reason(const Deduction& step, const Notation& notation) {
    constexpr std::array<std::string_view, 3> fish_names{"X-wing", "swordfish", "jellyfish"};
    CellSet body;
    for (const int cell : step.cells) {
        if ((notation.marks().candidates(cell) & step.digits) != 0) body.insert(cell);
    }
    const CellSet missing = cell_set_of(step) - body;
    const bool has_one_fin = step.other_cells.size() == 1;
    const bool lies_in_rows = notation.layout().kind_of(lowest(step.bases)) == Kind::row;
    return fmt::format(
        "In {0}, the digit {1} can only go in {2} ({3}), but for the {4} at {5}.{6} Either {7} is {1}, or the {8} "
        "holds and supplies the {1} of each of those {9}. Both ways, another cell of those {9} that sees {10} is "
        "not {1}",
        notation.houses(step.bases), notation.digits(step.digits), notation.houses(step.covers), notation.cells(body),
        has_one_fin ? "fin" : "fins", notation.cells(step.other_cells),
        missing.empty() ? "" : fmt::format(" The fish lacks its corner at {}.", notation.cells(missing)),
        has_one_fin ? "the fin" : "a fin", fish_names[std::popcount(step.bases) - 2], lies_in_rows ? "columns" : "rows",
        has_one_fin ? "the fin" : "every fin");
}

/// The page paints the step's colours in this order.
constexpr std::array<std::string_view, 4> colour_names{"blue", "orange", "purple", "teal"};

/// As in `blue r1c2 sees purple r1c7`, for the first such cells. Empty if there are none.
std::string contact(const Deduction& step, const Notation& notation, std::size_t one, std::size_t other) {
    for (const int cell : step.parts->sets[one]) {
        const CellSet seen = notation.layout().peers(cell) & step.parts->sets[other];
        if (seen.empty()) continue;
        return fmt::format("{} {} sees {} {}", colour_names[one], notation.cell(cell), colour_names[other],
                           notation.cell(seen.first()));
    }
    return "";
}

std::string trapping_contacts(const Deduction& step, const Notation& notation) {
    const std::vector<CellSet>& colours = step.parts->sets;
    std::string text;
    CellSet left = targets_of(step);
    for (const auto& [one, other] : {std::pair(0U, 2U), {0U, 3U}, {1U, 2U}, {1U, 3U}}) {
        const std::string touch = contact(step, notation, one, other);
        CellSet trapped;
        for (const int cell : left) {
            const CellSet& peers = notation.layout().peers(cell);
            if (peers.meets(colours[one ^ 1]) && peers.meets(colours[other ^ 1])) trapped.insert(cell);
        }
        if (touch.empty() || trapped.empty()) continue;
        left -= trapped;
        text += fmt::format("{}Since {}, one of them is false, so {} or {} is true; both are seen by {}",
                            text.empty() ? "" : ". ", touch, colour_names[one ^ 1], colour_names[other ^ 1],
                            notation.cells(trapped));
    }
    return text;
}

std::string colouring_reason(const Deduction& step, const Notation& notation) {
    const std::vector<CellSet>& colours = step.parts->sets;
    const std::string digit = notation.digits(step.digits);
    std::string text = fmt::format("Where a house has two places for {}, give them opposite colours: ", digit);
    for (std::size_t first = 0; first < colours.size(); first += 2) {
        text +=
            fmt::format("{}{} for {}, {} for {}", first == 0 ? "" : "; and in a second cluster ", colour_names[first],
                        notation.cells(colours[first]), colour_names[first + 1], notation.cells(colours[first + 1]));
    }
    text += fmt::format(". {} colour is all {} and the other has none. ",
                        colours.size() == 2 ? "One" : "In each cluster, one", digit);
    switch (step.technique) {
        case Technique::colour_trap:
            return text + fmt::format("A cell that sees both colours is not {}", digit);
        case Technique::colour_wrap:
            return text + fmt::format("Since {}, it is blue that has none", contact(step, notation, 0, 0));
        case Technique::multi_colouring_2:
            return text + fmt::format("Since {} and {}, blue would leave the second cluster nothing",
                                      contact(step, notation, 0, 2), contact(step, notation, 0, 3));
        default:
            return text + trapping_contacts(step, notation);
    }
}

std::string sue_de_coq_reason(const Deduction& step, const Notation& notation) {
    const std::vector<CellSet>& sets = step.parts->sets;
    const Mask crossing = notation.candidates(sets[0]);
    const Mask first = notation.candidates(sets[1]);
    const Mask second = notation.candidates(sets[2]);
    const Mask twice = first & second;
    return fmt::format(
        "Where {0} and {1} cross, {2} have the candidates {3}. Add {4} from {0}, and {5} from {1}. These {6} cells "
        "have {6} digits between them{7}, and none can be used twice, so each is used: {8} in {0}, and {9} in {1}",
        notation.house(lowest(step.bases)), notation.house(lowest(step.bases & (step.bases - 1))),
        notation.cells(sets[0]), notation.digits(crossing), notation.cells_with_candidates(sets[1]),
        notation.cells_with_candidates(sets[2]), step.cells.size(),
        twice == 0 ? "" : fmt::format(", counting {} once for each house", notation.digits(twice)),
        notation.digits(first | (crossing & ~second)), notation.digits(second | (crossing & ~first)));
}

/// Its cells go round the rectangle, from one that has just the pair.
std::string way_out_of_rectangle(const Deduction& step, const Notation& notation) {
    CellSet roof;
    for (const int cell : step.cells) {
        if ((notation.marks().candidates(cell) & ~step.digits) != 0) roof.insert(cell);
    }
    const std::string extras = notation.digits(notation.candidates(roof) & ~step.digits, "or");
    std::string way_out = fmt::format("The only way out is {} in {}", extras, notation.cells(roof, "or"));
    const std::string key = notation.digits(step.other_digits);
    const std::string other = notation.digits(step.digits & ~step.other_digits);
    switch (step.technique) {
        case Technique::unique_rectangle_1:
            return way_out;
        case Technique::unique_rectangle_3:
            return fmt::format("{}, so those two act as one cell. Together with {}, it uses up {} in {}", way_out,
                               notation.cells_with_candidates(step.other_cells), key,
                               notation.houses(notation.layout().houses_holding(roof | step.other_cells)));
        case Technique::unique_rectangle_4:
            return fmt::format("{}. The other of those is {}, which has no other place in {}, and so neither is {}",
                               way_out, key, notation.houses(step.bases), other);
        case Technique::unique_rectangle_6:
            return fmt::format(
                "{0}. In {1}, the digit {2} can only go in the corners, so if one of those two were {2} "
                "the other would be too, and there would be no way out",
                way_out, notation.houses(step.bases), key);
        case Technique::hidden_rectangle:
            return fmt::format(
                "In {0}, the digit {1} can only go in the corners. If {2} were {3}, then {4} would both be {1}, and "
                "{5} would be {3}, which completes that pattern",
                notation.houses(step.bases), key, notation.cell(step.cells[2]), other,
                notation.cells(both(step.cells[1], step.cells[3])), notation.cell_with_candidates(step.cells[0]));
        default:
            return fmt::format("{}, and a cell that sees {} is not {}", way_out,
                               roof.size() == 2 ? "both" : "all three", extras);
    }
}

std::string rectangle_reason(const Deduction& step, const Notation& notation) {
    CellSet filled;
    for (const int cell : step.cells) {
        if (notation.placed(cell) != 0) filled.insert(cell);
    }
    const std::string swap =
        fmt::format("If the rectangle {} ended with only {}, the two digits could be swapped to give a second solution",
                    cells_in_order(step, notation), notation.digits(step.digits));
    if (filled.empty()) return fmt::format("{}. {}", swap, way_out_of_rectangle(step, notation));
    const std::string rest = step.technique == Technique::avoidable_rectangle_1
                                 ? fmt::format("The only way out is another digit in {}", notation.cell(step.cells[0]))
                                 : way_out_of_rectangle(step, notation);
    return fmt::format("{}, since no corner is a given. The corners {} have them already. {}", swap,
                       notation.cells(filled), rest);
}

}  // namespace

std::string modern_pattern_reason(const Deduction& step, const Notation& notation) {
    using enum Technique;
    if (is_finned_fish(step.technique)) return finned_fish_reason(step, notation);
    if (is_colouring(step.technique)) return colouring_reason(step, notation);
    if (assumes_uniqueness(step.technique)) return rectangle_reason(step, notation);
    switch (step.technique) {
        case skyscraper:
        case two_string_kite:
        case turbot_fish:
            return turbot_reason(step, notation);
        case empty_rectangle:
            return empty_rectangle_reason(step, notation);
        case w_wing:
            return w_wing_reason(step, notation);
        case remote_pair:
            return remote_pair_reason(step, notation);
        case sue_de_coq:
            return sue_de_coq_reason(step, notation);
        case als_xz:
        case als_xy_wing:
        case als_chain:
        case death_blossom:
            return almost_locked_reason(step, notation);
        default:
            if (step.parts) return alternating_chain_reason(step, notation);
            throw std::logic_error(fmt::format("{} has no sentence", name_of(step.technique)));
    }
}

}  // namespace quadrille::logic
