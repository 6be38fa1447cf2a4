// Rules that are shown by outlining or shading cells.
#include <fmt/core.h>

#include "variants/decorate/looks.h"

namespace quadrille::variants {
namespace {

constexpr std::string_view sum_sentence =
    "The digits in a dotted outline add up to the number after its equals sign, and may repeat. A digit marked x2 "
    "counts twice, and so on.";

void draw_cage(const Use& use, Sketch& sketch) {
    if (use.values.empty()) sketch.say(bare_cage_sentence);
    sketch.outline(use.cells, 0.08);
    sketch.label_parts(use.cells, use.values.empty() ? "" : std::to_string(use.values[0]));
}

/// The houses that the rule states.
std::vector<Cells> stated_houses(const Use& use, std::string_view rule) {
    Model model = Model::bare(use.geometry);
    rule_named(rule).lower(use, model);
    return std::move(model.houses);
}

void draw_windows(const Use& use, Sketch& sketch) {
    for (const Cells& window : stated_houses(use, "windoku")) sketch.shade(span_of(window));
}

void draw_diagonals(const Use& use, Sketch& sketch, std::string_view rule) {
    constexpr std::array<std::string_view, 9> shaded{
        "windoku", "extra-region", "odd", "even", "clone", "minimum", "maximum", "thermometer", "slow-thermometer"};
    const bool is_shade_taken =
        std::ranges::any_of(use.clues, [&](const Clue& clue) { return std::ranges::count(shaded, clue.rule) > 0; });
    for (const Cells& diagonal : stated_houses(use, rule)) {
        if (!is_shade_taken) {
            sketch.shade(span_of(diagonal));
            continue;
        }
        const Spot half = 0.5 * (sketch.centre(diagonal[1]) - sketch.centre(diagonal[0]));
        sketch.add({.points = {sketch.centre(diagonal.front()) - half, sketch.centre(diagonal.back()) + half},
                    .is_over = false,
                    .stroke = Tone::line,
                    .width = fine_width});
    }
}

void draw_extra_region(const Use& use, Sketch& sketch) {
    sketch.shade(use.cells);
    if (std::ranges::count(use.clues, "extra-region", &Clue::rule) +
            std::ranges::count(use.clues, "windoku", &Clue::rule) ==
        1)
        return;
    sketch.outline(use.cells, 0);
    sketch.label_parts(use.cells, "");
}

void draw_clone(const Use& use, Sketch& sketch) {
    sketch.shade(use.cells);
    const int half = use.length() / 2;
    for (int place = 0; place < half; ++place) {
        const std::string letter = "=" + sketch.next_letter();
        for (const Cell cell : {use.cells[place], use.cells[half + place]}) sketch.corner_label(cell, letter);
    }
}

void draw_odd(const Use& use, Sketch& sketch) {
    for (const Spot centre : sketch.centres(use.cells))
        sketch.add(
            {.shape = Shape::circle, .points = {centre}, .is_over = false, .size = 0.39, .fill = sketch.broad_tone()});
}

void draw_even(const Use& use, Sketch& sketch) {
    for (const Cell cell : use.cells) {
        sketch.add({.points = outlines_of(use.geometry, std::array{cell}, 0.14).front(),
                    .is_over = false,
                    .is_closed = true,
                    .fill = sketch.broad_tone()});
    }
}

template <char letter>
void draw_indexer(const Use& use, Sketch& sketch) {
    for (const Cell cell : use.cells) sketch.corner_label(cell, {letter});
}

}  // namespace

void draw_as_sum(const Use& use, Sketch& sketch) {
    sketch.say(sum_sentence);
    sketch.outline(use.cells, 0.03);
    sketch.label_parts(use.cells, fmt::format("={}", use.values[0]));
    std::map<Cell, int> factors;
    for (int place = 0; place < use.length(); ++place)
        factors[use.cells[place]] += use.values.size() > 1 ? use.values[place + 1] : 1;
    for (const auto& [cell, factor] : factors) {
        if (factor != 1) sketch.corner_label(cell, fmt::format("x{}", factor));
    }
}

std::vector<Look> area_looks() {
    constexpr std::string_view one_diagonal = "No digit repeats on a marked diagonal.";
    return {
        {"region", "jigsaw",
         "The regions inside the thick lines stand in place of boxes: each holds every digit once."},
        {"cage", "killer", "No digit repeats in a dashed cage, and its digits add up to the number in its corner.",
         draw_cage},
        {"sum", "sum", sum_sentence, draw_as_sum},
        {"diagonal", "diagonal", one_diagonal,
         [](const Use& use, Sketch& sketch) { draw_diagonals(use, sketch, "diagonal"); }},
        {"rising-diagonal", "diagonal", one_diagonal,
         [](const Use& use, Sketch& sketch) { draw_diagonals(use, sketch, "rising-diagonal"); }},
        {"falling-diagonal", "diagonal", one_diagonal,
         [](const Use& use, Sketch& sketch) { draw_diagonals(use, sketch, "falling-diagonal"); }},
        {"windoku", "windoku", "Each shaded window also holds every digit once.", draw_windows},
        {"extra-region", "extra-region", "No digit repeats in a shaded region.", draw_extra_region},
        {"disjoint", "disjoint", "No digit stands at the same place in two boxes."},
        {"clone", "clone", "Shaded cells with the same letter after an equals sign hold the same digit.", draw_clone},
        {"odd", "odd-even", "A shaded circle holds an odd digit.", draw_odd},
        {"even", "odd-even", "A shaded square holds an even digit.", draw_even},
        {"column-indexer", "indexer",
         "A digit in a cell marked C tells in which column its row holds the number of the marked cell's column.",
         draw_indexer<'C'>},
        {"row-indexer", "indexer",
         "A digit in a cell marked R tells in which row its column holds the number of the marked cell's row.",
         draw_indexer<'R'>},
    };
}

}  // namespace quadrille::variants
