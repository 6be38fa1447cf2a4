// Rules that are shown by a line through the cells. With no colour to tell plain lines apart, each carries a tag.
#include <fmt/core.h>

#include "variants/decorate/looks.h"

namespace quadrille::variants {
namespace {

constexpr double ring_radius = 0.39;

Decoration thin_line(std::vector<Spot> points = {}) {
    return {.points = std::move(points), .is_over = false, .stroke = Tone::line, .width = 0.055};
}

void draw_ring(Spot centre, Sketch& sketch) {
    Decoration ring = thin_line({centre});
    ring.shape = Shape::circle;
    ring.size = ring_radius;
    sketch.add(std::move(ring));
}

/// Halfway along the first step, where no digit goes.
void draw_tag(const std::vector<Spot>& line, std::string text, Sketch& sketch) {
    const Spot at = line.size() > 1 ? 0.5 * (line[0] + line[1]) : line[0] + Spot{0.3, -0.3};
    sketch.add({.shape = Shape::circle,
                .points = {at},
                .size = text.size() > 1 ? 0.19 : 0.15,
                .stroke = Tone::line,
                .width = fine_width,
                .fill = Tone::paper});
    const double size = text.size() > 2 ? 0.15 : text == "+" || text == "=" ? 0.32 : 0.2;
    sketch.label(at, std::move(text), size);
}

void draw_band(std::vector<Spot> line, double width, Sketch& sketch) {
    // A line of one cell is a dot.
    if (line.size() == 1) line.push_back(line[0]);
    sketch.add({.points = std::move(line), .is_over = false, .stroke = sketch.broad_tone(), .width = width});
}

void draw_tagged(const Use& use, Sketch& sketch, std::string tag) {
    draw_band(sketch.centres(use.cells), 0.22, sketch);
    draw_tag(sketch.centres(use.cells), std::move(tag), sketch);
}

template <char letter>
void draw_lettered(const Use& use, Sketch& sketch) {
    draw_tagged(use, sketch, {letter});
}

void draw_whisper(const Use& use, Sketch& sketch) { draw_tagged(use, sketch, fmt::format("W{}", whisper_gap(use))); }

void draw_modular(const Use& use, Sketch& sketch) { draw_tagged(use, sketch, fmt::format("M{}", period_of(use))); }

void draw_thermometer(const Use& use, Sketch& sketch) {
    draw_band(sketch.centres(use.cells), 0.3, sketch);
    sketch.add({.shape = Shape::circle,
                .points = {sketch.centre(use.cells[0])},
                .is_over = false,
                .size = ring_radius,
                .fill = sketch.broad_tone()});
}

void draw_slow_thermometer(const Use& use, Sketch& sketch) {
    draw_thermometer(use, sketch);
    draw_tag(sketch.centres(use.cells), "=", sketch);
}

/// Moves the first point of a line to the rim of a shape around it.
void start_at_rim(std::vector<Spot>& line, double radius) { line[0] = line[0] + radius * heading(line[0], line[1]); }

void draw_arrow(const Use& use, Sketch& sketch) {
    const std::vector<Spot> bulb = sketch.centres(use.cells.first(bulb_length(use)));
    std::vector<Spot> line = sketch.centres(use.cells.subspan(bulb.size()));
    const auto distance = [to = line[0]](Spot from) { return std::hypot(to.x - from.x, to.y - from.y); };
    line.insert(line.begin(), std::ranges::min(bulb, {}, distance));
    const Spot direction = heading(line[line.size() - 2], line.back());
    line.back() = line.back() + 0.3 * direction;
    const Spot tip = line.back();
    start_at_rim(line, ring_radius);
    sketch.add(thin_line(std::move(line)));
    sketch.chevron(tip, direction, 0.2, 0.17, thin_line());
    if (bulb.size() == 1) return draw_ring(bulb[0], sketch);
    // A pill is a wide line with a narrower one of paper on top.
    sketch.add({.points = bulb, .is_over = false, .stroke = Tone::line, .width = 2 * ring_radius + 0.055});
    sketch.add({.points = bulb, .is_over = false, .stroke = Tone::paper, .width = 2 * ring_radius - 0.055});
}

/// A thin line that stops short of the shapes at its two ends.
void draw_link(const Use& use, Sketch& sketch, double radius) {
    std::vector<Spot> line = sketch.centres(use.cells);
    for (int end = 0; end < 2; ++end) {
        start_at_rim(line, radius);
        std::ranges::reverse(line);
    }
    sketch.add(thin_line(std::move(line)));
}

void draw_between(const Use& use, Sketch& sketch) {
    draw_link(use, sketch, ring_radius);
    for (const Cell end : {use.cells.front(), use.cells.back()}) draw_ring(sketch.centre(end), sketch);
}

void draw_double_arrow(const Use& use, Sketch& sketch) {
    draw_between(use, sketch);
    draw_tag(sketch.centres(use.cells.subspan(use.length() / 2 - 1)), "+", sketch);
}

void draw_lockout(const Use& use, Sketch& sketch) {
    constexpr double reach = 0.46;
    draw_link(use, sketch, 0);
    for (const Spot at : {sketch.centre(use.cells.front()), sketch.centre(use.cells.back())}) {
        Decoration diamond =
            thin_line({at + Spot{0, -reach}, at + Spot{reach, 0}, at + Spot{0, reach}, at + Spot{-reach, 0}});
        diamond.is_closed = true;
        diamond.fill = Tone::paper;
        sketch.add(std::move(diamond));
    }
    draw_tag(sketch.centres(use.cells.subspan(use.length() / 2 - 1)), std::to_string(lockout_gap(use)), sketch);
}

}  // namespace

std::vector<Look> line_looks() {
    return {
        {"thermometer", "thermo", "The digits on a thermometer rise from its bulb to its tip.", draw_thermometer},
        {"slow-thermometer", "thermo",
         "The digits on a thermometer with an equals sign rise from its bulb or stay the same.", draw_slow_thermometer},
        {"arrow", "arrow",
         "The digits along an arrow add up to the number in its circle. They may repeat where the other rules allow.",
         draw_arrow},
        {"double-arrow", "arrow", "The digits on a line with a plus sign add up to the sum of the circles at its ends.",
         draw_double_arrow},
        {"between", "between-line",
         "The digits on a plain line between two circles are above the digit in one circle and below the other.",
         draw_between},
        {"lockout", "lockout",
         "The digits in two joined diamonds differ by at least the number on their line. The digits on the line are "
         "above both or below both.",
         draw_lockout},
        {"whisper", "whisper", "Neighbours on a line marked W differ by at least the number after the W.",
         draw_whisper},
        {"renban", "renban", "A line marked R holds a run of consecutive digits, in any order.", draw_lettered<'R'>},
        {"palindrome", "palindrome", "A line marked P reads the same from either end.", draw_lettered<'P'>},
        {"region-sum", "region-sum", "A line marked S has the same sum each time that it passes through a box.",
         draw_lettered<'S'>},
        {"zipper", "zipper",
         "On a line marked Z, every two digits at the same distance from the middle have the same sum. A digit in the "
         "very middle is that sum.",
         draw_lettered<'Z'>},
        {"modular", "modular",
         "On a line marked M3, any three digits in a row leave different remainders when divided by 3. Other numbers "
         "after the M work alike.",
         draw_modular},
        {"entropic", "entropic",
         "On a line marked E, any three digits in a row are one from the lowest third, one from the middle and one "
         "from the highest.",
         draw_lettered<'E'>},
        {"relation", "relation", "Neighbours on a line marked T must be a pair that the puzzle's own table allows.",
         draw_lettered<'T'>},
    };
}

}  // namespace quadrille::variants
