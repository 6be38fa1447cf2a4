// Measuring text and turning it into glyphs.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "book/draw/drawing.h"
#include "book/draw/typeface.h"

namespace quadrille::book {

enum class Align : std::uint8_t { left, centre, right };

/// The height to allow for capitals and figures.
[[nodiscard]] constexpr double cap_height(const Font& font) { return 0.72 * font.size; }

/// The font file for each use.
struct Fonts {
    using Face = std::shared_ptr<const Typeface>;

    /// For each Weight. Headings and labels are `black`.
    std::array<Face, 3> text{};
    Face italic{};
    std::array<Face, 3> digits{};
    /// For shapes in a grid, and for any sign that the others lack. Letters never fall back on it.
    Face symbols{};

    /// From the names of built-in files.
    [[nodiscard]] static Fonts built_in(std::string_view regular = "Lato-Regular.ttf",
                                        std::string_view bold = "Lato-Bold.ttf",
                                        std::string_view black = "Lato-Black.ttf",
                                        std::string_view italic = "Lato-Italic.ttf");
};

/// All text is valid UTF-8. A character that cannot be drawn throws Error. Use one for each thread.
class Typesetter {
public:
    explicit Typesetter(Fonts fonts = Fonts::built_in()) : fonts_(std::move(fonts)) {}

    /// Empty if the text can be set in this font, and else a cause that starts with `has`.
    [[nodiscard]] std::string fault_in(std::string_view text, const Font& font) const;

    [[nodiscard]] bool has_bold_digits() const { return fonts_.digits.front() != fonts_.digits.back(); }

    [[nodiscard]] double width(std::string_view text, const Font& font) const;
    /// Glyphs whose ink is centred on the origin. Letters and figures share one baseline, whatever their shape.
    [[nodiscard]] std::vector<Glyph> centred(std::string_view text, const Font& font) const;
    /// The width or the height of the ink, whichever is greater.
    [[nodiscard]] double extent(std::string_view text, const Font& font) const;
    /// Adds one line, whose baseline starts, is centred or ends at `anchor`. Gives its width.
    double write(Drawing& drawing, std::string_view text, const Font& font, Point anchor,
                 Align align = Align::left) const;

    /// Lines no wider than `limit`, broken at spaces, and inside a word only if it is too wide for a line of its own.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, const Font& font, double limit) const;
    /// The same, but a very short last line is given a word from the one before.
    [[nodiscard]] std::vector<std::string> paragraph(std::string_view text, const Font& font, double limit) const;
    /// The same number of lines, made as even in length as they can be.
    [[nodiscard]] std::vector<std::string> balance(std::string_view typed, const Font& font, double limit) const;
    /// The text, cut short with an ellipsis if it is wider than `limit`.
    [[nodiscard]] std::string shorten(std::string_view text, const Font& font, double limit) const;
    /// The font, made smaller if the text would be wider than `limit`, but not below `least`.
    [[nodiscard]] Font fitted(std::string_view text, Font font, double limit, double least) const;

private:
    struct Run {
        std::vector<Glyph> glyphs;
        /// For each glyph, the place of its character.
        std::vector<std::size_t> places;
        double advance = 0;
    };

    [[nodiscard]] const Typeface& main_face(const Font& font) const;
    /// Null if there is none.
    [[nodiscard]] const Typeface* face_for(char32_t character, const Font& font) const;
    [[nodiscard]] Run shape(std::u32string_view text, const Font& font) const;
    [[nodiscard]] static Typeface::Ink ink_of(const Run& run, double size);
    /// How many leading characters fit in `limit`.
    [[nodiscard]] std::size_t fitting(std::u32string_view text, const Font& font, double limit) const;

    Fonts fonts_;
    /// A book says the same few words thousands of times.
    mutable std::map<const Typeface*, std::map<std::u32string, std::vector<Typeface::Shaped>, std::less<>>> words_;
};

}  // namespace quadrille::book
