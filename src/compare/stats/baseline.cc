#include "compare/stats/baseline.h"

#include <fmt/core.h>

#include <algorithm>

namespace quadrille::compare {
namespace {

Change change_between(const std::string& corpus, const Entry& before, const Entry& after, double tolerance) {
    Change change{.corpus = corpus, .before = before, .after = after};
    if (before.is_ranked() && after.is_ranked()) {
        change.speed = unpaired_ratio(after.rates, before.rates);
        if (change.speed && change.speed->is_below(tolerance)) change.trend = Trend::regression;
        if (change.speed && change.speed->is_above(tolerance)) change.trend = Trend::improvement;
    } else if (before.is_ranked() || (is_fault(after.outcome) && !is_fault(before.outcome))) {
        change.trend = Trend::regression;
    } else if (after.is_ranked()) {
        change.trend = Trend::improvement;
    }
    return change;
}

/// A corpus is known by its contents, so a file may be moved or renamed between runs.
const Race* earlier_race(const Results& before, const Results& after, const Race& race) {
    if (race.mode == Mode::count && before.count_limit != after.count_limit) return nullptr;
    const auto found = std::ranges::find_if(
        before.races, [&](const Race& old) { return old.digest == race.digest && old.mode == race.mode; });
    return found == before.races.end() ? nullptr : &*found;
}

}  // namespace

std::size_t Changes::count(Trend trend) const { return std::ranges::count(entries, trend, &Change::trend); }

Changes changes_between(const Results& before, const Results& after, double tolerance) {
    Changes changes{.tolerance = tolerance};
    if (before.machine.cpu != after.machine.cpu) {
        changes.warnings.push_back(fmt::format("The baseline is from another processor: {}.", before.machine.cpu));
    }
    if (before.seed != after.seed || before.symmetries != after.symmetries) {
        changes.warnings.emplace_back("The baseline had another seed or other symmetries.");
    }
    for (const Race& race : after.races) {
        const Race* const old_race = earlier_race(before, after, race);
        if (old_race == nullptr) {
            changes.warnings.push_back(
                fmt::format("The baseline has no race on the puzzles of {} in this mode.", race.corpus));
            continue;
        }
        for (const Entry& entry : race.entries) {
            if (const Entry* const old_entry = old_race->find(entry.contestant, entry.threads)) {
                changes.entries.push_back(change_between(race.corpus, *old_entry, entry, tolerance));
            }
        }
    }
    return changes;
}

}  // namespace quadrille::compare
