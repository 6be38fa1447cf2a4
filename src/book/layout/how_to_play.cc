#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "book/draw/grid_figure.h"
#include "book/layout/flow.h"
#include "book/layout/text_pages.h"
#include "book/layout/wording.h"
#include "logic/wording/notation.h"

namespace quadrille::book {
namespace {

/// As in `1 to 9 and A to G`.
std::string symbol_ranges(const Pack& pack) {
    const int side = pack.geometry.side();
    if (pack.symbols.are_numbers()) return fmt::format("1 to {}", side);
    const std::string_view alphabet = pack.symbols.alphabet();
    std::vector<std::string> ranges;
    for (int first = 0; first < side;) {
        int last = first;
        while (last + 1 < side && alphabet[last + 1] == alphabet[last] + 1) ++last;
        if (last < first + 2) last = first;
        ranges.push_back(last == first ? std::string(1, alphabet[first])
                                       : fmt::format("{} to {}", alphabet[first], alphabet[last]));
        first = last + 1;
    }
    return logic::joined(ranges);
}

/// Three small grids, with a row, a column and a box picked out.
Drawing house_diagram(const Design& design, const Pack& pack) {
    const Geometry geometry = pack.geometry;
    const Font label_font = design.font(Weight::bold, 0.95);
    Drawing block{.width = design.body().width};
    const double side = std::min(0.3 * block.width, 0.3 * design.body().height);
    const GridMeasures measures = measure_grid(geometry, pack.symbols, side, design.floors());
    const GridFigure figure(design.typesetter(), geometry, pack.symbols, measures);
    const std::array<std::string_view, 3> labels{"A row", "A column", "A box"};
    block.height = side + leading(label_font) + label_font.size / 4;

    for (std::size_t kind = 0; kind < labels.size(); ++kind) {
        const House& house = geometry.houses()[kind * geometry.side() + 1];
        Grid digits(geometry);
        if (measures.type_size >= std::max(comfortable_type, design.floors().type)) {
            // Any order will do but the plain one, which would suggest that order matters.
            for (int place = 0; place < geometry.side(); ++place) {
                const std::size_t scattered = (place * (geometry.side() % 7 == 0 ? 5 : 7) + 2 + kind) % geometry.side();
                digits[house.cells[place]] = static_cast<Digit>(scattered + 1);
            }
        }
        Drawing grid = figure.puzzle(digits);
        for (const Cell cell : house.cells) figure.shade(grid, cell, grey::tint);
        const double left = static_cast<double>(kind) * (block.width - side) / 2;
        block.add(grid, {left, 0});
        design.typesetter().write(block, labels[kind], label_font, {left + side / 2, side + leading(label_font)},
                                  Align::centre);
    }
    return block;
}

struct Advice {
    std::string_view heading;
    std::string text;
};

/// The most useful first.
std::vector<Advice> advice_for(const Pack& pack, const PageOptions& options) {
    const std::string_view noun = symbol_noun(pack);
    return {
        {"Where to start",
         fmt::format("Pick a {0} and a box that lacks it. Rule out each cell that has that {0} in its row or column. "
                     "If one cell is left, the {0} goes there.",
                     noun)},
        {"If you get stuck",
         fmt::format("Pencil in the {0}s that each cell could still take. Look for a cell with only one, or for a {0} "
                     "with only one place in a row, column or box.{1}",
                     noun, options.hints ? " The hints after the puzzles show where the hardest step lies." : "")},
        {"Checking your work",
         fmt::format(
             "Every puzzle has exactly one solution.{}",
             options.solutions ? fmt::format(" You will find it at the back, with the given {}s in bold.", noun) : "")},
    };
}

std::vector<Drawing> set_how_to_play(const Design& design, const Pack& pack, std::span<const Advice> advice) {
    Flow flow(design);
    const double space = design.text_size();
    // Longer lines than this are hard to read.
    const double measure = std::min(design.body().width, 38 * space);

    Drawing rule = flow.block();
    flow.append_text(
        rule,
        fmt::format("Fill the grid so that every row, every column and every {}\u00a0×\u00a0{} box holds "
                    "each of the {}s {} exactly once.",
                    pack.geometry.box_rows(), pack.geometry.box_columns(), symbol_noun(pack), symbol_ranges(pack)),
        design.font(Weight::regular, design.options().large_print ? 1 : 1.3), 0, rule.width);
    flow.add(rule, 0);
    flow.add(house_diagram(design, pack), 1.5 * space);
    for (const Advice& part : advice) {
        Drawing block = flow.block();
        flow.append_text(block, part.heading, design.font(Weight::black, 1.1), 0, measure);
        flow.append_text(block, part.text, design.font(Weight::regular), 0, measure);
        flow.add(block, (design.options().large_print ? 0.9 : 1.5) * space);
    }
    return std::move(flow).finish();
}

}  // namespace

std::vector<Drawing> how_to_play_pages(const Design& design, const Pack& pack) {
    // A small page gets less advice rather than a second page.
    for (std::vector<Advice> advice = advice_for(pack, design.options());; advice.pop_back()) {
        std::vector<Drawing> pages = set_how_to_play(design, pack, advice);
        if (pages.size() == 1 || advice.empty()) return pages;
    }
}

}  // namespace quadrille::book
