#include "book/layout/hint_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/budget_meter.h"
#include "base/pipeline.h"
#include "book/stopped.h"
#include "logic/wording/notation.h"

namespace quadrille::book {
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
                       logic::joined(numbers));
}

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

std::string when(std::span<const Step> earlier) {
    const auto filled = std::ranges::count_if(earlier, [](const Step& step) { return !step.place.empty(); });
    if (filled < 4) return filled == 0 ? "At the start" : "Near the start";
    return fmt::format("About {} moves in", filled);
}

}  // namespace

HintText hint_text_for(const Explanation& explanation, const Symbols& symbols) {
    const std::vector<Step>& steps = explanation.steps;
    if (explanation.grading.outcome != GradeOutcome::solved || steps.empty()) {
        return {.name = "Forcing chains", .text = when(steps) + ", try a candidate and follow where it leads."};
    }
    const auto hardest = std::ranges::max_element(steps, {}, &Step::rating);
    return {.technique = hardest->technique,
            .name = hardest->name,
            .text = fmt::format("{}, {}.", when({steps.begin(), hardest}),
                                where_to_look(*hardest, explanation.grading.reached.geometry(), symbols))};
}

std::vector<HintText> hint_texts_for(const Pack& pack, int threads, const Budget& budget,
                                     std::optional<double> seconds_each) {
    const base::BudgetMeter meter(budget);
    std::vector<HintText> hints(pack.entries.size());
    base::for_each_index(hints.size(), threads, [&](std::size_t index, int /*worker*/) {
        const Entry& entry = pack.entries[index];
        GradeOptions limits{.budget = meter.remaining()};
        if (seconds_each)
            limits.budget.seconds = std::min(*seconds_each, limits.budget.seconds.value_or(*seconds_each));
        // Nobody has found out how long a large ungraded puzzle takes to explain, and its hardest chains can take
        // hours.
        if (!entry.grading && pack.geometry.side() > 9) limits.max_rating = info_of(Grade::master).highest;
        const Explanation explanation = explain({entry.puzzle}, {.limits = limits, .symbols = pack.symbols});
        if (explanation.grading.outcome == GradeOutcome::timeout) {
            throw Stopped(fmt::format("working out the hint for puzzle {} {}", entry.number,
                                      budget.cancelled() ? "was stopped" : "ran out of time"));
        }
        hints[index] = hint_text_for(explanation, pack.symbols);
    });
    return hints;
}

}  // namespace quadrille::book
