#include "io/formats/layout.h"

#include <fmt/core.h>

#include <cassert>
#include <utility>

#include "io/formats/json_format.h"
#include "io/formats/line_format.h"
#include "io/grids/drawn_rules.h"
#include "io/templates/json_example.h"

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

/// A map's first cell shares its region with a neighbour, which in a puzzle would be a clash.
bool may_be_map(const Digit* cells, int side) {
    // The product saves a branch on an empty cell, which cannot be predicted.
    return ((cells[0] == cells[1] ? 1 : 0) + (cells[0] == cells[side] ? 1 : 0)) * cells[0] != 0;
}

/// The line above may have been answered already, so the map's own record has to say what it is.
void refuse_map(Record& record) {
    const Grid& grid = record.puzzle.givens;
    if (!may_be_map(grid.digits().data(), grid.geometry().side()) || !record.is_valid()) return;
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
    // Fewer bytes than these are read before a template could repay its learning.
    constexpr std::size_t fewest_bytes = 2048;
    LearningSchedule schedule(number, 2);
    std::optional<RecordTemplate> shape;
    for (std::uint64_t learned_at = 0; !lines.empty(); ++number) {
        if (const std::size_t length = shape ? shape->read(lines, number, conventions, filler.start(number)) : 0) {
            filler.keep();
            lines.remove_prefix(length);
            if (number == learned_at + 16) schedule.restart(number);
            continue;
        }
        if (lines.size() >= fewest_bytes && schedule.is_due(number)) {
            if (auto learned = learn_json_template(lines, true, conventions)) shape = std::move(learned);
            learned_at = number;
        }
        for (Record& record : read_json_line(take_line(lines), number, conventions)) {
            filler.start(number) = std::move(record);
            filler.keep();
        }
    }
}

/// Reads every record with `read(rest, cells)`, which gives its length or else 0.
template <class Read>
bool read_all_classic(std::string_view text, std::vector<ClassicCells>& grids, Read read) {
    std::size_t count = 0;
    for (std::size_t start = 0; start < text.size(); ++count) {
        if (count == grids.size()) grids.emplace_back();
        const std::size_t length = read(std::string_view(&text[start], text.size() - start), grids[count]);
        if (length == 0) return false;
        start += length;
    }
    grids.resize(count);
    return true;
}

}  // namespace

bool parse_classic_lines(std::string_view lines, const Layout& layout, std::vector<ClassicCells>& grids) {
    if (!layout.conventions.allows_plain_lines()) return false;
    if (layout.family == Family::json_lines) {
        const std::optional<RecordTemplate> shape = learn_json_template(lines, true, layout.conventions);
        return shape && parse_classic_run(lines, *shape, grids);
    }
    const bool is_table = layout.family == Family::table;
    Record record;
    return read_all_classic(lines, grids, [&](std::string_view rest, ClassicCells& cells) -> std::size_t {
        std::size_t length = plain_length + 1;
        if (!is_table && rest.size() >= length && rest[plain_length] == '\n') {
            if (!read_plain_cells(rest.data(), cells.data())) return 0;
        } else {
            length = is_table ? read_plain_row(rest, layout.table, record) : read_plain_line(rest, record);
            std::copy_n(record.puzzle.givens.digits().begin(), plain_length, cells.begin());
        }
        return may_be_map(cells.data(), 9) ? 0 : length;
    });
}

bool parse_classic_run(std::string_view text, const RecordTemplate& shape, std::vector<ClassicCells>& grids) {
    return read_all_classic(text, grids,
                            [&](std::string_view rest, ClassicCells& cells) { return shape.read_cells(rest, cells); });
}

void parse_run(const RecordRun& run, const Conventions& conventions, std::vector<Record>& records) {
    RecordFiller filler(records);
    std::uint64_t line = run.first_line;
    for (std::string_view rest = run.text; !rest.empty(); line += run.shape->line_ends()) {
        const std::size_t length = run.shape->read(rest, line, conventions, filler.start(line));
        assert(length > 0);
        rest.remove_prefix(length);
        filler.keep();
    }
    filler.finish();
}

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
