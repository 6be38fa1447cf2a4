// The public functions that write one result.
#include "quadrille/json.h"
#include "results/result.h"
#include "sudoku/validate.h"

namespace quadrille {
namespace {

std::string json_of(const results::Result& result) {
    sudoku::validate_any(*result.puzzle);
    std::string text;
    results::append_json(text, result);
    return text;
}

/// Only a unique puzzle is graded, and a grading that is final has reached the solution.
results::Result graded_result(const Record& record, const Grading& grading) {
    results::Result result = results::result_for(record);
    result.status = Status::unique;
    if (grading.outcome == GradeOutcome::solved) result.solution = &grading.reached;
    results::add_grading(result, grading);
    return result;
}

}  // namespace

std::string to_json(const Record& record, const SolveResult& result) {
    return json_of(results::result_for(record, result));
}

std::string to_json(const Record& record, const Grading& result) { return json_of(graded_result(record, result)); }

std::string to_json(const Record& record, const Explanation& result) {
    results::Result explained = graded_result(record, result.grading);
    results::add_explanation(explained, result);
    return json_of(explained);
}

std::string to_json(const Record& record, const CheckResult& result) {
    return json_of(results::result_for(record, result));
}

std::string to_json(const Record& record, const Hint& result) { return json_of(results::result_for(record, result)); }

}  // namespace quadrille
