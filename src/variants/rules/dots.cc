// Marks between two cells: white and black dots, X and V. A negative rule says that no mark has been left out.
#include <cstdlib>
#include <set>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool has_difference(const Use& use, int first, int second) { return std::abs(first - second) == dot_difference(use); }
bool are_in_ratio(int ratio, int first, int second) { return first * ratio == second || second * ratio == first; }
bool has_ratio(const Use& use, int first, int second) { return are_in_ratio(dot_ratio(use), first, second); }
bool has_total(const Use& use, int first, int second) { return first + second == use.values[0]; }

bool are_not_consecutive(const Use& /*use*/, int first, int second) { return std::abs(first - second) != 1; }
bool are_not_xv(const Use& /*use*/, int first, int second) { return first + second != 5 && first + second != 10; }

/// In none of the ratios that the puzzle's dots show, which is 2 if it has none.
bool are_in_no_ratio(const Use& use, int first, int second) {
    bool has_dots = false;
    for (const Clue& clue : use.clues) {
        if (clue.rule != "ratio") continue;
        if (has_ratio({use.geometry, use.clues, clue}, first, second)) return false;
        has_dots = true;
    }
    return has_dots || !are_in_ratio(2, first, second);
}

std::vector<CellPair> neighbours(const Use& use) { return pairs_apart(use.geometry, 1, 0); }

std::vector<CellPair> unmarked_neighbours(const Use& use, std::initializer_list<std::string_view> marks) {
    std::set<std::pair<Cell, Cell>> marked;
    for (const Clue& clue : use.clues) {
        if (std::ranges::count(marks, clue.rule) > 0) marked.insert(std::minmax(clue.cells[0], clue.cells[1]));
    }
    std::vector<CellPair> pairs = neighbours(use);
    std::erase_if(pairs, [&](CellPair pair) { return marked.contains(std::minmax(pair.first, pair.second)); });
    return pairs;
}

/// A dot of either colour spares a pair from both rules, since 1 and 2 may have either.
std::vector<CellPair> undotted(const Use& use) { return unmarked_neighbours(use, {"difference", "ratio"}); }
std::vector<CellPair> unlettered(const Use& use) { return unmarked_neighbours(use, {"xv"}); }

std::string difference_fault(const Use& use) { return range_fault(use, "difference", 1, use.side() - 1); }
std::string ratio_fault(const Use& use) { return range_fault(use, "ratio", 2, use.side()); }
std::string xv_fault(const Use& use) {
    if (use.values[0] != 5 && use.values[0] != 10) return "its sum must be 5 or 10";
    return range_fault(use, "sum", 2, 2 * use.side());
}

}  // namespace

std::vector<Rule> dot_rules() {
    return {pair_rule<steps_of, has_difference>("difference", two_cells, optional_value, difference_fault),
            pair_rule<steps_of, has_ratio>("ratio", two_cells, optional_value, ratio_fault),
            pair_rule<steps_of, has_total>("xv", two_cells, one_value, xv_fault),
            pair_rule<neighbours, are_not_consecutive>("non-consecutive", no_cells),
            pair_rule<undotted, are_not_consecutive>("negative-difference", no_cells),
            pair_rule<undotted, are_in_no_ratio>("negative-ratio", no_cells),
            pair_rule<unlettered, are_not_xv>("negative-xv", no_cells)};
}

}  // namespace quadrille::variants
