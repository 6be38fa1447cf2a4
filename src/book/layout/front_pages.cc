// The pages with no head and no number: the title page, its back, and such as a dedication.
#include <algorithm>
#include <boost/algorithm/string/split.hpp>

#include "book/layout/prose.h"
#include "book/layout/text_pages.h"
#include "book/words/wording.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

Drawing credit_block(const Design& design) {
    const Manuscript& book = design.book();
    const Typesetter& typesetter = design.typesetter();
    const double space = design.text_size();
    Drawing block{.width = design.text_block().width};
    const Font blurb_font = design.style() == Style::classic ? design.quiet_font(1.2) : design.font(Weight::bold, 1.15);
    append_centred(typesetter, block, blurb_of(book), blurb_font, 0);
    if (design.options().large_print)
        append_centred(typesetter, block, design.words()("Large print"), design.font(Weight::regular), 0.8 * space);
    append_centred(typesetter, block, book.titles.author, design.font(Weight::regular, 1.4), 3 * space);
    append_centred(typesetter, block, book.imprint.publisher, design.font(Weight::regular), 1.5 * space);
    // Room for the tails of the last line.
    block.height += space / 2;
    return block;
}

/// The pattern of a puzzle's clues, so that each book has an emblem of its own.
Drawing emblem(const Design& design, double side) {
    const Section& section = design.book().sections.front();
    const Entry& entry = section.pack.entries.front();
    const Geometry geometry = section.pack.geometry;
    const Numerals numerals = numerals_of(section, design.typesetter());
    const GridFigure figure(design.typesetter(), geometry, numerals,
                            measure_grid(geometry, numerals, side, design.floors(), {}), {});
    // A variant may have few givens, and its walls, cages and lines make a pattern of their own.
    if (!geometry.is_plain() || entry.puzzle.filled_count() < geometry.cell_count() / 6) {
        Drawing shapes = figure.puzzle({Grid(geometry), {}, entry.rules}, false);
        shapes.letterings.clear();
        return shapes;
    }
    Drawing drawing = figure.empty();
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        if (entry.puzzle[cell] != 0) figure.shade(drawing, cell, 0.72);
    }
    return drawing;
}

}  // namespace

Drawing title_block(const Design& design, double width, double height, double largest, double grey) {
    const Typesetter& typesetter = design.typesetter();
    const pack::Titles& titles = design.book().titles;
    std::vector<std::string> words;
    boost::split(words, titles.title, [](char character) { return character == ' '; });
    const double least = design.font(Weight::black, 1.2).size;
    Font font{.weight = Weight::black, .size = std::max(least, largest), .grey = grey, .tracking = -0.01};
    while (true) {
        Drawing block{.width = width};
        append_centred(typesetter, block, titles.title, font, 0.2 * font.size);
        const Font subtitle_font{.size = std::max(design.text_size(), 0.36 * font.size),
                                 .grey = grey,
                                 .family = design.style() == Style::classic ? Family::italic : Family::text};
        append_centred(typesetter, block, titles.subtitle, subtitle_font, 0.6 * font.size);
        const bool words_fit =
            std::ranges::all_of(words, [&](const std::string& word) { return typesetter.width(word, font) <= width; });
        if (font.size <= least || (block.height <= height && words_fit)) return block;
        font.size = std::max(least, 0.94 * font.size);
    }
}

Drawing title_page(const Design& design) {
    Drawing page = design.text_block();
    const double room = 0.3 * page.height;
    const Drawing title = title_block(design, page.width, room, std::min(page.width, 2 * room) / 8, grey::black);
    const Drawing credit = credit_block(design);
    const double spare = page.height - title.height - credit.height;
    if (spare < 2 * design.text_size())
        throw Error("the title does not fit on the page: shorten it, or use a larger `page`");

    const double side = std::min(0.52 * page.width, 0.5 * spare);
    const bool has_emblem = side >= 4 * cells_across(design.book().sections.front().pack.geometry) + inch / 2;
    const double gap = std::min(0.09 * page.height, spare / 7);
    const double middle = has_emblem ? side + 2 * gap : 2 * gap;
    const double top = 0.42 * (spare - middle);
    page.add(title, {0, top});
    if (has_emblem) page.add(emblem(design, side), {(page.width - side) / 2, top + title.height + gap});
    page.add(credit, {0, top + title.height + middle});
    return page;
}

Drawing imprint_page(const Design& design) {
    const Manuscript& book = design.book();
    Text text{{.spans = {{book.titles.title, true}}}};
    for (const std::string& line : {book.titles.subtitle, book.titles.author}) {
        if (!line.empty()) text.front().spans.insert(text.front().spans.end(), {{"\n"}, {line}});
    }
    text.insert(text.end(), book.imprint.copyright.begin(), book.imprint.copyright.end());
    const std::string isbn = book.imprint.isbn.empty() ? "" : "ISBN " + book.imprint.isbn;
    for (const std::string& line :
         {book.imprint.publisher, isbn, book.words("Each puzzle has been proved to have exactly one solution.")}) {
        if (!line.empty()) text.push_back({.spans = {{line}}});
    }
    Drawing page = design.text_block();
    const Font font = design.font(Weight::regular, 0.85);
    const double width = std::min(page.width, 38 * font.size);
    const bool is_centred = design.style() == Style::classic;
    const Drawing block = set_whole(design.typesetter(), text, {font, width, 0, is_centred});
    if (block.height > page.height) throw Error("the `copyright` does not fit on the back of the title page");
    page.add(block, {is_centred ? (page.width - width) / 2 : 0, page.height - block.height});
    return page;
}

Drawing display_page(const Design& design, const Text& text) {
    Drawing page = design.text_block();
    const Drawing block =
        set_whole(design.typesetter(), text, {design.font(Weight::regular, 1.15), page.width, 0.9 * page.height, true});
    if (block.height > page.height) throw Error("text with no title must fit on one page: give it a title");
    page.add(block, {0, 0.33 * (page.height - block.height)});
    return page;
}

}  // namespace quadrille::book
