#include "service/options/arguments.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/message.h"
#include "base/number.h"
#include "io/text.h"
#include "quadrille/error.h"

namespace quadrille::service {

void check_value(const Option& option, const std::string& value) {
    const ValueType& type = option.type;
    const auto refuse = [&](std::string_view wanted) {
        throw Error(fmt::format("`{}` takes {}, not {}", option.name, wanted, base::quoted(value)));
    };
    if (type.kind == ValueType::Kind::whole_number) {
        const auto number = base::parse_number<std::uint64_t>(value);
        if (number && *number >= type.lowest && *number <= type.highest) return;
        const bool is_unbounded = type.highest == std::numeric_limits<std::uint64_t>::max();
        refuse(fmt::format("a whole number from {} {}", type.lowest,
                           is_unbounded ? "up" : fmt::format("to {}", type.highest)));
    } else if (type.kind == ValueType::Kind::seconds) {
        const double seconds = base::parse_number<double>(value).value_or(0);
        if (!std::isfinite(seconds) || seconds <= 0) refuse("a positive number of seconds");
    } else if (!type.choices.empty() && std::ranges::count(type.choices, value) == 0) {
        throw Error(fmt::format("`{}` does not take {}; choose from {}", option.name, base::quoted(value),
                                base::listed(type.choices, std::identity())));
    }
}

Arguments::Arguments(std::string its_command, Environment its_environment, std::span<const Option> own)
    : command(std::move(its_command)), environment(its_environment), options(options_of(command, own)) {}

const Option* Arguments::find(std::string_view name) const {
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : *found;
}

void Arguments::set(std::string_view name, std::vector<std::string> given) {
    const Option* const option = find(name);
    if (option == nullptr) throw Error(fmt::format("{} does not take {}", command, base::quoted(name)));
    if (given.size() > 1 && !option->type.repeatable) throw Error(fmt::format("`{}` is given more than once", name));
    for (const std::string& value : given) check_value(*option, value);
    (option->reach == Reach::operands ? inputs : values[option->name]) = std::move(given);
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    if (const std::vector<std::string> given = texts(name); !given.empty()) return given.back();
    const Option* const option = find(name);
    return option == nullptr || option->default_value.empty() ? std::nullopt : std::optional(option->default_value);
}

std::optional<std::uint64_t> Arguments::number(std::string_view name) const {
    return base::parse_number<std::uint64_t>(text(name).value_or(""));
}

std::optional<double> Arguments::seconds(std::string_view name) const {
    return base::parse_number<double>(text(name).value_or(""));
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    const auto option = values.find(name);
    return option == values.end() ? std::vector<std::string>() : option->second;
}

std::vector<std::string> Arguments::list(std::string_view name) const {
    std::vector<std::string> elements;
    for (const std::string& value : texts(name)) {
        for (const std::string_view element : io::pieces_of(value, ",")) elements.emplace_back(element);
    }
    return elements;
}

void Arguments::allow_one_of(std::initializer_list<std::string_view> names) const {
    std::string_view earlier;
    for (const std::string_view name : names) {
        if (!has(name)) continue;
        if (!earlier.empty()) throw Error(fmt::format("`{}` and `{}` cannot be used together", earlier, name));
        earlier = name;
    }
}

void Arguments::refuse(std::initializer_list<std::string_view> names, std::string_view reason) const {
    for (const std::string_view name : names) {
        if (has(name)) throw Error(fmt::format("`{}` {}", name, reason));
    }
}

}  // namespace quadrille::service
