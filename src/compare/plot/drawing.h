// The parts that plots are made of, in SVG.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille::compare {

struct Point {
    double x = 0;
    double y = 0;
};

/// How a contestant is drawn. Variants of one strategy share a colour, and differ in shape and dashes.
/// Neighbouring colours differ in shape too, for those who cannot tell them apart.
struct Pen {
    int colour = 0;
    int variant = 0;
};

struct Series {
    std::string name;
    Pen pen;
    std::vector<Point> points{};
};

/// A series with no points yet. Its pen depends only on the names that come before it in `names`.
[[nodiscard]] Series series_for(const std::string& name, std::span<const std::string> names);

struct Tick {
    double value = 0;
    std::string label;
};

/// A range of values, rounded outwards, and its ticks.
class Axis {
public:
    using Label = std::string (*)(double value);

    /// Whole powers of ten, with at most about `most_ticks` of them labelled.
    [[nodiscard]] static Axis logarithmic(std::span<const double> values, int most_ticks, Label label);
    /// From zero, in round steps.
    [[nodiscard]] static Axis linear(std::span<const double> values, int most_ticks, Label label);

    /// From 0 at the low end to 1 at the high end.
    [[nodiscard]] double share(double value) const;
    [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }

private:
    bool is_logarithmic_ = false;
    double low_ = 0;
    double high_ = 1;
    std::vector<Tick> ticks_;
};

enum class Anchor : std::uint8_t { start, middle, end };
enum class Face : std::uint8_t { plain, faint, bold, heading };

/// A picture of fixed width on a card of its own, which follows the reader's light or dark scheme. So it can be read on
/// a page of any colour. All text given to it is escaped.
class Drawing {
public:
    static constexpr double width = 920;
    static constexpr double margin = 20;
    /// A generous guess, since we cannot measure the reader's font.
    static constexpr double character_width = 7.4;

    /// `at` is level with the middle of the letters.
    void text(Point at, std::string_view words, Anchor anchor = Anchor::start, Face face = Face::plain);
    /// Centred on `at`, and reading upwards.
    void upright_text(Point at, std::string_view words);
    void rule(Point from, Point to);
    void stripe(double top, double height);
    void line(std::span<const Point> points, Pen pen);
    /// `tip` is shown when the pointer rests on it.
    void marker(Point at, Pen pen, std::string_view tip);
    /// Flows the names across the picture from `top`, and returns where they end.
    double legend(double top, std::span<const Series> all, bool with_lines);

    [[nodiscard]] std::string finish(std::string_view title, double height) const;

private:
    std::string body_;
};

}  // namespace quadrille::compare
