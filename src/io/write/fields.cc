#include "io/write/fields.h"

#include "io/formats/table_format.h"
#include "io/text.h"
#include "io/variants/writers.h"

namespace quadrille::io {
namespace {

void append_csv_field(std::string& text, std::string_view value) {
    const auto is_special = [](char c) { return c == ',' || c == '"' || c == ';' || byte_of(c) < ' '; };
    if (!has_any(value, is_special)) {
        text += value;
        return;
    }
    text += '"';
    // Lines that would read back as rows of their own are joined.
    const bool is_joined = swallows_rows(value, ',');
    for (const char character : value)
        text.append(character == '"' ? 2 : 1, is_joined && is_one_of(character, "\r\n") ? ' ' : character);
    text += '"';
}

}  // namespace

void append_csv_text(std::string& text, std::string_view value) {
    const std::size_t start = value.find_first_not_of(' ');
    const bool is_formula = start != std::string_view::npos && is_one_of(value[start], "=+-@\t\r\n");
    if (is_formula) return append_csv_field(text, "'" + std::string(value));
    append_csv_field(text, value);
}

void append_csv_grid(std::string& text, std::string_view line, bool excel) {
    // A formula's string may have at most 255 characters. A longer grid has letters or spaces, so it stays text anyway.
    constexpr std::size_t longest_string = 255;
    if (excel && line.size() <= longest_string && line.find_first_of("\",;") == std::string_view::npos) {
        text.append("=\"").append(line).append("\"");
    } else {
        append_csv_text(text, line);
    }
}

std::string puzzle_text(const Puzzle& puzzle, const Symbols& symbols) {
    if (puzzle.is_variant()) return own_json_of(puzzle);
    if (puzzle.marks.empty()) return symbols.line(puzzle.givens);
    std::string text;
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        for (int digit = 1; digit <= puzzle.geometry().side(); ++digit) {
            if (symbols.are_numbers() && !text.empty()) text += ' ';
            text += symbols.symbol((puzzle.allowed(cell) & only(digit)) != 0 ? digit : 0);
        }
    }
    return text;
}

}  // namespace quadrille::io
