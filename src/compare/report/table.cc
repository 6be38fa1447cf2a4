#include "compare/report/table.h"

#include <algorithm>
#include <cassert>

#include "compare/report/number_format.h"

namespace quadrille::compare {
namespace {

constexpr std::size_t page_width = 120;

/// The names, and the columns from `first` up to `end`.
Table block_of(Table table, std::size_t first, std::size_t end) {
    const auto cut = [&](auto& cells) {
        cells.erase(cells.begin() + end, cells.end());
        cells.erase(cells.begin() + table.name_columns, cells.begin() + first);
    };
    cut(table.header);
    std::ranges::for_each(table.rows, cut);
    return table;
}

}  // namespace

std::vector<std::size_t> column_widths(const Table& table) {
    std::vector<std::size_t> widths(table.header.size());
    std::ranges::transform(table.header, widths.begin(), width_of);
    for (const std::vector<TableCell>& row : table.rows) {
        assert(row.size() == widths.size());
        for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], width_of(row[at].text));
    }
    return widths;
}

std::vector<Table> blocks_of(const Table& table) {
    // Only a table of like columns, such as corpora, reads well in parts.
    if (table.name_columns > 1) return {table};
    std::vector<std::size_t> widths = column_widths(table);
    for (std::size_t& width : widths) width += column_gap;

    std::vector<Table> blocks;
    for (std::size_t first = table.name_columns; first < widths.size();) {
        std::size_t end = first + 1;
        std::size_t width = widths.front() + widths[first];
        while (end < widths.size() && width + widths[end] <= page_width) width += widths[end++];
        blocks.push_back(block_of(table, first, end));
        first = end;
    }
    return blocks;
}

}  // namespace quadrille::compare
