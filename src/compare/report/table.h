// A table of a report. It is built once, and then set as text or as HTML.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace quadrille::compare {

inline constexpr std::size_t column_gap = 2;

enum class Tone : std::uint8_t { plain, best, faint, bad };

/// Its text is raw: whoever sets it must make it safe.
struct TableCell {
    std::string text;
    Tone tone = Tone::plain;
};
using Row = std::vector<TableCell>;

/// One with no rows is left out of the report.
struct Table {
    std::string title;
    /// How to read it.
    std::string key{};
    std::vector<std::string> header{};
    /// The first columns hold names, and are aligned to the left.
    std::size_t name_columns = 1;
    std::vector<Row> rows{};
};

/// The header, and then the rows.
using Block = std::vector<Row>;

/// In characters.
[[nodiscard]] std::vector<std::size_t> column_widths(const Block& block);
/// A table that is too wide for a page is cut into several blocks, each of which repeats the names.
[[nodiscard]] std::vector<Block> blocks_of(const Table& table);

}  // namespace quadrille::compare
