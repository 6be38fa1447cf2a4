// A record's row with all its fields, for work that needs more of it than the puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/read.h"

namespace quadrille::io {

struct Layout;

struct RowField {
    /// In UTF-8. A column with no name has its number.
    std::string name;
    std::string text;
    /// The text is a value of JSON other than a string.
    bool is_json = false;
    /// Of a table's column, from 1.
    std::size_t number = 0;
};

/// All but the puzzle's own columns.
using RowFields = std::vector<RowField>;

/// The fields for each of `records`, which were parsed from `lines`: a table's rows, or JSON with an object on each.
[[nodiscard]] std::vector<RowFields> fields_of_rows(std::string_view lines, std::uint64_t first_line,
                                                    const Layout& layout, std::span<const Record> records);

/// The place of the field with this name, however it is capitalised, or this number; or else the size of the row.
[[nodiscard]] std::size_t find_field(const RowFields& row, std::string_view name);

/// The layout of a table in which this column states no solution.
[[nodiscard]] Layout without_solution_column(Layout layout, std::string_view name);

}  // namespace quadrille::io
