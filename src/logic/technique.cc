// The catalogue of techniques, and the grades.

#include "quadrille/technique.h"

#include <algorithm>
#include <array>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

constexpr Rating top_of_scale{200};

constexpr auto grade_table = std::to_array<GradeInfo>({
    {Grade::easy, "easy", {0}, {12}, "Cross-hatching in boxes"},
    {Grade::medium, "medium", {13}, {23}, "Other singles, and direct steps"},
    {Grade::hard, "hard", {24}, {41}, "Locked candidates, pairs, triples, X-wing, swordfish"},
    {Grade::expert, "expert", {42}, {64}, "Wings, uniqueness, quads, jellyfish"},
    {Grade::master, "master", {65}, {79}, "Chains"},
    {Grade::extreme, "extreme", {80}, top_of_scale, "Forcing chains, up to nested ones"},
});

// The upper ends of the chains are those of the longest that 16x16 has room for, or else the top of the scale.
// clang-format off
constexpr auto technique_table = std::to_array<TechniqueInfo>({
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
    for (std::size_t index = 0; index < technique_table.size(); ++index) {
        if (static_cast<std::size_t>(technique_table[index].technique) != index) return false;
    }
    return technique_table.back().technique == Technique::nested_forcing_chain;
}());

}  // namespace

std::string to_string(Rating rating) {
    std::string text = std::to_string(rating.tenths / 10);
    text += '.';
    text += static_cast<char>('0' + rating.tenths % 10);
    return text;
}

Rating parse_rating(std::string_view text) {
    const std::size_t point = text.find('.');
    std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
    while (decimals.size() > 1 && decimals.back() == '0') decimals.remove_suffix(1);
    const auto whole = base::parse_number<std::uint16_t>(text.substr(0, point));
    const auto tenth = base::parse_number<std::uint8_t>(decimals);
    if (!whole || !tenth || decimals.size() != 1) {
        throw Error(base::quoted(text) + " is not a rating: write it with at most one decimal, as in 4.2");
    }
    return {*whole * 10 + *tenth};
}

std::span<const GradeInfo> grades() { return grade_table; }

const GradeInfo& info_of(Grade grade) { return grade_table.at(static_cast<std::size_t>(grade)); }

Grade grade_of(Rating rating) {
    for (const GradeInfo& info : grade_table) {
        if (rating <= info.highest) return info.grade;
    }
    return Grade::extreme;
}

std::string_view name_of(Grade grade) { return info_of(grade).name; }

Grade parse_grade(std::string_view name) {
    for (const GradeInfo& info : grade_table) {
        if (info.name == name) return info.grade;
    }
    throw Error("unknown grade " + base::quoted(name) + "; the grades are " +
                base::listed(grade_table, [](const GradeInfo& info) { return info.name; }));
}

std::span<const TechniqueInfo> techniques() { return technique_table; }

const TechniqueInfo& info_of(Technique technique) { return technique_table.at(static_cast<std::size_t>(technique)); }

std::string_view name_of(Technique technique) { return info_of(technique).id; }

Technique parse_technique(std::string_view id) {
    for (const TechniqueInfo& info : technique_table) {
        if (info.id == id) return info.technique;
    }
    throw Error("unknown technique " + base::quoted(id) + "; `quadrille techniques` lists them");
}

}  // namespace quadrille
