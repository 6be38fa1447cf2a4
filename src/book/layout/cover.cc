#include "book/layout/cover.h"

#include <fmt/core.h>

#include <algorithm>

#include "book/layout/kdp.h"
#include "book/layout/prose.h"
#include "book/words/wording.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// Black or white, whichever reads better on the colour.
double ink_on(std::uint32_t colour) {
    const double brightness = 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xff) + 0.114 * (colour & 0xff);
    return brightness > 140 ? grey::black : grey::white;
}

class CoverLayout {
public:
    CoverLayout(const Book& interior, std::vector<std::string>& warnings) : interior_(interior), warnings_(warnings) {}

    [[nodiscard]] Drawing draw() && {
        cover_.backdrop = look_.colour;
        // The folds wander, so no colour ends on one.
        cover_.shades.push_back({{{0, 0}, cover_.width, kdp::bleed + 0.4 * margin_}, 0, look_.accent});
        draw_back();
        draw_spine();
        draw_front();
        return std::move(cover_);
    }

private:
    [[nodiscard]] double front_left() const { return kdp::bleed + trim_.width + spine_; }

    /// With no text of the user's, the back says what is inside.
    [[nodiscard]] Text back_text() const {
        if (!book_.cover.back.empty()) return book_.cover.back;
        constexpr std::size_t most_lines = 10;
        Text text{{.kind = Block::Kind::heading, .spans = {{book_.titles.title}}}, {.spans = {{blurb_of(book_)}}}};
        if (const std::vector<ContentsLine> lines = interior_.puzzle_headings(); lines.size() <= most_lines) {
            for (const ContentsLine& line : lines)
                text.push_back({.spans = {{line.heading, true}, {" · " + line.note}}, .depth = 1, .marker = "•"});
        }
        text.push_back({.spans = {{book_.words("Each puzzle has been proved to have exactly one solution.")}}});
        return text;
    }

    void draw_back() {
        const Rectangle barcode{{kdp::bleed + trim_.width - kdp::barcode_clearance - kdp::barcode.width,
                                 kdp::bleed + trim_.height - kdp::barcode_clearance - kdp::barcode.height},
                                kdp::barcode.width,
                                kdp::barcode.height};
        const double left = kdp::bleed + margin_;
        const double top = kdp::bleed + 1.3 * margin_;
        const double room = barcode.corner.y - top - margin_ / 2;
        const Text text = back_text();
        const double least = std::max(design_.floors().type, comfortable_type);
        Column column{{.size = std::max(least, trim_.width / 27), .grey = ink_}, trim_.width - 2 * margin_, room / 2};
        Drawing block = set_whole(typesetter_, text, column);
        while (block.height > room) {
            if (column.font.size <= least) book_.cover.place.fail("the back text does not fit on the cover");
            column.font.size = std::max(least, 0.95 * column.font.size);
            block = set_whole(typesetter_, text, column);
        }
        // Samples of the puzzles fill what the text leaves.
        const bool is_detailed = std::ranges::any_of(book_.sections, [](const Section& section) {
            return has_variants(section) || section.pack.geometry.side() > 9;
        });
        const std::size_t samples = is_detailed ? 2 : 3;
        const double step = (column.width + margin_ / 2) / static_cast<double>(samples);
        const double card = step - margin_ / 2;
        const bool has_samples = block.height + margin_ + card <= room && book_.puzzle_count() > samples;
        const double start = top + 0.35 * (room - block.height - (has_samples ? margin_ + card : 0));
        cover_.add(block, {left, start});
        for (std::size_t sample = 0; has_samples && sample < samples; ++sample) {
            add_grid((sample + 1) * (book_.puzzle_count() - 1) / samples,
                     {{left + static_cast<double>(sample) * step, start + block.height + margin_}, card, card});
        }
        cover_.shades.push_back({barcode, grey::white});

        Drawing foot;
        const Font font{Weight::bold, std::max(least, trim_.width / 45), ink_};
        const double width = barcode.corner.x - left - kdp::barcode_clearance;
        if (width >= 4 * font.size) append_text(typesetter_, foot, book_.imprint.publisher, font, 0, width);
        if (foot.height <= barcode.height) cover_.add(foot, {left, barcode.corner.y + barcode.height - foot.height});
    }

    void draw_spine() {
        constexpr double least_spine_type = 5;
        // Accents and tails make a line of type this much higher than its size.
        constexpr double line_height = 1.25;
        const double room = spine_ - 2 * kdp::fold_clearance;
        const int pages = interior_.last_page();
        if (pages < kdp::fewest_pages_for_spine_text || room < line_height * least_spine_type) {
            warnings_.push_back(pages < kdp::fewest_pages_for_spine_text
                                    ? fmt::format("the spine is blank: KDP prints text there from {} pages",
                                                  kdp::fewest_pages_for_spine_text)
                                    : "the spine is blank: it is too thin for legible text that is clear of the folds");
            return;
        }
        const std::string& author = book_.titles.author;
        const double length = trim_.height - 2 * margin_;
        const double size = std::min(room / line_height, trim_.height / 28);
        const Font author_font =
            typesetter_.fitted(author, {Weight::regular, std::max(least_spine_type, 0.8 * size), ink_}, length / 3, 7);
        Drawing line;
        const std::string name = typesetter_.shorten(author, author_font, length / 2);
        const double rest = length - (name.empty() ? 0 : typesetter_.width(name, author_font) + 2 * size);
        std::string title = book_.titles.title;
        Font font{Weight::black, size, ink_};
        if (typesetter_.width(title, font) > rest && !book_.short_title.empty()) title = book_.short_title;
        font = typesetter_.fitted(title, font, rest, 7);
        const double middle = name.empty() ? length / 2 : 0;
        typesetter_.write(line, typesetter_.shorten(title, font, rest), font, {middle, 0.35 * font.size},
                          name.empty() ? Align::centre : Align::left);
        typesetter_.write(line, name, author_font, {length, 0.35 * author_font.size}, Align::right);
        // It reads from top to bottom, as KDP's templates have it.
        for (Drawing::Lettering& lettering : line.letterings) {
            lettering.font.is_turned = true;
            for (Glyph& glyph : lettering.glyphs) glyph.origin = {-glyph.origin.y, glyph.origin.x};
        }
        cover_.add(line, {front_left() - spine_ / 2, kdp::bleed + margin_});
    }

    /// Fills the area, or lies within it.
    void add_picture(const Rectangle& area, bool fills) {
        const std::shared_ptr<const Image>& image = book_.cover.picture;
        const auto [least, most] = std::minmax({area.width / image->width, area.height / image->height});
        const double scale = fills ? most : least;
        const double width = fills ? area.width : scale * image->width;
        const double height = fills ? area.height : scale * image->height;
        cover_.pictures.push_back(
            {image, {area.corner + Point{(area.width - width) / 2, (area.height - height) / 2}, width, height}});
        if (inch / scale >= 299.5) return;
        warnings_.push_back(
            fmt::format("the cover's picture prints at {:.0f} dpi, and KDP asks for 300: it needs {:.0f}x{:.0f} pixels",
                        inch / scale, image->width * scale * 300 / inch, image->height * scale * 300 / inch));
    }

    /// A puzzle of the book on a white card, with its givens in the accent colour.
    void add_grid(std::size_t index, const Rectangle& area) {
        const double card = std::min(area.width, area.height);
        const double border = 0.035 * card;
        auto holder = book_.sections.begin();
        for (; index >= holder->pack.entries.size(); ++holder) index -= holder->pack.entries.size();
        const Section& section = *holder;
        const Entry& entry = section.pack.entries[index];
        const Geometry geometry = section.pack.geometry;
        const Numerals numerals = numerals_of(section, typesetter_);
        const GridFigure figure(typesetter_, geometry, numerals,
                                measure_grid(geometry, numerals, card - 2 * border, {kdp::thinnest_line, 0}, {}), {});
        Drawing grid = figure.puzzle({entry.puzzle, {}, entry.rules}, false);
        for (Cell cell = 0; cell < geometry.cell_count() && !has_variants(section); ++cell) {
            if (entry.puzzle[cell] == 0) continue;
            figure.shade(grid, cell, grey::tint);
            if (ink_on(look_.accent) == grey::black) grid.shades.back().colour = look_.accent;
        }
        std::erase_if(grid.letterings,
                      [](const Drawing::Lettering& each) { return each.font.size < kdp::smallest_type; });
        const Point corner = area.corner + Point{(area.width - card) / 2, (area.height - card) / 2};
        cover_.shades.push_back({{corner, card, card}, grey::white});
        cover_.add(grid, corner + Point{border, border});
    }

    /// What the book holds, on a strip of the accent colour.
    [[nodiscard]] Drawing banner(double width) const {
        const double ink = ink_on(look_.accent);
        const double size = std::max(trim_.width / 27, comfortable_type);
        const std::string blurb = blurb_of(book_);
        Drawing text{.width = width};
        if (book_.pages.large_print)
            append_centred(typesetter_, text, book_.words("Large print"), {Weight::black, 1.35 * size, ink},
                           0.8 * size);
        append_centred(typesetter_, text, blurb,
                       typesetter_.fitted(blurb, {Weight::bold, size, ink}, width, 0.75 * size),
                       (book_.pages.large_print ? 0.6 : 0.8) * size);
        text.height += 0.8 * size;
        // Under a picture that fills the front, it runs as far as that does.
        const double inset = book_.cover.is_filled ? margin_ : 0.3 * margin_;
        const double bleed = book_.cover.is_filled ? kdp::bleed : 0;
        text.shades.push_back({{{-inset, 0}, width + 2 * inset + bleed, text.height}, 0, look_.accent});
        return text;
    }

    void draw_front() {
        const double width = trim_.width - 2 * margin_;
        const double left = front_left() + margin_;
        const double gap = trim_.height / 26;
        const Drawing title = title_block(design_, width, 0.26 * trim_.height, width / 5.5, ink_);
        Drawing foot = banner(width);
        append_centred(typesetter_, foot, book_.titles.author, {Weight::bold, trim_.width / 22, ink_}, gap);
        const double top = kdp::bleed + 1.1 * margin_;
        const double foot_top = kdp::bleed + trim_.height - 0.85 * margin_ - foot.height;
        const double middle_top = top + title.height + 1.2 * gap;
        const Rectangle middle{{left, middle_top}, width, foot_top - gap - middle_top};
        if (middle.height < 0) throw Error("the titles do not fit on the cover: shorten them, or use a larger `page`");

        if (book_.cover.is_filled) {
            // The type keeps a plain ground, so that it can be read whatever the picture.
            const double upper = middle_top - 0.2 * gap;
            add_picture({{front_left(), upper}, trim_.width + kdp::bleed, foot_top - upper}, true);
        } else if (book_.cover.picture) {
            add_picture(middle, false);
        } else if (middle.height > trim_.width / 4) {
            add_grid(0, middle);
        }
        cover_.add(title, {left, top});
        cover_.add(foot, {left, foot_top});
    }

    const Book& interior_;
    std::vector<std::string>& warnings_;
    const Design& design_ = interior_.design();
    const Typesetter& typesetter_ = design_.typesetter();
    const Manuscript& book_ = design_.book();
    const Look& look_ = book_.look;
    PageSize trim_ = book_.pages.page;
    double spine_ = kdp::spine_width(interior_.last_page(), book_.pages.paper);
    /// Well beyond the eighth of an inch that KDP asks for, since the cut wanders.
    double margin_ = std::max(0.3 * inch, 0.09 * std::min(trim_.width, trim_.height));
    double ink_ = ink_on(look_.colour);
    Drawing cover_{.width = 2 * (kdp::bleed + trim_.width) + spine_, .height = 2 * kdp::bleed + trim_.height};
};

}  // namespace

Drawing draw_cover(const Book& interior, std::vector<std::string>& warnings) {
    return CoverLayout(interior, warnings).draw();
}

}  // namespace quadrille::book
