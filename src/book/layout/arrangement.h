// Choosing how many grids go on a page, how large, and where their captions go.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "book/layout/design.h"

namespace quadrille::book {

enum class GridKind : std::uint8_t { puzzle, solution };

///     Puzzle 12  Hard        Solution on page 57
///     label      note                   pointers
struct Caption {
    std::string label{};
    /// For where the label is too long.
    std::string number{};
    std::vector<std::string> notes{};
    std::vector<std::string> pointers{};
    std::vector<std::string> short_pointers{};
};

/// Where the parts of a caption go.
struct CaptionForm {
    /// All of it, in a column of its own.
    bool is_beside = false;
    /// How many lines go under the grid: that of the pointers, and then that of the notes too.
    int lines_below = 0;
    /// Short pointers, or a solution's bare number.
    bool is_short = false;
};

/// One way to share out the body.
struct Arrangement {
    int columns = 1;
    int rows = 1;
    CaptionForm form{};
    double side = 0;
    GridMeasures measures{};
    double smallest_type = 0;
    Font label_font{};
    Font note_font{};
    bool caption_fits = false;
    /// The least space between grids, and what a caption takes over, under and beside its grid.
    double gap = 0;
    double above = 0;
    double below = 0;
    double beside = 0;
};

/// Takes the number to a page from the section, or else chooses it. No caption may be wider than the widest of
/// `captions`. The top of the body is left free down to `top`. Throws an Error that says what would fit.
[[nodiscard]] Arrangement choose_arrangement(const Design& design, GridKind kind, const Section& section,
                                             std::span<const Caption> captions, double top);

}  // namespace quadrille::book
