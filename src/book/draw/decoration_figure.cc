#include "book/draw/decoration_figure.h"

#include <algorithm>
#include <cmath>

#include "quadrille/error.h"

namespace quadrille::book {
namespace {

using variants::Decoration;

/// A line is light enough for black digits to be read on it.
double grey_of(variants::Tone tone) {
    constexpr std::array greys{grey::black, 0.6, 0.83, 1.0};
    return greys[static_cast<std::size_t>(tone)];
}

}  // namespace

DecorationFigure::DecorationFigure(const Typesetter& typesetter, double side, Pen thin, double thick)
    : side_(side), thin_(thin.width), thin_grey_(thin.grey), thick_(thick) {
    for (char character = ' '; character <= 'z'; ++character) {
        // A font need not have the letters that its book does not use.
        if (!typesetter.fault_in({&character, 1}, {Weight::bold}).empty()) continue;
        Drawing written;
        Letter& letter = letters_[character];
        letter.advance = typesetter.write(written, {&character, 1}, {Weight::bold, 1}, {});
        if (!written.letterings.empty()) letter.glyphs = written.letterings.front().glyphs;
    }
}

DecoratedGrid DecorationFigure::puzzle(const Puzzle& puzzle) const {
    if (const std::string cause = variants::why_unprintable(puzzle.rules); !cause.empty()) throw Error(cause);
    return draw(puzzle.geometry(), variants::decorations(puzzle.geometry(), puzzle.rules));
}

DecoratedGrid DecorationFigure::solution(const Puzzle& puzzle) const {
    std::vector<Decoration> shapes = variants::decorations(puzzle.geometry(), puzzle.rules).shapes;
    std::erase_if(shapes, [](const Decoration& shape) { return shape.is_over && shape.rule != variants::wall_rule; });
    return draw(puzzle.geometry(), {std::move(shapes), {}});
}

DecoratedGrid DecorationFigure::draw(Geometry geometry, const variants::Decorations& decorations) const {
    const variants::Margin& margin = decorations.margin;
    const double width = margin.left + geometry.width() + margin.right;
    const double height = margin.top + geometry.height() + margin.bottom;
    DecoratedGrid grid{{side_, side_}, {}, (side_ - thick_) / std::max(width, height)};
    // Lines of whole widths are those of a picture, where they are sharp only on whole pixels.
    const bool is_in_pixels = thin_ == std::floor(thin_) && thick_ == std::floor(thick_);
    if (is_in_pixels) grid.pitch = std::floor(grid.pitch);
    const auto start = [&](double length, double before) {
        const double edge = (side_ - grid.pitch * length) / 2 + grid.pitch * before;
        return is_in_pixels ? std::round(edge - thin_ / 2) + thin_ / 2 : edge;
    };
    grid.origin = {start(width, margin.left), start(height, margin.top)};

    for (const bool is_over : {false, true}) {
        if (is_over) rule_cells(geometry, grid);
        for (const Decoration& shape : decorations.shapes) {
            if (shape.is_over != is_over) continue;
            shape.shape == variants::Shape::label ? add_label(shape, grid) : add_shape(shape, grid);
        }
    }
    return grid;
}

void DecorationFigure::rule_cells(Geometry geometry, DecoratedGrid& grid) const {
    const double side = geometry.side();
    for (const Corner corner : geometry.corners()) {
        const auto rule = [&](variants::Spot from, variants::Spot to) {
            const variants::Spot start{1.0 * corner.column, 1.0 * corner.row};
            grid.drawing.paths.push_back(
                {.points = {grid.at(start + from), grid.at(start + to)}, .pen = Pen{thin_, thin_grey_}});
        };
        for (int index = 1; index < geometry.side(); ++index) {
            rule({0, 1.0 * index}, {side, 1.0 * index});
            rule({1.0 * index, 0}, {1.0 * index, side});
        }
    }
}

void DecorationFigure::add_shape(const Decoration& shape, DecoratedGrid& grid) const {
    const bool is_wall = shape.rule == variants::wall_rule;
    Drawing::Path path{.radius = grid.pitch * shape.size,
                       .is_closed = shape.is_closed,
                       .is_round = !is_wall && shape.dash == 0,
                       .dash = grid.pitch * shape.dash};
    for (const variants::Spot spot : shape.points) path.points.push_back(grid.at(spot));
    // No line may be finer than the cells', which are as fine as the printer can take.
    if (shape.stroke) path.pen = {is_wall ? thick_ : std::max(thin_, grid.pitch * shape.width), grey_of(*shape.stroke)};
    if (shape.fill) path.fill = grey_of(*shape.fill);
    grid.drawing.paths.push_back(std::move(path));
}

void DecorationFigure::add_label(const Decoration& label, DecoratedGrid& grid) const {
    const Font font{Weight::bold, grid.pitch * label.size, grey_of(label.fill.value_or(variants::Tone::ink))};
    std::vector<Glyph> glyphs;
    double width = 0;
    for (const char character : label.text) {
        const Letter& letter = letters_.at(character);
        if (letter.glyphs.empty())
            throw Error(std::string("a clue has the character '") + character + "', which the font lacks");
        for (const Glyph& glyph : letter.glyphs)
            glyphs.push_back({glyph.face, glyph.index, glyph.character, {width, 0}});
        width += font.size * letter.advance;
    }
    const Point start = grid.at(label.points.front()) + Point{label.is_centred ? -width / 2 : 0, cap_height(font) / 2};
    grid.drawing.add(font, glyphs, start);
    if (!label.is_backed) return;
    grid.has_corner_labels = true;
    // It covers the corner of a cage, and stops short of the walls.
    const double left = start.x - 0.08 * font.size;
    const double right = start.x + width + 0.12 * font.size;
    const double top = start.y - cap_height(font) - 0.12 * font.size;
    const double bottom = start.y + 0.16 * font.size;
    grid.drawing.paths.push_back(
        {.points = {{left, top}, {right, top}, {right, bottom}, {left, bottom}}, .is_closed = true, .fill = 1});
}

}  // namespace quadrille::book
