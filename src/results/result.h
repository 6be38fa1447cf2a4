// One answer as JSON or CSV, with the keys that the command line, packs and web routes share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/assist.h"
#include "quadrille/explain.h"
#include "quadrille/read.h"
#include "quadrille/setting.h"
#include "quadrille/solve.h"

namespace quadrille::results {

/// A view of the parts of an answer, which must outlive it. What is left unset is not written.
struct Result {
    std::string_view id{};
    /// Of every grid here.
    Symbols symbols{};
    /// Gives `puzzle`, and `box` unless it is 9x9.
    const Puzzle* puzzle = nullptr;
    const Grid* solution = nullptr;
    const Grid* other_solution = nullptr;
    const Grid* stated_solution = nullptr;
    std::optional<Status> status{};
    std::string_view error{};
    std::string_view warning{};
    /// In decimal.
    std::string count{};
    std::optional<bool> complete{};
    /// Gives `rating`, `ep`, `ed`, `grade`, `effort`, `hardest` and `techniques`.
    const Grading* grading = nullptr;
    /// These two need `puzzle`, for its shape.
    const std::vector<Step>* steps = nullptr;
    /// Gives `verdict` and `wrong`.
    const CheckResult* check = nullptr;
    /// Gives the verdict `malformed`, for an attempt that cannot be read.
    bool is_malformed = false;
    /// Gives `cell` and `symbol`.
    std::optional<Candidate> revealed{};
    /// Where a solver that is stuck got to: `reached`, and `candidates` as a list of digits for each cell.
    const Grid* reached = nullptr;
    const std::vector<DigitSet>* candidates = nullptr;
    const Nudge* nudge = nullptr;
    /// The puzzle that `puzzle` was made from: by minimizing, by repairing or, for practice, by solving part of it.
    const Puzzle* original = nullptr;
    /// Gives `redundant` and `removable`.
    const MinimizeResult* minimized = nullptr;
    /// Gives `original_status`, `changes` and `slips`.
    const RepairResult* repaired = nullptr;
};

/// The record's id, symbols, puzzle and stated solution.
[[nodiscard]] Result result_for(const Record& record);
/// Those, and the status with the solutions that go with it.
[[nodiscard]] Result result_for(const Record& record, const SolveResult& solved);
/// Those of the record, and a puzzle's status and verdict.
[[nodiscard]] Result result_for(const Record& record, const CheckResult& checked);
[[nodiscard]] Result result_for(const Record& record, const Hint& hint);
/// Adds a grading. Unless it is final, the status becomes `stuck` or `timeout`, and `complete` is false.
void add_grading(Result& result, const Grading& grading);
/// Adds its grading and steps; if it did not finish, where it got to in place of the solution.
void add_explanation(Result& result, const Explanation& explanation);

/// Appends one JSON object, with no line end.
void append_json(std::string& text, const Result& result);

/// The keys that can be columns of CSV.
enum class Key : std::uint8_t {
    id,
    puzzle,
    box,
    solution,
    other_solution,
    stated_solution,
    status,
    error,
    count,
    complete,
    rating,
    ep,
    ed,
    grade,
    effort,
    hardest,
    techniques,
    steps,
    verdict,
    wrong,
    candidates,
    nudge,
    original,
    redundant,
    changes,
    slip,
    symbol,
};

/// Both with no line end. `excel` guards the grids from being read as numbers.
[[nodiscard]] std::string csv_header(std::span<const Key> columns);
void append_csv(std::string& text, const Result& result, std::span<const Key> columns, bool excel);

/// As in `hidden-single:41,x-wing:1`.
[[nodiscard]] std::string techniques_text(const Grading& grading);
/// Minutes, to one decimal place.
[[nodiscard]] std::string effort_text(const Grading& grading);
/// As in `1 24 357`, or `1 2,4 3,5,12` where symbols may be longer.
[[nodiscard]] std::string candidates_text(std::span<const DigitSet> candidates, const Symbols& symbols);
/// As in `r1c2=5 r7c7=.`, with what each cell has afterwards.
[[nodiscard]] std::string changes_text(Geometry geometry, std::span<const Change> changes, const Symbols& symbols);
/// As in `r1c2 r7c7`.
[[nodiscard]] std::string cells_text(Geometry geometry, std::span<const Cell> cells);

}  // namespace quadrille::results
