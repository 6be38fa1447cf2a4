// A pattern has `x`, `#` or a digit for a clue and `.` or `0` for an empty cell, in a line or in rows. Borders between
// the cells are skipped. A space or a dash may be either a border or an empty cell, and a spreadsheet leaves such a
// cell empty, so each of those readings is tried until one gives a square.
#include "service/puzzles/clue_pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <cmath>
#include <filesystem>

#include "base/message.h"
#include "pack/pack.h"
#include "service/input.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

constexpr std::string_view clue_marks = "xX#*123456789";
constexpr std::string_view empty_marks = ".0_";
constexpr std::string_view field_separators = ",;\t";
constexpr std::string_view borders = " -=+|/\",;\t\r";

using PatternRows = std::vector<std::string>;

bool is_in(std::string_view marks, char mark) { return marks.find(mark) != std::string_view::npos; }

/// Without box-drawing characters, no-break spaces and a byte-order mark. Throws InputError for any other stranger.
PatternRows pattern_rows(const NamedText& input) {
    std::string text = boost::replace_all_copy(input.text, "\u00a0", " ");
    boost::replace_all(text, "\u2026", "...");
    boost::replace_all(text, "\r\n", "\n");
    boost::erase_first(text, "\ufeff");
    boost::erase_all(text, "```");
    for (const std::string_view start : {"\xe2\x94", "\xe2\x95"}) {
        for (std::size_t at = 0; (at = text.find(start, at)) != std::string::npos;) text.replace(at, 3, "|");
    }
    PatternRows rows;
    boost::split(rows, text, boost::is_any_of("\n\r"));
    for (std::size_t line = 0; line < rows.size(); ++line) {
        for (const char mark : rows[line]) {
            if (is_in(clue_marks, mark) || is_in(empty_marks, mark) || is_in(borders, mark)) continue;
            throw InputError(input.file, line + 1,
                             base::quoted({&mark, 1}) + " is no mark: use x or # for a clue, and . for an empty cell");
        }
    }
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    return rows;
}

std::string marked_cells(const PatternRows& rows, std::string_view also_empty) {
    std::string cells = boost::join(rows, "");
    std::erase_if(cells, [&](char mark) { return is_in(borders, mark) && !is_in(also_empty, mark); });
    return cells;
}

/// A spreadsheet's rows, which may end in a separator. Those with no clue count only if `keeps_empty_rows`.
std::string cells_of_fields(PatternRows rows, bool keeps_empty_rows) {
    std::erase_if(rows, [&](const std::string& row) {
        return row.find_first_not_of(keeps_empty_rows ? " " : borders) == std::string::npos;
    });
    std::string cells;
    for (const std::string& row : rows) {
        PatternRows fields;
        boost::split(fields, row, boost::is_any_of(field_separators));
        if (fields.size() == rows.size() + 1 && fields.back().empty()) fields.pop_back();
        if (fields.size() != rows.size()) return "";
        for (const std::string& field : fields) {
            cells += field.find_first_of(clue_marks) != std::string::npos ? 'x' : '.';
        }
    }
    return cells;
}

/// A character for each cell, in rows that may have lost their last spaces.
std::string cells_of_columns(const PatternRows& rows) {
    std::string cells;
    for (const std::string& row : rows) {
        if (boost::trim_right_copy(row).size() > rows.size()) return "";
        cells += fmt::format("{:{}.{}}", row, rows.size(), rows.size());
    }
    return cells;
}

NamedText pattern_text(const Arguments& arguments, const std::string& given) {
    constexpr std::size_t most_bytes = 1 << 16;
    std::error_code ignored;
    const bool is_typed =
        given.find_first_not_of(fmt::format("{}{}{}\n", clue_marks, empty_marks, borders)) == std::string::npos;
    if (arguments.environment.is_command_line &&
        (given == "-" || !is_typed || std::filesystem::exists(given, ignored))) {
        return read_whole(arguments, given, most_bytes);
    }
    if (given.size() > most_bytes) throw Error("the pattern is too long for any grid");
    return {given, ""};
}

}  // namespace

void read_clue_pattern(const Arguments& arguments, GenerateOptions& options) {
    const std::optional<std::string> given = arguments.text("pattern");
    if (!given) return;
    PatternRows rows;
    try {
        rows = pattern_rows(pattern_text(arguments, *given));
    } catch (const InputError& error) {
        throw unreadable("pattern", error);
    }
    const std::optional<Geometry> asked = geometry_of(arguments);
    const std::string marked = marked_cells(rows, "");
    // With no mark for an empty cell, the clues alone might happen to make a smaller square.
    const bool marks_empty_cells = marked.find_first_of(empty_marks) != std::string::npos;
    for (const std::string& cells :
         {cells_of_fields(rows, true), cells_of_fields(rows, false), marks_empty_cells ? marked : "",
          cells_of_columns(rows), marked_cells(rows, "-"), marked_cells(rows, " "), marked}) {
        const auto side = static_cast<int>(std::lround(std::sqrt(cells.size())));
        if (!Geometry::is_valid_side(side) || side * side != std::ssize(cells) || (asked && asked->side() != side))
            continue;
        options.geometry = asked ? *asked : Geometry::with_side(side);
        options.symbols = pack::parse_symbols(options.geometry, arguments.text("symbols").value_or(""));
        for (Cell cell = 0; cell < side * side; ++cell) {
            if (is_in(clue_marks, cells[cell])) options.pattern.push_back(cell);
        }
        if (options.pattern.empty()) throw Error("no puzzle fits the pattern: it has no clue");
        return;
    }
    throw Error(fmt::format("the pattern has {}, but a {} grid has {}", base::counted(marked.size(), "cell"),
                            fmt::format("{0}x{0}", options.geometry.side()), options.geometry.cell_count()));
}

}  // namespace quadrille::service
