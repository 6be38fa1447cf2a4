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
#include "io/text.h"
#include "pack/pack.h"
#include "service/input.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

constexpr std::string_view clue_marks = "xX#*123456789";
constexpr std::string_view empty_marks = ".0_";
constexpr std::string_view field_separators = ",;\t";
constexpr std::string_view borders = " -=+|!/\",;\t\r";

using PatternRows = std::vector<std::string>;

bool is_pattern_text(std::string_view text) {
    static const std::string allowed = fmt::format("{}{}{}\n", clue_marks, empty_marks, borders);
    return io::has_only(text, allowed);
}

/// In ASCII, and without code fences or a spreadsheet's `sep=`. Throws InputError for a character that is no mark.
PatternRows pattern_rows(const NamedText& input) {
    std::string storage;
    PatternRows rows;
    std::uint64_t line = 0;
    for (const std::string_view row : io::pieces_of(io::folded(input.text, storage), "\n")) {
        ++line;
        if (row.starts_with("```") || row.starts_with("sep=")) continue;
        rows.emplace_back(row);
        for (const std::string_view mark : io::characters_of(row)) {
            if (is_pattern_text(mark)) continue;
            throw InputError(input.file, line,
                             base::quoted(mark) + " is no mark: use x or # for a clue, and . for an empty cell");
        }
    }
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    return rows;
}

std::string marked_cells(const PatternRows& rows, std::string_view also_empty) {
    std::string cells = boost::join(rows, "");
    std::erase_if(cells, [&](char mark) { return io::is_one_of(mark, borders) && !io::is_one_of(mark, also_empty); });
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
    if (arguments.environment.is_command_line &&
        (given == "-" || !is_pattern_text(given) || std::filesystem::exists(given, ignored))) {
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
            if (io::is_one_of(cells[cell], clue_marks)) options.pattern.push_back(cell);
        }
        if (options.pattern.empty()) throw Error("no puzzle fits the pattern: it has no clue");
        return;
    }
    throw Error(fmt::format("the pattern has {}, but a {} grid has {}", base::counted(marked.size(), "cell"),
                            fmt::format("{0}x{0}", options.geometry.side()), options.geometry.cell_count()));
}

}  // namespace quadrille::service
