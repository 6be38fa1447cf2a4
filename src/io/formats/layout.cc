#include "io/formats/layout.h"

#include <fmt/core.h>

#include <utility>

#include "io/cells/plain_cells.h"
#include "io/formats/json_format.h"
#include "io/formats/line_format.h"
#include "io/grids/drawn_rules.h"

namespace quadrille::io {
namespace {

/// Reuses the records of a vector again, and trims it to those that were kept.
class RecordFiller {
public:
    explicit RecordFiller(std::vector<Record>& records) : records_(records) {}

    Record& start(std::uint64_t line) {
        if (count_ == records_.size()) records_.emplace_back();
        start_record(records_[count_], line);
        return records_[count_];
    }
    void keep() { ++count_; }
    void finish() { records_.resize(count_); }

private:
    std::vector<Record>& records_;
    std::size_t count_ = 0;
};

/// Reads a line that is a plain puzzle, alone or with its solution. Gives its length with its end, or else 0.
std::size_t read_plain_line(std::string_view lines, Record& record) {
    constexpr std::size_t step = plain_length + 1;
    if (lines.size() < step || !read_plain_puzzle(lines.data(), record)) return 0;
    if (lines[plain_length] == '\n') return step;
    const bool is_pair = lines.size() >= 2 * step && lines[2 * step - 1] == '\n' &&
                         is_one_of(lines[plain_length], ",; \t") && !has_any_of(lines.substr(step, plain_length), ".0");
    return is_pair && read_plain_solution(&lines[step], record) ? 2 * step : 0;
}

/// The line above may have been answered already, so the map's own record has to say what it is.
void refuse_map(Record& record) {
    const Grid& grid = record.puzzle.givens;
    // A map's first cell shares its region with a neighbour, which in a puzzle would be a clash. The product saves a
    // branch on an empty cell, which cannot be predicted.
    const auto below = static_cast<Cell>(grid.geometry().side());
    const int matches = (grid[0] == grid[1] ? 1 : 0) + (grid[0] == grid[below] ? 1 : 0);
    if (matches * grid[0] == 0 || !record.is_valid()) return;
    std::string labels;
    for (const Digit digit : grid.digits()) labels += digit == 0 ? '.' : static_cast<char>('@' + digit);
    const std::string_view variant = variant_of_map(characters_of(labels));
    if (variant.empty()) return;
    record.error = fmt::format(
        "this is the map of a {} puzzle, so an answer to the puzzle beside it is for the wrong rules", variant);
}

void parse_puzzle_lines(std::string_view lines, std::uint64_t number, const Conventions& conventions,
                        RecordFiller& filler) {
    const bool may_be_plain = conventions.allows_plain_lines();
    // An offset, because shrinking `lines` with `take_line` makes plain lines about a fifth slower to read.
    for (std::size_t start = 0; start < lines.size(); ++number) {
        Record& record = filler.start(number);
        const std::size_t length = may_be_plain ? read_plain_line(lines.substr(start), record) : 0;
        const std::string_view line = lines.substr(start, length > 0 ? length - 1 : lines.find('\n', start) - start);
        start += line.size() + 1;
        if (length == 0 && !read_line(line, conventions, record)) continue;
        refuse_map(record);
        filler.keep();
    }
}

void parse_table_rows(std::string_view lines, std::uint64_t number, const Layout& layout, RecordFiller& filler) {
    Fields fields;
    const Table& table = layout.table;
    const bool may_be_plain = layout.conventions.allows_plain_lines();
    while (!lines.empty()) {
        RowExtent extent{.bytes = may_be_plain ? read_plain_row(lines, table, filler.start(number)) : 0, .lines = 1};
        bool is_record = extent.bytes > 0;
        if (!is_record) {
            extent = row_extent(lines, table.separator, false).value_or(RowExtent{lines.size(), 1});
            const std::string_view row = lines.substr(0, extent.bytes - 1);
            is_record = read_table_row(row, table, layout.conventions, fields, filler.start(number));
        }
        if (is_record) filler.keep();
        lines.remove_prefix(extent.bytes);
        number += extent.lines;
    }
}

void parse_json_lines(std::string_view lines, std::uint64_t number, const Conventions& conventions,
                      RecordFiller& filler) {
    for (; !lines.empty(); ++number) {
        for (Record& record : read_json_line(take_line(lines), number, conventions)) {
            filler.start(number) = std::move(record);
            filler.keep();
        }
    }
}

}  // namespace

void parse_lines(std::string_view lines, std::uint64_t first_line, const Layout& layout, std::vector<Record>& records) {
    RecordFiller filler(records);
    if (layout.family == Family::table) {
        parse_table_rows(lines, first_line, layout, filler);
    } else if (layout.family == Family::json_lines) {
        parse_json_lines(lines, first_line, layout.conventions, filler);
    } else {
        parse_puzzle_lines(lines, first_line, layout.conventions, filler);
    }
    filler.finish();
}

}  // namespace quadrille::io
