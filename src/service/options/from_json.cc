// Reading a request from a JSON object.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/message.h"
#include "quadrille/error.h"
#include "service/options/arguments.h"

namespace quadrille::service {
namespace {

using Json = nlohmann::json;

Json parse_object(std::string_view text) {
    // The parser takes any depth, but copying or printing a deep value would overflow the stack.
    constexpr int max_depth = 8;
    const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > max_depth) throw Error(fmt::format("the JSON is nested over {} deep", max_depth));
        return true;
    };
    try {
        Json object = text.empty() ? Json::object() : Json::parse(text, limit_depth);
        if (object.is_object()) return object;
    } catch (const Json::parse_error& error) {
        throw Error(fmt::format("the request is not valid JSON, at byte {}", error.byte));
    } catch (const Json::out_of_range&) {
        throw Error("the JSON holds a number that is too large");
    }
    throw Error(R"(the request must be a JSON object, as in {"puzzle": "..."})");
}

std::string plain_text(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

/// The values as they would follow the option's flag. Nothing if the member says no more than its absence would.
std::optional<std::vector<std::string>> values_in(const Json& value, const Option& option) {
    const auto require = [&](bool is_right, std::string_view wanted) {
        if (!is_right) throw Error(fmt::format("the field `{}` must be {}", option.name, wanted));
    };
    const std::string text = plain_text(value);
    switch (option.type.kind) {
        case ValueType::Kind::flag:
            require(text == "true" || text == "false", "true or false");
            return text == "true" ? std::optional(std::vector<std::string>()) : std::nullopt;
        case ValueType::Kind::list: {
            std::string list = !value.is_structured() ? text : base::listed(value.items(), [&](const auto& item) {
                return (value.is_object() ? item.key() + "=" : "") + plain_text(item.value());
            });
            std::erase(list, ' ');
            return list.empty() ? std::nullopt : std::optional(std::vector{list});
        }
        case ValueType::Kind::puzzles:
            if (option.reach != Reach::operands && (text.empty() || text == "[]")) return std::nullopt;
            require(value.is_string() || value.is_structured(), "a string, a list or an object");
            return std::vector{text};
        case ValueType::Kind::text:
            if (option.type.repeatable && value.is_array() && std::ranges::all_of(value, &Json::is_string)) {
                return value.get<std::vector<std::string>>();
            }
            require(value.is_string(), "a string");
            return std::vector{text};
        default:
            return std::vector{text};
    }
}

/// A client may send one object to any of these, so each takes the fields of the others.
bool is_field_of_sibling(std::string_view command, std::string_view name) {
    constexpr std::array siblings{"solve", "grade", "explain", "check", "hint", "read"};
    constexpr std::array fields{"first", "strategy", "max_rating", "attempt", "cell"};
    return std::ranges::count(siblings, command) > 0 && std::ranges::count(fields, name) > 0;
}

}  // namespace

void set_from_json(Arguments& arguments, std::string_view json) {
    std::vector<const Option*> known = arguments.options;
    std::erase_if(known, [](const Option* option) { return option->reach == Reach::command_line; });
    const Json object = parse_object(json);
    for (const auto& member : object.items()) {
        const std::string name = name_for(member.key());
        const auto found = std::ranges::find_if(known, [&](const Option* option) {
            return name == option->name || (!name.empty() && name == option->alias);
        });
        if (found == known.end() && is_field_of_sibling(arguments.command, name)) continue;
        if (found == known.end()) {
            throw Error(fmt::format("there is no field {} here; the fields are {}", base::quoted(name),
                                    base::listed(known, [](const Option* option) { return option->name; })));
        }
        if (member.value().is_null()) continue;
        arguments.values.erase((*found)->name);
        if (auto values = values_in(member.value(), **found)) arguments.set((*found)->name, *std::move(values));
    }
}

}  // namespace quadrille::service
