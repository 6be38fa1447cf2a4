#include <algorithm>
#include <functional>

#include "compare/figures.h"
#include "compare/report.h"
#include "compare/tables.h"

namespace quadrille::compare {
namespace {

constexpr std::size_t page_width = 120;
constexpr std::size_t column_gap = 2;

/// A table as safe text, with the header as its first row.
class TextTable {
public:
    explicit TextTable(const Table& table) : name_columns_(table.name_columns), widths_(table.header.size()) {
        add_row(table.header, std::identity{});
        for (const std::vector<TableCell>& row : table.rows) add_row(row, &TableCell::text);
    }

    /// A table too wide for the page is cut into blocks, each of which repeats the names.
    void append_to(std::string& text) const {
        for (std::size_t first = name_columns_; first < widths_.size();) {
            const std::size_t end = end_of_block(first);
            if (first != name_columns_) text += '\n';
            for (const std::vector<std::string>& row : rows_) {
                for (std::size_t column = 0; column < end; ++column) {
                    if (column < name_columns_ || column >= first) append_cell(text, row[column], column);
                }
                text += '\n';
            }
            first = end;
        }
    }

private:
    template <class Cells, class Text>
    void add_row(const Cells& cells, Text text_of) {
        std::vector<std::string>& row = rows_.emplace_back();
        for (const auto& cell : cells) {
            row.push_back(printable(std::invoke(text_of, cell)));
            widths_[row.size() - 1] = std::max(widths_[row.size() - 1], width_of(row.back()));
        }
    }

    [[nodiscard]] std::size_t end_of_block(std::size_t first) const {
        std::size_t width = 0;
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            if (column < name_columns_ || column >= first) width += column_gap + widths_[column];
            if (width > page_width && column > first) return column;
        }
        return widths_.size();
    }

    void append_cell(std::string& text, const std::string& cell, std::size_t column) const {
        const std::string padding(widths_[column] - width_of(cell), ' ');
        text.append(column_gap, ' ').append(column < name_columns_ ? cell + padding : padding + cell);
    }

    std::size_t name_columns_;
    std::vector<std::size_t> widths_;
    std::vector<std::vector<std::string>> rows_;
};

void append_table(std::string& text, const Table& table) {
    if (table.rows.empty()) return;
    text += '\n' + printable(table.title) + '\n';
    TextTable(table).append_to(text);
    if (!table.key.empty()) text += "  " + table.key + '\n';
}

}  // namespace

std::string text_report(const Results& results, const Changes* changes, bool details) {
    constexpr std::size_t few_races = 4;
    std::string text;
    for (const std::string& line : circumstances(results)) text += printable(line) + '\n';
    append_table(text, speed_table(results, Kind::sudoku));
    append_table(text, speed_table(results, Kind::cover));
    if (details || results.races.size() <= few_races) {
        for (const Race& race : results.races) append_table(text, race_table(results, race));
    } else {
        append_table(text, winners_table(results));
    }
    append_table(text, programs_table(results));
    append_table(text, grade_time_table(results));
    append_table(text, grade_guess_table(results));
    append_table(text, scaling_table(results));
    if (changes != nullptr) append_table(text, changes_table(*changes));

    const std::vector<std::string> lines = remarks(results, changes);
    if (!lines.empty()) text += '\n';
    for (const std::string& line : lines) text += printable(line) + '\n';
    return text;
}

}  // namespace quadrille::compare
