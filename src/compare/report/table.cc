#include "compare/report/table.h"

#include <algorithm>
#include <cassert>

#include "compare/report/number_format.h"

namespace quadrille::compare {

std::vector<std::size_t> column_widths(const Block& block) {
    std::vector<std::size_t> widths(block.front().size());
    for (const Row& row : block) {
        assert(row.size() == widths.size());
        for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], width_of(row[at].text));
    }
    return widths;
}

std::vector<Block> blocks_of(const Table& table) {
    constexpr std::size_t page_width = 120;
    Block whole(1);
    for (const std::string& heading : table.header) whole.front().push_back({heading});
    whole.insert(whole.end(), table.rows.begin(), table.rows.end());
    // Only a table of like columns, such as corpora, reads well in parts.
    if (table.name_columns > 1) return {whole};

    const std::vector<std::size_t> widths = column_widths(whole);
    std::vector<Block> blocks;
    for (std::size_t column = 1, used = page_width; column < widths.size(); ++column) {
        if (used + column_gap + widths[column] > page_width) {
            blocks.emplace_back();
            for (const Row& row : whole) blocks.back().push_back({row.front()});
            used = column_gap + widths.front();
        }
        for (std::size_t row = 0; row < whole.size(); ++row) blocks.back()[row].push_back(whole[row][column]);
        used += column_gap + widths[column];
    }
    return blocks;
}

}  // namespace quadrille::compare
