// Text that holds one grid and nothing else: a table's field, a JSON string, the middle of a line.
#pragma once

#include <optional>
#include <string_view>

#include "io/cells/cells.h"
#include "io/cells/classify.h"

namespace quadrille::io {

/// The parts of a record, as found in a file.
struct RecordText {
    std::string_view puzzle;
    std::string_view solution{};
    /// A box shape such as `3x2`.
    std::string_view box{};
    /// The folded line that `puzzle` is a view into, if messages should count characters from its start.
    std::string_view line{};
};

/// Fills a started record, all but its id.
void read_record_text(const RecordText& text, const Conventions& conventions, Record& record);

/// Files may mix sizes, but a line that was cut short can have the length of a smaller puzzle. It then tends to have a
/// clash, or to lack two digits.
[[nodiscard]] bool may_be_cut_short(const Grid& givens);
/// The cells of folded text: characters, rows of characters, or separated values. Their number may be wrong.
[[nodiscard]] Cells split_cells(std::string_view text);
/// The cells of folded text that is digits with a space for each empty cell, if it is.
[[nodiscard]] std::optional<std::string_view> space_blanked_cells(std::string_view text);
/// Takes off white space, and the `="..."` or apostrophe that keeps a spreadsheet from reading a number.
[[nodiscard]] std::string_view unguarded(std::string_view text);
/// Commas and semicolons part every cell from the next, so that nothing between two of them is an empty cell.
[[nodiscard]] Words separated_values(std::string_view text);
/// As in `4.3E+78`, which is what a spreadsheet makes of a puzzle.
[[nodiscard]] bool is_huge_number(std::string_view word);

}  // namespace quadrille::io
