// The general reader judges the example and says what its puzzle, solution and id are. This file only finds where they
// stand, and which other values the reader would pass over whatever they were.
#include "io/templates/json_example.h"

#include "io/formats/json_format.h"
#include "io/formats/names.h"
#include "io/formats/variants.h"

namespace quadrille::io {
namespace {

/// A value this short cannot be taken for a puzzle, of which the smallest has 16 cells.
constexpr std::size_t longest_aside = 15;
constexpr std::size_t longest_json_id = 64;

struct JsonMember {
    /// Empty for a value that is not in an object.
    std::string_view key;
    std::string_view value;
};

/// The value that starts `text`, with any quotes or brackets; empty if it does not end there.
std::string_view leading_json_value(std::string_view text) {
    if (text.starts_with('[') || text.starts_with('{')) return text.substr(0, JsonScanner().scan(text).value_or(0));
    if (text.starts_with('"')) return text.substr(0, text.find('"', 1) + 1);
    return text.substr(0, text.find_first_of(",]} \t\n"));
}

/// Of a well-formed value with no escapes or comments.
std::vector<JsonMember> json_members_of(std::string_view json) {
    if (!json.starts_with('{')) return {{"", json}};
    std::vector<JsonMember> members;
    const auto take = [&json] {
        json = trimmed(json, " \t\n,:");
        const std::string_view value = leading_json_value(json);
        json.remove_prefix(value.size());
        return value;
    };
    json.remove_prefix(1);
    for (std::string_view key = take(); !key.empty(); key = take()) members.push_back({trimmed(key, "\""), take()});
    return members;
}

/// The 81 cells of a string or of nested arrays; else none.
std::vector<const char*> json_cells_of(std::string_view value) {
    std::vector<const char*> cells;
    bool is_quoted = false;
    for (const char& byte : value) {
        is_quoted = is_quoted != (byte == '"');
        const bool is_cell = is_digit(byte) || byte == '.';
        // A number of several digits may not start with a zero, as a row of cells may.
        const bool is_long_number = is_cell && !is_quoted && !cells.empty() && cells.back() + 1 == &byte;
        if (is_long_number || !(is_cell || is_one_of(byte, "[], \t\n\""))) return {};
        if (is_cell) cells.push_back(&byte);
    }
    return cells.size() == plain_length ? cells : std::vector<const char*>();
}

bool spell_grid(const std::vector<const char*>& cells, const Grid& grid) {
    return std::ranges::equal(cells, grid.digits(), {},
                              [](const char* cell) { return *cell == '.' ? 0 : *cell - '0'; });
}

/// Makes a field of a scalar, or of as much of it as can change with no effect but on the id.
void open_json_scalar(const JsonMember& member, Role role, Example& example) {
    const bool is_string = member.value.starts_with('"');
    const std::string_view text = trimmed(member.value, "\"");
    if (text.empty() || !(is_string || is_digit(text[0]))) return;
    if (may_state_variant(member.key) || member.key == "size" || member.key == "format") {
        // A title keeps its meaning whatever its serial number.
        const std::string_view serial = text.substr(text.find_last_not_of("0123456789") + 1);
        if (role == Role::label && is_string && !serial.empty())
            example.fields.push_back({serial, OpenField::Kind::digits, longest_aside});
        return;
    }
    const bool is_name = role == Role::id || role == Role::label;
    const bool is_aside = role == Role::ignored || (role == Role::unknown && !names_prediction(member.key));
    const std::size_t longest = is_name && is_string ? longest_json_id : longest_aside;
    if ((is_name || is_aside) && text.size() <= longest)
        example.fields.push_back({text, is_string ? OpenField::Kind::string : OpenField::Kind::number, longest});
}

/// False unless the only grids among the members are the record's own.
bool find_json_parts(const std::vector<JsonMember>& members, const Record& record, std::string_view column,
                     Example& example) {
    bool has_true_id = false;
    for (const JsonMember& member : members) {
        const Role role = role_of(member.key, column);
        if (std::vector<const char*> cells = json_cells_of(member.value); !cells.empty()) {
            const bool is_puzzle = example.puzzle.empty() && spell_grid(cells, record.puzzle.givens);
            const bool is_solution =
                example.solution.empty() && record.stated_solution && spell_grid(cells, *record.stated_solution);
            if (!is_puzzle && !is_solution) return false;
            (is_puzzle ? example.puzzle : example.solution) = std::move(cells);
            continue;
        }
        open_json_scalar(member, role, example);
        const bool is_named = member.value != "null" && member.value != "\"\"";
        if (is_named && (role == Role::id || (role == Role::label && !has_true_id))) {
            has_true_id = role == Role::id;
            example.id = trimmed(member.value, "\"");
        }
    }
    return !example.puzzle.empty();
}

}  // namespace

std::optional<RecordTemplate> learn_json_template(std::string_view text, bool is_line, const Conventions& conventions) {
    constexpr std::size_t longest_value = 8192;
    const std::size_t start = std::min(text.find_first_not_of(" \t\n,"), text.size());
    const std::string_view value = leading_json_value(text.substr(start, longest_value));
    if (value.size() <= plain_length || has_any_of(value, "\\") || contains(value, "/*") || !is_ascii(value))
        return std::nullopt;
    Example example{.text = text.substr(0, is_line ? text.find('\n') + 1 : start + value.size())};
    if (example.text.size() < start + value.size() ||
        (is_line && !has_only(example.text.substr(start + value.size()), " \t\n,")))
        return std::nullopt;

    const std::uint64_t line = 1 + std::ranges::count(text.substr(0, start), '\n');
    const std::vector<Record> records =
        read_json_line(is_line ? trimmed(example.text, "\n") : value, line, conventions);
    if (records.size() != 1 || !records[0].is_valid()) return std::nullopt;
    if (!find_json_parts(json_members_of(value), records[0], conventions.column, example)) return std::nullopt;
    std::optional<RecordTemplate> learned = RecordTemplate::learn(example, records[0], 1, conventions);
    return learned && learned->match(text.substr(example.text.size())) > 0 ? learned : std::nullopt;
}

}  // namespace quadrille::io
