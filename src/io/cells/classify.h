// The one test of whether a piece of text is a puzzle. Lines, fields, JSON strings and XML text all ask here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "quadrille/grid.h"

namespace quadrille::io {

/// The largest row, with room for a label and a few empty columns. More cells than this can only be a whole grid.
constexpr std::size_t most_row_cells = Geometry::max_side + 4;
/// Three quarters of a 4x4. Fewer may be a date or a serial number.
constexpr std::size_t fewest_puzzle_cells = 12;

/// In ascending order of evidence.
enum class Likeness : std::uint8_t {
    /// A word, a sentence, a number or a rule.
    none,
    /// Cells, but so few that they could be a row or a long number.
    fragment,
    /// Too many cells for a row, and the wrong number for a grid; or what a spreadsheet left of one.
    malformed,
    /// As many cells as some grid has, or a notation that is known by its signature. A few may still be wrong.
    whole,
};

[[nodiscard]] Likeness classify(std::string_view text);
[[nodiscard]] inline bool looks_like_grid(std::string_view text) { return classify(text) != Likeness::none; }

}  // namespace quadrille::io
