#include "compare/results.h"

#include <algorithm>

namespace quadrille::compare {

const Entry* Race::find(std::string_view contestant, int threads) const {
    const auto found = std::ranges::find_if(
        entries, [&](const Entry& entry) { return entry.contestant == contestant && entry.threads == threads; });
    return found == entries.end() ? nullptr : &*found;
}

bool Results::is_program(std::string_view contestant) const {
    return std::ranges::count(programs, contestant, &Program::contestant) > 0;
}

std::vector<std::string> Results::contestants(std::optional<Kind> kind) const {
    std::vector<std::string> names;
    for (const Race& race : races) {
        if (kind && race.kind != *kind) continue;
        for (const Entry& entry : race.entries) {
            if (std::ranges::find(names, entry.contestant) == names.end()) names.push_back(entry.contestant);
        }
    }
    return names;
}

}  // namespace quadrille::compare
