// Our own form. Givens are keyed by their cells, so that no reader of plain Sudoku can take them for a puzzle.
#include "base/message.h"
#include "io/variants/json_values.h"
#include "io/variants/readers.h"
#include "io/variants/writers.h"

namespace quadrille::io {
namespace {

constexpr std::string_view own_format = "quadrille-variant";
constexpr int own_version = 1;

/// Null is an empty object.
const Json& as_object(const Json& json, std::string_view what, const Words& keys = {}) {
    if (!json.is_object() && !json.is_null()) throw Error(fmt::format("{} must be an object", what));
    for (const auto& [key, value] : json.items()) {
        if (!keys.empty() && std::ranges::count(keys, key) == 0)
            throw Error(fmt::format("{} has the unknown key {}", what, base::quoted(key)));
    }
    return json;
}

Geometry frame_in(const Json& json) {
    const int side = as_number(member_of(json, "size"), "the size");
    Geometry grid = usual_frame(side);
    if (const Json& box = member_of(json, "box"); !box.is_null())
        grid = box == "none" ? Geometry::without_boxes(side) : Geometry::parse_box(as_text(box));
    if (grid.side() != side) throw Error(fmt::format("boxes of {0} do not fit a {1}x{1} grid", grid.box_name(), side));
    std::vector<Corner> corners;
    for (const Json& corner : as_list(member_of(json, "grids"), "the grids")) {
        if (as_list(corner, "a grid's corner").size() != 2) throw Error("a grid's corner must be a row and a column");
        const auto from_zero = [](const Json& line) { return std::max(as_number(line, "a grid's corner"), 0) - 1; };
        corners.push_back({from_zero(corner[0]), from_zero(corner[1])});
    }
    return corners.empty() ? grid : Geometry::overlapping(grid, corners);
}

Clue clue_in(const Json& json, Geometry geometry) {
    if (json.is_string()) return {as_text(json)};
    as_object(json, "a clue", {"rule", "cells", "values"});
    if (!member_of(json, "rule").is_string()) throw Error("a clue must name its rule");
    Clue clue{as_text(json["rule"]), as_cells(member_of(json, "cells"), geometry)};
    for (const Json& value : as_list(member_of(json, "values"), "the values of a clue"))
        clue.values.push_back(as_number(value, "a value of a clue"));
    return clue;
}

}  // namespace

std::string_view find_own_json(std::string_view text) {
    const std::size_t start = text.find('{');
    if (start == nowhere || !contains(text.substr(start), own_format)) return {};
    return text.substr(start, text.rfind('}') - start + (contains(text.substr(start), "}") ? 1 : 0));
}

void read_own_json(std::string_view text, const Conventions& /*conventions*/, Record& record) {
    const Json json = json_object_in(text);
    const int version = as_number(member_of(json, "version"), "the version");
    if (version != own_version) {
        throw Error(fmt::format("the puzzle is in version {} of its format, and this release reads version {}", version,
                                own_version));
    }
    as_object(json, "the puzzle", {"format", "version", "size", "box", "grids", "givens", "candidates", "rules"});
    const Geometry geometry = frame_in(json);
    start_puzzle(geometry, record);
    for (const auto& [name, digit] : as_object(member_of(json, "givens"), "the givens").items()) {
        const Cell cell = geometry.parse_cell(name);
        restrict_cell(record.puzzle, cell, only(as_digit(digit, geometry, cell)));
    }
    for (const auto& [name, digits] : as_object(member_of(json, "candidates"), "the candidates").items()) {
        const Cell cell = geometry.parse_cell(name);
        restrict_cell(record.puzzle, cell, as_digits(digits, geometry, cell));
    }
    Clues clues;
    for (const Json& clue : as_list(member_of(json, "rules"), "the rules")) clues.push_back(clue_in(clue, geometry));
    add_clues(record.puzzle, std::move(clues));
}

std::string own_json_of(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    Json json{
        {"format", own_format}, {"version", own_version}, {"size", geometry.side()}, {"box", geometry.box_name()}};
    for (const auto [row, column] : geometry.corners()) {
        if (geometry.corners().size() > 1) json["grids"].push_back({row + 1, column + 1});
    }
    json["givens"] = Json::object();
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        const Digit given = puzzle.givens[cell];
        if (given != 0) json["givens"][geometry.cell_name(cell)] = given;
        if (puzzle.allowed(cell) != (given != 0 ? only(given) : geometry.all_digits()))
            json["candidates"][geometry.cell_name(cell)] = list_of_digits(puzzle.allowed(cell));
    }
    json["rules"] = Json::array();
    for (const Clue& clue : puzzle.rules.clues()) {
        Json object{{"rule", clue.rule}};
        for (const Cell cell : clue.cells) object["cells"].push_back(geometry.cell_name(cell));
        if (!clue.values.empty()) object["values"] = clue.values;
        json["rules"].push_back(std::move(object));
    }
    return one_line_of(json);
}

}  // namespace quadrille::io
