#include "book/layout/design.h"

#include <algorithm>

#include "book/layout/kdp.h"

namespace quadrille::book {
namespace {

constexpr double note_scale = 0.85;

}  // namespace

Design::Design(const Typesetter& typesetter, const PageOptions& options, double gutter)
    : typesetter_(&typesetter), options_(options) {
    const double short_side = std::min(options.page.width, options.page.height);
    text_size_ =
        std::max(options.large_print ? large_print_type : 0, std::max(7.5 + short_side / 170, short_side / 60));

    // The rules give the least that a printer accepts. A reader also needs room for a thumb, and for the binding's
    // curve.
    const double margin = std::max(0.08 * short_side, kdp::outside_margin + 6);
    outside_margin_ = margin;
    inside_margin_ = options.kdp ? std::max(margin + inch / 8, gutter + inch / 4) : margin;
    top_margin_ = margin;
    block_width_ = options.page.width - inside_margin_ - outside_margin_;
    block_height_ = options.page.height - top_margin_ - std::max(0.85 * margin, kdp::outside_margin + 6);

    const double space = options.large_print ? 0.75 * text_size_ : text_size_;
    head_baseline_ = cap_height(heading_font());
    head_rule_ = head_baseline_ + 0.8 * space;
    body_top_ = head_rule_ + 1.8 * space;
    body_height_ = block_height_ - body_top_ - cap_height(font(Weight::bold, note_scale)) - 2 * space;
}

Floors Design::floors() const {
    if (options_.large_print) return {.line = kdp::thinnest_line, .type = large_print_type};
    if (options_.kdp) return {.line = kdp::thinnest_line, .type = kdp::smallest_type};
    return {.line = 0.45, .type = 5};
}

Font Design::font(Weight weight, double scale, double grey) const {
    // Grey type is hard on the eyes that large print is for.
    return {weight, std::max(text_size_ * scale, floors().type), options_.large_print ? grey::black : grey};
}

Font Design::heading_font() const { return font(Weight::black, options_.large_print ? 1.65 : 2.1); }

Drawing Design::ruled_heading(std::string_view heading, double room) const {
    Font fitted = heading_font();
    const double least = std::min(font(Weight::black, 1.15).size, fitted.size);
    // A hair under the exact fit, which rounding could push over.
    fitted.size = std::clamp(0.999 * fitted.size * room / typesetter_->width(heading, fitted), least, fitted.size);
    Drawing block = text_block();
    typesetter_->write(block, typesetter_->shorten(heading, fitted, room), fitted, {0, head_baseline_});
    block.add_rule(head_rule_, {1.5, grey::black});
    return block;
}

Drawing Design::opening_head(std::string_view heading, std::string_view note) const {
    Drawing block = ruled_heading(heading, block_width_);
    const Font note_font = font(Weight::regular, 1, grey::quiet_text);
    if (typesetter_->width(heading, heading_font()) + text_size_ + typesetter_->width(note, note_font) <=
        block_width_) {
        typesetter_->write(block, note, note_font, {block_width_, head_baseline_}, Align::right);
    }
    return block;
}

Drawing Design::running_head(std::string_view title, std::string_view section, int page) const {
    Drawing block = text_block();
    const Font section_font = font(Weight::bold, note_scale);
    const Font title_font = font(Weight::regular, note_scale, grey::quiet_text);
    const double room = block_width_ - typesetter_->width(section, section_font) - 2 * text_size_;
    const std::string short_title = typesetter_->shorten(title, title_font, room);
    // The section's name goes to the outer edge, where it shows to someone leafing through.
    const bool left = is_left_page(page);
    typesetter_->write(block, left ? section : short_title, left ? section_font : title_font, {0, head_baseline_});
    typesetter_->write(block, left ? short_title : section, left ? title_font : section_font,
                       {block_width_, head_baseline_}, Align::right);
    block.add_rule(head_rule_, hairline());
    return block;
}

Drawing Design::worksheet_head(std::string_view title) const {
    const Font label_font = font(Weight::regular, 1, grey::quiet_text);
    const double label_start = 0.6 * block_width_;
    Drawing block = ruled_heading(title, label_start - text_size_);
    const double label_width = typesetter_->write(block, "Name", label_font, {label_start, head_baseline_});
    block.lines.push_back(
        {{label_start + label_width + text_size_ / 2, head_baseline_}, {block_width_, head_baseline_}, hairline()});
    return block;
}

Drawing Design::page(Drawing head, const Drawing& page_body, int number) const {
    head.add(page_body, {0, body_top_});
    const std::string folio = std::to_string(number);
    const Font folio_font = font(Weight::bold, note_scale);
    if (!options_.kdp) {
        typesetter_->write(head, folio, folio_font, {block_width_ / 2, block_height_}, Align::centre);
    } else if (is_left_page(number)) {
        typesetter_->write(head, folio, folio_font, {0, block_height_});
    } else {
        typesetter_->write(head, folio, folio_font, {block_width_, block_height_}, Align::right);
    }
    return bare_page(head, number);
}

Drawing Design::bare_page(const Drawing& block, int number) const {
    Drawing whole{.width = options_.page.width, .height = options_.page.height};
    whole.add(block, {is_left_page(number) ? outside_margin_ : inside_margin_, top_margin_});
    return whole;
}

}  // namespace quadrille::book
