#include "logic/wording/nudge.h"

#include <fmt/core.h>

#include <cctype>
#include <set>

#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

/// As in `rows 2 and 7`. A pattern's first houses are those in which it is seen; the rest are where it acts.
std::string houses_text(const Step& step, Geometry geometry) {
    const House& first = geometry.houses()[step.houses.front()];
    std::vector<std::string> numbers;
    for (const int place : step.houses) {
        const House& house = geometry.houses()[place];
        if (house.kind == first.kind) numbers.push_back(std::to_string(house.index + 1));
    }
    if (numbers.size() == 1) return name_of(first);
    const std::string name = name_of(first);
    return fmt::format("{}{} {}", name.substr(0, name.find(' ')), first.kind == HouseKind::box ? "es" : "s",
                       joined(numbers));
}

}  // namespace

std::string where_to_look(const Step& step, Geometry geometry, const Symbols& symbols) {
    std::set<Digit> digits;
    for (const Candidate& candidate : step.candidates) digits.insert(candidate.digit);
    const bool is_pattern = step.links.empty() && !step.houses.empty();
    if (is_pattern && digits.size() == 1 && step.technique != Technique::full_house) {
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
