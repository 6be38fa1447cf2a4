// Digits do not repeat at the same place in the boxes or regions of a grid.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

std::vector<Cells> disjoint_groups_of(const Use& use) {
    const std::vector<Cells> regions = regions_of(use);
    std::vector<Cells> groups;
    for (const Corner corner : use.geometry.corners()) {
        const std::size_t first = groups.size();
        groups.resize(first + use.side());
        for (const Cells& region : regions) {
            const int row = use.geometry.row_of(region.front()) - corner.row;
            const int column = use.geometry.column_of(region.front()) - corner.column;
            if (std::min(row, column) < 0 || std::max(row, column) >= use.side()) continue;
            for (std::size_t place = 0; place < region.size(); ++place) groups[first + place].push_back(region[place]);
        }
    }
    return groups;
}

}  // namespace

std::vector<Rule> disjoint_rules() { return {set_rule<disjoint_groups_of>("disjoint", no_cells, needs_regions_fault)}; }

}  // namespace quadrille::variants
