#include "book/layout/prose.h"

#include <algorithm>

#include "book/pack_types.h"

namespace quadrille::book {
namespace {

/// Fills lines with words, each of which may change its font partway.
class LineFiller {
public:
    LineFiller(const Typesetter& typesetter, const Column& column, const Font& font, double indent)
        : typesetter_(typesetter), column_(column), font_(font), indent_(indent) {}

    void add(const Span& span) {
        if (span.text == "\n") {
            end_word();
            end_line();
            return;
        }
        Font font = font_;
        if (span.is_bold) font.weight = std::max(font.weight, Weight::bold);
        if (span.is_italic && font.weight == Weight::regular) font.family = Family::italic;
        for (std::string_view rest = span.text; !rest.empty();) {
            const std::size_t space = rest.find(' ');
            // A word that is too wide for any line is broken where it has to be.
            for (const std::string& part : typesetter_.wrap(rest.substr(0, space), font, room())) {
                if (word_.width + typesetter_.width(part, font) > room()) end_word(false);
                word_.width += typesetter_.write(word_, part, font, {word_.width, 0});
            }
            if (space == std::string_view::npos) break;
            end_word();
            rest.remove_prefix(space + 1);
        }
    }

    [[nodiscard]] std::vector<Drawing> finish() && {
        end_word();
        if (line_.width > 0) end_line();
        return std::move(lines_);
    }

private:
    [[nodiscard]] double room() const { return column_.width - indent_; }

    void end_word(bool allows_more = true) {
        if (word_.letterings.empty()) return;
        const double space = typesetter_.width(" ", font_);
        if (line_.width > 0 && line_.width + space + word_.width > room()) end_line();
        if (line_.width > 0) line_.width += typesetter_.write(line_, " ", font_, {line_.width, 0});
        line_.add(word_, {line_.width, 0});
        line_.width += word_.width;
        word_ = {};
        if (!allows_more) end_line();
    }

    void end_line() {
        Drawing& line = lines_.emplace_back(Drawing{.width = column_.width, .height = leading(font_)});
        line.add(line_, {column_.is_centred ? (column_.width - line_.width) / 2 : indent_, first_baseline(font_)});
        line_ = {};
    }

    const Typesetter& typesetter_;
    const Column& column_;
    Font font_;
    double indent_;
    Drawing word_;
    Drawing line_;
    std::vector<Drawing> lines_;
};

/// As large as the column allows, but never so large that it would print coarsely.
Drawing picture_block(const std::shared_ptr<const Image>& image, const Column& column) {
    constexpr double dots_to_the_inch = 300;
    const double scale =
        std::min({inch / dots_to_the_inch, column.width / image->width, column.picture_height / image->height});
    const double width = scale * image->width;
    Drawing block{.width = column.width, .height = scale * image->height};
    block.pictures.push_back({image, {{(column.width - width) / 2, 0}, width, block.height}});
    return block;
}

std::vector<Drawing> lines_of(const Typesetter& typesetter, const Block& block, const Column& column) {
    if (block.kind == Block::Kind::picture) return {picture_block(block.picture, column)};
    Font font = column.font;
    if (block.kind == Block::Kind::rule) {
        Drawing rule{.width = column.width, .height = 2 * font.size};
        rule.lines.push_back({{0.25 * rule.width, font.size}, {0.75 * rule.width, font.size}, {0.75, font.grey}});
        return {rule};
    }
    if (block.kind != Block::Kind::paragraph) font.weight = Weight::black;
    if (block.kind == Block::Kind::heading) font.size *= 1.25;
    const double indent = column.is_centred ? 0 : std::min(1.7 * font.size * block.depth, column.width / 2);
    LineFiller filler(typesetter, column, font, indent);
    if (column.is_centred && !block.marker.empty()) filler.add({block.marker + " "});
    for (const Span& span : block.spans) filler.add(span);
    std::vector<Drawing> lines = std::move(filler).finish();
    if (!column.is_centred && !lines.empty()) {
        Drawing marked{.width = column.width, .height = lines.front().height};
        typesetter.write(marked, block.marker, font, {indent - font.size / 2, first_baseline(font)}, Align::right);
        marked.add(lines.front(), {});
        lines.front() = std::move(marked);
    }
    return lines;
}

}  // namespace

void append_text(const Typesetter& typesetter, Drawing& block, std::string_view text, const Font& font, double left,
                 double right) {
    for (const std::string& line : typesetter.paragraph(text, font, right - left)) {
        typesetter.write(block, line, font, {left, block.height + first_baseline(font)});
        block.height += leading(font);
    }
}

void append_centred(const Typesetter& typesetter, Drawing& block, std::string_view text, const Font& font,
                    double space_above) {
    double space = space_above;
    for (const std::string& line : typesetter.balance(text, font, block.width)) {
        block.height += space + cap_height(font);
        typesetter.write(block, line, font, {block.width / 2, block.height}, Align::centre);
        space = (font.weight == Weight::black ? 0.42 : 0.65) * font.size;
    }
}

void append_block(Drawing& block, const Drawing& part, double space_above) {
    if (part.height == 0) return;
    if (block.height > 0) block.height += space_above;
    block.add(part, {0, block.height});
    block.height += part.height;
}

std::vector<Piece> set_prose(const Typesetter& typesetter, const Text& text, const Column& column) {
    std::vector<Piece> pieces;
    bool follows_heading = false;
    bool follows_item = false;
    for (const Block& block : text) {
        const bool is_heading = block.kind == Block::Kind::heading || block.kind == Block::Kind::subheading;
        const bool is_close = follows_heading || (follows_item && !block.marker.empty());
        const bool is_apart = is_heading || block.kind == Block::Kind::picture;
        const double space = (is_close ? 0.25 : is_apart ? 1.2 : 0.7) * column.font.size;
        const std::vector<Drawing> lines = lines_of(typesetter, block, column);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const bool is_kept = index == 0 ? follows_heading && block.kind != Block::Kind::picture
                                            : index == 1 || index + 1 == lines.size();
            if (!is_kept || pieces.empty()) pieces.push_back({{.width = column.width}, index == 0 ? space : 0});
            append_block(pieces.back().drawing, lines[index], index == 0 ? space : 0);
        }
        if (block.kind == Block::Kind::picture) pieces.back().drawing.height += column.font.size / 2;
        follows_heading = is_heading;
        follows_item = !block.marker.empty();
    }
    return pieces;
}

Drawing set_whole(const Typesetter& typesetter, const Text& text, const Column& column) {
    Drawing whole{.width = column.width};
    for (const Piece& piece : set_prose(typesetter, text, column))
        append_block(whole, piece.drawing, piece.space_above);
    return whole;
}

}  // namespace quadrille::book
