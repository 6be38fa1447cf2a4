// Line charts in a grid of panels, under one legend.
#pragma once

#include <string>
#include <vector>

#include "compare/plot/drawing.h"

namespace quadrille::compare {

struct Panel {
    std::string title;
    std::vector<Series> series{};
};

struct Dimension {
    std::string title;
    Axis (*make_axis)(std::span<const double> values, int most_ticks, Axis::Label label) = nullptr;
    Axis::Label label = nullptr;
};

struct LineChart {
    std::string title;
    /// All panels have the same axes.
    Dimension x;
    Dimension y;
    /// Otherwise only the last point of a line is marked.
    bool marks_every_point = true;
    /// Draws the line from the origin with this slope, unless it is 0.
    double guide_slope = 0;
    std::vector<Panel> panels{};
};

/// Series with no points are left out, and so are panels with no series. Empty if that leaves nothing.
[[nodiscard]] std::string draw(LineChart chart);

}  // namespace quadrille::compare
