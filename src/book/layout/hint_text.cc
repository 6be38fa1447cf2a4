#include "book/layout/hint_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/budget_meter.h"
#include "base/pipeline.h"
#include "book/stopped.h"
#include "logic/wording/nudge.h"

namespace quadrille::book {
namespace {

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
                                logic::where_to_look(*hardest, explanation.grading.reached.geometry(), symbols))};
}

std::vector<HintText> hint_texts_for(const Pack& pack, int threads, const Budget& budget,
                                     std::optional<double> seconds_each) {
    const base::BudgetMeter meter(budget);
    std::vector<HintText> hints(pack.entries.size());
    base::for_each_index(hints.size(), threads, [&](std::size_t index, int /*worker*/) {
        const Entry& entry = pack.entries[index];
        GradeOptions limits{.budget = meter.remaining(),
                            .scale = entry.grading ? entry.grading->scale : Scale::explainer};
        if (seconds_each)
            limits.budget.seconds = std::min(*seconds_each, limits.budget.seconds.value_or(*seconds_each));
        // Nobody has found out how long a large ungraded puzzle takes to explain, and its hardest chains can take
        // hours.
        if (!entry.grading && pack.geometry.side() > 9) limits.max_rating = info_of(Grade::master).highest;
        const Explanation explanation =
            explain({entry.puzzle, entry.marks}, {.limits = limits, .symbols = pack.symbols});
        if (explanation.grading.outcome == GradeOutcome::timeout) {
            throw Stopped(fmt::format("working out the hint for puzzle {} {}", entry.number,
                                      budget.cancelled() ? "was stopped" : "ran out of time"));
        }
        hints[index] = hint_text_for(explanation, pack.symbols);
    });
    return hints;
}

}  // namespace quadrille::book
