// Measuring text and turning it into glyphs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "book/draw/drawing.h"
#include "book/draw/font_file.h"

namespace quadrille::book {

enum class Align : std::uint8_t { left, centre, right };

/// The height of capitals and figures.
[[nodiscard]] constexpr double cap_height(const Font& font) { return 0.72 * font.size; }

/// All text is valid UTF-8. Use one for each thread.
class Typesetter {
public:
    /// The first character of `text` that the font cannot draw.
    [[nodiscard]] std::optional<char32_t> missing_character(std::string_view text) const;

    [[nodiscard]] double width(std::string_view text, const Font& font) const;
    /// Glyphs whose ink is centred on the origin. All symbols share one baseline, whatever their shape.
    [[nodiscard]] std::vector<Glyph> centred(std::string_view text, const Font& font) const;
    /// Adds one line, whose baseline starts, is centred or ends at `anchor`. Gives its width.
    double write(Drawing& drawing, std::string_view text, const Font& font, Point anchor,
                 Align align = Align::left) const;

    /// Lines no wider than `limit`, broken at spaces, and inside a word only if it is too wide for a line of its own.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, const Font& font, double limit) const;
    /// The same, but a very short last line is given a word from the one before.
    [[nodiscard]] std::vector<std::string> paragraph(std::string_view text, const Font& font, double limit) const;
    /// The same number of lines, made as even in length as they can be.
    [[nodiscard]] std::vector<std::string> balance(std::string_view text, const Font& font, double limit) const;
    /// The text, cut short with an ellipsis if it is wider than `limit`.
    [[nodiscard]] std::string shorten(std::string_view text, const Font& font, double limit) const;

private:
    struct Run {
        std::vector<Glyph> glyphs;
        double advance = 0;
        double ink_left = 0;
        double ink_right = 0;
    };

    [[nodiscard]] Run shape(std::u32string_view text, const Font& font) const;
    /// How many leading characters fit in `limit`.
    [[nodiscard]] std::size_t fitting(std::u32string_view text, const Font& font, double limit) const;

    std::array<FontFile, 3> files_{FontFile(Weight::regular), FontFile(Weight::bold), FontFile(Weight::black)};
};

}  // namespace quadrille::book
