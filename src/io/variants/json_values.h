// Typed access to the JSON of a variant. Each function throws Error, in which `what` names the value.
#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "io/limits.h"
#include "io/variants/building.h"
#include "quadrille/error.h"

namespace quadrille::io {

using Json = nlohmann::ordered_json;

inline Json json_object_in(std::string_view text) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > max_nesting) throw Error(fmt::format("the JSON is nested deeper than {} levels", max_nesting));
        return true;
    };
    Json json = Json::parse(text, limit_depth, false, true);
    if (!json.is_object()) throw Error("the puzzle's JSON is malformed");
    return json;
}

inline std::string one_line_of(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

/// Null if there is none.
inline const Json& member_of(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

/// Null is an empty list.
inline const Json& as_list(const Json& json, std::string_view what) {
    if (!json.is_array() && !json.is_null()) throw Error(fmt::format("{} must be a list", what));
    return json;
}

inline std::string as_text(const Json& json) { return json.is_string() ? json.get<std::string>() : one_line_of(json); }

inline int as_number(const Json& json, std::string_view what) {
    if (json.is_null()) throw Error(fmt::format("{} is missing", what));
    // Some programs write every number with a point.
    const std::string text = as_text(json);
    return number_in(trimmed(std::string_view(text).substr(0, text.size() - (text.ends_with(".0") ? 2 : 0))), what);
}

inline Digit as_digit(const Json& json, Geometry geometry, Cell cell) {
    const int digit = as_number(json, "a digit of " + geometry.cell_name(cell));
    if (digit < 1 || digit > geometry.side())
        throw Error(fmt::format("{0}: {1} is out of range for a {2}x{2} grid", geometry.cell_name(cell), digit,
                                geometry.side()));
    return static_cast<Digit>(digit);
}

inline DigitSet as_digits(const Json& json, Geometry geometry, Cell cell) {
    DigitSet digits = 0;
    for (const Json& digit : as_list(json, "the candidates of a cell")) digits |= only(as_digit(digit, geometry, cell));
    return digits;
}

inline std::vector<Cell> as_cells(const Json& json, Geometry geometry) {
    std::vector<Cell> cells;
    for (const Json& name : as_list(json, "the cells of a clue")) cells.push_back(geometry.parse_cell(as_text(name)));
    return cells;
}

inline Json list_of_digits(DigitSet digits) {
    Json list = Json::array();
    for (int digit = 1; digit <= Geometry::max_side; ++digit) {
        if ((digits & only(digit)) != 0) list.push_back(digit);
    }
    return list;
}

}  // namespace quadrille::io
