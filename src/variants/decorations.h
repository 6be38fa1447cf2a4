// How a variant is shown: one list of shapes, which books and the page both draw, and its rules in words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/rules.h"

namespace quadrille::variants {

/// In cells, from the top left corner of the canvas, with y growing downwards.
struct Spot {
    double x = 0;
    double y = 0;

    friend bool operator==(Spot, Spot) = default;
    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend Spot operator*(double factor, Spot spot) { return {factor * spot.x, factor * spot.y}; }
};

/// From dark to light. Books have no colour, so no rule depends on one.
enum class Tone : std::uint8_t { ink, line, tint, paper };

enum class Shape : std::uint8_t { path, circle, label };

inline constexpr std::string_view wall_rule = "wall";

/// Lengths are in cells. Joins and caps are round, but for walls and dashes.
struct Decoration {
    Shape shape = Shape::path;
    /// The corners of a path, the centre of a circle, or where a label has the middle of its height.
    std::vector<Spot> points{};
    /// Whether it lies over the thin lines between the cells. Digits lie over everything.
    bool is_over = true;
    bool is_closed = false;
    /// The radius of a circle, or the type size of a label.
    double size = 0;
    std::optional<Tone> stroke{};
    double width = 0;
    /// The length of a dash and of a gap, or 0.
    double dash = 0;
    std::optional<Tone> fill{};
    /// A label is ASCII, and is centred on its point or starts there. A backed one has paper behind it.
    std::string text{};
    bool is_centred = true;
    bool is_backed = false;
    /// The name of its rule and its place among the clues; or -1, with `wall_rule` or `grid`.
    std::string_view rule = wall_rule;
    int clue = -1;
};

struct Margin {
    double top = 0;
    double right = 0;
    double bottom = 0;
    double left = 0;
};

struct Decorations {
    /// In the order of painting. The walls around the boxes or regions are always there.
    std::vector<Decoration> shapes;
    /// The room that the clues outside the canvas take.
    Margin margin;
};

[[nodiscard]] Decorations decorations(Geometry geometry, const Rules& rules);

/// A sentence for each rule beyond those of rows, columns and boxes. Each is one of `all_rule_sentences`.
[[nodiscard]] std::vector<std::string_view> rule_sentences(Geometry geometry, const Rules& rules);
[[nodiscard]] std::vector<std::string_view> all_rule_sentences();

/// What players call it, as in `killer` and `diagonal`. Each word is one of `all_kind_words`.
[[nodiscard]] std::vector<std::string_view> kind_words(Geometry geometry, const Rules& rules);
[[nodiscard]] std::vector<std::string_view> all_kind_words();
/// Those words as one name, as in `Killer diagonal`; empty for a plain Sudoku.
[[nodiscard]] std::string kind_name(Geometry geometry, const Rules& rules);

/// Why the decorations and the sentences would not tell a reader all of the rules; else empty.
[[nodiscard]] std::string why_unprintable(const Rules& rules);

}  // namespace quadrille::variants
