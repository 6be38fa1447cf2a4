// Laying out one grid.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "book/draw/decoration_figure.h"
#include "book/draw/drawing.h"
#include "book/draw/typesetter.h"
#include "quadrille/grid.h"

namespace quadrille::book {

/// How the digits are printed.
struct Numerals {
    /// Throws Error if no font has one of them.
    Numerals(std::vector<std::string> its_texts, const Typesetter& typesetter);

    /// Of each digit from 1.
    std::vector<std::string> texts;
    /// Whether they come from the font of symbols.
    bool are_shapes = false;
    /// If not, a solution shows its givens by shading.
    bool has_bold = true;
    /// Whether some take two figures.
    bool are_wide = false;
    /// What stands for type of size 1: shapes are brought to one size, and long words are made smaller.
    Font unit_font;
};

/// Which cells of a plain grid are grey.
enum class Shading : std::uint8_t { none, boxes, givens };

struct GridLook {
    /// The widths of the lines. Those that are not given suit the grid's size.
    std::optional<double> thin{};
    std::optional<double> thick{};
    double thin_grey = grey::thin_line;
    Shading shading = Shading::none;
    double shade = 0.9;
};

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
[[nodiscard]] GridMeasures measure_grid(Geometry geometry, const Numerals& numerals, double side, Floors floors,
                                        const GridLook& look);

/// Draws any number of grids of one shape and size.
class GridFigure {
public:
    GridFigure(const Typesetter& typesetter, Geometry geometry, const Numerals& numerals, const GridMeasures& measures,
               const GridLook& look);

    /// The lines alone, of a plain grid.
    [[nodiscard]] const Drawing& empty() const { return empty_; }
    [[nodiscard]] Drawing puzzle(const Grid& givens) const;
    /// With its rules, if it is a variant; outside clues make the grid smaller, and the figure no larger.
    /// With the candidates of the empty cells, each in a place of its own, if they are asked for or it has marks.
    /// A variant's marks are clues, so unless candidates are asked for it shows only those that rule something out.
    [[nodiscard]] Drawing puzzle(const Puzzle& puzzle, bool with_candidates) const;
    /// With the givens in bold, or else shaded.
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
    [[nodiscard]] Sheet plain_sheet(const Grid& givens, Shading shading) const;
    void write_candidates(Sheet& sheet, const std::vector<DigitSet>& candidates) const;
    [[nodiscard]] Sheet decorated_sheet(DecoratedGrid grid) const;
    [[nodiscard]] Font font(Weight weight) const;
    [[nodiscard]] Font candidate_font() const;
    [[nodiscard]] Point centre_of(Cell cell) const;
    void write(Sheet& sheet, Cell cell, Digit digit, Weight weight) const;

    Geometry geometry_;
    GridMeasures measures_;
    GridLook look_;
    bool has_bold_;
    /// The middle of each column, and of each row.
    std::vector<double> columns_;
    std::vector<double> rows_;
    Font unit_font_;
    /// For each Weight, the glyphs of each digit from 1.
    std::array<std::vector<std::vector<Glyph>>, 3> numerals_;
    std::vector<std::vector<Glyph>> small_numerals_;
    Drawing empty_;
    DecorationFigure decorations_;
};

}  // namespace quadrille::book
