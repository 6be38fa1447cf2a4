#include "compare/plot/line_chart.h"

#include <fmt/core.h>

#include <algorithm>

#include "compare/report/number_format.h"

namespace quadrille::compare {
namespace {

/// The space around a panel's plotting area, for its titles and tick labels.
constexpr double panel_left = 76;
constexpr double panel_right = 18;
constexpr double panel_top = 34;
constexpr double panel_bottom = 44;

class ChartPainter {
public:
    explicit ChartPainter(const LineChart& chart)
        : chart_(chart),
          columns_(std::min<std::size_t>(chart.panels.size(), chart.panels.size() == 4 ? 2 : 3)),
          size_{(Drawing::width - Drawing::margin) / static_cast<double>(columns_) - panel_left - panel_right,
                columns_ == 1 ? 320.0 : 160.0},
          x_(axis_of(chart.x, &Point::x, static_cast<int>(size_.x / 50))),
          y_(axis_of(chart.y, &Point::y, static_cast<int>(size_.y / 30))) {}

    std::string paint() {
        drawing_.text({Drawing::margin, 24}, chart_.title, Anchor::start, Face::heading);
        std::vector<Series> distinct;
        for (const Panel& panel : chart_.panels) {
            for (const Series& series : panel.series) {
                if (std::ranges::count(distinct, series.name, &Series::name) == 0) distinct.push_back(series);
            }
        }
        const double top = drawing_.legend(40, distinct, true);
        double bottom = top;
        for (std::size_t index = 0; index < chart_.panels.size(); ++index) {
            const std::size_t row = index / columns_;
            const auto column = static_cast<double>(index % columns_);
            corner_ = {Drawing::margin / 2 + panel_left + column * (panel_left + size_.x + panel_right),
                       top + panel_top + static_cast<double>(row) * (panel_top + size_.y + panel_bottom)};
            paint_frame(chart_.panels[index].title);
            for (const Series& series : chart_.panels[index].series) paint_series(series);
            bottom = corner_.y + size_.y + panel_bottom;
        }
        return drawing_.finish(chart_.title, bottom + Drawing::margin / 2);
    }

private:
    [[nodiscard]] Axis axis_of(const Dimension& dimension, double Point::*coordinate, int most_ticks) const {
        std::vector<double> values;
        for (const Panel& panel : chart_.panels) {
            for (const Series& series : panel.series) {
                for (const Point& point : series.points) {
                    values.push_back(point.*coordinate);
                    if (chart_.guide_slope > 0) values.push_back(on_guide(point.x).*coordinate);
                }
            }
        }
        return dimension.make_axis(values, most_ticks, dimension.label);
    }

    [[nodiscard]] Point on_guide(double x) const { return {x, x * chart_.guide_slope}; }

    [[nodiscard]] Point place(Point point) const {
        return {corner_.x + size_.x * x_.share(point.x), corner_.y + size_.y * (1 - y_.share(point.y))};
    }

    void paint_frame(const std::string& title) {
        const Point far{corner_.x + size_.x, corner_.y + size_.y};
        const auto room = static_cast<std::size_t>(size_.x / Drawing::character_width);
        drawing_.text({corner_.x, corner_.y - 16}, shortened(title, room), Anchor::start, Face::bold);
        for (const Tick& tick : x_.ticks()) {
            const double x = place({tick.value, 1}).x;
            drawing_.rule({x, corner_.y}, {x, far.y});
            drawing_.text({x, far.y + 14}, tick.label, Anchor::middle, Face::faint);
        }
        for (const Tick& tick : y_.ticks()) {
            const double y = place({1, tick.value}).y;
            drawing_.rule({corner_.x, y}, {far.x, y});
            drawing_.text({corner_.x - 7, y}, tick.label, Anchor::end, Face::faint);
        }
        drawing_.text({corner_.x + size_.x / 2, far.y + 32}, chart_.x.title, Anchor::middle, Face::faint);
        drawing_.upright_text({corner_.x - panel_left + 12, corner_.y + size_.y / 2}, chart_.y.title);
        if (chart_.guide_slope > 0) {
            const double reach = std::min(x_.ticks().back().value, y_.ticks().back().value / chart_.guide_slope);
            drawing_.rule(place({0, 0}), place(on_guide(reach)));
        }
    }

    void paint_series(const Series& series) {
        std::vector<Point> places(series.points.size());
        std::ranges::transform(series.points, places.begin(), [&](Point point) { return place(point); });
        drawing_.line(places, series.pen);
        for (std::size_t index = chart_.marks_every_point ? 0 : places.size() - 1; index < places.size(); ++index) {
            const Point point = series.points[index];
            drawing_.marker(places[index], series.pen,
                            fmt::format("{}: {}, {}", series.name, chart_.x.label(point.x), chart_.y.label(point.y)));
        }
    }

    const LineChart& chart_;
    std::size_t columns_;
    /// Of each panel's plotting area.
    Point size_;
    Axis x_;
    Axis y_;
    /// The top left of the plotting area in hand.
    Point corner_;
    Drawing drawing_;
};

}  // namespace

std::string draw(LineChart chart) {
    for (Panel& panel : chart.panels) {
        std::erase_if(panel.series, [](const Series& series) { return series.points.empty(); });
    }
    std::erase_if(chart.panels, [](const Panel& panel) { return panel.series.empty(); });
    return chart.panels.empty() ? "" : ChartPainter(chart).paint();
}

}  // namespace quadrille::compare
