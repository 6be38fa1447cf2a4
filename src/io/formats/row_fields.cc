#include "io/formats/row_fields.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/number.h"
#include "io/formats/layout.h"
#include "io/formats/names.h"

namespace quadrille::io {
namespace {

std::string name_of_column(const Fields& header, std::size_t place) {
    const std::string_view name = trimmed(header.at(place));
    return name.empty() ? std::to_string(place + 1) : as_utf8(name);
}

RowFields table_row_fields(std::string_view row, const Table& table, const Fields& header) {
    Fields fields;
    fields.split(row, table.separator);
    RowFields found;
    for (std::size_t place = 0; place < std::max(header.all().size(), fields.all().size()); ++place) {
        if (std::ranges::count(table.puzzle, place) == 0)
            found.push_back({name_of_column(header, place), as_utf8(fields.at(place)), false, place + 1});
    }
    return found;
}

RowFields json_row_fields(std::string_view row) {
    using Object = nlohmann::ordered_json;
    // Printing a deeper value could overflow the stack.
    constexpr int deepest = 64;
    const auto is_shallow = [](int depth, Object::parse_event_t /*event*/, const Object& /*value*/) {
        return depth <= deepest;
    };
    const Object object = Object::parse(row, is_shallow, false);
    RowFields found;
    if (!object.is_object()) return found;
    for (const auto& [name, value] : object.items()) {
        found.push_back({name, value.is_string() ? value.get<std::string>() : value.dump(), !value.is_string()});
    }
    return found;
}

}  // namespace

std::vector<RowFields> fields_of_rows(std::string_view lines, std::uint64_t first_line, const Layout& layout,
                                      std::span<const Record> records) {
    const Table& table = layout.table;
    Fields header;
    header.split(table.header, table.separator);
    std::vector<RowFields> rows;
    std::uint64_t line = first_line;
    for (const Record& record : records) {
        for (; line < record.line && !lines.empty(); ++line) take_line(lines);
        if (lines.empty()) {
            rows.emplace_back();
        } else if (layout.family == Family::table) {
            const RowExtent extent = row_extent(lines, table.separator, false).value_or(RowExtent{lines.size(), 1});
            rows.push_back(table_row_fields(lines.substr(0, extent.bytes - 1), table, header));
        } else {
            rows.push_back(json_row_fields(lines.substr(0, lines.find('\n'))));
        }
    }
    return rows;
}

std::size_t find_field(const RowFields& row, std::string_view name) {
    auto found = std::ranges::find(row, name, &RowField::name);
    if (found == row.end() && !normal_name(name).empty())
        found =
            std::ranges::find(row, normal_name(name), [](const RowField& field) { return normal_name(field.name); });
    const std::size_t number = base::parse_number<std::size_t>(name).value_or(0);
    if (found == row.end() && number > 0) found = std::ranges::find(row, number, &RowField::number);
    return static_cast<std::size_t>(found - row.begin());
}

Layout without_solution_column(Layout layout, std::string_view name) {
    Table& table = layout.table;
    Fields header;
    header.split(table.header, table.separator);
    const auto is_it = [&](std::size_t place) {
        return find_field({{name_of_column(header, place), "", false, place + 1}}, name) == 0;
    };
    if (table.solution.size() == 1 && is_it(table.solution.front())) table.solution.clear();
    table.other_solutions.clear();
    return layout;
}

}  // namespace quadrille::io
