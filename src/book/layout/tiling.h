// Arranging captioned grids in the body of a page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "book/draw/grid_figure.h"
#include "book/layout/design.h"

namespace quadrille::book {

enum class TileKind : std::uint8_t { puzzle, solution };

///     Puzzle 12  Hard        Solution on page 57
///     label      grade                   pointer
struct Caption {
    std::string label{};
    std::string grade{};
    std::string pointer{};
    /// For where `pointer` is too long.
    std::string short_pointer{};
};

class Tiling {
public:
    /// Takes the number to a page from the design's options, or else chooses it. No caption may be wider than `widest`.
    /// Throws an Error that says what would fit.
    Tiling(const Design& design, TileKind kind, const Pack& pack, const Caption& widest);

    [[nodiscard]] std::size_t per_page() const { return corners_.size(); }
    [[nodiscard]] const GridFigure& figure() const { return figure_; }
    /// Draws a grid and its caption in place `slot` of a page's body.
    void place(Drawing& body, std::size_t slot, const Drawing& grid, const Caption& caption) const;

    /// One way to share out the body.
    struct Tiles {
        int columns = 1;
        int rows = 1;
        double side = 0;
        GridMeasures measures{};
        Font label_font{};
        Font note_font{};
        bool short_pointer = false;
        bool pointer_below = false;
        bool caption_fits = false;
        /// The least space between tiles, and what a caption takes over and under its grid.
        double gap = 0;
        double above = 0;
        double below = 0;
    };

private:
    const Typesetter& typesetter_;
    Tiles tiles_;
    GridFigure figure_;
    std::vector<Point> corners_;
};

}  // namespace quadrille::book
