#include "compare/plot/drawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "compare/report/number_format.h"

namespace quadrille::compare {
namespace {

/// Middling in lightness, so that each stands out from white and from near black.
constexpr std::array<std::string_view, 10> pen_colours{"#e8590c", "#1c7ed6", "#2f9e44", "#ae3ec9", "#b08800",
                                                       "#0ca5b0", "#e64980", "#868e96", "#7a6ff0", "#a9714b"};
constexpr std::array<std::string_view, 6> pen_dashes{"none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"};
/// Paths from the centre: circle, square, triangle, diamond, downward triangle and cross.
constexpr std::array<std::string_view, 6> pen_shapes{"m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
                                                     "m-4.4-4.4h8.8v8.8h-8.8z",
                                                     "m0-5.8l5.8 10h-11.6z",
                                                     "m0-6l6 6l-6 6l-6-6z",
                                                     "m0 5.8l5.8-10h-11.6z",
                                                     "m-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5z"};

/// Every rule names the class `plot`, because inside a page these rules apply to the whole page. There are no
/// CSS variables, since librsvg and the viewers that use it would paint them black.
constexpr std::string_view plot_style =
    ".plot{font:13px system-ui,sans-serif}.plot .card{fill:#fff;stroke:#d8dee4}.plot text{fill:#1f2328}"
    ".plot .dim{fill:#59636e;font-size:12px}.plot .bold{font-weight:600}"
    ".plot .heading{font-size:15px;font-weight:600}.plot .grid{stroke:#d8dee4}.plot .band{fill:#f6f8fa}"
    ".plot .mark{stroke:#fff;stroke-width:.8}"
    "@media(prefers-color-scheme:dark){.plot .card{fill:#0d1117;stroke:#30363d}.plot text{fill:#e6edf3}"
    ".plot .dim{fill:#9198a1}.plot .grid{stroke:#30363d}.plot .band{fill:#151b23}.plot .mark{stroke:#0d1117}}";

template <std::size_t count>
std::string_view in_turn(const std::array<std::string_view, count>& choices, int index) {
    return choices.at(index % count);
}

}  // namespace

Series series_for(const std::string& name, std::span<const std::string> names) {
    std::map<std::string_view, Pen> next_pen_of_strategy;
    for (const std::string_view each : names) {
        const Pen unused{.colour = static_cast<int>(next_pen_of_strategy.size())};
        Pen& pen = next_pen_of_strategy.emplace(each.substr(0, each.find_first_of(":#")), unused).first->second;
        if (each == name) return {name, pen};
        ++pen.variant;
    }
    return {name, {}};
}

Axis Axis::logarithmic(std::span<const double> values, int most_ticks, Label label) {
    Axis axis;
    axis.is_logarithmic_ = true;
    if (!values.empty()) {
        const auto [least, most] = std::ranges::minmax(values);
        axis.low_ = std::floor(std::log10(std::max(least, 1e-12)));
        axis.high_ = std::max(std::ceil(std::log10(most)), axis.low_ + 1);
    }
    const int step = static_cast<int>(std::ceil((axis.high_ - axis.low_ + 1) / most_ticks));
    for (auto power = static_cast<int>(axis.low_); power <= axis.high_; ++power) {
        const double value = std::pow(10, power);
        axis.ticks_.push_back({value, power % step == 0 ? label(value) : ""});
    }
    return axis;
}

Axis Axis::linear(std::span<const double> values, int most_ticks, Label label) {
    const double most = values.empty() ? 1 : std::max(std::ranges::max(values), 1e-3);
    const double rough = most / most_ticks;
    const double unit = std::pow(10, std::floor(std::log10(rough)));
    constexpr std::array multiples{1.0, 2.0, 5.0, 10.0};
    const double step = unit * *std::lower_bound(multiples.begin(), multiples.end() - 1, rough / unit);
    const auto steps = static_cast<int>(std::ceil(most / step - 1e-9));
    Axis axis;
    axis.high_ = steps * step;
    for (int index = 0; index <= steps; ++index) axis.ticks_.push_back({index * step, label(index * step)});
    return axis;
}

double Axis::share(double value) const {
    return std::clamp(((is_logarithmic_ ? std::log10(value) : value) - low_) / (high_ - low_), 0.0, 1.0);
}

void Drawing::text(Point at, std::string_view words, Anchor anchor, Face face) {
    constexpr std::array<std::string_view, 3> anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
    constexpr std::array<std::string_view, 4> faces{"", R"( class="dim")", R"( class="bold")", R"( class="heading")"};
    if (words.empty()) return;
    body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\"{}{}>{}</text>\n", at.x, at.y + 4.5,
                         anchors.at(static_cast<std::size_t>(anchor)), faces.at(static_cast<std::size_t>(face)),
                         markup_text(words));
}

void Drawing::upright_text(Point at, std::string_view words) {
    body_ += fmt::format("<g transform=\"rotate(-90 {:.1f} {:.1f})\">", at.x, at.y);
    text(at, words, Anchor::middle, Face::faint);
    body_ += "</g>\n";
}

void Drawing::rule(Point from, Point to) {
    body_ += fmt::format("<path class=\"grid\" d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\"/>\n", from.x, from.y, to.x, to.y);
}

void Drawing::stripe(double top, double height) {
    body_ += fmt::format("<rect class=\"band\" x=\"{}\" y=\"{:.1f}\" width=\"{}\" height=\"{:.1f}\"/>\n", margin / 2,
                         top, width - margin, height);
}

void Drawing::line(std::span<const Point> points, Pen pen) {
    body_ += fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="1.8" stroke-dasharray="{}" points=")",
                         in_turn(pen_colours, pen.colour), in_turn(pen_dashes, pen.variant));
    for (const Point point : points) body_ += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    body_ += "\"/>\n";
}

void Drawing::marker(Point at, Pen pen, std::string_view tip) {
    body_ += fmt::format("<path class=\"mark\" fill=\"{}\" d=\"M{:.1f} {:.1f}{}\"><title>{}</title></path>\n",
                         in_turn(pen_colours, pen.colour), at.x, at.y, in_turn(pen_shapes, pen.colour + pen.variant),
                         markup_text(tip));
}

double Drawing::legend(double top, std::span<const Series> all, bool with_lines) {
    constexpr double row_height = 20;
    const double key_width = with_lines ? 36 : 12;
    Point at{margin, top + row_height / 2};
    for (const Series& series : all) {
        const std::string name = shortened(series.name, 32);
        const double item_width = key_width + 5 + character_width * static_cast<double>(width_of(name));
        if (at.x + item_width > width - margin) at = {margin, at.y + row_height};
        if (with_lines) line(std::array{at, Point{at.x + key_width, at.y}}, series.pen);
        marker({at.x + key_width / 2, at.y}, series.pen, series.name);
        text({at.x + key_width + 5, at.y}, name);
        at.x += item_width + 14;
    }
    return at.y + row_height / 2;
}

std::string Drawing::finish(std::string_view title, double height) const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" class="plot" role="img" width="{0}" height="{1:.0f}" )"
        "viewBox=\"0 0 {0} {1:.0f}\">\n<title>{2}</title>\n<style>{3}</style>\n"
        "<rect class=\"card\" x=\".5\" y=\".5\" width=\"{4}\" height=\"{5:.0f}\" rx=\"6\"/>\n{6}</svg>\n",
        width, height, markup_text(title), plot_style, width - 1, height - 1, body_);
}

}  // namespace quadrille::compare
