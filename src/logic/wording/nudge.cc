#include "logic/wording/nudge.h"

#include <fmt/core.h>

#include <cctype>
#include <set>

#include "logic/catalogue.h"
#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

/// As in `rows 2 and 7`. A pattern's first houses are those in which it is seen; the rest are where it acts.
std::string houses_text(const Step& step, Geometry geometry) {
    std::vector<std::string> names;
    for (const Area& area : step.areas) {
        if (area.kind != step.areas.front().kind) break;
        names.push_back(area.name);
        if (step.technique == Technique::cage_conflict) break;
    }
    for (const int place : step.areas.empty() ? std::span(step.houses) : std::span<const int>()) {
        const House& house = geometry.houses()[place];
        if (house.kind == geometry.houses()[step.houses.front()].kind) names.push_back(name_of(house));
    }
    return joined_houses(names);
}

}  // namespace

std::string where_to_look(const Step& step, Geometry geometry, const Symbols& symbols) {
    std::set<Digit> digits;
    for (const Candidate& candidate : step.candidates) digits.insert(candidate.digit);
    using enum Technique;
    if (step.technique == rule_of_45 || step.technique == innies_outies || step.technique == innie_outie_difference)
        return "add up " + houses_text(step, geometry);
    if (step.technique == leftovers && !step.sets.empty())
        return fmt::format("compare {} with the regions there", houses_text(step, geometry));
    const bool is_pattern = step.links.empty() && (!step.houses.empty() || !step.areas.empty());
    const bool follows_digit = !is_for_variants(step.technique) || step.technique == common_peer ||
                               step.technique == required_digit || step.technique == cage_claiming;
    if (is_pattern && digits.size() == 1 && follows_digit && step.technique != full_house) {
        return fmt::format("see where {} can go in {}", symbols.symbol(*digits.begin()), houses_text(step, geometry));
    }
    if (is_pattern) return "look closely at " + houses_text(step, geometry);
    if (step.cells.empty()) return "look at the whole grid";
    const Cell cell = step.cells.front();
    const std::string place = fmt::format("row {}, column {}", geometry.row_of(cell) + 1, geometry.column_of(cell) + 1);
    if (step.cells.size() == 1) return "see what can go in " + place;
    if (digits.size() == 1) return fmt::format("follow the {}s from {}", symbols.symbol(*digits.begin()), place);
    return "work from " + place;
}

Nudge nudge_for(const Step& step, Geometry geometry, const Symbols& symbols) {
    // A book may tell a hard step's digit. Here the digit and its house would be the whole of a single.
    const bool is_hidden_single = step.technique == Technique::hidden_single;
    std::string text =
        is_hidden_single ? "look closely at " + houses_text(step, geometry) : where_to_look(step, geometry, symbols);
    text.front() = static_cast<char>(std::toupper(text.front()));
    return {step.technique, step.name, text + '.'};
}

}  // namespace quadrille::logic
