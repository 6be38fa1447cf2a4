#include "io/formats/table_format.h"

#include <fmt/core.h>

#include "base/message.h"
#include "io/cells/field.h"
#include "io/cells/plain_cells.h"
#include "io/formats/entry.h"
#include "io/formats/line_format.h"
#include "io/formats/variants.h"

namespace quadrille::io {
namespace {

/// The place of the quote that closes a field, looking from `from` and passing over doubled quotes.
std::size_t closing_quote(std::string_view text, std::size_t from) {
    std::size_t quote = text.find('"', from);
    while (quote != nowhere && quote + 1 < text.size() && text[quote + 1] == '"') quote = text.find('"', quote + 2);
    return quote;
}

/// The place of the quote that opens the field at `start`, or nowhere.
std::size_t opening_quote(std::string_view text, std::size_t start) {
    while (start < text.size() && text[start] == ' ') ++start;
    return start < text.size() && text[start] == '"' ? start : nowhere;
}

/// A quick test. The last quote of a line that ends inside a field opens that field, or is a doubled one.
bool may_leave_quote_open(std::string_view line, char separator) {
    if (line.find('"') == nowhere) return false;
    const std::size_t last = line.rfind('"');
    return last == 0 || line[last - 1] == separator || is_one_of(line[last - 1], "\" ");
}

/// The text of a grid that has one column, or a column for each cell.
std::string grid_text(const Fields& fields, const std::vector<std::size_t>& columns) {
    if (columns.size() == 1) return std::string(fields.at(columns.front()));
    std::string text;
    for (const std::size_t column : columns) {
        if (column < fields.all().size()) text.append(text.empty() ? " " : ",").append(fields.at(column));
    }
    return text;
}

/// Undoes the apostrophe that keeps a label from being run as a formula.
std::string_view unguarded_label(std::string_view label) {
    const std::size_t first = label.find_first_not_of(' ', 1);
    if (label.starts_with('\'') && first != nowhere && is_one_of(label[first], "=+-@\t\n")) label.remove_prefix(1);
    return label;
}

bool is_no_record(std::string_view row, const Table& table) {
    std::string storage;
    const std::string_view plain = folded(row, storage);
    return is_filler(plain) || is_comment(plain) || row == table.header || plain == table.header;
}

/// The length of a field of 81 characters, bare or in quotes, that starts `text`; else 0.
std::size_t plain_field_length(std::string_view text, char separator) {
    const bool is_quoted = text.starts_with('"');
    const std::size_t length = plain_length + (is_quoted ? 2 : 0);
    const bool ends_there = text.size() > length && (text[length] == separator || text[length] == '\n');
    return ends_there && (!is_quoted || text[length - 1] == '"') ? length : 0;
}

std::string id_from(std::string_view field) { return as_utf8(unguarded_label(trimmed(field, " "))); }

}  // namespace

std::size_t read_plain_row(std::string_view lines, const Table& table, Record& record) {
    if (table.puzzle.size() != 1 || table.solution.size() > 1 || lines.starts_with('#')) return 0;
    if (std::ranges::any_of(table.other_solutions, &NamedColumn::is_required)) return 0;
    bool has_puzzle = false;
    std::string_view id;
    for (std::size_t column = 0, start = 0; start < lines.size(); ++column) {
        const std::string_view rest(lines.begin() + start, lines.end());
        const bool is_puzzle = column == table.puzzle.front();
        std::size_t length = 0;
        if (is_puzzle || (!table.solution.empty() && column == table.solution.front())) {
            length = plain_field_length(rest, table.separator);
            const char* const cells = rest.data() + (length > plain_length ? 1 : 0);
            if (length == 0 || !(is_puzzle ? read_plain_puzzle : read_plain_solution)(cells, record)) return 0;
            has_puzzle = has_puzzle || is_puzzle;
        } else {
            while (length < rest.size() && rest[length] != table.separator && !is_one_of(rest[length], "\"\n"))
                ++length;
            if (length == rest.size() || rest[length] == '"') return 0;
        }
        if (column == table.id) id = rest.substr(0, length);
        if (column == table.box && !is_plain_box(rest.substr(0, length))) return 0;
        if (length > 0 && std::ranges::count(table.other_solutions, column, &NamedColumn::place) > 0) return 0;
        for (const NamedColumn& rules : table.rules) {
            if (column == rules.place && !variant_in_field(rules.name, rest.substr(0, length)).empty()) return 0;
        }
        start += length + 1;
        if (rest[length] != '\n') continue;
        if (!id.empty()) record.id = id_from(id);
        return has_puzzle && !id.starts_with('"') ? start : 0;
    }
    return 0;
}

void Fields::split(std::string_view row, char separator) {
    fields_.clear();
    unquoted_.clear();
    for (std::size_t start = 0; start <= row.size();) {
        const std::size_t open = opening_quote(row, start);
        const std::size_t close = open == nowhere ? nowhere : closing_quote(row, open + 1);
        const std::size_t end = std::min(row.find(separator, close == nowhere ? start : close), row.size());
        std::string_view field =
            close == nowhere ? row.substr(start, end - start) : row.substr(open + 1, close - open - 1);
        if (close != nowhere && contains(field, "\"")) {
            // With room for the whole row, earlier fields never move.
            unquoted_.reserve(row.size());
            const std::size_t begin = unquoted_.size();
            for (std::size_t place = 0; place < field.size(); place += field[place] == '"' ? 2 : 1)
                unquoted_ += field[place];
            field = std::string_view(unquoted_).substr(begin);
        }
        fields_.push_back(field);
        start = end + 1;
    }
}

bool swallows_rows(std::string_view quoted, char separator) {
    return has_any_of(quoted, "\r\n") && quoted.find(separator) != nowhere &&
           std::ranges::any_of(words_of(quoted, " \r\n\t,;|"), [](std::string_view word) {
               return word.size() > Geometry::max_side && looks_like_grid(word);
           });
}

std::optional<RowExtent> row_extent(std::string_view lines, char separator, bool may_grow) {
    constexpr std::size_t longest_field = std::size_t{1} << 15;
    const std::size_t first_line = std::min(lines.find('\n'), lines.size() - 1) + 1;
    if (!may_leave_quote_open(lines.substr(0, first_line), separator)) return RowExtent{first_line, 1};
    const std::string_view near = lines.substr(0, first_line + longest_field);
    for (std::size_t place = 0; place < near.size(); ++place) {
        if (const std::size_t open = opening_quote(near, place); open != nowhere) {
            const std::size_t close = closing_quote(near, open + 1);
            if (swallows_rows(near.substr(open, close - open), separator)) break;
            if (close == nowhere && may_grow && near.size() == lines.size()) return std::nullopt;
            place = close == nowhere ? nowhere : near.find_first_not_of(' ', close + 1);
            if (place == nowhere || (near[place] != separator && near[place] != '\n')) break;
        }
        while (place < near.size() && near[place] != separator && near[place] != '\n') ++place;
        if (place < near.size() && near[place] == '\n') {
            return RowExtent{place + 1, static_cast<std::size_t>(std::ranges::count(near.substr(0, place + 1), '\n'))};
        }
    }
    return RowExtent{first_line, 1};
}

bool read_table_row(std::string_view row, const Table& table, const Conventions& conventions, Fields& fields,
                    Record& record) {
    fields.split(row, table.separator);
    Assembler named{.entry = {.puzzle = grid_text(fields, table.puzzle),
                              .solution = grid_text(fields, table.solution),
                              .id = id_from(fields.at(table.id)),
                              .box = std::string(fields.at(table.box))}};
    for (const NamedColumn& other : table.other_solutions) {
        const std::string_view text = fields.at(other.place);
        if (other.is_required || looks_like_grid(text))
            named.entry.other_solutions.push_back({other.name, std::string(text)});
    }
    for (const NamedColumn& rules : table.rules)
        add_stated(named.entry.rules, rules_in_field(rules.name, fields.at(rules.place)));
    read_entry(named.entry, conventions, record);
    // An id may start with `#`, so a row that holds a puzzle is a comment only if a space follows.
    const bool is_suspect = !record.is_valid() || table.puzzle.size() > 1 || row.starts_with("# ");
    if (is_suspect && is_no_record(row, table)) return false;
    if (record.is_valid() || table.puzzle.size() > 1 || !named.entry.rules.empty()) return true;
    const std::size_t column = table.puzzle.front() + 1;
    record.error = column > fields.all().size() ? fmt::format("the row has {}, and the puzzle should be in field {}",
                                                              base::counted(fields.all().size(), "field"), column)
                                                : fmt::format("field {}: {}", column, record.error);
    return true;
}

}  // namespace quadrille::io
