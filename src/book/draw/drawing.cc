#include "book/draw/drawing.h"

namespace quadrille::book {

void Drawing::add(const Font& font, std::span<const Glyph> glyphs, Point offset) {
    if (glyphs.empty()) return;
    // Cairo's cost is by the call more than by the glyph, so neighbours in one font share a lettering.
    if (letterings.empty() || letterings.back().font != font) letterings.push_back({font, {}});
    for (const Glyph& glyph : glyphs) {
        letterings.back().glyphs.push_back({glyph.face, glyph.index, glyph.character, glyph.origin + offset});
    }
}

void Drawing::add(const Drawing& part, Point offset) {
    const auto moved = [offset](const Rectangle& area) {
        return Rectangle{area.corner + offset, area.width, area.height};
    };
    for (const Picture& picture : part.pictures) pictures.push_back({picture.image, moved(picture.area)});
    for (const Shade& shade : part.shades) shades.push_back({moved(shade.area), shade.grey, shade.colour});
    for (const Line& line : part.lines) lines.push_back({line.from + offset, line.to + offset, line.pen});
    for (const Border& border : part.borders) borders.push_back({moved(border.path), border.pen});
    for (const Path& path : part.paths) {
        for (Point& point : paths.emplace_back(path).points) point = point + offset;
    }
    for (const Lettering& lettering : part.letterings) add(lettering.font, lettering.glyphs, offset);
}

}  // namespace quadrille::book
