// A finished layout: shapes and glyphs at fixed places, ready to be painted as PDF, SVG or PNG.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace quadrille::book {

class Typeface;
struct Image;

/// From the top left corner, with y growing downwards.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

struct Rectangle {
    Point corner;
    double width = 0;
    double height = 0;
};

/// Shades of grey, from 0 for black to 1 for white. Books use no colour, which costs more to print.
namespace grey {
inline constexpr double black = 0;
inline constexpr double quiet_text = 0.33;
inline constexpr double thin_line = 0.42;
inline constexpr double tint = 0.86;
inline constexpr double white = 1;
}  // namespace grey

enum class Weight : std::uint8_t { regular, bold, black };
/// Italics and symbols have one weight.
enum class Family : std::uint8_t { text, italic, digits, symbols };

struct Font {
    Weight weight = Weight::regular;
    double size = 0;
    double grey = grey::black;
    /// Extra space between letters, as a share of the size.
    double tracking = 0;
    Family family = Family::text;
    /// A quarter turn clockwise, as on a spine.
    bool is_turned = false;

    friend bool operator==(const Font&, const Font&) = default;
};

struct Pen {
    double width = 0;
    double grey = grey::black;

    friend bool operator==(const Pen&, const Pen&) = default;
};

struct Glyph {
    /// Its font file, and its place in that.
    const Typeface* face = nullptr;
    std::uint32_t index = 0;
    /// What it stands for when a reader copies or searches the text.
    char32_t character = 0;
    /// On the baseline.
    Point origin;
};

struct Drawing {
    /// The image is cropped about its middle to the shape of the area.
    struct Picture {
        std::shared_ptr<const Image> image;
        Rectangle area;
    };
    struct Shade {
        Rectangle area;
        double grey = 0;
        /// As 0xRRGGBB, in place of the grey.
        std::optional<std::uint32_t> colour{};
    };
    struct Line {
        Point from;
        Point to;
        Pen pen;
    };
    /// The pen's centre follows the rectangle.
    struct Border {
        Rectangle path;
        Pen pen;
    };
    /// Straight lines through the points or, if it has a radius, a circle around the first.
    struct Path {
        std::vector<Point> points{};
        double radius = 0;
        bool is_closed = false;
        /// Of its joins and ends.
        bool is_round = false;
        /// The length of a dash and of a gap, or 0.
        double dash = 0;
        std::optional<Pen> pen{};
        /// A grey.
        std::optional<double> fill{};
    };
    struct Lettering {
        Font font;
        std::vector<Glyph> glyphs;
    };

    double width = 0;
    double height = 0;
    /// Painted in this order. The backdrop is a colour, as 0xRRGGBB, and is not added to another drawing.
    std::optional<std::uint32_t> backdrop{};
    std::vector<Picture> pictures{};
    std::vector<Shade> shades{};
    std::vector<Line> lines{};
    std::vector<Border> borders{};
    std::vector<Path> paths{};
    std::vector<Lettering> letterings{};

    /// Adds glyphs, moved by `offset`.
    void add(const Font& font, std::span<const Glyph> glyphs, Point offset);
    /// Adds all of another drawing, with its top left corner at `offset`.
    void add(const Drawing& part, Point offset);
    /// Adds a horizontal line across the whole width.
    void add_rule(double y, Pen pen) { lines.push_back({{0, y}, {width, y}, pen}); }
};

}  // namespace quadrille::book
