#include "variants/clue_names.h"

#include <fmt/core.h>

#include <array>

namespace quadrille::variants {
namespace {

/// For the rules whose name is not what players say.
constexpr auto nouns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"between", "between line"},
    {"difference", "white dot"},
    {"entropic", "entropic line"},
    {"greater-than", "greater-than sign"},
    {"lockout", "lockout line"},
    {"modular", "modular line"},
    {"ratio", "black dot"},
    {"region-sum", "region-sum line"},
    {"renban", "renban line"},
    {"skyscraper", "skyscraper clue"},
    {"whisper", "whisper line"},
    {"x-sum", "X-sum"},
    {"zipper", "zipper line"},
});

std::string noun_of(const Clue& clue) {
    if (clue.rule == "xv") return clue.values.front() == 10 ? "X" : "V";
    if (clue.rule == "odd" || clue.rule == "even") return clue.rule + " mark";
    for (const auto& [rule, noun] : nouns) {
        if (rule == clue.rule) return std::string(noun);
    }
    std::string noun = clue.rule;
    std::ranges::replace(noun, '-', ' ');
    return noun;
}

}  // namespace

std::string spoken_name(Geometry geometry, const Clue& clue) {
    if (clue.cells.empty()) return fmt::format("the {} rule", clue.rule);
    const std::string start = geometry.cell_name(clue.cells.front());
    if (clue.rule == "difference" || clue.rule == "ratio" || clue.rule == "xv" || clue.rule == "greater-than")
        return fmt::format("the {} between {} and {}", noun_of(clue), start, geometry.cell_name(clue.cells.back()));
    if (clue.rule == "sandwich" || clue.rule == "x-sum" || clue.rule == "skyscraper") {
        const bool is_row = geometry.row_of(clue.cells[0]) == geometry.row_of(clue.cells[1]);
        const int line = 1 + (is_row ? geometry.row_of(clue.cells[0]) : geometry.column_of(clue.cells[0]));
        const bool needs_start = clue.rule != "sandwich" || geometry.corners().size() > 1;
        return fmt::format("the {} of {} {}{}", noun_of(clue), is_row ? "row" : "column", line,
                           needs_start ? " from " + start : "");
    }
    return fmt::format("the {} at {}", noun_of(clue),
                       has_no_order(clue) ? geometry.cell_name(std::ranges::min(clue.cells)) : start);
}

bool has_no_order(const Clue& clue) { return clue.rule == "cage" || clue.rule.ends_with("region"); }

std::string_view unmarked_demand(std::string_view rule) {
    if (rule == "non-consecutive") return "side neighbours are not consecutive";
    if (rule == "negative-difference") return "side neighbours with no dot are not consecutive";
    if (rule == "negative-ratio") return "side neighbours with no dot are not in the ratio of a black dot";
    return rule == "negative-xv" ? "side neighbours with no X or V do not add up to 5 or 10" : "";
}

}  // namespace quadrille::variants
