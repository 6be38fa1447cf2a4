// The techniques that the modern scale adds for variants.
#pragma once

#include <array>

#include "quadrille/technique.h"

namespace quadrille::logic {

// clang-format off
inline constexpr auto variant_catalogue = std::to_array<TechniqueInfo>({
    {Technique::marked_cell, "marked-cell", "Marked cell", {10}, {10},
     "A cell's own mark, such as odd or even, rules digits out"},
    {Technique::sum_remainder, "sum-remainder", "Sum remainder", {11}, {11},
     "The last empty cell of a cage or another sum takes what is left"},
    {Technique::neighbour_digit, "neighbour-digit", "Neighbour's digit", {11}, {11},
     "A digit limits the cells that a dot, sign, line or rule ties to it"},
    {Technique::clue_single, "clue-single", "Single on a clue", {13}, {13},
     "A cell of a cage, line or dot has one candidate left"},
    {Technique::unique_combination, "unique-combination", "Unique combination", {14}, {14},
     "Only one set of digits makes a cage's sum"},
    {Technique::thermometer_bounds, "thermometer-bounds", "Thermometer bounds", {14}, {14},
     "Each cell of a thermometer is limited by those before and after it"},
    {Technique::neighbour_pair, "neighbour-pair", "Neighbour pair", {14}, {25},
     "A candidate has no partner across a dot, sign, line or rule"},
    {Technique::sum_bounds, "sum-bounds", "Sum bounds", {15}, {15},
     "A digit is too high or too low for an arrow or another sum"},
    {Technique::rule_of_45, "rule-of-45", "Rule of 45", {15}, {22},
     "The total of whole houses, less their cages, gives one cell"},
    {Technique::sandwich_combinations, "sandwich-combinations", "Sandwich combinations", {15}, {30},
     "Only some places of the crusts, and digits between them, make a sandwich's sum"},
    {Technique::cage_combinations, "cage-combinations", "Cage combinations", {20}, {25},
     "The candidates of a cage allow only some sets of digits"},
    {Technique::clue_filling, "clue-filling", "Clue filling", {21}, {33},
     "No way of filling a clue allows a candidate"},
    {Technique::leftovers, "leftovers", "Law of leftovers", {25}, {39},
     "The cells that stick out of some lines have the digits of those that stick in"},
    {Technique::innies_outies, "innies-outies", "Innies and outies", {25}, {52},
     "The total of whole houses, less their cages, gives the sum of a few cells"},
    {Technique::required_digit, "required-digit", "Required digit", {27}, {27},
     "A cage or another clue needs a digit, so cells that see all its places lose it"},
    {Technique::common_peer, "common-peer", "Common peer", {29}, {29},
     "A candidate would rule out every place of a digit in a house"},
    {Technique::cage_claiming, "cage-claiming", "Cage claiming", {31}, {31},
     "A house has a digit only inside a cage, so the cage must use it"},
    {Technique::cage_conflict, "cage-conflict", "Cage conflict", {36}, {36},
     "A set of digits in a cage would leave nothing for a cell or cage that sees it"},
    {Technique::innie_outie_difference, "innie-outie-difference", "Innie-outie difference", {44}, {56},
     "The cells that stick out of some houses differ by a known amount from those left inside"},
});
// clang-format on

/// Its place in `variant_catalogue`, which is past the end for any other technique.
constexpr std::size_t variant_place(Technique technique) {
    return static_cast<std::size_t>(technique) - static_cast<std::size_t>(Technique::marked_cell);
}

static_assert([] {
    for (std::size_t place = 0; place < variant_catalogue.size(); ++place) {
        if (variant_place(variant_catalogue[place].technique) != place) return false;
    }
    return true;
}());

}  // namespace quadrille::logic
