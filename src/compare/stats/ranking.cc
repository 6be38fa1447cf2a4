#include "compare/stats/ranking.h"

#include <algorithm>

namespace quadrille::compare {

std::vector<RankedEntry> ranking(const Race& race, int threads) {
    std::vector<RankedEntry> table;
    for (const Entry& entry : race.entries) {
        if (entry.threads != threads) continue;
        table.push_back({.entry = &entry, .rate = entry.is_ranked() ? spread_of(entry.rates) : Spread{}});
    }
    std::ranges::stable_sort(table, std::greater{}, [](const RankedEntry& ranked) { return ranked.rate.median; });

    // Each is set against the first of the current rank, so that a chain of small steps does not become one tie.
    RankedEntry* leader = nullptr;
    int place = 0;
    for (RankedEntry& ranked : table) {
        if (!ranked.entry->is_ranked()) break;
        ranked.rank = ++place;
        if (leader != nullptr) {
            ranked.slowdown = paired_ratio(table.front().entry->rates, ranked.entry->rates);
            const std::optional<Ratio> behind = paired_ratio(leader->entry->rates, ranked.entry->rates);
            if (!behind || !behind->is_above(tie_margin)) {
                ranked.rank = leader->rank;
                ranked.tied = leader->tied = true;
                continue;
            }
        }
        leader = &ranked;
    }
    return table;
}

}  // namespace quadrille::compare
