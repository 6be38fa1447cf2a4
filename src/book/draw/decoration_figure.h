// Laying out the frame and the decorations of a variant.
#pragma once

#include <array>
#include <string_view>

#include "book/draw/drawing.h"
#include "book/draw/typesetter.h"
#include "quadrille/grid.h"
#include "variants/decorations.h"

namespace quadrille::book {

/// A variant with no digits, and where those go.
struct DecoratedGrid {
    Drawing drawing;
    /// The top left corner of the canvas, and the distance between the middles of two cells.
    Point origin;
    double pitch = 0;
    /// Whether digits must keep clear of labels in the corners of cells.
    bool has_corner_labels = false;

    [[nodiscard]] Point at(variants::Spot spot) const { return {origin.x + pitch * spot.x, origin.y + pitch * spot.y}; }
};

/// Needs no typesetter once it is made, so threads may share it.
class DecorationFigure {
public:
    /// Each figure fills a square of this side, outside clues included. `thick` is the width of its walls.
    DecorationFigure(const Typesetter& typesetter, double side, Pen thin, double thick);

    /// Throws Error if a rule cannot be drawn.
    [[nodiscard]] DecoratedGrid puzzle(const Puzzle& puzzle) const;
    /// Solutions are small, so they have just the walls and what lies under the digits.
    [[nodiscard]] DecoratedGrid solution(const Puzzle& puzzle) const;

private:
    struct Letter {
        std::vector<Glyph> glyphs;
        double advance = 0;
    };

    [[nodiscard]] DecoratedGrid draw(Geometry geometry, const variants::Decorations& decorations) const;
    void rule_cells(Geometry geometry, DecoratedGrid& grid) const;
    void add_shape(const variants::Decoration& shape, DecoratedGrid& grid) const;
    void add_label(const variants::Decoration& label, DecoratedGrid& grid) const;

    double side_;
    double thin_;
    double thin_grey_;
    double thick_;
    /// The ASCII characters, at size 1.
    std::array<Letter, 128> letters_;
};

}  // namespace quadrille::book
