#include "cli/arguments.h"

#include <fmt/core.h>

#include <cmath>
#include <sstream>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"

namespace quadrille::cli {

std::optional<std::string> Arguments::text(std::string_view name) const {
    const std::vector<std::string> values = texts(name);
    if (values.empty()) return std::nullopt;
    return values.back();
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    const auto option = options.find(name);
    return option == options.end() ? std::vector<std::string>() : option->second;
}

std::vector<std::string> Arguments::list(std::string_view name) const {
    std::vector<std::string> elements;
    for (const std::string& value : texts(name)) {
        std::istringstream stream(value + ',');
        for (std::string element; std::getline(stream, element, ',');) elements.push_back(element);
    }
    return elements;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t lowest,
                                               std::uint64_t highest) const {
    const std::optional<std::string> value = text(name);
    if (!value) return std::nullopt;
    const auto parsed = base::parse_number<std::uint64_t>(*value);
    if (parsed && *parsed >= lowest && *parsed <= highest) return parsed;
    const bool is_unbounded = highest == std::numeric_limits<std::uint64_t>::max();
    throw Error(fmt::format("{} takes a whole number from {} {}, not {}", name, lowest,
                            is_unbounded ? "up" : fmt::format("to {}", highest), base::quoted(*value)));
}

std::optional<double> Arguments::seconds(std::string_view name) const {
    const std::optional<std::string> value = text(name);
    if (!value) return std::nullopt;
    const auto parsed = base::parse_number<double>(*value);
    if (parsed && std::isfinite(*parsed) && *parsed > 0) return parsed;
    throw Error(fmt::format("{} takes a positive number of seconds, not {}", name, base::quoted(*value)));
}

void Arguments::allow_one_of(std::initializer_list<std::string_view> names) const {
    std::string_view earlier;
    for (const std::string_view name : names) {
        if (!has(name)) continue;
        if (!earlier.empty()) throw Error(fmt::format("{} and {} cannot be used together", earlier, name));
        earlier = name;
    }
}

}  // namespace quadrille::cli
