#include "compare/stats/ranking.h"

#include <algorithm>
#include <tuple>

namespace quadrille::compare {

std::vector<RankedEntry> ranking(const Race& race, int threads) {
    std::vector<RankedEntry> table;
    for (const Entry& entry : race.entries) {
        if (entry.threads != threads) continue;
        table.push_back({.entry = &entry, .rate = entry.rates.empty() ? Spread{} : spread_of(entry.rates)});
    }
    std::ranges::stable_sort(table, std::greater{}, [](const RankedEntry& ranked) {
        return std::tuple(ranked.entry->is_program, ranked.entry->is_ranked(), ranked.rate.median);
    });

    // Each is set against the first of the current rank, so that a chain of small steps does not become one tie.
    RankedEntry* leader = nullptr;
    const Entry* fastest = nullptr;
    int place = 0;
    for (RankedEntry& ranked : table) {
        if (!ranked.entry->is_ranked()) continue;
        if (fastest == nullptr || fastest->is_program != ranked.entry->is_program) {
            fastest = ranked.entry;
            leader = nullptr;
            place = 0;
        }
        ranked.rank = ++place;
        if (leader != nullptr) {
            ranked.slowdown = paired_ratio(fastest->rates, ranked.entry->rates);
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
