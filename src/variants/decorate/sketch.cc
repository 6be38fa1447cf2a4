#include "variants/decorate/sketch.h"

#include <algorithm>

namespace quadrille::variants {

void Sketch::start(std::string_view rule, int clue) {
    rule_ = rule;
    clue_ = clue;
}

void Sketch::add(Decoration decoration) {
    decoration.rule = rule_;
    decoration.clue = clue_;
    drawn.shapes.push_back(std::move(decoration));
}

void Sketch::say(std::string_view sentence) {
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(sentence);
}

std::vector<Spot> Sketch::centres(std::span<const Cell> cells) const {
    std::vector<Spot> spots;
    for (const Cell cell : cells) spots.push_back(centre(cell));
    return spots;
}

// The thin lines hide the seams between the squares.
void Sketch::shade(std::span<const Cell> cells) {
    has_shading_ = true;
    for (const Cell cell : cells) {
        add({.points = outlines_of(geometry_, std::array{cell}, 0).front(),
             .is_over = false,
             .is_closed = true,
             .fill = Tone::tint});
    }
}

void Sketch::outline(std::span<const Cell> cells, double dash) {
    constexpr int deepest = 4;
    int depth = 0;
    for (const Cell cell : cells) depth = std::clamp(outlines_around_[cell], depth, deepest);
    for (const Cell cell : cells) outlines_around_[cell] = depth + 1;
    for (std::vector<Spot>& loop : outlines_of(geometry_, cells, 0.1 + 0.06 * depth))
        add({.points = std::move(loop), .is_closed = true, .stroke = Tone::ink, .width = 0.018, .dash = dash});
}

void Sketch::corner_label(Cell cell, const std::string& text) {
    constexpr double size = 0.25;
    constexpr double character_width = 0.6 * size;
    double& used = corner_used_[cell];
    add({.shape = Shape::label,
         .points = {centre(cell) + Spot{used - 0.41, -0.31}},
         .size = size,
         .fill = Tone::ink,
         .text = text,
         .is_centred = false,
         .is_backed = true});
    used += character_width * static_cast<double>(text.size() + 1);
}

void Sketch::label_parts(std::span<const Cell> cells, const std::string& text) {
    const std::vector<Cell> firsts = first_of_each_part(geometry_, cells);
    if (firsts.size() > 1) say(parts_sentence);
    const std::string whole = firsts.size() > 1 ? text + next_letter() : text;
    if (whole.empty()) return;
    for (const Cell cell : firsts) corner_label(cell, whole);
}

void Sketch::label(Spot at, std::string text, double size, Tone tone) {
    add({.shape = Shape::label, .points = {at}, .size = size, .fill = tone, .text = std::move(text)});
}

void Sketch::chevron(Spot tip, Spot direction, double length, double spread, Decoration style) {
    const Spot back = tip - length * direction;
    const Spot across = spread * Spot{-direction.y, direction.x};
    style.points = {back + across, tip, back - across};
    add(std::move(style));
}

Spot Sketch::outside(Cell cell, Spot step) {
    Spot spot = centre(cell) + step;
    while (std::ranges::count(outside_used_, spot) > 0) spot = spot + step;
    outside_used_.push_back(spot);
    // A clue takes less than a whole cell.
    constexpr double reach = 0.35;
    Margin& margin = drawn.margin;
    margin.left = std::max(margin.left, reach - spot.x);
    margin.top = std::max(margin.top, reach - spot.y);
    margin.right = std::max(margin.right, spot.x + reach - geometry_.width());
    margin.bottom = std::max(margin.bottom, spot.y + reach - geometry_.height());
    return spot;
}

std::string Sketch::next_letter() {
    constexpr int alphabet = 26;
    std::string letters;
    for (int number = ++letters_; number > 0; number = (number - 1) / alphabet)
        letters.insert(letters.begin(), static_cast<char>('a' + (number - 1) % alphabet));
    return letters;
}

}  // namespace quadrille::variants
