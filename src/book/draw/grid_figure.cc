#include "book/draw/grid_figure.h"

#include <algorithm>
#include <cmath>

#include "base/bits.h"
#include "base/unicode.h"
#include "quadrille/error.h"
#include "variants/clashes.h"

namespace quadrille::book {
namespace {

Font unit_font_for(const Numerals& numerals, const Typesetter& typesetter) {
    Font font{.size = 1, .family = numerals.are_shapes ? Family::symbols : Family::digits};
    if (numerals.are_wide) font.tracking = -0.05;
    double extent = 0;
    for (const std::string& text : numerals.texts) extent = std::max(extent, typesetter.extent(text, font));
    // Shapes differ in size from font to font, and a word may be too long for a cell.
    const double room = numerals.are_wide ? 1.35 : numerals.are_shapes ? 0.9 : 1.15;
    if (extent > 0 && (numerals.are_shapes || extent > room)) font.size = room / extent;
    return font;
}

/// The middles of `count` cells in a line that is `length` long, with a thick line after each `per_box` of them.
std::vector<double> cell_middles(int count, int per_box, double length, const GridMeasures& measures) {
    const int boxes = count / per_box;
    const double cell = (length - (boxes + 1) * measures.thick - (count - boxes) * measures.thin) / count;
    std::vector<double> middles;
    double edge = 0;
    for (int index = 0; index < count; ++index) {
        edge += (index % per_box == 0 ? measures.thick : measures.thin) + cell;
        middles.push_back(edge - cell / 2);
    }
    return middles;
}

/// The boxes whose shape the candidates of a cell are set in. A jigsaw borrows the most nearly square.
std::pair<int, int> candidate_rows_and_columns(Geometry geometry) {
    if (geometry.has_boxes()) return {geometry.box_rows(), geometry.box_columns()};
    const int columns = static_cast<int>(std::ceil(std::sqrt(geometry.side())));
    return {(geometry.side() + columns - 1) / columns, columns};
}

double outer_side(Geometry geometry, const GridMeasures& measures) {
    return measures.cell * cells_across(geometry) + measures.line_total(geometry);
}

void add_scaled(Drawing& drawing, Font font, std::vector<Glyph> glyphs, Point centre, double scale) {
    font.size *= scale;
    for (Glyph& glyph : glyphs) glyph.origin = {scale * glyph.origin.x, scale * glyph.origin.y};
    drawing.add(font, glyphs, centre);
}

}  // namespace

Numerals::Numerals(std::vector<std::string> its_texts, const Typesetter& typesetter) : texts(std::move(its_texts)) {
    for (const std::string& text : texts) {
        const std::string fault = typesetter.fault_in(text, {.family = Family::symbols});
        if (!fault.empty()) throw Error("`symbols` " + fault);
        const std::u32string characters = base::decode_utf8(text).value_or(U"");
        const auto lacks = [&](Weight weight) {
            return !typesetter.fault_in(text, {.weight = weight, .family = Family::digits}).empty();
        };
        are_wide = are_wide || characters.size() > 1;
        are_shapes = are_shapes || lacks(Weight::regular) || lacks(Weight::bold) || lacks(Weight::black) ||
                     (!base::is_ascii(text) && !std::ranges::all_of(characters, is_part_of_words));
    }
    has_bold = !are_shapes && typesetter.has_bold_digits();
    unit_font = unit_font_for(*this, typesetter);
}

double GridMeasures::line_total(Geometry geometry) const {
    // Oblong boxes have more thick lines one way than the other. The grid stays square, so the greater number counts.
    const auto [rows, columns] = candidate_rows_and_columns(geometry);
    const int boxes = cells_across(geometry) / std::min(rows, columns);
    return (boxes + 1) * thick + (cells_across(geometry) - boxes) * thin;
}

double GridMeasures::candidate_size(Geometry geometry) const {
    const auto [rows, columns] = candidate_rows_and_columns(geometry);
    return (geometry.side() > 9 ? 0.72 : 0.86) * cell / std::max({rows, columns, 3});
}

GridMeasures measure_grid(Geometry geometry, const Numerals& numerals, double side, Floors floors,
                          const GridLook& look) {
    const double pitch = side / cells_across(geometry);
    GridMeasures measures;
    // The user's widths are for puzzles, and would choke a small solution.
    measures.thin = std::max(floors.line, std::min(pitch / 60, 0.9));
    if (look.thin) measures.thin = std::min(*look.thin, std::max(floors.line, pitch / 16));
    measures.thick = std::max(2.5 * measures.thin, std::min(pitch / 13, 3.4));
    if (look.thick) measures.thick = std::min(*look.thick, std::max(2.5 * measures.thin, pitch / 6));
    measures.cell = (side - measures.line_total(geometry)) / cells_across(geometry);
    // Small figures need more of their cell to stay legible, and large ones look clumsy with as much.
    const double whole_cell = pitch * (numerals.are_wide ? 0.8 : 1);
    const double best = whole_cell * std::clamp(0.76 - pitch / 300, 0.6, 0.72);
    // Not `clamp`, whose bounds would cross where a trial layout leaves a side below zero.
    measures.type_size = std::min(std::max(floors.type, best), (numerals.are_wide ? 0.75 : 0.85) * whole_cell);
    return measures;
}

GridFigure::GridFigure(const Typesetter& typesetter, Geometry geometry, const Numerals& numerals,
                       const GridMeasures& measures, const GridLook& look)
    : geometry_(geometry),
      measures_(measures),
      look_(look),
      has_bold_(numerals.has_bold),
      unit_font_(numerals.unit_font),
      decorations_(typesetter, outer_side(geometry, measures), {measures.thin, look.thin_grey}, measures.thick) {
    empty_.width = empty_.height = outer_side(geometry, measures);
    if (geometry.is_plain()) {
        columns_ = cell_middles(geometry.side(), geometry.box_columns(), empty_.width, measures);
        rows_ = cell_middles(geometry.side(), geometry.box_rows(), empty_.height, measures);
        rule_lines();
    }

    for (const std::string& text : numerals.texts) {
        for (const Weight weight : {Weight::regular, Weight::bold, Weight::black})
            numerals_[static_cast<int>(weight)].push_back(typesetter.centred(text, font(weight)));
        small_numerals_.push_back(typesetter.centred(text, candidate_font()));
    }
}

Font GridFigure::font(Weight weight) const {
    Font sized = unit_font_;
    sized.weight = weight;
    sized.size *= measures_.type_size;
    return sized;
}

Font GridFigure::candidate_font() const {
    Font sized = unit_font_;
    sized.size *= measures_.candidate_size(geometry_);
    return sized;
}

void GridFigure::rule_lines() {
    // Inner lines end under the border, and thick ones cover thin ones, so that no join shows a gap or a stub.
    const double start = measures_.thick / 2;
    const double end = empty_.width - start;
    for (const bool thick : {false, true}) {
        const Pen pen = thick ? Pen{measures_.thick, grey::black} : Pen{measures_.thin, look_.thin_grey};
        for (int index = 1; index < geometry_.side(); ++index) {
            const double x = (columns_[index - 1] + columns_[index]) / 2;
            const double y = (rows_[index - 1] + rows_[index]) / 2;
            if ((index % geometry_.box_columns() == 0) == thick) empty_.lines.push_back({{x, start}, {x, end}, pen});
            if ((index % geometry_.box_rows() == 0) == thick) empty_.lines.push_back({{start, y}, {end, y}, pen});
        }
    }
    empty_.borders.push_back({{{start, start}, end - start, end - start}, {measures_.thick, grey::black}});
}

Point GridFigure::centre_of(Cell cell) const {
    return {columns_[geometry_.column_of(cell)], rows_[geometry_.row_of(cell)]};
}

GridFigure::Sheet GridFigure::plain_sheet(const Grid& givens, Shading shading) const {
    Sheet sheet{empty_, {}};
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
        sheet.centres.push_back(centre_of(cell));
        if (shading == Shading::givens && givens[cell] != 0) shade(sheet.drawing, cell, look_.shade);
    }
    // Every other box, as on a chessboard. An oblong box is as many cells high as there are boxes across.
    for (const House& box : geometry_.houses().last(shading == Shading::boxes ? geometry_.side() : 0)) {
        if ((box.index / geometry_.box_rows() + box.index % geometry_.box_rows()) % 2 == 0) continue;
        shade(sheet.drawing, box.cells.front(), look_.shade);
        Rectangle& area = sheet.drawing.shades.back().area;
        area.width += centre_of(box.cells.back()).x - centre_of(box.cells.front()).x;
        area.height += centre_of(box.cells.back()).y - centre_of(box.cells.front()).y;
    }
    return sheet;
}

GridFigure::Sheet GridFigure::decorated_sheet(DecoratedGrid grid) const {
    const double scale = std::min(1.0, grid.pitch / (measures_.cell + measures_.thin));
    const bool is_crowded = grid.has_corner_labels;
    Sheet sheet{std::move(grid.drawing), {}, scale * (is_crowded ? 0.85 : 1), scale * (is_crowded ? 0.68 : 0.9)};
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell)
        sheet.centres.push_back(
            grid.at({geometry_.column_of(cell) + 0.5, geometry_.row_of(cell) + (is_crowded ? 0.59 : 0.5)}));
    return sheet;
}

void GridFigure::write(Sheet& sheet, Cell cell, Digit digit, Weight weight) const {
    if (digit == 0) return;
    add_scaled(sheet.drawing, font(weight), numerals_[static_cast<int>(weight)][digit - 1], sheet.centres[cell],
               sheet.scale);
}

Drawing GridFigure::puzzle(const Grid& givens) const { return puzzle({givens}, false); }

Drawing GridFigure::puzzle(const Puzzle& puzzle, bool with_candidates) const {
    Sheet sheet =
        puzzle.is_variant() ? decorated_sheet(decorations_.puzzle(puzzle)) : plain_sheet(puzzle.givens, look_.shading);
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) write(sheet, cell, puzzle.givens[cell], Weight::bold);
    if (with_candidates || (!puzzle.marks.empty() && !puzzle.is_variant())) {
        write_candidates(sheet, variants::open_candidates(puzzle, puzzle.givens));
    } else if (!puzzle.marks.empty()) {
        std::vector<DigitSet> limits = puzzle.marks;
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            if (puzzle.givens[cell] != 0 || limits[cell] == geometry_.all_digits()) limits[cell] = 0;
        }
        write_candidates(sheet, limits);
    }
    return std::move(sheet.drawing);
}

void GridFigure::write_candidates(Sheet& sheet, const std::vector<DigitSet>& candidates) const {
    const auto [down, across] = candidate_rows_and_columns(geometry_);
    const double room = 0.92 * measures_.cell * sheet.candidate_scale;
    const auto offset = [room](int place, int count) { return room * ((place + 0.5) / count - 0.5); };
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
        for (const int place : base::SetBits(candidates[cell])) {
            const Point shift{offset(place % across, across), offset(place / across, down)};
            add_scaled(sheet.drawing, candidate_font(), small_numerals_[place], sheet.centres[cell] + shift,
                       sheet.candidate_scale);
        }
    }
}

Drawing GridFigure::solution(const Puzzle& puzzle, const Grid& solved) const {
    Sheet sheet = puzzle.is_variant() ? decorated_sheet(decorations_.solution(puzzle))
                                      : plain_sheet(puzzle.givens, has_bold_ ? look_.shading : Shading::givens);
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell)
        write(sheet, cell, solved[cell], puzzle.givens[cell] == 0 ? Weight::regular : Weight::black);
    return std::move(sheet.drawing);
}

void GridFigure::shade(Drawing& drawing, Cell cell, double grey) const {
    // It reaches under the lines, to leave no pale seam beside them.
    const double width = 2 * (columns_.front() - measures_.thick) + measures_.thin;
    const double height = 2 * (rows_.front() - measures_.thick) + measures_.thin;
    drawing.shades.push_back({{centre_of(cell) + Point{-width / 2, -height / 2}, width, height}, grey});
}

}  // namespace quadrille::book
