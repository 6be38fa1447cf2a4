#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/split.hpp>

#include "base/message.h"
#include "book/draw/grid_figure.h"
#include "book/layout/flow.h"
#include "book/layout/text_pages.h"
#include "book/layout/wording.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// Adds centred lines at the foot of a block, which grows to hold them.
void append_centred(const Design& design, Drawing& block, std::string_view text, const Font& font, double space_above) {
    double space = space_above;
    for (const std::string& line : design.typesetter().balance(text, font, block.width)) {
        block.height += space + cap_height(font);
        design.typesetter().write(block, line, font, {block.width / 2, block.height}, Align::centre);
        space = (font.weight == Weight::black ? 0.42 : 0.65) * font.size;
    }
}

/// As in `200 puzzles · easy to expert`.
std::string blurb_of(const Pack& pack) {
    std::string blurb = base::counted(pack.entries.size(), "puzzle");
    if (!pack.geometry.is_classic()) blurb += fmt::format("  ·  {0} by {0}", pack.geometry.side());
    const auto [first, last] = std::ranges::minmax_element(pack.entries, {}, &Entry::grade);
    const std::optional<Grade> easiest = first->grade();
    const std::optional<Grade> hardest = last->grade();
    if (easiest && hardest) {
        blurb += fmt::format("  ·  {}", name_of(*easiest));
        if (hardest != easiest) blurb += fmt::format(" to {}", name_of(*hardest));
    }
    return blurb;
}

/// The title and subtitle, as large as they can be in `room` without breaking a word.
Drawing title_block(const Design& design, const pack::Titles& titles, double room) {
    std::vector<std::string> words;
    boost::split(words, titles.title, [](char character) { return character == ' '; });
    const double width = design.text_block().width;
    const double least = design.font(Weight::black, 1.2).size;
    Font font{.weight = Weight::black, .size = std::max(least, std::min(width, 2 * room) / 8), .tracking = -0.01};
    while (true) {
        Drawing block{.width = width};
        append_centred(design, block, titles.title, font, 0);
        const double subtitle_scale = std::max(1.0, 0.36 * font.size / design.text_size());
        append_centred(design, block, titles.subtitle, design.font(Weight::regular, subtitle_scale), 0.6 * font.size);
        const bool words_fit = std::ranges::all_of(
            words, [&](const std::string& word) { return design.typesetter().width(word, font) <= width; });
        if (font.size <= least || (block.height <= room && words_fit)) return block;
        font.size = std::max(least, 0.94 * font.size);
    }
}

Drawing credit_block(const Design& design, const Pack& pack) {
    Drawing block{.width = design.text_block().width};
    Font capitals = design.font(Weight::bold, 1.1);
    capitals.tracking = 0.08;
    const std::string blurb = boost::to_upper_copy(blurb_of(pack));
    if (design.typesetter().width(blurb, capitals) <= block.width) {
        append_centred(design, block, blurb, capitals, 0);
    } else {
        append_centred(design, block, blurb_of(pack), design.font(Weight::bold), 0);
    }
    if (design.options().large_print) {
        append_centred(design, block, "Large print", design.font(Weight::regular), 0.8 * design.text_size());
    }
    append_centred(design, block, pack.titles.author, design.font(Weight::regular, 1.4), 3 * design.text_size());
    return block;
}

/// The pattern of the first puzzle's clues, so that each book has an emblem of its own.
Drawing emblem(const Design& design, const Pack& pack, double side) {
    const GridFigure figure(design.typesetter(), pack.geometry, pack.symbols,
                            measure_grid(pack.geometry, pack.symbols, side, design.floors()));
    Drawing drawing = figure.empty();
    for (Cell cell = 0; cell < pack.geometry.cell_count(); ++cell) {
        if (pack.entries.front().puzzle[cell] != 0) figure.shade(drawing, cell, 0.72);
    }
    return drawing;
}

}  // namespace

Drawing title_page(const Design& design, const Pack& pack) {
    Drawing page = design.text_block();
    const Drawing title = title_block(design, pack.titles, 0.3 * page.height);
    const Drawing credit = credit_block(design, pack);
    const double spare = page.height - title.height - credit.height;
    if (spare < 3 * design.text_size())
        throw Error("the title does not fit on the page: shorten it, or use a larger `page`");

    const double side = std::min(0.52 * page.width, 0.5 * spare);
    const bool has_emblem = side >= 4 * pack.geometry.side() + inch / 2;
    const double gap = std::min(0.09 * page.height, spare / 7);
    const double middle = has_emblem ? side + 2 * gap : 2 * gap;
    const double top = 0.42 * (spare - middle);
    page.add(title, {0, top});
    if (has_emblem) page.add(emblem(design, pack, side), {(page.width - side) / 2, top + title.height + gap});
    page.add(credit, {0, top + title.height + middle});
    return page;
}

Drawing imprint_page(const Design& design, const Pack& pack) {
    const Flow flow(design);
    const Font font = design.font(Weight::regular, 0.85);
    Drawing text = flow.block();
    flow.append_text(text, pack.titles.title, design.font(Weight::bold, 0.85), 0, text.width);
    flow.append_text(text, pack.titles.author, font, 0, text.width);
    text.height += leading(font);
    flow.append_text(text, "Each puzzle has been proved to have exactly one solution.", font, 0, text.width);
    Drawing page = design.text_block();
    if (text.height <= page.height) page.add(text, {0, page.height - text.height});
    return page;
}

}  // namespace quadrille::book
