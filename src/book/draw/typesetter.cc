#include "book/draw/typesetter.h"

#include <algorithm>

#include "base/unicode.h"

namespace quadrille::book {
namespace {

std::u32string characters_of(std::string_view text) { return base::decode_utf8(text).value_or(U""); }

/// A glyph's measures as shares of the font size, with y growing upwards.
struct Measures {
    double advance = 0;
    double left = 0;
    double right = 0;
    double top = 0;
};

Measures measures_of(FT_Face face, FT_UInt index) {
    if (FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE) != 0) return {};
    const FT_Glyph_Metrics& metrics = face->glyph->metrics;
    const auto share = [face](FT_Pos units) { return static_cast<double>(units) / face->units_per_EM; };
    return {.advance = share(metrics.horiAdvance),
            .left = share(metrics.horiBearingX),
            .right = share(metrics.horiBearingX + metrics.width),
            .top = share(metrics.horiBearingY)};
}

double kerning_of(FT_Face face, FT_UInt left, FT_UInt right) {
    FT_Vector kerning{};
    FT_Get_Kerning(face, left, right, FT_KERNING_UNSCALED, &kerning);
    return static_cast<double>(kerning.x) / face->units_per_EM;
}

bool is_accent(char32_t character) { return U'\u0300' <= character && character <= U'\u036f'; }

/// Where an accent typed as a character of its own goes, from its letter's origin. The font draws it for lower case.
Point accent_offset(const Measures& letter, const Measures& accent) {
    constexpr double lower_case_top = 0.52;
    const double lift = accent.top > lower_case_top ? std::max(0.0, letter.top - lower_case_top) : 0;
    return {(letter.left + letter.right - accent.left - accent.right) / 2, -lift};
}

}  // namespace

std::optional<char32_t> Typesetter::missing_character(std::string_view text) const {
    for (const char32_t character : characters_of(text)) {
        const auto lacks = [character](const FontFile& file) { return FT_Get_Char_Index(file.face(), character) == 0; };
        if (std::ranges::any_of(files_, lacks)) return character;
    }
    return std::nullopt;
}

Typesetter::Run Typesetter::shape(std::u32string_view text, const Font& font) const {
    FT_Face face = files_[static_cast<std::size_t>(font.weight)].face();
    Run run;
    Glyph letter;
    Measures letter_measures;
    for (const char32_t character : text) {
        const FT_UInt index = FT_Get_Char_Index(face, character);
        const Measures measures = measures_of(face, index);
        if (run.glyphs.empty()) {
            run.ink_left = measures.left * font.size;
        } else if (is_accent(character)) {
            const Point offset = accent_offset(letter_measures, measures);
            run.glyphs.push_back({index, character, letter.origin + Point{offset.x * font.size, offset.y * font.size}});
            continue;
        } else {
            // The font also kerns against spaces, which makes the gaps between words uneven.
            const bool is_in_word = letter.character != U' ' && character != U' ';
            run.advance += ((is_in_word ? kerning_of(face, letter.index, index) : 0) + font.tracking) * font.size;
        }
        letter = {index, character, {run.advance, 0}};
        letter_measures = measures;
        run.glyphs.push_back(letter);
        run.ink_right = run.advance + measures.right * font.size;
        run.advance += measures.advance * font.size;
    }
    return run;
}

double Typesetter::width(std::string_view text, const Font& font) const {
    return shape(characters_of(text), font).advance;
}

std::vector<Glyph> Typesetter::centred(std::string_view text, const Font& font) const {
    Run run = shape(characters_of(text), font);
    const Point offset{-(run.ink_left + run.ink_right) / 2, cap_height(font) / 2};
    for (Glyph& glyph : run.glyphs) glyph.origin = glyph.origin + offset;
    return run.glyphs;
}

double Typesetter::write(Drawing& drawing, std::string_view text, const Font& font, Point anchor, Align align) const {
    const Run run = shape(characters_of(text), font);
    if (align == Align::centre) anchor.x -= run.advance / 2;
    if (align == Align::right) anchor.x -= run.advance;
    drawing.add(font, run.glyphs, anchor);
    return run.advance;
}

std::size_t Typesetter::fitting(std::u32string_view text, const Font& font, double limit) const {
    const Run run = shape(text, font);
    if (run.advance <= limit) return text.size();
    // A glyph fits if the next one starts within the limit.
    const auto beyond =
        std::ranges::find_if(run.glyphs, [limit](const Glyph& glyph) { return glyph.origin.x > limit; });
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(beyond - run.glyphs.begin() - 1, 0));
}

std::vector<std::string> Typesetter::wrap(std::string_view text, const Font& font, double limit) const {
    const std::u32string characters = characters_of(text);
    std::vector<std::string> lines;
    for (std::size_t start = characters.find_first_not_of(U' '); start != std::u32string::npos;) {
        const std::u32string_view rest = std::u32string_view(characters).substr(start);
        std::size_t length = std::max<std::size_t>(fitting(rest, font, limit), 1);
        if (length < rest.size()) length = std::min(length, rest.rfind(U' ', length));
        lines.push_back(base::encode_utf8(rest.substr(0, length)));
        start = characters.find_first_not_of(U' ', start + length);
    }
    return lines;
}

std::vector<std::string> Typesetter::paragraph(std::string_view text, const Font& font, double limit) const {
    std::vector<std::string> lines = wrap(text, font, limit);
    if (lines.size() < 2 || width(lines.back(), font) > limit / 6) return lines;
    std::string& before = lines[lines.size() - 2];
    const std::size_t space = before.rfind(' ');
    if (space == std::string::npos) return lines;
    const std::string longer = before.substr(space + 1) + ' ' + lines.back();
    if (text.ends_with(longer) && width(longer, font) <= limit) {
        lines.back() = longer;
        before.resize(space);
    }
    return lines;
}

std::vector<std::string> Typesetter::balance(std::string_view text, const Font& font, double limit) const {
    constexpr int steps = 25;
    std::vector<std::string> lines = wrap(text, font, limit);
    for (int step = steps - 1; step > steps / 2 && lines.size() > 1; --step) {
        std::vector<std::string> narrower = wrap(text, font, limit * step / steps);
        const auto splits_word = [&](const std::string& line) {
            return !text.ends_with(line) && text.find(line + ' ') == std::string_view::npos;
        };
        if (narrower.size() > lines.size() || std::ranges::any_of(narrower, splits_word)) break;
        lines = std::move(narrower);
    }
    return lines;
}

std::string Typesetter::shorten(std::string_view text, const Font& font, double limit) const {
    if (width(text, font) <= limit) return std::string(text);
    std::u32string characters = characters_of(text);
    characters.resize(fitting(characters, font, limit - width("…", font)));
    characters.erase(characters.find_last_not_of(U' ') + 1);
    return base::encode_utf8(characters) + "…";
}

}  // namespace quadrille::book
