#include "io/formats/columns.h"

#include <fmt/core.h>

#include <map>
#include <tuple>
#include <utility>

#include "base/message.h"
#include "base/number.h"
#include "io/cells/field.h"
#include "io/formats/line_format.h"
#include "io/formats/names.h"
#include "io/formats/variants.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

struct Column {
    std::string name{};
    Role role = Role::unknown;
    /// Whether a sampled row holds here: something meant as a grid, a puzzle with empty cells, a full grid.
    bool has_grids = false;
    bool has_puzzles = false;
    bool has_solutions = false;
    bool has_text = false;
};

using Columns = std::vector<Column>;

void note_field(std::string_view field, const Conventions& conventions, Column& column) {
    column.has_text = column.has_text || !trimmed(field).empty();
    if (!looks_like_grid(field)) return;
    Record record;
    read_record_text({.puzzle = field}, conventions, record);
    column.has_grids = column.has_grids || record.is_valid() || field.size() > most_row_cells || is_huge_number(field);
    if (record.is_valid()) (record.puzzle.givens.is_full() ? column.has_solutions : column.has_puzzles) = true;
}

Columns survey_columns(std::string_view header, std::string_view body, char separator, const Conventions& conventions) {
    constexpr std::size_t most_columns = 4096;
    constexpr int rows_to_sample = 16;
    Columns columns;
    Fields fields;
    fields.split(header, separator);
    for (const std::string_view name : fields.all()) {
        if (columns.size() < most_columns) columns.push_back({.name = as_utf8(trimmed(name)), .role = role_of(name)});
    }
    for (int sampled = 0; sampled < rows_to_sample && !body.empty();) {
        const std::string_view row =
            body.substr(0, row_extent(body, separator, false).value_or(RowExtent{body.size(), 1}).bytes);
        body.remove_prefix(row.size());
        if (is_filler(trimmed(row)) || row.starts_with("# ")) continue;
        ++sampled;
        fields.split(trimmed(row, "\n"), separator);
        const std::size_t width = std::min(fields.all().size(), most_columns);
        columns.resize(std::max(columns.size(), width));
        for (std::size_t place = 0; place < width; ++place) note_field(fields.at(place), conventions, columns[place]);
    }
    return columns;
}

std::optional<std::size_t> first_with_role(const Columns& columns, Role role) {
    const auto found = std::ranges::find(columns, role, &Column::role);
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

std::optional<std::size_t> named_column(const Columns& columns, std::string_view name) {
    const auto found = std::ranges::find_if(columns, [name](const Column& column) {
        return !column.name.empty() && normal_name(column.name) == normal_name(name);
    });
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

std::optional<std::size_t> id_column(const Columns& columns) {
    if (const auto id = first_with_role(columns, Role::id)) return id;
    // pandas and R write their index first, under no name. pandas calls it `Unnamed: 0` once it has read that back.
    const Column& first = columns.front();
    const bool is_index = first.has_text && !first.has_grids && (first.name.empty() || first.name == "Unnamed: 0");
    return is_index ? 0 : first_with_role(columns, Role::label);
}

std::size_t chosen_column(const Columns& columns, std::string_view choice) {
    if (const auto named = named_column(columns, choice)) return *named;
    const std::size_t number = base::parse_number<std::size_t>(choice).value_or(0);
    if (number >= 1 && number <= columns.size()) return number - 1;
    const std::span shown(columns.data(), std::min<std::size_t>(columns.size(), 12));
    const bool has_names = std::ranges::any_of(columns, [](const Column& column) { return !column.name.empty(); });
    throw Error(fmt::format("there is no column {}; the table has {}", base::quoted(choice),
                            has_names
                                ? base::listed(shown, [](const Column& column) { return base::quoted(column.name); })
                                : base::counted(columns.size(), "column") + " and no header"));
}

/// A name counts only if the data bear it out, since `puzzle` may head the serial numbers and `clues` a count.
int puzzle_rank(const Column& column) {
    if (!column.has_grids) return column.role == Role::puzzle ? 2 : 0;
    if (column.role == Role::puzzle) return 7;
    if (column.role == Role::solution || column.role == Role::ignored || column.role == Role::id) return 1;
    if (!variant_of_list(column.name).empty() || names_prediction(column.name)) return 1;
    if (column.has_puzzles) return column.role == Role::grid ? 6 : 5;
    return column.has_solutions ? 3 : 4;
}

std::optional<std::size_t> puzzle_column(const Columns& columns) {
    const auto best = std::ranges::max_element(columns, {}, puzzle_rank);
    if (puzzle_rank(*best) == 0) return std::nullopt;
    const auto second = std::find_if(best + 1, columns.end(), [&best](const Column& column) {
        return column.has_puzzles && puzzle_rank(column) == puzzle_rank(*best);
    });
    if (second != columns.end()) {
        throw Error(fmt::format("columns {} and {} both hold puzzles; choose one with `column`",
                                best - columns.begin() + 1, second - columns.begin() + 1));
    }
    return best - columns.begin();
}

/// A column that is named as the solution comes before one that only looks like it. The others are compared with it.
void find_solutions(const Columns& columns, Table& table) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const Column& column = columns[place];
        if (place == table.puzzle.front() || column.role == Role::ignored || may_state_variant(column.name)) continue;
        if (column.role == Role::solution || column.has_solutions || names_prediction(column.name))
            places.push_back(place);
    }
    auto best = std::ranges::find(places, Role::solution, [&](std::size_t place) { return columns[place].role; });
    if (best == places.end())
        best = std::ranges::find_if(places, [&](std::size_t place) { return columns[place].has_solutions; });
    if (best == places.end()) return;
    table.solution = {*best};
    for (const std::size_t place : places) {
        const Column& column = columns[place];
        if (place == *best) continue;
        table.other_solutions.push_back({.place = place,
                                         .name = column.name.empty() ? fmt::format("field {}", place + 1) : column.name,
                                         .is_required = column.has_grids && column.role != Role::solution});
    }
}

/// Groups of columns named alike, such as r1c1 to r9c9, that number as many as a grid's cells. Each is in the order of
/// its names' numbers, and a group that is named like a solution comes last.
std::vector<std::vector<std::size_t>> cell_column_groups(const Columns& columns) {
    using NumberedColumn = std::pair<std::vector<int>, std::size_t>;
    std::map<std::string, std::vector<NumberedColumn>> by_stem;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        std::string stem = normal_name(columns[place].name);
        std::string digits = lowered(columns[place].name);
        std::ranges::replace_if(
            digits, [](char character) { return !is_digit(character); }, ' ');
        std::vector<int> numbers;
        for (const auto number : words_of(digits, " ")) numbers.push_back(base::parse_number<int>(number).value_or(0));
        std::erase_if(stem, is_digit);
        if (!numbers.empty()) by_stem[stem].emplace_back(numbers, place);
    }
    std::vector<std::vector<std::size_t>> groups;
    for (auto& [stem, members] : by_stem) {
        if (!side_for_count(members.size())) continue;
        std::ranges::sort(members);
        std::vector<std::size_t>& group = groups.emplace_back();
        for (const NumberedColumn& member : members) group.push_back(member.second);
    }
    std::ranges::sort(groups, {}, [&columns](const std::vector<std::size_t>& group) {
        const std::string name = normal_name(columns[group.front()].name);
        return std::tuple(name.starts_with("sol") || name.starts_with("ans"), group.front());
    });
    return groups;
}

}  // namespace

char likeliest_separator(std::string_view line) {
    Fields fields;
    return std::ranges::max(std::string_view(",;\t|"), {}, [&](char separator) {
        fields.split(line, separator);
        return fields.all().size();
    });
}

std::optional<Table> find_columns(std::string_view header, std::string_view body, char separator,
                                  const Conventions& conventions) {
    const Columns columns = survey_columns(header, body, separator, conventions);
    Table table{.separator = separator, .header = std::string(header)};
    table.id = id_column(columns);
    for (std::size_t place = 0; place < columns.size(); ++place) {
        if (may_state_variant(columns[place].name)) table.rules.push_back({place, columns[place].name});
    }
    table.box = first_with_role(columns, Role::box);
    const std::vector<std::vector<std::size_t>> groups = cell_column_groups(columns);
    if (!groups.empty() && conventions.column.empty()) {
        table.puzzle = groups.front();
        if (groups.size() > 1) table.solution = groups[1];
        return table;
    }
    const std::string_view choice = conventions.column;
    const std::size_t comma = named_column(columns, choice) ? nowhere : choice.find(',');
    const std::optional<std::size_t> puzzle =
        choice.empty() ? puzzle_column(columns) : chosen_column(columns, choice.substr(0, comma));
    if (!puzzle) return std::nullopt;
    table.puzzle = {*puzzle};
    if (comma == nowhere) {
        find_solutions(columns, table);
    } else {
        table.solution = {chosen_column(columns, trimmed(choice.substr(comma + 1)))};
    }
    if (header.empty() && *puzzle > 0 && !columns.front().has_grids) table.id = 0;
    return table;
}

}  // namespace quadrille::io
