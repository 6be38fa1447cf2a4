// Neighbours on a whisper line differ by at least its gap, which is usually half the side, rounded up.
#include <cstdlib>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

bool are_far_apart(const Use& use, int first, int second) { return std::abs(first - second) >= whisper_gap(use); }

std::string whisper_fault(const Use& use) { return range_fault(use, "gap", 1, use.side() - 1); }

}  // namespace

std::vector<Rule> whisper_rules() {
    return {pair_rule<steps_of, are_far_apart>("whisper", line_cells, optional_value, whisper_fault)};
}

}  // namespace quadrille::variants
