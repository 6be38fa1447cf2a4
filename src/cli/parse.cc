#include "cli/parse.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <tuple>

#include "base/message.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

/// CLI11 would take a puzzle that starts with a dash for an option, and split any word in brackets. It passes over a
/// word that starts with this byte, which no real argument can hold.
constexpr char shield = '\0';

std::vector<std::string> unshielded(std::vector<std::string> words) {
    for (std::string& word : words) {
        if (word.starts_with(shield)) word.erase(0, 1);
    }
    return words;
}

CLI::Option* declare(CLI::App& parser, const Option& option) {
    const std::string names = option.short_name.empty() ? option.name : option.short_name + "," + option.name;
    if (option.value.empty()) return parser.add_flag(names)->disable_flag_override();
    return parser.add_option(names)->expected(1)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void check_values(const Option& option, const std::vector<std::string>& values) {
    if (values.size() > 1 && !option.repeatable) throw Error(fmt::format("{} is given more than once", option.name));
    for (const std::string& value : values) {
        if (option.choices.empty() || std::ranges::count(option.choices, value) != 0) continue;
        throw Error(fmt::format("{} does not take {}; choose from {}", option.name, base::quoted(value),
                                base::listed(option.choices, std::identity())));
    }
}

/// Scripts pass these to every command alike, so one that has no use for them takes them all the same.
Options idle_options_of(const Command& command) {
    Options idle{threads_option(), timeout_option(), isa_option()};
    std::erase_if(idle, [&](const Option& option) {
        return std::ranges::count(command.options, option.name, &Option::name) > 0;
    });
    return idle;
}

/// Their values must still make sense.
void discard(const Options& idle, Arguments& arguments) {
    Arguments unused;
    for (const Option& option : idle) unused.options.insert(arguments.options.extract(option.name));
    std::ignore = std::tuple(threads_of(unused), budget_of(unused), isa_of(unused));
}

}  // namespace

Options every_option_of(const Command& command) {
    return joined({command.options,
                   console_options(),
                   {{.name = "--help", .value = "", .help = "Show this help", .short_name = "-h"}}});
}

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
    CLI::App parser;
    parser.set_help_flag();
    const Options idle = idle_options_of(command);
    const Options options = joined({every_option_of(command), idle});
    std::vector<CLI::Option*> declared;
    for (const Option& option : options) declared.push_back(declare(parser, option));
    std::vector<std::string> operands;
    if (!command.operands.empty()) parser.add_option("operands", operands);

    std::vector<std::string> reversed(words.rbegin(), words.rend());
    for (std::string& word : reversed) {
        if (looks_like_puzzle(word) || word.starts_with('[')) word.insert(0, 1, shield);
    }
    try {
        parser.parse(reversed);
    } catch (const CLI::ExtrasError&) {
        const std::string word = unshielded(parser.remaining()).at(0);
        throw Error(fmt::format("{0} does not take {1}; see `quadrille {0} --help`", command.name, base::quoted(word)));
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see `quadrille {} --help`", error.what(), command.name));
    }

    Arguments arguments{.command = command.name, .options = {}, .operands = unshielded(operands)};
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (declared[index]->count() == 0) continue;
        std::vector<std::string>& values = arguments.options[options[index].name];
        if (!options[index].value.empty()) values = unshielded(declared[index]->results());
        check_values(options[index], values);
    }
    discard(idle, arguments);
    return arguments;
}

}  // namespace quadrille::cli
