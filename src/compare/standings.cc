#include "compare/standings.h"

#include <algorithm>

namespace quadrille::compare {

std::vector<Standing> standings(const Race& race, int threads) {
    std::vector<Standing> table;
    for (const Entry& entry : race.entries) {
        if (entry.threads != threads) continue;
        table.push_back({.entry = &entry, .rate = entry.is_ranked() ? spread_of(entry.rates) : Spread{}});
    }
    std::ranges::stable_sort(table, std::greater{}, [](const Standing& standing) { return standing.rate.median; });

    // Each is set against the first of the current rank, so that a chain of small steps does not become one tie.
    Standing* leader = nullptr;
    int place = 0;
    for (Standing& standing : table) {
        if (!standing.entry->is_ranked()) break;
        standing.rank = ++place;
        if (leader != nullptr) {
            standing.slowdown = paired_ratio(table.front().entry->rates, standing.entry->rates);
            const std::optional<Ratio> behind = paired_ratio(leader->entry->rates, standing.entry->rates);
            if (!behind || !behind->is_above(tie_margin)) {
                standing.rank = leader->rank;
                standing.tied = leader->tied = true;
                continue;
            }
        }
        leader = &standing;
    }
    return table;
}

}  // namespace quadrille::compare
