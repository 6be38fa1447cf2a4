// Digits do not repeat on a long diagonal. Each of several overlapping grids has its own.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

template <bool rising, bool falling>
std::vector<Cells> diagonals_of(const Use& use) {
    std::vector<Cells> diagonals;
    for (const Corner corner : use.geometry.corners()) {
        for (const bool rises : {true, false}) {
            if ((rises && !rising) || (!rises && !falling)) continue;
            Cells& cells = diagonals.emplace_back();
            for (int row = 0; row < use.side(); ++row)
                cells.push_back(
                    use.geometry.cell_at(corner.row + row, corner.column + (rises ? use.side() - 1 - row : row)));
        }
    }
    return diagonals;
}

}  // namespace

std::vector<Rule> diagonal_rules() {
    return {set_rule<diagonals_of<true, true>>("diagonal", no_cells),
            set_rule<diagonals_of<true, false>>("rising-diagonal", no_cells),
            set_rule<diagonals_of<false, true>>("falling-diagonal", no_cells)};
}

}  // namespace quadrille::variants
