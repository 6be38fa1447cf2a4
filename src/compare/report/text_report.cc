#include "compare/report/number_format.h"
#include "compare/report/report.h"
#include "compare/report/tables.h"

namespace quadrille::compare {
namespace {

void append_table(std::string& text, const Table& table) {
    if (table.rows.empty()) return;
    text += '\n' + printable(table.title);
    for (const Block& block : blocks_of(table)) {
        const std::vector<std::size_t> widths = column_widths(block);
        for (const Row& row : block) {
            text += '\n';
            for (std::size_t column = 0; column < row.size(); ++column) {
                const std::string cell = printable(row[column].text);
                const std::string padding(widths[column] - width_of(cell), ' ');
                text.append(column_gap, ' ').append(column < table.name_columns ? cell + padding : padding + cell);
            }
        }
        text += '\n';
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
        append_table(text, fastest_table(results, Among::strategies));
    }
    append_table(text, fastest_table(results, Among::programs));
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
