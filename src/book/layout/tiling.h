// Arranging captioned grids in the body of a page.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "book/layout/design.h"

namespace quadrille::book {

enum class TileKind : std::uint8_t { puzzle, solution };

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

class Tiling {
public:
    /// Takes the number to a page from the section, or else chooses it. No caption may be wider than the widest of
    /// `captions`. The top of the body is left free down to `top`. Throws an Error that says what would fit.
    Tiling(const Design& design, TileKind kind, const Section& section, std::span<const Caption> captions, double top);

    [[nodiscard]] std::size_t per_page() const { return corners_.size(); }
    [[nodiscard]] const GridFigure& figure() const { return figure_; }
    /// Of the digits and the clues.
    [[nodiscard]] double smallest_type() const { return tiles_.smallest_type; }
    /// Draws a grid and its caption in place `slot` of a page's body.
    void place(Drawing& body, std::size_t slot, const Drawing& grid, const Caption& caption) const;

    /// Where the parts of a caption go.
    struct Form {
        /// All of it, in a column of its own.
        bool is_beside = false;
        /// How many lines go under the grid: that of the pointers, and then that of the notes too.
        int lines_below = 0;
        /// Short pointers, or a solution's bare number.
        bool is_short = false;
    };

    /// One way to share out the body.
    struct Tiles {
        int columns = 1;
        int rows = 1;
        Form form{};
        double side = 0;
        GridMeasures measures{};
        double smallest_type = 0;
        Font label_font{};
        Font note_font{};
        bool caption_fits = false;
        /// The least space between tiles, and what a caption takes over, under and beside its grid.
        double gap = 0;
        double above = 0;
        double below = 0;
        double beside = 0;
    };

private:
    void write_around(Drawing& body, Point corner, const Caption& caption) const;
    void write_beside(Drawing& body, Point corner, const Caption& caption) const;

    const Design& design_;
    TileKind kind_;
    Numerals numerals_;
    Tiles tiles_;
    GridFigure figure_;
    std::vector<Point> corners_;
};

}  // namespace quadrille::book
