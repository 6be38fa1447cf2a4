#include "book/layout/grid_layout.h"

#include <algorithm>
#include <cassert>

#include "book/layout/prose.h"
#include "book/words/wording.h"

namespace quadrille::book {
namespace {

/// The top left corner of each grid. Spare room goes first between the grids, to bring them out to the margins, and
/// then around them.
std::vector<Point> spread(const Arrangement& layout, const Drawing& body, double start) {
    const auto gap_for = [&](int count, double size, double room, double most) {
        return count == 1 ? 0 : std::min((room - count * size) / (count - 1), std::max(layout.gap, most * layout.side));
    };
    const double height = body.height - start;
    const double slot_width = layout.side + layout.beside;
    const double slot_height = layout.above + layout.side + layout.below;
    const double column_step = slot_width + gap_for(layout.columns, slot_width, body.width, 0.3);
    const double row_step = slot_height + gap_for(layout.rows, slot_height, height, 0.22);
    const double left = (body.width - slot_width - (layout.columns - 1) * column_step) / 2;
    // A little above the middle looks centred.
    const double top = start + 0.38 * (height - slot_height - (layout.rows - 1) * row_step);

    std::vector<Point> corners;
    for (int row = 0; row < layout.rows; ++row) {
        for (int column = 0; column < layout.columns; ++column) {
            corners.push_back({left + layout.beside + column * column_step, top + layout.above + row * row_step});
        }
    }
    return corners;
}

}  // namespace

GridLayout::GridLayout(const Design& design, GridKind kind, const Section& section, std::span<const Caption> captions,
                       double top)
    : design_(design),
      kind_(kind),
      numerals_(numerals_of(section, design.typesetter())),
      arrangement_(choose_arrangement(design, kind, section, captions, top)),
      figure_(design.typesetter(), section.pack.geometry, numerals_, arrangement_.measures, design.book().look.grids),
      corners_(spread(arrangement_, design.body(), top)) {}

void GridLayout::write_around(Drawing& body, Point corner, const Caption& caption) const {
    const Typesetter& typesetter = design_.typesetter();
    const Font& font = arrangement_.note_font;
    const int lines_below = arrangement_.form.lines_below;
    const double baseline = corner.y - arrangement_.above + cap_height(arrangement_.label_font);
    const double right = corner.x + arrangement_.side;
    const auto below = [&](int line) { return corner.y + arrangement_.side + (1.45 * line - 0.3) * font.size; };
    const double label_width = typesetter.write(body, caption.label, arrangement_.label_font, {corner.x, baseline});
    const std::string notes = dotted(caption.notes);
    if (lines_below == 0 && !caption.pointers.empty()) {
        typesetter.write(body, notes, font, {corner.x + label_width + 0.75 * font.size, baseline});
    } else {
        typesetter.write(body, notes, font, {right, lines_below == 2 ? below(1) : baseline}, Align::right);
    }
    typesetter.write(body, dotted(arrangement_.form.is_short ? caption.short_pointers : caption.pointers), font,
                     {right, lines_below == 0 ? baseline : below(lines_below)}, Align::right);
}

void GridLayout::write_beside(Drawing& body, Point corner, const Caption& caption) const {
    const Typesetter& typesetter = design_.typesetter();
    const Font& label_font = arrangement_.label_font;
    const Font& font = arrangement_.note_font;
    const Point origin{corner.x - arrangement_.beside, corner.y + cap_height(label_font) - first_baseline(label_font)};
    if (kind_ == GridKind::solution) {
        Point end{corner.x - 0.35 * label_font.size, origin.y + first_baseline(label_font)};
        const double width = arrangement_.beside - 0.34 * label_font.size;
        for (const std::string& line :
             typesetter.wrap(arrangement_.form.is_short ? caption.number : caption.label, label_font, width)) {
            typesetter.write(body, line, label_font, end, Align::right);
            end.y += 1.2 * label_font.size;
        }
        return;
    }
    Drawing column{.width = arrangement_.beside - label_font.size};
    append_text(typesetter, column, caption.label, label_font, 0, column.width);
    for (const std::string& note : caption.notes) append_text(typesetter, column, note, font, 0, column.width);
    Drawing foot;
    for (std::size_t index = 0; index < caption.pointers.size(); ++index) {
        const bool is_long = std::ranges::any_of(
            caption.pointers, [&](const std::string& text) { return typesetter.width(text, font) > column.width; });
        append_text(typesetter, foot, (is_long ? caption.short_pointers : caption.pointers)[index], font, 0,
                    column.width);
    }
    // The last baseline is level with the foot of the grid, and the room between is ruled for the solver's notes.
    const double bottom = corner.y + arrangement_.side - origin.y;
    const double foot_top = foot.height == 0 ? bottom : bottom - foot.height + 0.2 * font.size;
    const double step = std::max(2 * font.size, 9 * millimetre);
    for (int line = 1; column.height + line * step < foot_top - font.size / 2; ++line)
        column.add_rule(column.height + line * step, {design_.floors().line, 0.7});
    column.add(foot, {0, foot_top});
    body.add(column, origin);
}

void GridLayout::place(Drawing& body, std::size_t slot, const Drawing& grid, const Caption& caption) const {
    const Point corner = corners_[slot];
    assert(corner.x + grid.width <= body.width + 0.01 && corner.y + grid.height <= body.height + 0.01);
    arrangement_.form.is_beside ? write_beside(body, corner, caption) : write_around(body, corner, caption);
    body.add(grid, corner);
}

}  // namespace quadrille::book
