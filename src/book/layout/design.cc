#include "book/layout/design.h"

#include <fmt/core.h>

#include <algorithm>

#include "book/layout/kdp.h"
#include "book/words/wording.h"

namespace quadrille::book {
namespace {

constexpr double note_scale = 0.85;

/// A tinted strip with round ends, which lies between `left` and `right`.
void add_band(Drawing& drawing, double left, double right, double middle, double height) {
    drawing.paths.push_back({.points = {{left + height / 2, middle}, {right - height / 2, middle}},
                             .is_round = true,
                             .pen = Pen{height, grey::tint}});
}

}  // namespace

Design::Design(const Typesetter& typesetter, const Manuscript& book, double gutter, Density density)
    : typesetter_(&typesetter), book_(&book), density_(density) {
    const double short_side = std::min(options().page.width, options().page.height);
    // The serif face is small for its size, and children need larger type.
    const double scale = style() == Style::modern ? 1 : style() == Style::classic ? 1.07 : 1.1;
    text_size_ = book.look.text_size.value_or(std::max(options().large_print ? large_print_type : 0,
                                                       scale * std::max(7.5 + short_side / 170, short_side / 60)));
    set_margins(gutter);

    const double space = options().large_print ? 0.7 * text_size_ : text_size_;
    const double capitals = cap_height(heading_font());
    // The playful style's heading lies in a band, and its page number in a disc.
    const bool is_playful = style() == Style::playful;
    head_baseline_ = capitals + (is_playful ? 0.8 * space : 0.15 * capitals);
    head_rule_ = head_baseline_ + 0.8 * space;
    body_top_ = head_rule_ + (options().large_print || is_playful ? 1.2 : 1.6) * space;
    const double folio = font(Weight::bold, note_scale).size;
    body_height_ = block_height_ - body_top_ - (is_playful ? 1.8 * folio + space : 0.72 * folio + 1.5 * space);
    check_look(gutter);
}

void Design::set_margins(double gutter) {
    // The rules give the least that a printer accepts. A reader also needs room for a thumb, and for the binding's
    // curve.
    const Margins& given = book_->look.margins;
    const auto [width, height] = options().page;
    const double margin = std::max(0.08 * std::min(width, height), kdp::outside_margin + 6);
    outside_margin_ = given.outside.value_or(margin);
    inside_margin_ = given.inside.value_or(book_->is_bound() ? std::max(margin + inch / 8, gutter + inch / 4) : margin);
    top_margin_ = given.top.value_or(margin);
    block_width_ = width - inside_margin_ - outside_margin_;
    // A margin that is asked for is kept clear of the tails of old-fashioned figures too.
    const double bottom = given.bottom ? *given.bottom + 1 : std::max(0.85 * margin, kdp::outside_margin + 6);
    block_height_ = height - top_margin_ - bottom;
}

void Design::check_look(double gutter) const {
    const Look& look = book_->look;
    const auto require = [&](std::optional<double> given, double least, const std::string& key, std::string_view rule) {
        if (!given || *given >= least - 0.01) return;
        const bool is_margin = key.find('_') == std::string::npos;
        const auto length = [&](double points) {
            return is_margin ? fmt::format("{:.3g} in", points / inch) : fmt::format("{:.3g} pt", points);
        };
        book_->place_of(key).fail(
            fmt::format("'{}' is {}, and {} needs at least {}", key, length(*given), rule, length(least)));
    };
    require(look.text_size, floors().type, "text_size", options().large_print ? "large print" : "KDP");
    if (options().kdp) {
        require(look.grids.thin, kdp::thinnest_line, "thin_line", "KDP");
        require(look.grids.thick, kdp::thinnest_line, "thick_line", "KDP");
        require(look.margins.inside, gutter, "inside", "KDP, for a book of this length,");
        require(look.margins.outside, kdp::outside_margin, "outside", "KDP");
        require(look.margins.top, kdp::outside_margin, "top", "KDP");
        require(look.margins.bottom, kdp::outside_margin, "bottom", "KDP");
    }
    if (std::min(block_width_, body_height_) < 4 * text_size_)
        book_->place_of("page").fail("the margins and the type leave no room on the page: use a larger `page`");
}

double Design::smallest_type() const { return options().kdp || options().large_print ? kdp::smallest_type : 5; }

Floors Design::floors() const {
    if (options().large_print) return {.line = kdp::thinnest_line, .type = large_print_type};
    return {.line = options().kdp ? kdp::thinnest_line : 0.45, .type = smallest_type()};
}

Font Design::font(Weight weight, double scale, double grey) const {
    // Grey type is hard on the eyes that large print is for.
    return {weight, std::max(text_size_ * scale, floors().type), options().large_print ? grey::black : grey};
}

Font Design::quiet_font(double scale) const {
    if (style() != Style::classic || options().large_print) return font(Weight::regular, scale, grey::quiet_text);
    Font italic = font(Weight::regular, scale);
    italic.family = Family::italic;
    return italic;
}

Font Design::heading_font() const {
    return font(Weight::black, options().large_print ? 1.6 : style() == Style::modern ? 2.1 : 1.8);
}

double Design::write_heading(Drawing& block, std::string_view heading, double room, double x, Align align) const {
    const Font fitted = typesetter_->fitted(heading, heading_font(), room, font(Weight::black).size);
    const double lift = style() == Style::modern ? 0 : (cap_height(heading_font()) - cap_height(fitted)) / 2;
    return typesetter_->write(block, typesetter_->shorten(heading, fitted, room), fitted, {x, head_baseline_ - lift},
                              align);
}

Drawing Design::opening_head(std::string_view heading, std::string_view note) const {
    Drawing block = text_block();
    if (style() == Style::classic) {
        const double width = write_heading(block, heading, block_width_, block_width_ / 2, Align::centre);
        const double length = (block_width_ - width) / 2 - text_size_;
        for (const double shift : {-1.6, 1.6}) {
            if (length < text_size_) break;
            const double y = head_baseline_ - 0.4 * cap_height(heading_font()) + shift;
            const Pen pen{floors().line, grey::black};
            block.lines.push_back({{0, y}, {length, y}, pen});
            block.lines.push_back({{block_width_ - length, y}, {block_width_, y}, pen});
        }
        return block;
    }
    const double inset = style() == Style::playful ? 0.45 * head_rule_ : 0;
    const double room = block_width_ - 2 * inset;
    const double width = write_heading(block, heading, room, inset, Align::left);
    if (style() == Style::playful) {
        add_band(block, 0, block_width_, head_rule_ / 2, head_rule_);
    } else {
        block.add_rule(head_rule_, {1.5, grey::black});
    }
    const Font note_font = style() == Style::playful ? font(Weight::regular) : quiet_font();
    const double baseline = style() == Style::playful ? (head_rule_ + cap_height(note_font)) / 2 : head_baseline_;
    if (width + text_size_ + typesetter_->width(note, note_font) <= room)
        typesetter_->write(block, note, note_font, {block_width_ - inset, baseline}, Align::right);
    return block;
}

Drawing Design::running_head(std::string_view section, int page) const {
    Drawing block = text_block();
    if (!book_->look.has_running_heads) return block;
    const std::string& title = book_->short_title.empty() ? book_->titles.title : book_->short_title;
    const bool left = is_left_page(page);
    const Font title_font = quiet_font(note_scale);
    if (style() == Style::classic) {
        // By custom the book's title faces the section's.
        const std::string text = !book_->is_bound() ? dotted({std::string(section), title})
                                 : left             ? title
                                                    : std::string(section);
        typesetter_->write(block, typesetter_->shorten(text, quiet_font(), block_width_), quiet_font(),
                           {block_width_ / 2, head_baseline_}, Align::centre);
        block.add_rule(head_rule_, {floors().line, grey::black});
        return block;
    }
    const Font section_font = font(Weight::bold, note_scale);
    const std::string name = typesetter_->shorten(section, section_font, block_width_);
    const double room = block_width_ - typesetter_->width(name, section_font) - 2 * text_size_;
    const std::string short_title = room < 4 * text_size_ ? "" : typesetter_->shorten(title, title_font, room);
    // The section's name goes to the outer edge, where it shows to someone leafing through.
    typesetter_->write(block, left ? name : short_title, left ? section_font : title_font, {0, head_baseline_});
    typesetter_->write(block, left ? short_title : name, left ? title_font : section_font,
                       {block_width_, head_baseline_}, Align::right);
    if (style() == Style::playful) {
        add_band(block, 0, block_width_, head_rule_ - 2, 4);
    } else {
        block.add_rule(head_rule_, hairline());
    }
    return block;
}

Drawing Design::worksheet_head() const {
    Drawing block = text_block();
    const double label_start = 0.6 * block_width_;
    write_heading(block, book_->titles.title, label_start - text_size_, 0, Align::left);
    block.add_rule(head_rule_, {1.5, grey::black});
    const double label_width = typesetter_->write(block, words()("Name"), quiet_font(), {label_start, head_baseline_});
    block.lines.push_back(
        {{label_start + label_width + text_size_ / 2, head_baseline_}, {block_width_, head_baseline_}, hairline()});
    return block;
}

Drawing Design::page(Drawing head, const Drawing& page_body, int number) const {
    head.add(page_body, {0, body_top_});
    const std::string folio = std::to_string(number);
    const Font folio_font = font(style() == Style::classic ? Weight::regular : Weight::bold, note_scale);
    const double disc = style() == Style::playful ? 1.8 * folio_font.size : 0;
    const double width = std::max(typesetter_->width(folio, folio_font) + 0.45 * disc, disc + 0.01);
    double left = (block_width_ - width) / 2;
    if (book_->is_bound() && style() != Style::classic) left = is_left_page(number) ? 0 : block_width_ - width;
    if (disc > 0) add_band(head, left, left + width, block_height_ - disc / 2, disc);
    const double lift = disc > 0 ? (disc - cap_height(folio_font)) / 2 : 0;
    typesetter_->write(head, folio, folio_font, {left + width / 2, block_height_ - lift}, Align::centre);
    return bare_page(head, number);
}

Drawing Design::bare_page(const Drawing& block, int number) const {
    Drawing whole{.width = options().page.width, .height = options().page.height};
    whole.add(block, {is_left_page(number) ? outside_margin_ : inside_margin_, top_margin_});
    return whole;
}

}  // namespace quadrille::book
