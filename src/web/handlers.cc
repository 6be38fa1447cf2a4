// The routes that answer a question about a puzzle, and what all routes share.
#include "web/handlers.h"

#include <fmt/core.h>

#include "base/budget_meter.h"
#include "io/diagnosis.h"

namespace quadrille::web {
namespace {

ReadOptions read_options_of(const Fields& fields) {
    return {.geometry = geometry_of(fields),
            .symbols = fields.text("symbols").value_or(""),
            .column = fields.argument("column").value_or("")};
}

/// Runs `parse` on a field's text, and names the field in any fault.
template <class Parse>
auto parse_field(const Fields& fields, std::string_view name, Parse parse) {
    try {
        return parse(fields.grid_text(name));
    } catch (const InputError& error) {
        const std::string place = error.line() > 1 ? fmt::format(" at line {}", error.line()) : "";
        throw Error(fmt::format("the {} cannot be read{}: {}", name, place, error.cause()));
    }
}

Record puzzle_of(const Fields& fields) {
    return parse_field(fields, "puzzle",
                       [&](std::string_view text) { return parse_record(text, read_options_of(fields)); });
}

std::optional<Grid> attempt_of(const Fields& fields, const Record& record) {
    if (fields.argument("attempt").value_or("").empty()) return std::nullopt;
    ReadOptions options{.geometry = record.puzzle.geometry()};
    if (record.symbols != Symbols()) options.symbols = record.symbols.alphabet();
    return parse_field(fields, "attempt",
                       [&](std::string_view text) { return parse_record(text, options).puzzle.givens; });
}

/// A request's puzzle once it has been searched: the start of an answer, and the time that is left for the rest.
class Searched {
public:
    explicit Searched(const Call& call, std::uint64_t limit = prove_unique)
        : meter_(call.budget),
          record_(puzzle_of(call.fields)),
          solved_(Solver({.strategy = call.fields.text("strategy").value_or("auto"),
                          .isa = call.isa,
                          .budget = meter_.remaining()})
                      .solve(record_.puzzle, limit)),
          cause_(is_unique() || solved_.status == Status::solved ? "" : io::diagnose(record_, solved_)) {}

    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] bool is_unique() const { return solved_.status == Status::unique; }
    [[nodiscard]] GradeOptions limits(const Fields& fields) const {
        const std::optional<std::string> most = fields.argument("max_rating");
        return {.max_rating = most ? std::optional(parse_rating(*most)) : std::nullopt, .budget = meter_.remaining()};
    }
    [[nodiscard]] io::Result result() const {
        io::Result answer = io::result_for(record_, solved_);
        if (solved_.status == Status::none) answer.error = cause_;
        return answer;
    }

private:
    base::BudgetMeter meter_;
    Record record_;
    SolveResult solved_;
    std::string cause_;
};

}  // namespace

std::optional<Geometry> geometry_of(const Fields& fields) {
    const std::optional<std::uint64_t> side = fields.number("size", 1, Geometry::max_side);
    const std::optional<std::string> box = fields.text("box");
    if (!box) return side ? std::optional(Geometry::with_side(static_cast<int>(*side))) : std::nullopt;
    const Geometry geometry = Geometry::parse_box(*box);
    if (side && static_cast<int>(*side) != geometry.side()) {
        throw Error(fmt::format("boxes of {} do not make a grid of size {}", geometry.box_name(), *side));
    }
    return geometry;
}

Response result_response(const Fields& fields, io::Result result) {
    if (!fields.flag("solution", true)) result.solution = result.other_solution = result.stated_solution = nullptr;
    Response response;
    io::append_json(response.body, result);
    return response;
}

Response handle_solve(const Call& call) {
    const Searched searched(call, call.fields.flag("first") ? first_solution : prove_unique);
    return result_response(call.fields, searched.result());
}

Response handle_grade(const Call& call) {
    const Searched searched(call);
    io::Result result = searched.result();
    if (!searched.is_unique()) return result_response(call.fields, result);
    const Grading grading = Grader().grade(searched.record().puzzle, searched.limits(call.fields));
    io::add_grading(result, grading);
    return result_response(call.fields, result);
}

Response handle_explain(const Call& call) {
    const Searched searched(call);
    io::Result result = searched.result();
    if (!searched.is_unique()) return result_response(call.fields, result);
    const Record& record = searched.record();
    const Explanation explanation =
        explain(record.puzzle, {.limits = searched.limits(call.fields), .symbols = record.symbols});
    io::add_explanation(result, explanation);
    return result_response(call.fields, result);
}

Response handle_check(const Call& call) {
    const Record record = puzzle_of(call.fields);
    std::optional<Grid> attempt = attempt_of(call.fields, record);
    if (!attempt) attempt = record.stated_solution;
    if (!attempt) throw Error("the field 'attempt' is missing");
    const CheckResult checked = check(record.puzzle, *attempt, call.budget);
    return result_response(call.fields, io::result_for(record, checked));
}

Response handle_hint(const Call& call) {
    const Record record = puzzle_of(call.fields);
    HintOptions options{.symbols = record.symbols, .budget = call.budget};
    if (const auto name = call.fields.text("cell")) options.cell = record.puzzle.geometry().parse_cell(*name);
    const Hint found = hint(record.puzzle, attempt_of(call.fields, record).value_or(record.puzzle.givens), options);
    return result_response(call.fields, io::result_for(record, found));
}

Response handle_read(const Call& call) {
    return {.body = parse_field(call.fields, "puzzle", [&](std::string_view text) {
                const std::vector<Record> records = parse_records(text, read_options_of(call.fields));
                const Record& first = records.front();
                if (!first.is_valid()) throw InputError("", first.line, first.error);
                return reading_json(first, records.size());
            })};
}

Response handle_choices(const Call& /*call*/) { return {.body = choices_json()}; }

}  // namespace quadrille::web
