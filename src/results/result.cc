#include "results/result.h"

#include <fmt/core.h>

#include <utility>

#include "base/bits.h"

namespace quadrille::results {

Result result_for(const Record& record) {
    // With a braced list g++ first clears the whole struct, which costs a tenth of an easy puzzle's time.
    Result result;
    result.id = record.id;
    result.symbols = record.symbols;
    result.puzzle = &record.puzzle;
    if (record.stated_solution) result.stated_solution = &*record.stated_solution;
    return result;
}

Result result_for(const Record& record, const SolveResult& solved) {
    Result result = result_for(record);
    result.status = solved.status;
    if (solved.status == Status::stuck) result.reached = &solved.solution;
    if (solved.status == Status::timeout) return result;
    if (solved.count >= 1) result.solution = &solved.solution;
    if (solved.count >= 2) result.other_solution = &solved.other_solution;
    return result;
}

Result result_for(const Record& record, const CheckResult& checked) {
    Result result = result_for(record);
    result.status = checked.status;
    result.check = &checked;
    return result;
}

Result result_for(const Record& record, const Hint& hint) {
    Result result = result_for(record, hint.check);
    // A hint must not give the whole answer away.
    result.stated_solution = nullptr;
    result.revealed = hint.revealed;
    if (hint.nudge) result.nudge = &*hint.nudge;
    if (!hint.revealed && !hint.nudge) result.steps = &hint.steps;
    return result;
}

void add_grading(Result& result, const Grading& grading) {
    result.grading = &grading;
    if (grading.outcome == GradeOutcome::solved) return;
    result.status = grading.outcome == GradeOutcome::stuck ? Status::stuck : Status::timeout;
    result.complete = false;
}

void add_explanation(Result& result, const Explanation& explanation) {
    add_grading(result, explanation.grading);
    result.steps = &explanation.steps;
    if (explanation.grading.outcome == GradeOutcome::solved) return;
    result.solution = nullptr;
    result.reached = &explanation.grading.reached;
    result.candidates = &explanation.candidates;
}

std::string techniques_text(const Grading& grading) {
    std::string text;
    for (const auto& [technique, count] : grading.techniques) {
        text.append(text.empty() ? "" : ",").append(name_of(technique)).append(":").append(std::to_string(count));
    }
    return text;
}

std::string effort_text(const Grading& grading) { return fmt::format("{:.1f}", grading.effort); }

std::string candidates_text(std::span<const DigitSet> candidates, const Symbols& symbols) {
    std::string text;
    for (const DigitSet digits : candidates) {
        std::string_view separator = text.empty() ? "" : " ";
        for (const int bit : base::SetBits(digits))
            text.append(std::exchange(separator, symbols.are_numbers() ? "," : "")).append(symbols.symbol(bit + 1));
    }
    return text;
}

std::string changes_text(Geometry geometry, std::span<const Change> changes, const Symbols& symbols) {
    std::string text;
    for (const Change change : changes) {
        text +=
            fmt::format("{}{}={}", text.empty() ? "" : " ", geometry.cell_name(change.cell), symbols.symbol(change.to));
    }
    return text;
}

std::string cells_text(Geometry geometry, std::span<const Cell> cells) {
    std::string text;
    for (const Cell cell : cells) text.append(text.empty() ? "" : " ").append(geometry.cell_name(cell));
    return text;
}

}  // namespace quadrille::results
