#include <fmt/core.h>

#include <array>

#include "compare/plot/plots.h"
#include "compare/report/number_format.h"
#include "compare/report/report.h"
#include "compare/report/tables.h"

namespace quadrille::compare {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Solver comparison</title>
<style>
:root { color-scheme: light dark; --page: #fff; --ink: #1f2328; --faint: #656d76; --rule: #d8dee4;
  --best: #116329; --bad: #cf222e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --rule: #30363d; --best: #56d364; --bad: #ff7b72; }
}
body { max-width: 960px; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere; }
h1 { margin-bottom: .3rem; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--rule); }
h3 { margin: 1.6rem 0 .4rem; font-size: 1rem; }
.scroll { overflow-x: auto; }
.scroll + .scroll { margin-top: 1rem; }
.scroll > svg { display: block; width: 100%; min-width: 720px; height: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: .2rem .45rem; border-bottom: 1px solid var(--rule); text-align: right; }
.name { text-align: left; }
.best { color: var(--best); font-weight: 600; }
.bad { color: var(--bad); font-weight: 600; }
.faint { color: var(--faint); }
p.faint { margin: .3rem 0; font-size: 13px; }
</style>
</head>
<body>
<h1>Solver comparison</h1>
)";

constexpr std::string_view method_text = R"(<h2>Method</h2>
<p>Each contestant warms up, and then runs in several rounds, in a new order each time. In a round all of them get the
same run of puzzles and about the same time, so a slower one gets through fewer. Every answer is checked after the clock
has stopped.</p>
<p>A rate is the median of the rounds, and ± is half the distance between their quartiles. A ratio is a trimmed mean over
pairs of rounds, with its 95% confidence interval; one that comes within 3% of 1 is a tie. Times for single puzzles come
from a separate pass, so they do not show what a solver gains from working on a batch.</p>
)";

std::string cell_html(std::string_view tag, const TableCell& cell, bool is_name) {
    constexpr std::array<std::string_view, 4> tone_classes{"", "best", "faint", "bad"};
    std::string classes(tone_classes.at(static_cast<std::size_t>(cell.tone)));
    if (is_name) classes += classes.empty() ? "name" : " name";
    const std::string attribute = classes.empty() ? "" : fmt::format(" class=\"{}\"", classes);
    return fmt::format("<{0}{1}>{2}</{0}>", tag, attribute, markup_text(cell.text));
}

std::string table_html(const Table& table) {
    if (table.rows.empty()) return {};
    std::string html = fmt::format("<h3>{}</h3>\n", markup_text(table.title));
    for (const Block& block : blocks_of(table)) {
        html += "<div class=\"scroll\"><table>\n";
        for (const Row& row : block) {
            html += "<tr>";
            for (std::size_t column = 0; column < row.size(); ++column) {
                html += cell_html(&row == &block.front() ? "th" : "td", row[column], column < table.name_columns);
            }
            html += "</tr>\n";
        }
        html += "</table></div>\n";
    }
    if (!table.key.empty()) html += fmt::format("<p class=\"faint\">{}</p>\n", markup_text(table.key));
    return html;
}

std::string plot_html(const std::string& svg) {
    return svg.empty() ? "" : fmt::format("<div class=\"scroll\">{}</div>\n", svg);
}

std::string section_html(std::string_view title, const std::string& body) {
    return body.empty() ? "" : fmt::format("<h2>{}</h2>\n{}", title, body);
}

std::string notes_html(const Results& results, const Changes* changes) {
    std::string items;
    for (const std::string& line : remarks(results, changes)) items += fmt::format("<li>{}</li>\n", markup_text(line));
    for (const Program& program : results.programs) {
        if (program.is_own) continue;
        items += fmt::format("<li>{} was run as <code>{}</code></li>\n", markup_text(program.contestant),
                             markup_text(program.command));
    }
    return items.empty() ? "" : fmt::format("<ul>\n{}</ul>\n", items);
}

}  // namespace

std::string html_report(const Results& results, const Changes* changes) {
    std::string html(page_head);
    for (const std::string& line : environment_lines(results)) {
        html += fmt::format("<p class=\"faint\">{}</p>\n", markup_text(line));
    }
    html += notes_html(results, changes);
    if (changes != nullptr) html += section_html("Baseline", table_html(changes_table(*changes)));
    html += section_html("Throughput by corpus",
                         plot_html(throughput_plot(results)) + table_html(fastest_table(results, Among::programs)) +
                             table_html(fastest_table(results, Among::strategies)) +
                             table_html(speed_table(results, Kind::sudoku)) +
                             table_html(speed_table(results, Kind::cover)) + table_html(programs_table(results)));
    html += section_html("Solved against time", plot_html(solved_plot(results)));
    html +=
        section_html("Time against rating", plot_html(rating_plot(results)) + table_html(grade_time_table(results)) +
                                                table_html(grade_guess_table(results)));
    html += section_html("Thread scaling", plot_html(scaling_plot(results)) + table_html(scaling_table(results)));
    std::string races;
    for (const Race& race : results.races) races += table_html(race_table(results, race));
    html += section_html("Each corpus", races);
    return html.append(method_text).append("</body>\n</html>\n");
}

}  // namespace quadrille::compare
