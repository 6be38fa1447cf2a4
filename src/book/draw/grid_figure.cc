#include "book/draw/grid_figure.h"

#include <algorithm>

#include "base/bits.h"
#include "sudoku/candidates.h"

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

}  // namespace

double GridMeasures::line_total(Geometry geometry) const {
    // Oblong boxes have more thick lines one way than the other. The grid stays square, so the greater number counts.
    const int boxes = std::max(geometry.box_rows(), geometry.box_columns());
    return (boxes + 1) * thick + (geometry.side() - boxes) * thin;
}

double GridMeasures::candidate_size(Geometry geometry) const {
    return (geometry.side() > 9 ? 0.72 : 0.86) * cell / std::max({geometry.box_rows(), geometry.box_columns(), 3});
}

GridMeasures measure_grid(Geometry geometry, const Symbols& symbols, double side, Floors floors) {
    const double pitch = side / geometry.side();
    GridMeasures measures;
    measures.thin = std::max(floors.line, std::min(pitch / 60, 0.9));
    measures.thick = std::max(2.5 * measures.thin, std::min(pitch / 13, 3.4));
    measures.cell = (side - measures.line_total(geometry)) / geometry.side();
    // Small figures need more of their cell to stay legible, and large ones look clumsy with as much.
    const double whole_cell = pitch * (has_two_figures(geometry, symbols) ? 0.8 : 1);
    const double best = whole_cell * std::clamp(0.76 - pitch / 300, 0.6, 0.72);
    // Not `clamp`, whose bounds would cross where a trial layout leaves a side below zero.
    measures.type_size = std::min(std::max(floors.type, best), 0.75 * whole_cell);
    return measures;
}

GridFigure::GridFigure(const Typesetter& typesetter, Geometry geometry, const Symbols& symbols,
                       const GridMeasures& measures)
    : geometry_(geometry), measures_(measures), tracking_(has_two_figures(geometry, symbols) ? -0.05 : 0) {
    empty_.width = empty_.height = measures.cell * geometry.side() + measures.line_total(geometry);
    columns_ = cell_middles(geometry.side(), geometry.box_columns(), empty_.width, measures);
    rows_ = cell_middles(geometry.side(), geometry.box_rows(), empty_.height, measures);
    rule_lines();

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

void GridFigure::write(Drawing& drawing, Cell cell, Digit digit, Weight weight) const {
    if (digit != 0) drawing.add(font(weight), numerals_[static_cast<int>(weight)][digit - 1], centre_of(cell));
}

Drawing GridFigure::puzzle(const Grid& givens) const {
    Drawing drawing = empty_;
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) write(drawing, cell, givens[cell], Weight::bold);
    return drawing;
}

Drawing GridFigure::puzzle(const Puzzle& puzzle, bool with_candidates) const {
    Drawing drawing = this->puzzle(puzzle.givens);
    if (!with_candidates && puzzle.marks.empty()) return drawing;
    const sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
    const int across = geometry_.box_columns();
    const auto offset = [this](int place, int count) { return 0.92 * measures_.cell * ((place + 0.5) / count - 0.5); };
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
        for (const int place : base::SetBits(puzzle.givens[cell] == 0 ? candidates[cell] : 0)) {
            const Point shift{offset(place % across, across), offset(place / across, geometry_.box_rows())};
            drawing.add(candidate_font(), small_numerals_[place], centre_of(cell) + shift);
        }
    }
    return drawing;
}

Drawing GridFigure::solution(const Grid& givens, const Grid& solved) const {
    Drawing drawing = empty_;
    for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
        write(drawing, cell, solved[cell], givens[cell] == 0 ? Weight::regular : Weight::black);
    }
    return drawing;
}

void GridFigure::shade(Drawing& drawing, Cell cell, double grey) const {
    // It reaches under the lines, to leave no pale seam beside them.
    const double width = 2 * (columns_.front() - measures_.thick) + measures_.thin;
    const double height = 2 * (rows_.front() - measures_.thick) + measures_.thin;
    drawing.shades.push_back({{centre_of(cell) + Point{-width / 2, -height / 2}, width, height}, grey});
}

}  // namespace quadrille::book
