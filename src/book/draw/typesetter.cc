#include "book/draw/typesetter.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/unicode.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// Soft hyphens, zero-width spaces, the selectors that follow emoji, and byte order marks come with pasted text.
bool is_invisible(char32_t character) {
    return character == 0xad || character == 0x200b || character == 0x2060 || character == 0xfe0e ||
           character == 0xfe0f || character == 0xfeff;
}

std::u32string characters_of(std::string_view text) {
    if (base::is_ascii(text)) return {text.begin(), text.end()};
    std::u32string characters = base::decode_utf8(text).value_or(U"");
    std::erase_if(characters, is_invisible);
    return composed(characters);
}

bool is_space(char32_t character) { return character == U' ' || character == U'\u00a0'; }

}  // namespace

Fonts Fonts::built_in(std::string_view regular, std::string_view bold, std::string_view black,
                      std::string_view italic) {
    const std::array weights{Typeface::built_in(regular), Typeface::built_in(bold), Typeface::built_in(black)};
    return {weights, Typeface::built_in(italic), weights, Typeface::built_in("DejaVuSans.ttf")};
}

const Typeface& Typesetter::main_face(const Font& font) const {
    const auto weight = static_cast<std::size_t>(font.weight);
    if (font.family == Family::symbols) return *fonts_.symbols;
    if (font.family == Family::italic) return *fonts_.italic;
    return font.family == Family::digits ? *fonts_.digits[weight] : *fonts_.text[weight];
}

const Typeface* Typesetter::face_for(char32_t character, const Font& font) const {
    const Typeface& main = main_face(font);
    // HarfBuzz makes a space of any kind from the plain one.
    if (main.has(character) || is_space(character)) return &main;
    if (font.family == Family::symbols) return face_for(character, {.weight = font.weight, .family = Family::digits});
    return !is_part_of_words(character) && fonts_.symbols->has(character) ? fonts_.symbols.get() : nullptr;
}

std::string Typesetter::fault_in(std::string_view text, const Font& font) const {
    for (const char32_t character : characters_of(text)) {
        if (character < U' ' || character == 0x7f)
            return fmt::format("has the control character U+{:04X}", std::uint32_t{character});
        const bool is_backwards = font.family != Family::symbols && is_right_to_left(character);
        if (!is_backwards && face_for(character, font) != nullptr) continue;
        return fmt::format("has the character '{}' (U+{:04X}), {}", base::encode_utf8({&character, 1}),
                           std::uint32_t{character},
                           is_backwards ? "and text that runs from right to left cannot be set"
                                        : fmt::format("which the font {} lacks", main_face(font).name()));
    }
    return "";
}

Typesetter::Run Typesetter::shape(std::u32string_view text, const Font& font) const {
    Run run;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        const Typeface* const face = face_for(text[start], font);
        if (face == nullptr) {
            const std::string whole = base::encode_utf8(text);
            throw Error(fmt::format("'{}' {}", whole, fault_in(whole, font)));
        }
        // Each word is shaped alone, since kerning against spaces makes the gaps between words uneven.
        const auto joins = [&](std::size_t place) {
            return !is_space(text[start]) && !is_space(text[place]) && face_for(text[place], font) == face;
        };
        for (end = start + 1; end < text.size() && joins(end);) ++end;
        const std::u32string_view word = text.substr(start, end - start);
        auto& known = words_[face];
        auto found = known.find(word);
        if (found == known.end()) found = known.emplace(word, face->shape(word)).first;
        for (const Typeface::Shaped& glyph : found->second) {
            if (!run.glyphs.empty() && glyph.advance > 0) run.advance += font.tracking * font.size;
            const Point origin{run.advance + glyph.x * font.size, -glyph.y * font.size};
            run.glyphs.push_back({face, glyph.index, word[glyph.place], origin});
            run.places.push_back(start + glyph.place);
            run.advance += glyph.advance * font.size;
        }
    }
    return run;
}

Typeface::Ink Typesetter::ink_of(const Run& run, double size) {
    Typeface::Ink whole;
    for (const Glyph& glyph : run.glyphs) {
        const Typeface::Ink ink = glyph.face->ink(glyph.index);
        const Typeface::Ink placed{glyph.origin.x + ink.left * size, glyph.origin.x + ink.right * size,
                                   ink.top * size - glyph.origin.y, ink.bottom * size - glyph.origin.y};
        if (&glyph == run.glyphs.data()) whole = placed;
        whole = {std::min(whole.left, placed.left), std::max(whole.right, placed.right),
                 std::max(whole.top, placed.top), std::min(whole.bottom, placed.bottom)};
    }
    return whole;
}

double Typesetter::width(std::string_view text, const Font& font) const {
    return shape(characters_of(text), font).advance;
}

double Typesetter::extent(std::string_view text, const Font& font) const {
    const Typeface::Ink ink = ink_of(shape(characters_of(text), font), font.size);
    return std::max(ink.right - ink.left, ink.top - ink.bottom);
}

std::vector<Glyph> Typesetter::centred(std::string_view text, const Font& font) const {
    Run run = shape(characters_of(text), font);
    const Typeface::Ink ink = ink_of(run, font.size);
    const bool has_baseline = font.family != Family::symbols && main_face(font).has(U'1');
    const Typeface::Ink model = has_baseline ? ink_of(shape(U"1", font), font.size) : ink;
    const Point offset{-(ink.left + ink.right) / 2, (model.top + model.bottom) / 2};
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
    // No line holds more, so a long text need not be shaped again for each of its lines.
    constexpr std::size_t longest_line = 1000;
    const Run run = shape(text.substr(0, longest_line), font);
    if (run.advance <= limit) return std::min(text.size(), longest_line);
    // A glyph fits if the next one starts within the limit.
    const auto beyond =
        std::ranges::find_if(run.glyphs, [limit](const Glyph& glyph) { return glyph.origin.x > limit; });
    return beyond == run.glyphs.begin() ? 0 : run.places[beyond - run.glyphs.begin() - 1];
}

std::vector<std::string> Typesetter::wrap(std::string_view text, const Font& font, double limit) const {
    const std::u32string characters = characters_of(text);
    std::vector<std::string> lines;
    for (std::size_t start = characters.find_first_not_of(U' '); start != std::u32string::npos;) {
        const std::u32string_view rest = std::u32string_view(characters).substr(start);
        std::size_t length = std::max<std::size_t>(fitting(rest, font, limit), 1);
        if (length < rest.size()) length = std::min(length, rest.rfind(U' ', length));
        lines.push_back(base::encode_utf8(rest.substr(0, rest.find_last_not_of(U' ', length - 1) + 1)));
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
    if (characters_of(text).ends_with(characters_of(longer)) && width(longer, font) <= limit) {
        lines.back() = longer;
        before.resize(space);
    }
    return lines;
}

std::vector<std::string> Typesetter::balance(std::string_view typed, const Font& font, double limit) const {
    const std::string text = base::encode_utf8(characters_of(typed));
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

Font Typesetter::fitted(std::string_view text, Font font, double limit, double least) const {
    // A hair under the exact fit, which rounding could push over.
    const double whole = width(text, font);
    if (whole > limit) font.size = std::max(std::min(least, font.size), 0.999 * font.size * limit / whole);
    return font;
}

}  // namespace quadrille::book
