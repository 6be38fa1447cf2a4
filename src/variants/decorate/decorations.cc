#include "variants/decorations.h"

#include <fmt/format.h>

#include <cassert>
#include <cctype>
#include <numeric>
#include <tuple>

#include "variants/decorate/looks.h"
#include "variants/samurai_layout.h"

namespace quadrille::variants {
namespace {

constexpr std::string_view overlap_sentence =
    "The grids overlap. Each is a Sudoku of its own, and a box that two of them share belongs to both.";
constexpr std::string_view no_boxes_sentence = "There are no boxes.";
constexpr double wall_width = 0.07;

/// In the order of a name's words and of the sentences.
const std::vector<Look>& all_looks() {
    static const std::vector<Look> looks = [] {
        std::vector<Look> all;
        for (const auto family : {area_looks, line_looks, border_looks, outside_looks})
            std::ranges::copy(family(), back_inserter(all));
        assert(all.size() == all_rules().size());
        return all;
    }();
    return looks;
}

bool uses_rule(const Rules& rules, std::string_view rule) {
    return std::ranges::count(rules.clues(), rule, &Clue::rule) > 0;
}

void draw_walls(Geometry geometry, const Rules& rules, Sketch& sketch) {
    std::vector<Cells> areas = regions_of({geometry, rules.clues(), Clue()});
    // Regions need not cover the grid.
    if (!geometry.has_boxes()) {
        Cells& all = areas.emplace_back(geometry.cell_count());
        std::iota(all.begin(), all.end(), 0);
    }
    for (const Cells& area : areas) {
        for (std::vector<Spot>& loop : outlines_of(geometry, span_of(area), 0))
            sketch.add({.points = std::move(loop), .is_closed = true, .stroke = Tone::ink, .width = wall_width});
    }
}

bool is_samurai(Geometry geometry) { return std::ranges::equal(geometry.corners(), samurai_corners(geometry)); }

/// The walls of a butterfly do not show where its grids end, nor do those of a samurai so small that its outer grids
/// touch.
void outline_grids(Geometry geometry, Sketch& sketch) {
    sketch.start("grid", -1);
    for (const Corner corner : geometry.corners()) {
        std::vector<Cell> cells(static_cast<std::size_t>(geometry.side()) * geometry.side());
        for (int place = 0; place < std::ssize(cells); ++place)
            cells[place] =
                geometry.cell_at(corner.row + place / geometry.side(), corner.column + place % geometry.side());
        sketch.outline(cells, 0);
    }
}

Sketch sketch_of(Geometry geometry, const Rules& rules) {
    Sketch sketch(geometry);
    if (geometry.corners().size() > 1) sketch.say(overlap_sentence);
    if (!geometry.has_boxes() && !uses_rule(rules, "region")) sketch.say(no_boxes_sentence);
    draw_walls(geometry, rules, sketch);
    const bool has_clear_grids = geometry.corners().size() == 1 || (is_samurai(geometry) && geometry.side() >= 9);
    if (!has_clear_grids) outline_grids(geometry, sketch);
    for (const Look& look : all_looks()) {
        for (int place = 0; place < std::ssize(rules.clues()); ++place) {
            const Clue& clue = rules.clues()[place];
            if (clue.rule != look.rule) continue;
            const Use use(geometry, rules.clues(), clue);
            sketch.start(look.rule, place);
            sketch.say(look.sentence);
            if (look.draw != nullptr) look.draw(use, sketch);
            // Walls cannot show that the parts of a broken region are one.
            if (look.rule == "region") sketch.label_parts(use.cells, "");
        }
    }
    return sketch;
}

void add_once(std::vector<std::string_view>& texts, std::string_view text) {
    if (std::ranges::count(texts, text) == 0) texts.push_back(text);
}

}  // namespace

Decorations decorations(Geometry geometry, const Rules& rules) {
    Decorations drawn = sketch_of(geometry, rules).drawn;
    // Shading hides no line, and no outline crosses the paper behind a label.
    std::ranges::stable_sort(drawn.shapes, {}, [](const Decoration& each) {
        const bool is_shading = each.shape == Shape::path && each.fill == Tone::tint;
        return std::tuple(each.is_over, !is_shading, each.shape == Shape::label);
    });
    return drawn;
}

std::vector<std::string_view> rule_sentences(Geometry geometry, const Rules& rules) {
    return sketch_of(geometry, rules).sentences;
}

std::vector<std::string_view> all_rule_sentences() {
    std::vector<std::string_view> sentences{overlap_sentence, no_boxes_sentence, parts_sentence, bare_cage_sentence,
                                            numbered_dot_sentence};
    for (const Look& look : all_looks()) add_once(sentences, look.sentence);
    return sentences;
}

std::vector<std::string_view> kind_words(Geometry geometry, const Rules& rules) {
    std::vector<std::string_view> words;
    if (!geometry.has_boxes() && !uses_rule(rules, "region")) words.emplace_back("latin");
    for (const Look& look : all_looks()) {
        if (uses_rule(rules, look.rule)) add_once(words, look.kind);
    }
    if (geometry.corners().size() > 1) words.emplace_back(is_samurai(geometry) ? "samurai" : "overlapping");
    return words;
}

std::vector<std::string_view> all_kind_words() {
    std::vector<std::string_view> words{"latin", "samurai", "overlapping"};
    for (const Look& look : all_looks()) add_once(words, look.kind);
    return words;
}

std::string kind_name(Geometry geometry, const Rules& rules) {
    std::vector<std::string_view> words = kind_words(geometry, rules);
    std::ranges::replace(words, std::string_view("xv"), std::string_view("XV"));
    std::string name = fmt::to_string(fmt::join(words, " "));
    if (!name.empty()) name[0] = static_cast<char>(std::toupper(name[0]));
    return name;
}

std::string why_unprintable(const Rules& rules) {
    return uses_rule(rules, "relation") ? "the table of a relation cannot be drawn" : "";
}

}  // namespace quadrille::variants
