// The techniques of the Explainer's scale, by `Technique`. The modern ladder takes the words of those that it shares.
#pragma once

#include <array>

#include "quadrille/technique.h"

namespace quadrille::logic {

inline constexpr Rating top_of_scale{200};

// The upper ends of the chains are those of the longest that 16x16 has room for, or else the top of the scale.
// clang-format off
inline constexpr auto explainer_catalogue = std::to_array<TechniqueInfo>({
    {Technique::full_house, "full-house", "Full house", {10}, {10},
     "The last open cell of a row, column or box"},
    {Technique::hidden_single, "hidden-single", "Hidden single", {12}, {15},
     "A digit has one place left in a box (1.2), or in a row or column (1.5)"},
    {Technique::direct_pointing, "direct-pointing", "Direct pointing", {17}, {17},
     "Pointing that leaves a hidden single"},
    {Technique::direct_claiming, "direct-claiming", "Direct claiming", {19}, {19},
     "Claiming that leaves a hidden single"},
    {Technique::direct_hidden_pair, "direct-hidden-pair", "Direct hidden pair", {20}, {20},
     "A hidden pair that leaves a hidden single"},
    {Technique::naked_single, "naked-single", "Naked single", {23}, {23},
     "A cell has one candidate left"},
    {Technique::direct_hidden_triple, "direct-hidden-triple", "Direct hidden triple", {25}, {25},
     "A hidden triple that leaves a hidden single"},
    {Technique::pointing, "pointing", "Pointing", {26}, {26},
     "A digit's places in a box lie in one line"},
    {Technique::claiming, "claiming", "Claiming", {28}, {28},
     "A digit's places in a line lie in one box"},
    {Technique::naked_pair, "naked-pair", "Naked pair", {30}, {30},
     "Two cells of a house have two candidates between them"},
    {Technique::x_wing, "x-wing", "X-wing", {32}, {32},
     "A digit's places in two lines lie in two crossing lines"},
    {Technique::hidden_pair, "hidden-pair", "Hidden pair", {34}, {34},
     "Two digits have two places in a house between them"},
    {Technique::naked_triple, "naked-triple", "Naked triple", {36}, {36},
     "Three cells of a house have three candidates between them"},
    {Technique::swordfish, "swordfish", "Swordfish", {38}, {38},
     "A digit's places in three lines lie in three crossing lines"},
    {Technique::hidden_triple, "hidden-triple", "Hidden triple", {40}, {40},
     "Three digits have three places in a house between them"},
    {Technique::xy_wing, "xy-wing", "XY-wing", {42}, {42},
     "Both candidates of a cell force one digit into one of two others"},
    {Technique::xyz_wing, "xyz-wing", "XYZ-wing", {44}, {44},
     "An XY-wing whose pivot may also be the forced digit"},
    {Technique::unique_rectangle, "unique-rectangle", "Unique rectangle", {45}, {51},
     "Four cells must not be left with the same two digits"},
    {Technique::unique_loop, "unique-loop", "Unique loop", {46}, {56},
     "A loop of six or more cells must not be left with the same two digits"},
    {Technique::naked_quad, "naked-quad", "Naked quad", {50}, {50},
     "Four cells of a house have four candidates between them"},
    {Technique::jellyfish, "jellyfish", "Jellyfish", {52}, {52},
     "A digit's places in four lines lie in four crossing lines"},
    {Technique::hidden_quad, "hidden-quad", "Hidden quad", {54}, {54},
     "Four digits have four places in a house between them"},
    {Technique::bug, "bug", "Bivalue universal grave", {56}, {62},
     "The grid must not be left with two candidates in every cell"},
    {Technique::aligned_pair_exclusion, "aligned-pair-exclusion", "Aligned pair exclusion", {62}, {62},
     "No way to fill two cells uses a candidate"},
    {Technique::x_cycle, "x-cycle", "X-cycle", {65}, {79},
     "A closed chain on one digit"},
    {Technique::y_cycle, "y-cycle", "Y-cycle", {65}, {79},
     "A closed chain of cells with two candidates"},
    {Technique::x_chain, "x-chain", "X-chain", {66}, {80},
     "A chain on one digit, such as a skyscraper or a two-string kite"},
    {Technique::alternating_cycle, "alternating-cycle", "Alternating cycle", {70}, {92},
     "A closed chain through both cells and houses"},
    {Technique::alternating_chain, "alternating-chain", "Alternating chain", {70}, {92},
     "A chain through cells and houses, such as an XY-chain or a W-wing"},
    {Technique::aligned_triple_exclusion, "aligned-triple-exclusion", "Aligned triple exclusion", {75}, {75},
     "No way to fill three cells uses a candidate"},
    {Technique::nishio, "nishio", "Nishio", {75}, {89},
     "A candidate leaves no way to place the rest of its digit"},
    {Technique::cell_forcing_chain, "cell-forcing-chain", "Cell forcing chain", {80}, top_of_scale,
     "Every candidate of a cell leads to the same result"},
    {Technique::region_forcing_chain, "region-forcing-chain", "Region forcing chain", {80}, top_of_scale,
     "Every place of a digit in a house leads to the same result"},
    {Technique::dynamic_forcing_chain, "dynamic-forcing-chain", "Dynamic forcing chain", {85}, top_of_scale,
     "Forcing chains whose links build on their own earlier removals"},
    {Technique::dynamic_forcing_chain_plus, "dynamic-forcing-chain-plus", "Dynamic forcing chain plus", {90},
     top_of_scale, "Dynamic chains that also use locked candidates, pairs and X-wings"},
    {Technique::nested_forcing_chain, "nested-forcing-chain", "Nested forcing chain", {95}, top_of_scale,
     "Dynamic chains that use other chains as links"},
});
// clang-format on

static_assert([] {
    for (std::size_t index = 0; index < explainer_catalogue.size(); ++index) {
        if (static_cast<std::size_t>(explainer_catalogue[index].technique) != index) return false;
    }
    return explainer_catalogue.back().technique == Technique::nested_forcing_chain;
}());

}  // namespace quadrille::logic
