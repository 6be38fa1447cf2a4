#include "service/puzzles/diagnosis.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "variants/clashes.h"

namespace quadrille::service {
namespace {

std::string why_none(const Record& record) {
    const Geometry geometry = record.puzzle.geometry();
    const std::vector<variants::Breach> clashes = variants::clashes(record.puzzle, record.puzzle.givens);
    std::string cause =
        record.puzzle.rules.empty() ? "no solution, although no two givens clash" : "no solution under its rules";
    if (!clashes.empty())
        cause = "no solution: " + variants::clash_text(clashes[0], record.puzzle, record.puzzle.givens, record.symbols);
    const bool may_be_the_shape =
        clashes.empty() || (clashes[0].house >= 0 && geometry.houses()[clashes[0].house].kind == HouseKind::box);
    if (may_be_the_shape && geometry.is_plain() && geometry.box_rows() != geometry.box_columns()) {
        cause += fmt::format(" (boxes were taken as {}; `box` sets another shape)", geometry.box_name());
    }
    return cause;
}

std::string why_multiple(const Record& record, const SolveResult& result) {
    const auto first = result.solution.digits();
    const auto cell =
        static_cast<Cell>(std::ranges::mismatch(first, result.other_solution.digits()).in1 - first.begin());
    const auto [low, high] = std::minmax({result.solution[cell], result.other_solution[cell]});
    return fmt::format(
        "more than one solution ({}): {} can be {} or {}", base::counted(record.puzzle.givens.filled_count(), "given"),
        record.puzzle.geometry().cell_name(cell), record.symbols.symbol(low), record.symbols.symbol(high));
}

}  // namespace

std::string diagnose(const Record& record, const SolveResult& result) {
    if (result.status == Status::timeout) return "the time limit was reached";
    if (result.status == Status::stuck) return "singles are not enough to solve this puzzle";
    const std::string cause = result.status == Status::none ? why_none(record) : why_multiple(record, result);
    return record.note.empty() ? cause : fmt::format("{}; {}", cause, record.note);
}

std::string diagnose(const Record& record, Status status, const Budget& budget) {
    SolveResult result;
    result.status = status;
    if (status == Status::multiple) result = Solver({.budget = budget}).solve(record.puzzle);
    return result.status == status ? diagnose(record, result) : "more than one solution";
}

}  // namespace quadrille::service
