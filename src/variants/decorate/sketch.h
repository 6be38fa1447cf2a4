// The decorations of one puzzle while they are gathered. It keeps labels and outlines from covering each other.
#pragma once

#include <cmath>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "variants/decorate/outline.h"
#include "variants/rule.h"

namespace quadrille::variants {

/// The width of a fine line of ink.
inline constexpr double fine_width = 0.025;

inline constexpr std::string_view parts_sentence = "Parts that carry the same small letter belong together.";

/// The way from one spot to another, one cell long; to the right if they are the same.
[[nodiscard]] inline Spot heading(Spot from, Spot to) {
    const Spot move = to - from;
    return from == to ? Spot{1, 0} : 1 / std::hypot(move.x, move.y) * move;
}

class Sketch {
public:
    explicit Sketch(Geometry geometry) : geometry_(geometry) {}

    /// What is added from here on belongs to this clue.
    void start(std::string_view rule, int clue);
    void add(Decoration decoration);
    /// Adds a sentence, unless it is there already.
    void say(std::string_view sentence);

    [[nodiscard]] Spot centre(Cell cell) const { return centre_of(geometry_, cell); }
    [[nodiscard]] std::vector<Spot> centres(std::span<const Cell> cells) const;

    void shade(std::span<const Cell> cells);
    /// The tone for a broad shape under the digits, which must stand out from any shading.
    [[nodiscard]] Tone broad_tone() const { return has_shading_ ? Tone::line : Tone::tint; }
    /// Dashed unless `dash` is 0. It lies inside any earlier outline of the same cells.
    void outline(std::span<const Cell> cells, double dash);
    /// In the top left corner of the cell, or after the labels that are there.
    void corner_label(Cell cell, const std::string& text);
    /// Labels each part of the cells. If there are several, a letter shows that they belong together.
    void label_parts(std::span<const Cell> cells, const std::string& text);
    void label(Spot at, std::string text, double size, Tone tone = Tone::ink);
    /// An open arrowhead, or a greater-than sign.
    void chevron(Spot tip, Spot direction, double length, double spread, Decoration style);
    /// A free place for a clue outside the grid, found by stepping out from `cell` by whole rows and columns.
    [[nodiscard]] Spot outside(Cell cell, Spot step);
    /// `a` to `z`, then `aa`.
    [[nodiscard]] std::string next_letter();

    Decorations drawn;
    std::vector<std::string_view> sentences;

private:
    Geometry geometry_;
    std::string_view rule_ = wall_rule;
    int clue_ = -1;
    int letters_ = 0;
    bool has_shading_ = false;
    std::map<Cell, int> outlines_around_;
    std::map<Cell, double> corner_used_;
    std::vector<Spot> outside_used_;
};

}  // namespace quadrille::variants
