#include "compare/report/number_format.h"
#include "compare/report/report.h"
#include "compare/report/tables.h"

namespace quadrille::compare {
namespace {

void append_block(std::string& text, const Table& table) {
    const std::vector<std::size_t> widths = column_widths(table);
    const auto append_cell = [&](std::string_view raw, std::size_t column) {
        const std::string cell = printable(raw);
        const std::string padding(widths[column] - width_of(cell), ' ');
        text.append(column_gap, ' ').append(column < table.name_columns ? cell + padding : padding + cell);
    };
    for (std::size_t column = 0; column < widths.size(); ++column) append_cell(table.header[column], column);
    for (const std::vector<TableCell>& row : table.rows) {
        text += '\n';
        for (std::size_t column = 0; column < widths.size(); ++column) append_cell(row[column].text, column);
    }
    text += '\n';
}

void append_table(std::string& text, const Table& table) {
    if (table.rows.empty()) return;
    text += '\n' + printable(table.title);
    for (const Table& block : blocks_of(table)) {
        text += '\n';
        append_block(text, block);
    }
    if (!table.key.empty()) text += "  " + table.key + '\n';
}

}  // namespace

std::string text_report(const Results& results, const Changes* changes, bool details) {
    constexpr std::size_t few_races = 4;
    std::string text;
    for (const std::string& line : environment_lines(results)) text += printable(line) + '\n';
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
