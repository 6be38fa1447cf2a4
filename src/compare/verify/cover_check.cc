#include <set>

#include "compare/verify/verifier.h"

namespace quadrille::compare {

bool is_cover(const CoverProblem& problem, std::span<const CoverIndex> options) {
    const std::span<const CoverItem> items = problem.items();
    std::vector<std::uint32_t> uses(items.size());
    std::vector<CoverIndex> colours(items.size());
    std::set<CoverIndex> seen;
    for (const CoverIndex option : options) {
        if (option >= problem.option_count() || !seen.insert(option).second) return false;
        for (const CoverUse use : problem.uses(option)) {
            const bool is_shared = uses[use.item]++ > 0 && items[use.item].secondary;
            if (is_shared && (use.colour == 0 || use.colour != colours[use.item])) return false;
            colours[use.item] = use.colour;
        }
    }
    for (std::size_t item = 0; item < items.size(); ++item) {
        const CoverBounds bounds = items[item].bounds;
        if (!items[item].secondary && (uses[item] < bounds.lower || uses[item] > bounds.upper)) return false;
    }
    return true;
}

}  // namespace quadrille::compare
