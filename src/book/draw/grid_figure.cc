#include "book/draw/grid_figure.h"

#include <algorithm>
#include <cmath>

#include "base/bits.h"
#include "variants/clashes.h"

namespace quadrille::book {
namespace {

bool has_two_figures(Geometry geometry, const Symbols& symbols) { return symbols.are_numbers() && geometry.side() > 9; }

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

GridMeasures measure_grid(Geometry geometry, const Symbols& symbols, double side, Floors floors) {
    const double pitch = side / cells_across(geometry);
    GridMeasures measures;
    measures.thin = std::max(floors.line, std::min(pitch / 60, 0.9));
    measures.thick = std::max(2.5 * measures.thin, std::min(pitch / 13, 3.4));
    measures.cell = (side - measures.line_total(geometry)) / cells_across(geometry);
    // Small figures need more of their cell to stay legible, and large ones look clumsy with as much.
    const double whole_cell = pitch * (has_two_figures(geometry, symbols) ? 0.8 : 1);
    const double best = whole_cell * std::clamp(0.76 - pitch / 300, 0.6, 0.72);
    // Not `clamp`, whose bounds would cross where a trial layout leaves a side below zero.
    measures.type_size = std::min(std::max(floors.type, best), 0.75 * whole_cell);
    return measures;
}

GridFigure::GridFigure(const Typesetter& typesetter, Geometry geometry, const Symbols& symbols,
                       const GridMeasures& measures)
    : geometry_(geometry),
      measures_(measures),
      tracking_(has_two_figures(geometry, symbols) ? -0.05 : 0),
      decorations_(typesetter, outer_side(geometry, measures), measures.thin, measures.thick) {
    empty_.width = empty_.height = outer_side(geometry, measures);
    if (geometry.is_plain()) {
        columns_ = cell_middles(geometry.side(), geometry.box_columns(), empty_.width, measures);
        rows_ = cell_middles(geometry.side(), geometry.box_rows(), empty_.height, measures);
        rule_lines();
    }

    for (const Weight weight : {Weight::regular, Weight::bold, Weight::black}) {
        for (int digit = 1; digit <= geometry.side(); ++digit) {
            numerals_[static_cast<int>(weight)].push_back(typesetter.centred(symbols.symbol(digit), font(weight)));
        }
    }
    for (int digit = 1; digit <= geometry.side(); ++digit) {
        small_numerals_.push_back(typesetter.centred(symbols.symbol(digit), candidate_font()));
    }
}

Font GridFigure::candidate_font() const {
    return {Weight::regular, measures_.candidate_size(geometry_), grey::black, tracking_};
}

void GridFigure::rule_lines() {
    // Inner lines end under the border, and thick ones cover thin ones, so that no join shows a gap or a stub.
    const double start = measures_.thick / 2;
    const double end = empty_.width - start;
    for (const bool thick : {false, true}) {
        const Pen pen = thick ? Pen{measures_.thick, grey::black} : Pen{measures_.thin, grey::thin_line};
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

GridFigure::Sheet GridFigure::plain_sheet() const {
    Sheet sheet{empty_, {}};
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) sheet.centres.push_back(centre_of(cell));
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
    Sheet sheet = puzzle.is_variant() ? decorated_sheet(decorations_.puzzle(puzzle)) : plain_sheet();
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) write(sheet, cell, puzzle.givens[cell], Weight::bold);
    if (!with_candidates && puzzle.marks.empty()) return std::move(sheet.drawing);
    const std::vector<DigitSet> candidates = variants::open_candidates(puzzle, puzzle.givens);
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
    return std::move(sheet.drawing);
}

Drawing GridFigure::solution(const Puzzle& puzzle, const Grid& solved) const {
    Sheet sheet = puzzle.is_variant() ? decorated_sheet(decorations_.solution(puzzle)) : plain_sheet();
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
