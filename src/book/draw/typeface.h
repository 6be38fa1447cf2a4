// One font file, read and shaped by HarfBuzz.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct hb_font_t;

namespace quadrille::book {

/// It never changes, so threads can share it. Lengths are shares of the type's size, with y growing upwards.
class Typeface : public std::enable_shared_from_this<Typeface> {
public:
    struct Ink {
        double left = 0;
        double right = 0;
        double top = 0;
        double bottom = 0;
    };
    struct Shaped {
        std::uint32_t index = 0;
        /// The place of its character in the text.
        std::size_t place = 0;
        double advance = 0;
        double x = 0;
        double y = 0;
    };

    /// One of the files that this module's CMakeLists.txt builds in. It lasts as long as the program.
    [[nodiscard]] static std::shared_ptr<const Typeface> built_in(std::string_view file);
    /// Throws Error unless the bytes are a TrueType or OpenType font with outlines.
    Typeface(std::string name, std::string bytes);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    [[nodiscard]] bool has(char32_t character) const;
    /// With kerning and accents in place, and figures that stand on the baseline.
    [[nodiscard]] std::vector<Shaped> shape(std::u32string_view text) const;
    [[nodiscard]] Ink ink(std::uint32_t index) const;

private:
    Typeface(std::string_view name, std::string_view lasting_bytes);
    void open();

    std::string name_;
    std::string owned_bytes_;
    std::string_view bytes_;
    std::shared_ptr<hb_font_t> font_;
    double em_ = 0;
};

/// The same text, with each letter and its accent as one character where Unicode has one.
[[nodiscard]] std::u32string composed(std::u32string_view text);
/// Whether it is a letter, a digit or an accent, as against a sign, punctuation or a space.
[[nodiscard]] bool is_part_of_words(char32_t character);
[[nodiscard]] bool is_right_to_left(char32_t character);

}  // namespace quadrille::book
