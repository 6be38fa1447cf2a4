// Rules whose clues stand outside the grid.
#include "variants/decorate/looks.h"

namespace quadrille::variants {
namespace {

constexpr double outside_size = 0.46;

/// Beyond the first cell of a row or column.
Spot before_line(const Use& use, Sketch& sketch) {
    return sketch.outside(use.cells[0], sketch.centre(use.cells[0]) - sketch.centre(use.cells[1]));
}

void draw_sandwich(const Use& use, Sketch& sketch) {
    sketch.label(before_line(use, sketch), std::to_string(use.values[0]), outside_size);
}

void draw_x_sum(const Use& use, Sketch& sketch) {
    const Spot at = before_line(use, sketch);
    sketch.add({.shape = Shape::circle, .points = {at}, .size = 0.33, .stroke = Tone::ink, .width = fine_width});
    sketch.label(at, std::to_string(use.values[0]), use.values[0] > 99 ? 0.3 : 0.38);
}

void draw_skyscraper(const Use& use, Sketch& sketch) {
    constexpr double half = 0.29;
    const Spot at = before_line(use, sketch);
    sketch.add(
        {.points = {at + Spot{-half, -half}, at + Spot{half, -half}, at + Spot{half, half}, at + Spot{-half, half}},
         .is_closed = true,
         .stroke = Tone::ink,
         .width = fine_width});
    sketch.label(at, std::to_string(use.values[0]), 0.38);
}

void draw_little_killer(const Use& use, Sketch& sketch) {
    const auto is_outside = [&](Spot spot) {
        return !use.geometry.has_cell(static_cast<int>(std::floor(spot.y)), static_cast<int>(std::floor(spot.x)));
    };
    const Spot first = sketch.centre(use.cells.front());
    for (const Spot step : {Spot{1, 1}, Spot{-1, 1}, Spot{1, -1}, Spot{-1, -1}}) {
        const bool leads_along = use.length() == 1 || first + step == sketch.centre(use.cells[1]);
        if (!leads_along || !is_outside(first - step) || !is_outside(sketch.centre(use.cells.back()) + step)) continue;
        const Spot at = sketch.outside(use.cells.front(), -1 * step);
        sketch.label(at - 0.04 * step, std::to_string(use.values[0]), 0.38);
        const Decoration pen{.stroke = Tone::ink, .width = fine_width};
        Decoration shaft = pen;
        shaft.points = {at + 0.22 * step, at + 0.42 * step};
        sketch.add(std::move(shaft));
        return sketch.chevron(at + 0.42 * step, heading({}, step), 0.1, 0.07, pen);
    }
    draw_as_sum(use, sketch);
}

}  // namespace

std::vector<Look> outside_looks() {
    return {
        {"sandwich", "sandwich",
         "A plain number outside the grid is the sum of the digits that lie between the lowest and the highest digit "
         "of its row or column.",
         draw_sandwich},
        {"x-sum", "x-sum",
         "A number in a circle outside the grid is the sum of the first digits of its row or column. The nearest digit "
         "tells how many to add.",
         draw_x_sum},
        {"skyscraper", "skyscraper",
         "A number in a square outside the grid counts the digits of its row or column that are higher than all before "
         "them.",
         draw_skyscraper},
        {"little-killer", "little-killer",
         "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat "
         "there.",
         draw_little_killer},
    };
}

}  // namespace quadrille::variants
