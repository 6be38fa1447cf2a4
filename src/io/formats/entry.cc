#include "io/formats/entry.h"

#include <fmt/core.h>

#include <utility>

#include "base/message.h"
#include "io/cells/blanks.h"
#include "io/cells/field.h"
#include "io/cells/plain_cells.h"

namespace quadrille::io {
namespace {

/// The text of a row, in which no cell can be lost when rows are joined.
std::string row_text(const Value& row, std::size_t side) {
    std::string text = row.text;
    if (text.size() == side && contains(text, " ") && has_only(text, " 123456789"))
        std::ranges::replace(text, ' ', '.');
    const bool has_end_mark = !text.empty() && is_one_of(text.back(), ",;");
    if (has_end_mark && !row.is_array && pieces_of(text, ",;").size() == side + 1) text.pop_back();
    return text;
}

std::string misfit_row_cause(const std::vector<std::size_t>& widths) {
    const std::size_t side =
        std::ranges::max(widths, {}, [&](std::size_t width) { return std::ranges::count(widths, width); });
    if (side < 4) return "";
    const auto misfit = std::ranges::find_if(widths, [side](std::size_t width) { return width != side; });
    if (misfit != widths.end()) {
        return fmt::format("row {} has {} where {} are needed", misfit - widths.begin() + 1,
                           base::counted(*misfit, "cell"), side);
    }
    return widths.size() == side
               ? ""
               : fmt::format("the grid has {} of {} cells", base::counted(widths.size(), "row"), side);
}

/// Leaves the stated solution as it is, but tells whoever would check it that it is one of two.
void compare_other_solutions(const Entry& entry, const Conventions& conventions, Record& record) {
    if (contains(conventions.column, ",")) return;
    for (const OtherSolution& other : entry.other_solutions) {
        if (other.text == entry.solution || !record.stated_solution || !record.stated_solution_error.empty()) continue;
        Record read;
        read_record_text({.puzzle = entry.puzzle, .solution = other.text, .box = entry.box}, conventions, read);
        if (read.stated_solution == record.stated_solution) continue;
        record.stated_solution_error =
            fmt::format("{} holds a second solution, which differs; `column` PUZZLE,SOLUTION names the two to read",
                        base::quoted(other.name));
    }
}

}  // namespace

Value joined(std::span<const Value> items, std::uint64_t line) {
    Value value{.text = "", .line = line, .is_array = true, .is_grid = std::ranges::any_of(items, &Value::is_array)};
    const bool has_rows =
        value.is_grid || (items.size() <= Geometry::max_side && items[0].text.size() >= 4 && items[0].text != "null");
    std::vector<std::size_t> widths;
    for (const Value& item : items) {
        const std::string text = has_rows ? row_text(item, items.size()) : item.text;
        value.text.append(trimmed(text).empty() ? "null" : text).append(1, ',');
        if (!has_rows) continue;
        const std::size_t fields = pieces_of(text, item.is_array ? "," : ",;").size();
        widths.push_back(item.is_array || fields == items.size() ? fields : split_cells(text).texts.size());
    }
    value.text.pop_back();
    if (has_rows) value.error = misfit_row_cause(widths);
    return value;
}

void Assembler::take_variant(std::string_view variant) {
    if (!variant.empty()) take_rules({{std::string(variant)}});
}

void Assembler::take(std::string_view name, Role role, Value value) {
    if (role == Role::unknown || role == Role::label) take_rules(rules_in_field(name, value.text));
    if (is_puzzle_role(role)) {
        // A program that keeps a list of cells beside the puzzle's text keeps a game in progress there.
        const int likeness = value.is_cell_list            ? 2
                             : is_convincing(value.text)   ? 3
                             : looks_like_grid(value.text) ? 1
                                                           : 0;
        const auto found = static_cast<Evidence>(likeness + (role == Role::puzzle ? 1 : 0));
        if (found <= evidence) return;
        evidence = found;
        entry.puzzle = std::move(value.text);
        entry.error = std::move(value.error);
        entry.line = value.line;
    } else if (role == Role::solution && entry.solution.empty()) {
        entry.solution = std::move(value.text);
    } else if ((role == Role::solution && !value.text.empty()) || (role == Role::unknown && names_prediction(name))) {
        // A time or a score is no solution.
        if (value.text.empty() || looks_like_grid(value.text))
            entry.other_solutions.push_back({std::string(name), std::move(value.text)});
    } else if ((role == Role::id || (role == Role::label && !has_id)) && !value.text.empty()) {
        has_id = role == Role::id;
        entry.id = std::move(value.text);
    } else if (role == Role::box) {
        entry.box = std::move(value.text);
        std::ranges::replace(entry.box, ',', 'x');
    }
}

bool is_convincing(std::string_view text) {
    const Likeness likeness = classify(text);
    // A shorter list of numbers, or one with few blanks, may be other data.
    const bool is_cut_short =
        likeness == Likeness::malformed && !contains(text, ",") && blank_count(text) * 4 >= text.size();
    return likeness == Likeness::whole || is_cut_short || (likeness != Likeness::none && text.size() >= plain_length);
}

void read_entry(const Entry& entry, const Conventions& conventions, Record& record) {
    record.id = entry.id;
    record.error = entry.error;
    if (record.is_valid())
        read_record_text({.puzzle = entry.puzzle, .solution = entry.solution, .box = entry.box}, conventions, record);
    if (!entry.rules.empty()) settle_rules(entry.rules, conventions, record);
    compare_other_solutions(entry, conventions, record);
}

Record record_of(const Entry& entry, const Conventions& conventions) {
    Record record = bad_record(entry.line, "");
    read_entry(entry, conventions, record);
    return record;
}

}  // namespace quadrille::io
