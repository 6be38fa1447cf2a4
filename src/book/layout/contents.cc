#include "book/layout/flow.h"
#include "book/layout/text_pages.h"

namespace quadrille::book {
namespace {

std::vector<Drawing> set_contents(const Design& design, std::span<const ContentsLine> lines, bool roomy) {
    const Typesetter& typesetter = design.typesetter();
    const Font heading_font = design.font(Weight::bold, design.options().large_print ? 1.1 : 1.3);
    const Font note_font = design.quiet_font();
    const double padding = (roomy ? 1 : 0.45) * design.text_size();
    Flow flow(design);
    for (const ContentsLine& line : lines) {
        Drawing block = flow.block();
        const double baseline = first_baseline(heading_font);
        const double text_end = block.width - typesetter.width("00000", heading_font);
        flow.append_text(block, line.heading, heading_font, 0, text_end);
        const double note_start = typesetter.width(line.heading, heading_font) + note_font.size;
        const bool is_beside = note_start + typesetter.width(line.note, note_font) <= text_end;
        if (is_beside) typesetter.write(block, line.note, note_font, {note_start, baseline});
        typesetter.write(block, std::to_string(line.page), heading_font, {block.width, baseline}, Align::right);
        if (!is_beside) flow.append_text(block, line.note, note_font, 0, text_end);
        if (roomy || line.is_users) {
            flow.append_text(block, line.description, design.font(Weight::regular), 0, text_end);
        }
        block.height += padding;
        block.add_rule(block.height, design.hairline());
        flow.add(block, padding);
    }
    return std::move(flow).finish();
}

}  // namespace

std::vector<Drawing> contents_pages(const Design& design, std::span<const ContentsLine> lines) {
    std::vector<Drawing> pages = set_contents(design, lines, true);
    return pages.size() == 1 ? pages : set_contents(design, lines, false);
}

}  // namespace quadrille::book
