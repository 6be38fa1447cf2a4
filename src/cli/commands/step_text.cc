#include "cli/commands/step_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

namespace quadrille::cli {
namespace {

/// What stands before a cell, as on the forums: a set's letter, `#` for a fin, and `*` for the rest of the pattern.
char role_of(const Step& step, Cell cell) {
    for (std::size_t set = 0; set < step.sets.size(); ++set) {
        if (std::ranges::count(step.sets[set], cell) > 0) return static_cast<char>('a' + set);
    }
    if (std::ranges::count(step.fins, cell, &Candidate::cell) > 0) return '#';
    return std::ranges::count(step.cells, cell) > 0 ? '*' : ' ';
}

/// The candidates that stay, and then after a dash those that the step removes.
std::string cell_text(const Step& step, const Puzzle& position, Cell cell, const Symbols& symbols) {
    const std::string_view separator = symbols.are_numbers() && position.geometry().side() > 9 ? "," : "";
    std::string kept;
    std::string removed;
    for (Digit digit = 1; digit <= position.geometry().side(); ++digit) {
        if ((position.allowed(cell) & only(digit)) == 0) continue;
        std::string& list = std::ranges::count(step.remove, Candidate{cell, digit}) > 0 ? removed : kept;
        list.append(list.empty() ? "" : separator).append(symbols.symbol(digit));
    }
    return fmt::format("{}{}{}{}", role_of(step, cell), kept, removed.empty() ? "" : "-", removed);
}

std::string draw_step(const Step& step, const Puzzle& position, const Symbols& symbols) {
    const Geometry geometry = position.geometry();
    std::vector<std::string> cells;
    std::vector<std::size_t> widths(geometry.width());
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        std::size_t& width = widths[geometry.column_of(cell)];
        width = std::max(width, cells.emplace_back(cell_text(step, position, cell, symbols)).size());
    }
    std::string text;
    std::string rule;
    for (int row = 0; row < geometry.height(); ++row) {
        std::string line = "\n|";
        for (int column = 0; column < geometry.width(); ++column) {
            const std::string cell = geometry.has_cell(row, column) ? cells[geometry.cell_at(row, column)] : "";
            line +=
                fmt::format("{:{}} {}", cell, widths[column], (column + 1) % geometry.box_columns() == 0 ? "|" : "");
        }
        rule = line;
        std::transform(rule.begin() + 1, rule.end(), rule.begin() + 1,
                       [](char mark) { return mark == '|' ? '+' : '-'; });
        text += row % (geometry.has_boxes() ? geometry.box_rows() : geometry.side()) == 0 ? rule + line : line;
    }
    return text + rule;
}

}  // namespace

std::string numbered_steps(std::span<const Step> steps, const Symbols& symbols) {
    std::string text;
    int number = 0;
    for (const Step& step : steps) {
        std::string body = step.text;
        if (!step.eureka.empty()) body += '\n' + step.eureka;
        if (step.position) body += draw_step(step, *step.position, symbols);
        boost::replace_all(body, "\n", "\n   ");
        text += fmt::format("{}. {} ({}): {}\n", ++number, step.name, to_string(step.rating), body);
    }
    return text;
}

}  // namespace quadrille::cli
