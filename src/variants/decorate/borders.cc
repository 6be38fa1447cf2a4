// Rules about neighbours, which are shown on the border between them or not at all.
#include <fmt/format.h>

#include "variants/decorate/looks.h"

namespace quadrille::variants {
namespace {

/// Where the mark of two cells goes. Cells that share no side are joined by a line, to show which are meant.
Spot mark_between(Cell first, Cell second, Sketch& sketch) {
    const Spot from = sketch.centre(first);
    const Spot to = sketch.centre(second);
    if (std::abs(to.x - from.x) + std::abs(to.y - from.y) != 1) {
        const Spot clear = 0.35 * heading(from, to);
        sketch.add({.points = {from + clear, to - clear}, .stroke = Tone::line, .width = fine_width});
    }
    return 0.5 * (from + to);
}

template <Tone fill, int usual>
void draw_dot(const Use& use, Sketch& sketch) {
    const Spot at = mark_between(use.cells[0], use.cells[1], sketch);
    const bool is_usual = use.value_or(usual) == usual;
    const double radius = is_usual ? 0.115 : 0.16;
    // A rim of paper keeps a black dot from melting into a wall.
    sketch.add({.shape = Shape::circle, .points = {at}, .size = radius + 0.04, .fill = Tone::paper});
    sketch.add({.shape = Shape::circle,
                .points = {at},
                .size = radius,
                .stroke = Tone::ink,
                .width = fine_width,
                .fill = fill});
    if (is_usual) return;
    sketch.say(numbered_dot_sentence);
    sketch.label(at, std::to_string(use.values[0]), 0.22, fill == Tone::ink ? Tone::paper : Tone::ink);
}

void draw_xv(const Use& use, Sketch& sketch) {
    const Spot at = mark_between(use.cells[0], use.cells[1], sketch);
    sketch.add({.shape = Shape::circle, .points = {at}, .size = 0.19, .fill = Tone::paper});
    sketch.label(at, use.values[0] == 5 ? "V" : "X", 0.34);
}

void draw_sign(Cell greater, Cell less, Sketch& sketch) {
    const Spot at = mark_between(greater, less, sketch);
    const Spot direction = heading(sketch.centre(greater), sketch.centre(less));
    sketch.add({.shape = Shape::circle, .points = {at}, .size = 0.16, .fill = Tone::paper});
    sketch.chevron(at + 0.09 * direction, direction, 0.17, 0.1, {.stroke = Tone::ink, .width = 0.035});
}

void draw_greater_than(const Use& use, Sketch& sketch) { draw_sign(use.cells[0], use.cells[1], sketch); }

template <bool is_maximum>
void draw_fortress(const Use& use, Sketch& sketch) {
    sketch.shade(use.cells);
    Model model = Model::bare(use.geometry);
    rule_named(is_maximum ? "maximum" : "minimum").lower(use, model);
    for (const Relation& wall : model.relations)
        draw_sign(wall.cells[is_maximum ? 0 : 1], wall.cells[is_maximum ? 1 : 0], sketch);
}

void draw_quadruple(const Use& use, Sketch& sketch) {
    const std::vector<Spot> centres = sketch.centres(use.cells);
    Spot sum;
    for (const Spot centre : centres) sum = sum + centre;
    const Spot at = 1.0 / use.length() * sum;
    const auto touches = [at](Spot centre) { return std::hypot(centre.x - at.x, centre.y - at.y) < 0.75; };
    if (use.length() < 4 || !std::ranges::all_of(centres, touches)) {
        for (const Spot centre : centres)
            sketch.add({.points = {at, centre}, .stroke = Tone::line, .width = fine_width});
    }
    sketch.add({.shape = Shape::circle,
                .points = {at},
                .size = 0.28,
                .stroke = Tone::ink,
                .width = fine_width,
                .fill = Tone::paper});
    const auto write = [&](std::span<const int> digits, double down) {
        sketch.label(at + Spot{0, down}, fmt::to_string(fmt::join(digits, " ")), use.side() > 9 ? 0.16 : 0.21);
    };
    if (use.values.size() <= 2) return write(use.values, 0);
    write(use.values.first(2), -0.1);
    write(use.values.subspan(2), 0.1);
}

}  // namespace

std::vector<Look> border_looks() {
    constexpr std::string_view sign = "A sign between two cells points to the smaller digit.";
    return {
        {"difference", "kropki", "Digits joined by a white dot differ by 1.", draw_dot<Tone::paper, 1>},
        {"ratio", "kropki", "Of two digits joined by a black dot, one is twice the other.", draw_dot<Tone::ink, 2>},
        {"negative-difference", "kropki", "Side neighbours with no dot between them never differ by 1."},
        {"negative-ratio", "kropki", "Side neighbours with no dot between them never fit a black dot."},
        {"xv", "xv", "Digits joined by an X add up to 10, and digits joined by a V add up to 5.", draw_xv},
        {"negative-xv", "xv", "Side neighbours with no X or V between them never add up to 5 or 10."},
        {"greater-than", "greater-than", sign, draw_greater_than},
        {"minimum", "fortress", sign, draw_fortress<false>},
        {"maximum", "fortress", sign, draw_fortress<true>},
        {"quadruple", "quadruple", "The digits in a small circle all appear in the cells around it.", draw_quadruple},
        {"non-consecutive", "non-consecutive", "Digits in cells that share a side never differ by 1."},
        {"anti-knight", "anti-knight", "Cells that are a chess knight's move apart never hold the same digit."},
        {"anti-king", "anti-king", "Cells that touch, even at a corner, never hold the same digit."},
    };
}

}  // namespace quadrille::variants
