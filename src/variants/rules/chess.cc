// Cells a knight's or a king's move apart differ.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

std::vector<CellPair> knight_moves(const Use& use) { return pairs_apart(use.geometry, 1, 2); }

std::vector<CellPair> king_moves(const Use& use) {
    std::vector<CellPair> moves = pairs_apart(use.geometry, 1, 1);
    // Side neighbours share a line, unless they are in two grids that only touch.
    if (use.geometry.corners().size() > 1) std::ranges::copy(pairs_apart(use.geometry, 1, 0), back_inserter(moves));
    return moves;
}

bool differ(const Use& /*use*/, int first, int second) { return first != second; }

}  // namespace

std::vector<Rule> chess_rules() {
    return {pair_rule<knight_moves, differ>("anti-knight", no_cells),
            pair_rule<king_moves, differ>("anti-king", no_cells)};
}

}  // namespace quadrille::variants
