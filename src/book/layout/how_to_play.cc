#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>

#include "book/layout/flow.h"
#include "book/layout/text_pages.h"
#include "book/words/wording.h"

namespace quadrille::book {
namespace {

/// As in `1 to 9 and A to G`.
std::string symbol_ranges(const Catalogue& words, const Section& section) {
    const auto range = [&](const std::string& first, const std::string& last) {
        return words("{first} to {last}", {{"first", first}, {"last", last}});
    };
    const int side = section.pack.geometry.side();
    if (!section.symbols.empty()) return words.joined(section.symbols);
    if (section.pack.symbols.are_numbers()) return range("1", std::to_string(side));
    const std::string_view alphabet = section.pack.symbols.alphabet();
    std::vector<std::string> ranges;
    for (int first = 0; first < side;) {
        int last = first;
        while (last + 1 < side && alphabet[last + 1] == alphabet[last] + 1) ++last;
        if (last < first + 2) last = first;
        ranges.push_back(last == first ? std::string{alphabet[first]} : range({alphabet[first]}, {alphabet[last]}));
        first = last + 1;
    }
    return words.joined(ranges);
}

std::string symbols_in_words(const Catalogue& words, const Section& section) {
    const Field list("list", symbol_ranges(words, section));
    return has_numbers(section) ? words("the numbers {list}", {list}) : words("the symbols {list}", {list});
}

/// The rule of rows, columns and boxes. If the sections differ, a line for each says what fills its grids.
Drawing basic_rule(const Design& design, const Flow& flow) {
    const Catalogue& words = design.words();
    const std::vector<Section>& sections = design.book().sections;
    std::vector<std::string> fillings;
    for (const Section& section : sections) {
        const std::string line = words("{size}: {symbols}", {{"size", size_name(section.pack.geometry.side())},
                                                             {"symbols", symbols_in_words(words, section)}});
        if (std::ranges::count(fillings, line) == 0) fillings.push_back(line);
    }
    const Geometry geometry = sections.front().pack.geometry;
    const bool has_one_box = std::ranges::all_of(sections, [&](const Section& section) {
        return geometry.has_boxes() && section.pack.geometry.box_name() == geometry.box_name();
    });
    const Field symbols("symbols", symbols_in_words(words, sections.front()));
    const Field box("box", fmt::format("{}\u00a0×\u00a0{}", geometry.box_rows(), geometry.box_columns()));
    const std::string rule =
        fillings.size() > 1
            ? words("Fill each grid so that every row, every column and every box holds each of these exactly once.")
        : has_one_box ? words(
                            "Fill the grid so that every row, every column and every {box} box holds each of "
                            "{symbols} exactly once.",
                            {box, symbols})
                      : words(
                            "Fill the grid so that every row, every column and every box holds each of {symbols} "
                            "exactly once.",
                            {symbols});
    Drawing block = flow.block();
    flow.append_text(block, rule, design.font(Weight::regular, design.options().large_print ? 1 : 1.25), 0,
                     block.width);
    if (fillings.size() == 1) return block;
    block.height += design.text_size() / 2;
    for (const std::string& line : fillings)
        flow.append_text(block, line, design.font(Weight::regular), design.text_size(), block.width);
    return block;
}

/// Any solution will do but one in plain order, which would suggest that order matters.
Digit example_digit(Geometry geometry, Cell cell) {
    const int row = geometry.row_of(cell);
    const int place = row % geometry.box_rows() * geometry.box_columns() + row / geometry.box_rows();
    const int plain = (place + geometry.column_of(cell)) % geometry.side();
    return static_cast<Digit>(plain % 2 == 0 ? plain / 2 + 1 : geometry.side() - plain / 2);
}

/// A row, a column and a box, picked out and labelled.
class HouseDiagram {
public:
    HouseDiagram(const Design& design, const Section& section)
        : design_(design),
          geometry_(section.pack.geometry.box_rows(), section.pack.geometry.box_columns()),
          numerals_(numerals_of(section, design.typesetter())) {}

    /// On three grids, or on one larger grid if their digits would be too small.
    [[nodiscard]] Drawing draw() const {
        const double side = 0.3 * std::min(body_.width, body_.height);
        return measured(side).type_size >= floors_.type ? side_by_side(side) : together(side);
    }

private:
    [[nodiscard]] GridMeasures measured(double side) const {
        return measure_grid(geometry_, numerals_, side, floors_, {});
    }

    [[nodiscard]] Drawing grid_with(std::initializer_list<int> places, double side) const {
        const GridMeasures measures = measured(side);
        const GridFigure figure(design_.typesetter(), geometry_, numerals_, measures, {});
        std::vector<Cell> cells;
        for (const int place : places) std::ranges::copy(geometry_.houses()[place].cells, std::back_inserter(cells));
        Grid digits(geometry_);
        for (const Cell cell : cells)
            digits[cell] = measures.type_size >= design_.floors().type ? example_digit(geometry_, cell) : 0;
        Drawing grid = figure.puzzle(digits);
        for (const Cell cell : cells) figure.shade(grid, cell, grey::tint);
        return grid;
    }

    [[nodiscard]] Drawing side_by_side(double side) const {
        Drawing block{.width = body_.width, .height = side + leading(font_) + 0.8 * font_.size};
        for (int kind = 0; kind < 3; ++kind) {
            const double left = kind * (block.width - side) / 2;
            block.add(grid_with({kind * geometry_.side() + 1}, side), {left, 0});
            design_.typesetter().write(block, labels_.at(kind), font_, {left + side / 2, side + leading(font_)},
                                       Align::centre);
        }
        return block;
    }

    [[nodiscard]] Drawing together(double side) const {
        const Typesetter& typesetter = design_.typesetter();
        const double arm = 1.2 * font_.size;
        const double beside =
            1.4 * arm + std::max(typesetter.width(labels_[0], font_), typesetter.width(labels_[2], font_));
        const double largest = std::min(body_.width - beside, 0.75 * body_.height);
        // Digits that only just fit look crammed.
        while (side + 1 < largest && measured(0.9 * side).type_size < floors_.type) ++side;
        const int count = geometry_.side();
        Drawing grid = grid_with({1, count + 1, 3 * count - 1}, side);
        const double second = 1.5 * side / count;
        const double last_box = side * (1 - 0.5 * geometry_.box_rows() / count);
        const Pen pen{floors_.line, grey::black};
        for (const auto& [y, label] : {std::pair(second, labels_[0]), {last_box, labels_[2]}}) {
            grid.lines.push_back({{side, y}, {side + arm, y}, pen});
            typesetter.write(grid, label, font_, {side + 1.4 * arm, y + cap_height(font_) / 2});
        }
        grid.lines.push_back({{second, side}, {second, side + 0.6 * arm}, pen});
        const double label_left = std::max(0.0, second - typesetter.width(labels_[1], font_) / 2);
        typesetter.write(grid, labels_[1], font_, {label_left, side + 0.8 * arm + cap_height(font_)});

        Drawing block{.width = body_.width, .height = side + 0.8 * arm + 1.3 * font_.size};
        block.add(grid, {std::min((body_.width - side) / 2, body_.width - side - beside), 0});
        return block;
    }

    const Design& design_;
    Geometry geometry_;
    Numerals numerals_;
    Drawing body_ = design_.body();
    Font font_ = design_.font(Weight::bold, 0.95);
    Floors floors_{design_.floors().line, std::max(comfortable_type, design_.floors().type)};
    const Catalogue& words_ = design_.words();
    std::array<std::string, 3> labels_{words_("A row"), words_("A column"), words_("A box")};
};

void add_topic(Text& text, const std::string& heading, const std::vector<std::string>& sentences) {
    text.push_back({.kind = Block::Kind::subheading, .spans = {{heading}}});
    text.push_back({.spans = {{boost::join(sentences, " ")}}});
}

/// The most useful first.
Text advice_for(const Design& design) {
    const Catalogue& words = design.words();
    const std::vector<Section>& sections = design.book().sections;
    const bool numbers = std::ranges::all_of(sections, has_numbers);
    Text text;
    add_topic(text, words("Where to start"),
              {numbers ? words("Pick a number and a box that lacks it. Rule out each cell that has that number in its "
                               "row or column. If one cell is left, the number goes there.")
                       : words("Pick a symbol and a box that lacks it. Rule out each cell that has that symbol in its "
                               "row or column. If one cell is left, the symbol goes there.")});
    add_topic(text, words("If you get stuck"),
              {words("Pencil in all that each cell could still take. Look for a cell with only one choice, or for "
                     "something that has only one place in a row, column or box."),
               design.options().hints ? words("There are hints after the puzzles.") : ""});
    const bool has_bold = std::ranges::all_of(
        sections, [&](const Section& section) { return numerals_of(section, design.typesetter()).has_bold; });
    const std::string answers = has_bold ? words("You will find it at the back, with the givens in bold.")
                                         : words("You will find it at the back.");
    add_topic(text, words("Checking your work"),
              {words("Every puzzle has exactly one solution."), design.options().solutions ? answers : ""});
    return text;
}

}  // namespace

std::vector<Drawing> how_to_play_pages(const Design& design) {
    Flow rules(design);
    rules.add(basic_rule(design, rules), 0);
    const std::vector<Section>& sections = design.book().sections;
    const auto boxed =
        std::ranges::find_if(sections, [](const Section& each) { return each.pack.geometry.has_boxes(); });
    if (boxed != sections.end()) rules.add(HouseDiagram(design, *boxed).draw(), 1.2 * design.text_size());
    rules.add(rules_of(design.words(), sections));
    // A small page gets less advice rather than another page.
    for (Text advice = advice_for(design);; advice.resize(advice.size() - 2)) {
        Flow whole = rules;
        whole.add(advice);
        if (whole.page_index() == rules.page_index()) return std::move(whole).finish();
    }
}

}  // namespace quadrille::book
