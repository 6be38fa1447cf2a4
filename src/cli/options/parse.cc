#include "cli/options/parse.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <utility>

#include "base/message.h"
#include "cli/signals.h"
#include "quadrille/error.h"
#include "service/input.h"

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
    const std::string names =
        short_flag_of(option).empty() ? flag_of(option) : short_flag_of(option) + "," + flag_of(option);
    if (option.type.kind == service::ValueType::Kind::flag) return parser.add_flag(names)->disable_flag_override();
    return parser.add_option(names)->expected(1)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// `--exclude *.json` gives the option only the first of the files, and makes inputs of the rest.
std::string warning_of_glob(const CLI::App& parser, const std::vector<std::string>& inputs) {
    std::size_t input = 0;
    bool follows_exclude = false;
    for (const CLI::Option* const option : parser.parse_order()) {
        if (option->get_positional() && follows_exclude && inputs.size() > 1) {
            return fmt::format(
                "warning: `exclude` takes one file, so {} is an input; to keep it out, give it its own `exclude`",
                base::quoted(inputs.at(input)));
        }
        if (option->get_positional()) ++input;
        follows_exclude = option->check_lname("exclude");
    }
    return "";
}

}  // namespace

CommandLine parse_command_line(const Command& command, std::span<const std::string> words) {
    Arguments arguments(command.name, {.is_command_line = true, .budget = {.cancel = &stop_flag()}},
                        command.own_options);
    CLI::App parser;
    parser.set_help_flag();
    std::vector<std::pair<const Option*, const CLI::Option*>> declared;
    for (const Option* const option : arguments.options) {
        if (option->reach == service::Reach::json || option->reach == service::Reach::operands) continue;
        declared.emplace_back(option, declare(parser, *option));
    }
    if (!command.operands.empty()) parser.add_option("operands", arguments.inputs);

    std::vector<std::string> reversed(words.rbegin(), words.rend());
    for (std::string& word : reversed) {
        if (service::looks_like_puzzle(word) || word.starts_with('[')) word.insert(0, 1, shield);
    }
    try {
        parser.parse(reversed);
    } catch (const CLI::ExtrasError&) {
        const std::string word = unshielded(parser.remaining()).at(0);
        throw Error(fmt::format("{0} does not take {1}; see `quadrille {0} --help`", command.name, base::quoted(word)));
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see `quadrille {} --help`", error.what(), command.name));
    }

    arguments.inputs = unshielded(arguments.inputs);
    for (const auto& [option, parsed] : declared) {
        if (parsed->count() == 0) continue;
        const bool is_flag = option->type.kind == service::ValueType::Kind::flag;
        arguments.set(option->name, is_flag ? std::vector<std::string>() : unshielded(parsed->results()));
    }
    return {arguments, warning_of_glob(parser, arguments.inputs)};
}

}  // namespace quadrille::cli
