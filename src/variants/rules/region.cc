// Digits do not repeat in a region. Those of a jigsaw stand in place of the boxes, and extra ones beside them.
#include <fmt/core.h>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

std::vector<Cells> own_set(const Use& use) { return {use.own_cells()}; }

std::string region_fault(const Use& use) {
    if (use.geometry.has_boxes()) return "regions stand in place of boxes, and this grid has boxes";
    if (use.length() != use.side()) return fmt::format("it has {} cells where {} are needed", use.length(), use.side());
    std::array<bool, most_clue_cells> is_own{};
    for (const Cell cell : use.cells) is_own[cell] = true;
    for (const Clue& other : use.clues) {
        if (other.rule != "region" || other.cells.data() == use.cells.data()) continue;
        for (const Cell cell : other.cells) {
            if (is_own[cell]) return use.geometry.cell_name(cell) + " is in another region too";
        }
    }
    return distinct_fault(use);
}

}  // namespace

std::vector<Rule> region_rules() {
    return {set_rule<own_set>("region", some_cells, region_fault),
            set_rule<own_set>("extra-region", some_cells, distinct_fault)};
}

}  // namespace quadrille::variants
