// A palindrome reads the same from either end. A clone's second half repeats its first.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

template <bool is_mirrored>
std::vector<CellPair> twins_of(const Use& use) {
    std::vector<CellPair> twins;
    const int half = use.length() / 2;
    twins.reserve(half);
    for (int place = 0; place < half; ++place)
        twins.push_back({use.cells[place], use.cells[is_mirrored ? use.length() - 1 - place : half + place]});
    return twins;
}

bool are_equal(const Use& /*use*/, int first, int second) { return first == second; }

std::string clone_fault(const Use& use) { return use.length() % 2 == 0 ? "" : "its two shapes differ in size"; }

}  // namespace

std::vector<Rule> palindrome_rules() {
    return {pair_rule<twins_of<true>, are_equal>("palindrome", line_cells),
            pair_rule<twins_of<false>, are_equal>("clone", line_cells, no_value, clone_fault)};
}

}  // namespace quadrille::variants
