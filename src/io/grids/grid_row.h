// One line of a grid that is drawn over several, as far as it can be read without its neighbours.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/variants/stated_rules.h"

namespace quadrille::io {

struct GridRow {
    /// The folded line, with any label blanked out.
    std::string text{};
    /// An empty string is an empty cell.
    std::vector<std::string> cells{};
    bool are_separated = false;
    /// Whether the cells are the fields of a spreadsheet.
    bool is_sheet = false;
    bool is_bordered = false;
    bool has_label = false;
    /// The width of a box as its borders show it, or 0.
    int box_columns = 0;
    /// The blank that fills the row, with a space for empty cells; else 0. Such a row may be a rule or a gap instead.
    char sole_mark = 0;

    std::uint64_t line = 0;
    /// How strongly it is set off from the row before.
    int gap = 0;
    /// The heading above it, if any.
    std::string title{};
    /// What the file states for its grid.
    StatedRules rules{};
    /// Whether one unreadable line, and nothing else, stands between it and the row before.
    bool follows_unread_line = false;

    /// False if it may be a rule or a gap.
    [[nodiscard]] bool has_cells() const { return sole_mark == 0 || sole_mark == '.' || sole_mark == '0'; }
};

/// Nothing if the folded line is prose, a rule or too wide.
[[nodiscard]] std::optional<GridRow> parse_grid_row(std::string_view line);
/// Only a row of `width` cells with some words after it.
[[nodiscard]] std::optional<GridRow> parse_noted_row(std::string_view line, std::size_t width);
/// Only a row in which every cell lists its candidates, such as `| 4 *12 #239 |`, `| A 2BF |` or `| 7 2,9,12 |`.
[[nodiscard]] std::optional<GridRow> parse_candidates_row(std::string_view line);

/// Whether a line is drawn with nothing but the characters of borders.
[[nodiscard]] bool is_rule(std::string_view line);

/// The distance between the strongest of the separators that follow each cell but the last, if it is even; else 0.
[[nodiscard]] int period_of_strongest(std::span<const int> strengths);

}  // namespace quadrille::io
