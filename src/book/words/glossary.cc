#include "book/words/glossary.h"

#include <algorithm>

#include "book/words/catalogue.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

std::vector<Term> pattern_terms() {
    using enum Technique;
    return {
        {msgid("Scanning"),
         msgid("Pick a number and a box that lacks it. Rule out the rows and columns that already have it, until one "
               "cell is left."),
         {}},
        {msgid("Full house"), msgid("A row, column or box has only one empty cell."), {full_house}},
        {msgid("Hidden single"), msgid("A number has only one place left in a row, column or box."), {hidden_single}},
        {msgid("Naked single"), msgid("A cell has only one candidate left."), {naked_single, clue_single}},
        {msgid("Pointing"),
         msgid("In one box, a number fits only in one line. It cannot go anywhere else in that line."),
         {pointing, direct_pointing}},
        {msgid("Claiming"),
         msgid("In one line, a number fits only in one box. It cannot go anywhere else in that box."),
         {claiming, direct_claiming}},
        {msgid("Naked pair"),
         msgid("Two cells of a house have the same two candidates. Its other cells lose both."),
         {naked_pair, locked_pair}},
        {msgid("Hidden pair"),
         msgid("Two numbers fit only in the same two cells of a house. Those cells can hold nothing else."),
         {hidden_pair, direct_hidden_pair}},
        {msgid("Naked triple"),
         msgid("Three cells of a house have three candidates between them. Its other cells lose all three."),
         {naked_triple, locked_triple}},
        {msgid("Hidden triple"),
         msgid("Three numbers fit only in the same three cells of a house. Those cells can hold nothing else."),
         {hidden_triple, direct_hidden_triple}},
        {msgid("Naked quad"),
         msgid("Four cells of a house have four candidates between them. Its other cells lose all four."),
         {naked_quad}},
        {msgid("Hidden quad"),
         msgid("Four numbers fit only in the same four cells of a house. Those cells can hold nothing else."),
         {hidden_quad}},
        {msgid("X-wing"),
         msgid("In two rows, a number fits only in the same two columns. The rest of those columns lose it. Rows and "
               "columns can swap roles."),
         {x_wing}},
        {msgid("Swordfish"),
         msgid("In three rows, a number fits only in the same three columns. The rest of those columns lose it. Rows "
               "and columns can swap roles."),
         {swordfish}},
        {msgid("Jellyfish"),
         msgid("In four rows, a number fits only in the same four columns. The rest of those columns lose it. Rows "
               "and columns can swap roles."),
         {jellyfish}},
        {msgid("Finned fish"),
         msgid("In a few rows, a number fits only in as many columns, but for some extra places in one box. The rest "
               "of those columns lose it inside that box. Rows and columns can swap roles."),
         {finned_x_wing, sashimi_x_wing, finned_swordfish, sashimi_swordfish, finned_jellyfish, sashimi_jellyfish}},
        {msgid("Skyscraper"),
         msgid("Two parallel lines each have two places for a number, and one end of each is level. A cell that sees "
               "both other ends loses it."),
         {skyscraper}},
        {msgid("Two-string kite"),
         msgid("A row and a column each have two places for a number, and one end of each shares a box. A cell that "
               "sees both other ends loses it."),
         {two_string_kite}},
        {msgid("Empty rectangle"),
         msgid("In one box, a number fits only in one row and one column. A line with just two places for it then "
               "rules it out of another cell."),
         {empty_rectangle}},
    };
}

std::vector<Term> wing_and_chain_terms() {
    using enum Technique;
    return {
        {msgid("XY-wing"),
         msgid("A cell with candidates A and B sees one with A and C, and one with B and C. A cell that sees those "
               "two loses C."),
         {xy_wing}},
        {msgid("XYZ-wing"),
         msgid("A cell with candidates A, B and C sees one with A and C, and one with B and C. A cell that sees all "
               "three loses C."),
         {xyz_wing}},
        {msgid("W-wing"),
         msgid("Two cells have just the candidates A and B, and cannot both be A. A cell that sees both loses B."),
         {w_wing}},
        {msgid("Unique rectangle"),
         msgid("Four corners of a rectangle in two boxes cannot end up with just two numbers, or the puzzle would "
               "have two solutions."),
         {unique_rectangle, unique_rectangle_1, unique_rectangle_2, unique_rectangle_3, unique_rectangle_4,
          unique_rectangle_5, unique_rectangle_6, hidden_rectangle, avoidable_rectangle_1, avoidable_rectangle_2}},
        {msgid("Unique loop"),
         msgid("A ring of six or more cells cannot end up with just two numbers that could be swapped, or the puzzle "
               "would have two solutions."),
         {unique_loop}},
        {msgid("BUG"),
         msgid("Nearly every empty cell has two candidates. One of the extra candidates must be right, or the "
               "solution would not be unique."),
         {bug, bug_plus_1}},
        {msgid("Colouring"),
         msgid("Wherever a number has two places in a house, give them opposite colours. One colour is right "
               "throughout, and the other wrong."),
         {colour_wrap, colour_trap, multi_colouring_1, multi_colouring_2}},
        {msgid("Aligned exclusion"),
         msgid("List the ways to fill two or three cells, and strike out those that leave another cell with nothing. "
               "A candidate that none of the rest uses can go."),
         {aligned_pair_exclusion, aligned_triple_exclusion}},
        {msgid("X-chain"),
         msgid("Follow one number: if it is not here it is there, so it is not in the next cell, and so on. A cell "
               "that sees both ends loses it."),
         {x_chain, x_cycle, turbot_fish}},
        {msgid("XY-chain"),
         msgid("Follow cells with two candidates, each forcing the next. If one end or the other must hold a number, "
               "a cell that sees both loses it."),
         {xy_chain, y_cycle, remote_pair}},
        {msgid("Alternating chain"),
         msgid("If one candidate is wrong another is right, so a third is wrong, and so on. One end must be right, "
               "so whatever clashes with both can go."),
         {alternating_chain, alternating_cycle, aic, continuous_loop, grouped_aic, grouped_continuous_loop}},
        {msgid("Sue de Coq"),
         msgid("Some cells of a box and of a line through it have as many candidates as cells. The rest of the box "
               "or line loses those numbers."),
         {sue_de_coq}},
        {msgid("Almost locked sets"),
         msgid("Some cells of a house have one candidate more than there are cells. If they lose one, they need all "
               "the rest, which links them to other such sets."),
         {als_xz, als_xy_wing, als_chain, death_blossom, als_continuous_loop, als_aic}},
        {msgid("Forcing chain"),
         msgid("Try each possibility in turn, and follow where it leads. What follows from all of them is right, and "
               "one that leads to a clash is wrong."),
         {nishio, cell_forcing_chain, region_forcing_chain, dynamic_forcing_chain, dynamic_forcing_chain_plus,
          nested_forcing_chain}},
    };
}

std::vector<Term> variant_terms() {
    using enum Technique;
    return {
        {msgid("Marked cell"), msgid("A cell’s own mark, such as odd or even, rules numbers out."), {marked_cell}},
        {msgid("Sum remainder"),
         msgid("The last empty cell of a cage or another sum takes what is left."),
         {sum_remainder}},
        {msgid("Neighbours"),
         msgid("A candidate needs a partner in each cell that a dot, sign, line or rule ties it to."),
         {neighbour_digit, neighbour_pair}},
        {msgid("Cage combinations"),
         msgid("List the sets of numbers that make a cage’s sum, and strike out those that the grid does not allow."),
         {unique_combination, cage_combinations, cage_claiming, cage_conflict}},
        {msgid("Thermometer bounds"),
         msgid("Each cell of a thermometer must leave room for those before and after it."),
         {thermometer_bounds}},
        {msgid("Sum bounds"), msgid("A number is too high or too low for an arrow or another sum."), {sum_bounds}},
        {msgid("Rule of 45"),
         msgid("Every house has the same total: 45, with the numbers 1 to 9. Take away the cages to find the one "
               "cell that is left over."),
         {rule_of_45}},
        {msgid("Innies and outies"),
         msgid("Compare the total of whole houses with that of their cages, to learn about the few cells that stick "
               "in or out."),
         {innies_outies, innie_outie_difference}},
        {msgid("Sandwich combinations"),
         msgid("Only some places for the lowest and highest numbers leave room for the sum between them."),
         {sandwich_combinations}},
        {msgid("Law of leftovers"),
         msgid("The cells of regions that stick out of some lines hold the same numbers as the cells of other "
               "regions that stick in."),
         {leftovers}},
        {msgid("Required number"),
         msgid("A cage or another clue needs a number, so a cell that sees all its places there loses it."),
         {required_digit}},
        {msgid("Common peer"),
         msgid("A candidate would rule out every place of some number in a house, so it is wrong."),
         {common_peer}},
        {msgid("Trying a clue"),
         msgid("List the ways to fill a clue’s cells. A candidate that none of them uses can go."),
         {clue_filling}},
    };
}

}  // namespace

std::span<const Term> glossary() {
    static const std::vector<Term> terms = [] {
        std::vector<Term> all;
        for (const auto part : {pattern_terms, wing_and_chain_terms, variant_terms})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return terms;
}

const Term& term_for(Technique technique) {
    for (const Term& term : glossary()) {
        if (std::ranges::count(term.techniques, technique) > 0) return term;
    }
    throw Error("the glossary has no term for " + std::string(name_of(technique)));
}

}  // namespace quadrille::book
