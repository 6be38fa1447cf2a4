// Givens on one line, with a map of their regions or cages beside them.
#include <fmt/core.h>

#include <cmath>

#include "base/message.h"
#include "io/formats/table_format.h"
#include "io/formats/variants.h"
#include "io/grids/drawn_rules.h"
#include "io/variants/readers.h"
#include "io/variants/samurai.h"
#include "io/variants/stated_rules.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

constexpr std::string_view map_breaks = " \t,;|\"";

/// Or the usual side, for a message about the number of cells.
int side_of_square(std::size_t cells) {
    const auto side = static_cast<int>(std::lround(std::sqrt(cells)));
    return std::cmp_equal(side * side, cells) && side >= 4 ? side : 9;
}

bool is_samurai_count(std::size_t cells) { return cells == samurai_cells || cells == samurai_side * samurai_side; }

bool is_samurai_word(std::string_view word) {
    return is_samurai_count(word.size()) && has_only(word, "0123456789.-_*#xX");
}

bool is_andoku_line(std::string_view word) {
    const Words parts = pieces_of(word, "|");
    return parts.size() == 3 && parts[0].size() == 81 && parts[2].size() <= 1 && !is_number(parts[2]) &&
           (parts[1].empty()   ? !parts[2].empty()
            : parts[2].empty() ? is_region_map(parts[1])
                               : parts[1].size() > 9);
}

void start_square(const Words& givens, const Conventions& conventions, Record& record) {
    const int side = side_of_square(givens.size());
    const bool has_own_box = conventions.geometry && conventions.geometry->side() == side;
    start_puzzle(has_own_box ? *conventions.geometry : usual_frame(side), givens, conventions, record);
}

/// The givens, a map or nothing, and a letter for one more rule or nothing.
void read_andoku_line(std::string_view line, const Conventions& conventions, Record& record) {
    const Words parts = pieces_of(line, "|");
    start_square(characters_of(parts[0]), conventions, record);
    if (!parts[1].empty()) set_regions(record.puzzle, characters_of(parts[1]));
    if (parts[2].empty()) return;
    if (parts[2] != "X" && parts[2] != "H")
        throw Error(fmt::format("Andoku's rule {} is unknown", base::quoted(parts[2])));
    add_clues(record.puzzle, {{parts[2] == "X" ? "diagonal" : "windoku"}});
}

/// `w=21,0.0,0.12,...` is the width of the canvas, and then the row and column of each 9x9, from 0.
Geometry frame_of_canvas(std::string_view text) {
    const Words numbers = words_of(text, "w=,.");
    if (numbers.size() % 2 == 0)
        throw Error(fmt::format("{} is not a width and a list of corners", base::quoted(text)));
    std::vector<Corner> corners;
    for (std::size_t place = 1; place < numbers.size(); place += 2)
        corners.push_back(
            {number_in(numbers[place], "a grid's row"), number_in(numbers[place + 1], "a grid's column")});
    const Geometry geometry = Geometry::overlapping(Geometry(), corners);
    if (number_in(numbers[0], "the width") != geometry.width())
        throw Error(fmt::format("the grids are {} wide, not {}", geometry.width(), numbers[0]));
    return geometry;
}

bool are_rule_columns(std::span<const std::string_view> fields) {
    const std::string_view rules = fields[0];
    const std::size_t cells = fields[1].size();
    const auto is_near = [cells](std::size_t count) {
        return count != nowhere && count + 9 > cells && count < cells + 9;
    };
    const bool fits = cells >= 16 && !rules.empty() && (rules == "-" || is_letter(rules[0])) &&
                      (fields[2] == "-" || is_near(fields[2].size())) &&
                      (fields[3] == "-" || is_near(fields[3].find(':'))) && !has_any_of(fields[1], " =,") &&
                      std::cmp_less(2 * std::ranges::count_if(fields[1], is_letter), cells);
    // A column of words beside a plain puzzle is no list of rules.
    return fits && (fields[2] != "-" || fields[3] != "-" || rules.starts_with("w=") ||
                    !variant_in_field("rules", rules).empty());
}

/// The rules, givens, regions and cages of a row, or nothing. A spreadsheet may have changed its tabs.
Words rule_columns_in(std::string_view row) {
    constexpr std::size_t columns = 4;
    // Either the cages are there, or a dash for them. Fields with doubled quotes would not be views of the row.
    if (!has_any_of(row, "-:") || contains(row, "\"\"")) return {};
    for (const char separator : {'\t', ';', ','}) {
        if (std::cmp_less(std::ranges::count(row, separator), columns - 1)) continue;
        Fields fields;
        fields.split(row, separator);
        for (std::span rest(fields.all()); rest.size() >= columns; rest = rest.subspan(1)) {
            if (are_rule_columns(rest)) return {rest.begin(), rest.begin() + columns};
        }
    }
    return {};
}

}  // namespace

std::string_view find_mapped(std::string_view text) {
    if (text.size() < 32) return {};
    const Words words = words_of(text, map_breaks);
    if (std::ranges::count(text, '|') == 2) {
        const Words lines = words_of(text, " \t,;\"");
        if (const auto line = std::ranges::find_if(lines, is_andoku_line); line != lines.end()) return *line;
    }
    for (std::size_t place = 0; place < words.size(); ++place) {
        const std::string_view word = words[place];
        if (word.size() < 16) continue;
        if (is_samurai_word(word) || (word.size() % 2 == 0 && is_region_map(word.substr(word.size() / 2)))) return word;
        const bool has_map =
            place + 1 < words.size() && words[place + 1].size() == word.size() && is_region_map(words[place + 1]);
        if (has_map) return {word.begin(), words[place + 1].end()};
    }
    return {};
}

void read_mapped(std::string_view text, const Conventions& conventions, Record& record) {
    if (is_andoku_line(text)) return read_andoku_line(text, conventions, record);
    Words cells = characters_of(text);
    std::erase_if(cells, [](std::string_view cell) { return has_only(cell, map_breaks); });
    read_mapped_cells(cells, conventions, record);
}

void read_mapped_cells(const Words& cells, const Conventions& conventions, Record& record) {
    if (is_samurai_count(cells.size())) return start_puzzle(samurai_frame(), cells, conventions, record);
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    start_square({cells.begin(), middle}, conventions, record);
    set_regions(record.puzzle, Words(middle, cells.end()));
}

std::string_view find_columns_row(std::string_view text) {
    const Words fields = rule_columns_in(text);
    if (fields.empty()) return {};
    const auto is_quote = [text](std::size_t place) { return place < text.size() && text[place] == '"' ? 1 : 0; };
    const std::size_t start = offset_in(text, fields[0]) - is_quote(offset_in(text, fields[0]) - 1);
    const std::size_t end = offset_in(text, fields[3]) + fields[3].size();
    return text.substr(start, end + is_quote(end) - start);
}

void read_columns_row(std::string_view text, const Conventions& conventions, Record& record) {
    const Words fields = rule_columns_in(text);
    if (fields.empty()) throw Error("the row's quotes do not match");
    if (fields[0].starts_with("w=")) {
        start_puzzle(frame_of_canvas(fields[0]), characters_of(fields[1]), conventions, record);
    } else {
        start_square(characters_of(fields[1]), conventions, record);
    }
    if (fields[2] != "-") set_regions(record.puzzle, characters_of(fields[2]));
    if (fields[0] != "-" && !fields[0].starts_with("w=")) add_clues(record.puzzle, rules_named(fields[0]));
    if (fields[3] != "-") add_labelled_cages(record.puzzle, fields[3]);
}

void add_labelled_cages(Puzzle& puzzle, std::string_view text) {
    constexpr std::string_view cage_labels = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    const Geometry geometry = puzzle.geometry();
    const std::string_view map = text.substr(0, text.find(':'));
    const Words sums = words_of(text.substr(map.size()), ":, ");
    if (std::ssize(map) != geometry.cell_count())
        throw Error(fmt::format("the map of cages has {} where {} are needed", base::counted(map.size(), "cell"),
                                geometry.cell_count()));
    std::vector<int> labels;
    for (const char label : map) {
        if (label != '.' && !is_one_of(label, cage_labels))
            throw Error(fmt::format("{} is no label for a cage", base::quoted({&label, 1})));
        labels.push_back(static_cast<int>(cage_labels.find(label)));
    }
    std::map<int, std::vector<Cell>> cages = cells_by_label(labels);
    if (cages.size() != sums.size())
        throw Error(
            fmt::format("there are {} for {}", base::counted(sums.size(), "sum"), base::counted(cages.size(), "cage")));
    Clues clues;
    for (auto& [label, cells] : cages)
        clues.push_back(cage_of(std::move(cells), number_in(sums[clues.size()], "a cage's sum")));
    add_clues(puzzle, std::move(clues));
}

}  // namespace quadrille::io
