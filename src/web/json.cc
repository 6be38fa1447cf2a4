#include "web/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

#include "base/bits.h"
#include "base/message.h"
#include "base/number.h"
#include "quadrille/generate.h"
#include "web/limits.h"

namespace quadrille::web {
namespace {

using Json = nlohmann::json;

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json parse_object(std::string_view body) {
    // The parser takes any depth, but copying or printing a deep value would overflow the stack.
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > Fields::max_depth) throw Error(fmt::format("the JSON is nested over {} deep", Fields::max_depth));
        return true;
    };
    try {
        Json object = Json::parse(body, limit_depth);
        if (object.is_object()) return object;
    } catch (const Json::parse_error& error) {
        throw Error(fmt::format("the body is not valid JSON, at byte {}", error.byte));
    } catch (const Json::out_of_range&) {
        throw Error("the JSON holds a number that is too large");
    }
    throw Error(R"(the body must be a JSON object, as in {"puzzle": "..."})");
}

std::string scalar_argument(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

std::string as_argument(const Json& value) {
    if (!value.is_structured()) return scalar_argument(value);
    return base::listed(value.items(), [&](const auto& item) {
        return (value.is_object() ? item.key() + "=" : "") + scalar_argument(item.value());
    });
}

Error wrong_kind(std::string_view name, std::string_view kind) {
    return Error{fmt::format("the field '{}' must be {}", name, kind)};
}

}  // namespace

Fields::Fields(std::string_view body, std::span<const std::string_view> known) {
    if (body.empty()) return;
    const Json object = parse_object(body);
    for (const auto& member : object.items()) {
        std::string name = member.key();
        std::ranges::replace(name, '-', '_');
        if (name == "n") name = "count";
        if (std::ranges::find(known, name) == known.end()) {
            throw Error(fmt::format("there is no field {} here; the fields are {}", base::quoted(name),
                                    base::listed(known, std::identity())));
        }
        const Json& value = member.value();
        if (value.is_null()) continue;
        std::string argument = as_argument(value);
        if (value.is_structured()) std::erase(argument, ' ');
        values_[name] = {std::move(argument), value.is_string(), value.is_array() ? json_text(value) : ""};
    }
}

std::string Fields::grid_text(std::string_view name) const {
    const auto value = values_.find(name);
    if (value == values_.end()) throw Error(fmt::format("the field '{}' is missing", name));
    if (value->second.is_string) return value->second.argument;
    if (value->second.list.empty()) throw wrong_kind(name, "a string or a list");
    return value->second.list;
}

std::optional<std::string> Fields::text(std::string_view name) const {
    const auto value = values_.find(name);
    if (value != values_.end() && !value->second.is_string) throw wrong_kind(name, "a string");
    return argument(name);
}

std::optional<std::string> Fields::argument(std::string_view name) const {
    const auto value = values_.find(name);
    return value == values_.end() ? std::nullopt : std::optional(value->second.argument);
}

std::optional<std::uint64_t> Fields::number(std::string_view name, std::uint64_t lowest, std::uint64_t highest) const {
    const std::optional<std::string> value = argument(name);
    if (!value) return std::nullopt;
    const auto whole = base::parse_number<std::uint64_t>(*value);
    if (whole && *whole >= lowest && *whole <= highest) return whole;
    throw wrong_kind(name, fmt::format("a whole number from {} to {}", lowest, highest));
}

std::optional<double> Fields::seconds(std::string_view name) const {
    const std::optional<std::string> value = argument(name);
    if (!value) return std::nullopt;
    const auto time = base::parse_number<double>(*value);
    if (time && std::isfinite(*time) && *time > 0) return time;
    throw wrong_kind(name, "a positive number of seconds");
}

bool Fields::flag(std::string_view name, bool fallback) const {
    const std::optional<std::string> value = argument(name);
    if (!value) return fallback;
    if (*value != "true" && *value != "false") throw wrong_kind(name, "true or false");
    return *value == "true";
}

Response error_response(Code code, std::string_view cause) {
    return {.code = code, .body = json_text({{"error", cause}})};
}

std::string reading_json(const Record& record, std::size_t records) {
    const Puzzle& puzzle = record.puzzle;
    const std::span<const Digit> givens = puzzle.givens.digits();
    Json reading{{"box", puzzle.geometry().box_name()},
                 {"symbols", record.symbols.alphabet().substr(0, puzzle.geometry().side())},
                 {"givens", std::vector<int>(givens.begin(), givens.end())},
                 {"records", records}};
    for (const DigitSet marks : puzzle.marks) {
        Json digits = Json::array();
        for (const int bit : base::SetBits(marks)) digits.push_back(bit + 1);
        reading["marks"].push_back(std::move(digits));
    }
    return json_text(reading);
}

std::string choices_json() {
    Json choices{{"max_graded_size", max_graded_side}, {"max_pack_puzzles", max_pack_puzzles}};
    for (const int side : playable_sides) {
        const Geometry geometry = Geometry::with_side(side);
        Json names = Json::array();
        for (const Grade grade : reachable_grades(geometry)) names.push_back(name_of(grade));
        choices["sizes"].push_back({{"size", side}, {"box", geometry.box_name()}, {"grades", std::move(names)}});
    }
    for (const GradeInfo& grade : grades()) {
        choices["grades"].push_back({{"name", grade.name}, {"summary", grade.summary}});
    }
    return json_text(choices);
}

}  // namespace quadrille::web
