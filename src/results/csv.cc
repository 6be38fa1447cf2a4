#include <algorithm>
#include <array>

#include "io/write/fields.h"
#include "results/result.h"

namespace quadrille::results {
namespace {

std::string_view key_name(Key key) {
    constexpr std::array<std::string_view, static_cast<std::size_t>(Key::symbol) + 1> names{
        "id",      "puzzle", "box",        "solution", "other_solution", "stated_solution",
        "status",  "error",  "count",      "complete", "rating",         "ep",
        "ed",      "grade",  "effort",     "hardest",  "techniques",     "steps",
        "verdict", "wrong",  "candidates", "nudge",    "original",       "redundant",
        "changes", "slip",   "symbol"};
    return names.at(static_cast<std::size_t>(key));
}

/// Nothing unless the key is one of the grids.
std::optional<std::string> grid_value(const Result& result, Key key) {
    const auto line = [&](const Grid* grid) { return grid == nullptr ? "" : result.symbols.line(*grid); };
    switch (key) {
        case Key::puzzle:
            return result.puzzle == nullptr ? "" : io::puzzle_text(*result.puzzle, result.symbols);
        case Key::original:
            return result.original == nullptr ? "" : io::puzzle_text(*result.original, result.symbols);
        case Key::solution:
            return line(result.solution);
        case Key::other_solution:
            return line(result.other_solution);
        case Key::stated_solution:
            return line(result.stated_solution);
        default:
            return std::nullopt;
    }
}

std::string grading_value(const Grading& grading, Key key) {
    switch (key) {
        case Key::rating:
            return to_string(grading.rating);
        case Key::ep:
            return to_string(grading.ep);
        case Key::ed:
            return to_string(grading.ed);
        case Key::grade:
            return std::string(name_of(grading.grade()));
        case Key::effort:
            return effort_text(grading);
        case Key::hardest:
            return std::string(grading.hardest ? name_of(*grading.hardest) : "");
        default:
            return techniques_text(grading);
    }
}

/// The sentences of all the steps, on one line so that a record stays one line.
std::string steps_value(const std::vector<Step>& steps) {
    std::string text;
    for (const Step& step : steps)
        text.append(text.empty() ? "" : " | ").append(step.name).append(": ").append(step.text);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string redundant_value(const MinimizeResult& minimized) {
    std::vector<Cell> cells;
    std::ranges::transform(minimized.redundant, std::back_inserter(cells), &Candidate::cell);
    return cells_text(minimized.puzzle.geometry(), cells);
}

std::string text_value(const Result& result, Key key) {
    const bool has_verdict = result.check != nullptr && result.check->verdict;
    switch (key) {
        case Key::id:
            return std::string(result.id);
        case Key::box:
            return result.puzzle == nullptr ? "" : result.puzzle->geometry().box_name();
        case Key::status:
            return std::string(result.status ? name_of(*result.status) : "");
        case Key::error:
            return std::string(result.error);
        case Key::count:
            return result.count;
        case Key::complete:
            return !result.complete ? "" : *result.complete ? "true" : "false";
        case Key::steps:
            return result.steps == nullptr ? "" : steps_value(*result.steps);
        case Key::verdict:
            if (result.is_malformed) return "malformed";
            return std::string(has_verdict ? name_of(*result.check->verdict) : "");
        case Key::wrong:
            return has_verdict ? cells_text(result.puzzle->geometry(), result.check->wrong) : "";
        case Key::candidates:
            return result.candidates == nullptr ? "" : candidates_text(*result.candidates, result.symbols);
        case Key::nudge:
            return result.nudge == nullptr ? "" : result.nudge->name + ": " + result.nudge->text;
        case Key::redundant:
            return result.minimized == nullptr ? "" : redundant_value(*result.minimized);
        case Key::changes:
            if (result.repaired == nullptr) return "";
            return changes_text(result.puzzle->geometry(), result.repaired->changes, result.symbols);
        case Key::slip:
            return result.repaired == nullptr || result.repaired->slips.empty() ? "" : result.repaired->slips[0].text;
        case Key::symbol:
            return result.revealed ? result.symbols.symbol(result.revealed->digit) : "";
        default:
            return result.grading == nullptr ? "" : grading_value(*result.grading, key);
    }
}

}  // namespace

std::string csv_header(std::span<const Key> columns) {
    std::string header;
    for (const Key key : columns) header.append(header.empty() ? "" : ",").append(key_name(key));
    return header;
}

void append_csv(std::string& text, const Result& result, std::span<const Key> columns, bool excel) {
    for (const Key& key : columns) {
        if (&key != columns.data()) text += ',';
        if (const std::optional<std::string> grid = grid_value(result, key)) {
            io::append_csv_grid(text, *grid, excel && !grid->empty());
        } else {
            io::append_csv_text(text, text_value(result, key));
        }
    }
}

}  // namespace quadrille::results
