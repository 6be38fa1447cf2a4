#include <fmt/core.h>

#include <algorithm>

#include "service/options/table.h"

namespace quadrille::service {

using Kind = ValueType::Kind;

ValueType types::flag() { return {}; }

ValueType types::number(std::uint64_t lowest, std::uint64_t highest, std::string placeholder) {
    return {Kind::whole_number, std::move(placeholder), {}, lowest, highest};
}

ValueType types::seconds() { return {Kind::seconds, "SECONDS"}; }

ValueType types::word(std::string placeholder, std::vector<std::string> choices) {
    return {Kind::word, std::move(placeholder), std::move(choices)};
}

ValueType types::text(std::string placeholder) { return {Kind::text, std::move(placeholder)}; }

ValueType types::list(std::string placeholder) { return {Kind::list, std::move(placeholder)}; }

ValueType types::repeatable(ValueType type) {
    type.repeatable = true;
    return type;
}

std::vector<const Option*> options_of(std::string_view command, std::span<const Option> own) {
    std::vector<const Option*> options;
    const std::string padded = fmt::format(" {} ", command);
    for (const std::span<const Option> rows : {own, option_table()}) {
        for (const Option& row : rows) {
            if (row.commands != "*" && fmt::format(" {} ", row.commands).find(padded) == std::string::npos) continue;
            if (std::ranges::count(options, row.name, &Option::name) == 0) options.push_back(&row);
        }
    }
    return options;
}

std::string spelled(std::string_view name, Spelling spelling) {
    if (spelling == Spelling::json_field) return fmt::format("'{}'", name);
    std::string dashed(name);
    std::ranges::replace(dashed, '_', '-');
    return spelling == Spelling::flag ? "--" + dashed : '"' + dashed + '"';
}

std::string respelled(std::string_view message, Spelling spelling, std::span<const Option> own) {
    std::string text;
    for (std::size_t start = message.find('`'); start != std::string_view::npos; start = message.find('`')) {
        const std::size_t end = message.find('`', start + 1);
        if (end == std::string_view::npos) break;
        const std::string_view name = message.substr(start + 1, end - start - 1);
        const bool is_option = std::ranges::count(option_table(), name, &Option::name) > 0 ||
                               std::ranges::count(own, name, &Option::name) > 0;
        text.append(message.substr(0, start)).append(is_option ? spelled(name, spelling) : "`");
        message.remove_prefix(1 + (is_option ? end : start));
    }
    return text.append(message);
}

std::string name_for(std::string_view spelling) {
    std::string name(spelling.substr(spelling.starts_with("--") ? 2 : 0));
    std::ranges::replace(name, '-', '_');
    return name;
}

}  // namespace quadrille::service
