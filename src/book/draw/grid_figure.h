// Laying out one grid.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "book/draw/decoration_figure.h"
#include "book/draw/drawing.h"
#include "book/draw/typesetter.h"
#include "quadrille/grid.h"
#include "quadrille/symbols.h"

namespace quadrille::book {

struct GridMeasures {
    /// The white square between the lines. It is the same beside a thick line as beside a thin one.
    double cell = 0;
    /// The widths of the lines between cells, and of those around boxes.
    double thin = 0;
    double thick = 0;
    double type_size = 0;

    /// The type of the candidates, which share a cell in rows as long as a box's.
    [[nodiscard]] double candidate_size(Geometry geometry) const;
    /// How much of the grid's side its lines take.
    [[nodiscard]] double line_total(Geometry geometry) const;
};

/// How many cells lie along the longer side: 21 for a samurai.
[[nodiscard]] inline int cells_across(Geometry geometry) { return std::max(geometry.width(), geometry.height()); }

/// The least that the reader or the printer can take.
struct Floors {
    double line = 0;
    double type = 0;
};

/// The measures of a printed grid whose outer edge is `side` long. The type is under its floor only if the cells
/// are too small for that.
[[nodiscard]] GridMeasures measure_grid(Geometry geometry, const Symbols& symbols, double side, Floors floors);

/// Draws any number of grids of one shape and size.
class GridFigure {
public:
    GridFigure(const Typesetter& typesetter, Geometry geometry, const Symbols& symbols, const GridMeasures& measures);

    /// The lines alone, of a plain grid.
    [[nodiscard]] const Drawing& empty() const { return empty_; }
    [[nodiscard]] Drawing puzzle(const Grid& givens) const;
    /// With its rules, if it is a variant; outside clues make the grid smaller, and the figure no larger.
    /// With the candidates of the empty cells, each in a place of its own, if they are asked for or it has marks.
    [[nodiscard]] Drawing puzzle(const Puzzle& puzzle, bool with_candidates) const;
    /// With the givens in bold.
    [[nodiscard]] Drawing solution(const Puzzle& puzzle, const Grid& solved) const;
    void shade(Drawing& drawing, Cell cell, double grey) const;

private:
    /// A figure on which digits are being written.
    struct Sheet {
        Drawing drawing;
        std::vector<Point> centres;
        /// Of the type, and of the room for candidates, against those of a plain grid.
        double scale = 1;
        double candidate_scale = 1;
    };

    void rule_lines();
    [[nodiscard]] Sheet plain_sheet() const;
    [[nodiscard]] Sheet decorated_sheet(DecoratedGrid grid) const;
    [[nodiscard]] Font font(Weight weight) const { return {weight, measures_.type_size, grey::black, tracking_}; }
    [[nodiscard]] Font candidate_font() const;
    [[nodiscard]] Point centre_of(Cell cell) const;
    void write(Sheet& sheet, Cell cell, Digit digit, Weight weight) const;

    Geometry geometry_;
    GridMeasures measures_;
    /// The middle of each column, and of each row.
    std::vector<double> columns_;
    std::vector<double> rows_;
    double tracking_;
    /// For each Weight, the glyphs of each digit from 1.
    std::array<std::vector<std::vector<Glyph>>, 3> numerals_;
    std::vector<std::vector<Glyph>> small_numerals_;
    Drawing empty_;
    DecorationFigure decorations_;
};

}  // namespace quadrille::book
