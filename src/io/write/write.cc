#include "quadrille/write.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "base/escape.h"
#include "base/message.h"
#include "io/text.h"
#include "io/variants/writers.h"
#include "io/write/fields.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

/// In the order of `Form`.
constexpr auto form_names = std::to_array<std::string_view>(
    {"lines", "grid", "csv", "json", "jsonl", "sdm", "sdk", "ss", "opensudoku", "iss", "fpuzzles"});

/// The formats of other programs hold plain 9x9 puzzles and nothing else.
bool is_app_form(Form form) {
    return form == Form::sdm || form == Form::sdk || form == Form::ss || form == Form::opensudoku;
}

void check_fits_app(const Record& record, Form form) {
    const Geometry geometry = record.puzzle.geometry();
    if (record.puzzle.is_variant())
        throw Error(fmt::format("the {} form cannot hold a variant's rules", name_of(form)));
    if (!geometry.is_classic()) {
        throw Error(fmt::format("the {0} form holds only 9x9 puzzles, and this one is {1}x{1}", name_of(form),
                                geometry.side()));
    }
    if (!record.puzzle.marks.empty()) throw Error(fmt::format("the {} form cannot hold pencil marks", name_of(form)));
}

/// A user's text as valid UTF-8, with nothing that could end a line or that XML forbids.
std::string on_one_line(std::string_view text) {
    std::string line;
    const std::string mended = io::as_utf8(text);
    for (const std::string_view character : io::characters_of(mended)) {
        const bool is_unfit = io::byte_of(character[0]) < ' ' || character == "\ufffe" || character == "\uffff";
        line += is_unfit ? " " : character;
    }
    return line;
}

std::string xml_text(std::string_view text) { return base::xml_escaped(on_one_line(text)); }

std::string with_zeros(const Grid& grid) {
    std::string cells = to_string(grid);
    // `replace` branches on every cell, and the blanks cannot be predicted.
    for (char& symbol : cells) symbol = static_cast<char>(symbol + (symbol == '.' ? '0' - '.' : 0));
    return cells;
}

/// The cells alone do not show tall boxes, and a small puzzle among large ones could be a line that was cut short.
void append_line(std::string& text, const Record& record, bool is_odd_size) {
    const Geometry geometry = record.puzzle.geometry();
    text += io::puzzle_text(record.puzzle, record.symbols);
    if (!record.puzzle.is_variant() && (is_odd_size || geometry != Geometry::with_side(geometry.side())))
        text.append(" box=").append(geometry.box_name());
    text += '\n';
}

/// A drawing of pencil marks can be read back only if each cell is a list of digits, and some list is long.
bool can_draw_marks(const Record& record) {
    const Puzzle& puzzle = record.puzzle;
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        if (puzzle.allowed(cell) == 0) return false;
    }
    return puzzle.geometry().side() <= 9 && record.symbols == Symbols();
}

void append_drawing(std::string& text, const Record& record) {
    // A drawing would lose a variant's rules.
    if (record.puzzle.is_variant()) return append_line(text, record, false);
    if (record.puzzle.marks.empty()) {
        text += draw_grid(record.puzzle.givens, record.symbols);
    } else if (can_draw_marks(record)) {
        text += draw_marks(record.puzzle, record.symbols);
    } else {
        append_line(text, record, false);
    }
}

void append_sdk(std::string& text, const Record& record) {
    if (!record.id.empty()) text += fmt::format("#D{}\r\n", on_one_line(record.id));
    const std::string cells = to_string(record.puzzle.givens);
    for (std::size_t start = 0; start < cells.size(); start += 9) text.append(cells, start, 9).append("\r\n");
}

void append_simple_sudoku(std::string& text, const Grid& grid) {
    const std::string cells = to_string(grid);
    for (std::size_t start = 0; start < cells.size(); start += 3) {
        if (start > 0 && start % 27 == 0) text += "-----------\r\n";
        text.append(cells, start, 3).append(start % 9 == 6 ? "\r\n" : "|");
    }
}

void append_game(std::string& text, const Record& record) {
    text += fmt::format("  <game data=\"{}\"", with_zeros(record.puzzle.givens));
    if (!record.id.empty()) text += fmt::format(" id=\"{}\"", xml_text(record.id));
    text += " />\n";
}

std::string solution_text(const Record& record) {
    if (!record.stated_solution) return "";
    // A variant is written in numbers, so its own symbols would be unknown to a reader.
    const Symbols symbols = record.puzzle.is_variant() ? Symbols::usual(record.puzzle.geometry()) : record.symbols;
    return symbols.line(*record.stated_solution);
}

void append_csv_row(std::string& text, const Record& record, bool excel) {
    io::append_csv_text(text, record.id);
    if (record.is_valid()) {
        io::append_csv_grid(text += ',', io::puzzle_text(record.puzzle, record.symbols), excel);
        text.append(1, ',').append(record.puzzle.geometry().box_name()).append(1, ',');
        if (record.stated_solution) io::append_csv_grid(text, solution_text(record), excel);
    } else {
        text += ",invalid,,";
    }
    text += '\n';
}

void append_json_object(std::string& text, const Record& record) {
    const auto member = [&text](std::string_view key, std::string_view value) {
        if (!value.empty())
            base::append_json_string(text.append(text.back() == '{' ? "\"" : ",\"").append(key).append("\":"), value);
    };
    text += '{';
    member("id", record.id);
    if (record.is_valid()) {
        const bool is_variant = record.puzzle.is_variant();
        if (is_variant)
            text.append(text.back() == '{' ? "" : ",").append("\"puzzle\":").append(io::own_json_of(record.puzzle));
        if (!is_variant) member("puzzle", io::puzzle_text(record.puzzle, record.symbols));
        if (!is_variant && !record.puzzle.geometry().is_classic()) member("box", record.puzzle.geometry().box_name());
        member("solution", solution_text(record));
    } else {
        member("status", "invalid");
        member("error", record.error);
    }
    text += '}';
}

}  // namespace

Form parse_form(std::string_view name) {
    const auto* const found = std::ranges::find(form_names, name);
    if (found == form_names.end()) {
        throw Error(fmt::format("there is no form {}; the forms are {}", base::quoted(name),
                                base::listed(form_names, std::identity())));
    }
    return static_cast<Form>(found - form_names.begin());
}

std::string_view name_of(Form form) { return form_names.at(static_cast<std::size_t>(form)); }

Writer::Writer(Form form, WriteOptions options) : form_(form), options_(std::move(options)) {}

void Writer::begin(std::string& text) {
    written_ = 0;
    if (form_ == Form::csv) {
        text.append(io::csv_start(options_.excel)).append("id,puzzle,box,solution\n");
    } else if (form_ == Form::json) {
        text += "{\n\"version\":1,\n";
        if (!options_.title.empty()) {
            base::append_json_string(text.append("\"title\":"), options_.title);
            text += ",\n";
        }
        text += "\"puzzles\":[";
    } else if (form_ == Form::opensudoku) {
        text += fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{}</name>\n",
                            xml_text(options_.title.empty() ? "Sudoku" : options_.title));
    }
}

void Writer::append(std::string& text, const Record& record) {
    if (form_ >= Form::sdm && !record.is_valid()) return;
    if (is_app_form(form_)) check_fits_app(record, form_);
    const bool is_first = written_++ == 0;
    const int side = record.puzzle.geometry().side();
    if (record.is_valid() && first_side_ == 0) first_side_ = side;
    switch (form_) {
        case Form::lines:
        case Form::grid:
            if (form_ == Form::grid && !is_first) text += '\n';
            if (!record.is_valid()) {
                text += "invalid\n";
            } else if (form_ == Form::grid) {
                append_drawing(text, record);
            } else {
                append_line(text, record, side != first_side_);
            }
            break;
        case Form::csv:
            append_csv_row(text, record, options_.excel);
            break;
        case Form::json:
            append_json_object(text.append(is_first ? "\n" : ",\n"), record);
            break;
        case Form::jsonl:
            append_json_object(text, record);
            text += '\n';
            break;
        case Form::sdm:
            text.append(with_zeros(record.puzzle.givens)).append("\r\n");
            break;
        case Form::sdk:
            append_sdk(text.append(is_first ? "" : "\r\n"), record);
            break;
        case Form::ss:
            append_simple_sudoku(text.append(is_first ? "" : "\r\n"), record.puzzle.givens);
            break;
        case Form::opensudoku:
            append_game(text, record);
            break;
        case Form::iss:
            text += io::iss_string_of(record.puzzle) + '\n';
            break;
        case Form::fpuzzles:
            text += io::fpuzzles_link_of(record) + '\n';
            break;
    }
}

void Writer::end(std::string& text) {
    if (form_ == Form::json) text += "\n]\n}\n";
    if (form_ == Form::opensudoku) text += "</opensudoku>\n";
}

}  // namespace quadrille
