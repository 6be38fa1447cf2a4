// Placing captioned grids in the body of a page.
#pragma once

#include <span>
#include <vector>

#include "book/layout/arrangement.h"

namespace quadrille::book {

class GridLayout {
public:
    /// The arguments are those of `choose_arrangement`, and so is the Error.
    GridLayout(const Design& design, GridKind kind, const Section& section, std::span<const Caption> captions,
               double top);

    [[nodiscard]] std::size_t per_page() const { return corners_.size(); }
    [[nodiscard]] const GridFigure& figure() const { return figure_; }
    /// Of the digits and the clues.
    [[nodiscard]] double smallest_type() const { return arrangement_.smallest_type; }
    /// Draws a grid and its caption in place `slot` of a page's body.
    void place(Drawing& body, std::size_t slot, const Drawing& grid, const Caption& caption) const;

private:
    void write_around(Drawing& body, Point corner, const Caption& caption) const;
    void write_beside(Drawing& body, Point corner, const Caption& caption) const;

    const Design& design_;
    GridKind kind_;
    Numerals numerals_;
    Arrangement arrangement_;
    GridFigure figure_;
    std::vector<Point> corners_;
};

}  // namespace quadrille::book
