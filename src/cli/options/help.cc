#include "cli/options/help.h"

#include <fmt/core.h>

#include <sstream>
#include <utility>

#include "base/message.h"

namespace quadrille::cli {
namespace {

/// A term, and its meaning wrapped in a column beside it.
std::string help_entry(const std::string& term, const std::string& meaning, std::size_t indent) {
    constexpr std::size_t page_width = 80;
    std::string text;
    std::string line = "  " + term;
    if (line.size() >= indent) text = std::exchange(line, "") + '\n';
    line.resize(indent, ' ');
    std::istringstream words(meaning);
    for (std::string word; words >> word; line += ' ' + word) {
        if (line.size() > indent && line.size() + 1 + word.size() > page_width) {
            text += std::exchange(line, std::string(indent, ' ')) + '\n';
        }
    }
    return text + line + '\n';
}

}  // namespace

std::string synopsis_of(const Option& option) {
    const std::string short_flag = short_flag_of(option);
    const std::string& value = option.type.placeholder;
    return (short_flag.empty() ? "" : short_flag + ", ") + flag_of(option) + (value.empty() ? "" : " " + value);
}

std::string description_of(const Option& option) {
    std::string text = with_flags(option.help);
    if (!option.type.choices.empty()) text += ": " + base::listed(option.type.choices, std::identity());
    return option.default_value.empty() ? text : text + " (default: " + option.default_value + ")";
}

std::string program_help(std::span<const Command> commands) {
    std::string text =
        "Quadrille: an exact-cover engine, with a Sudoku toolkit on top.\n\n"
        "Usage: quadrille COMMAND [OPTIONS] [FILE...]\n"
        "       quadrille COMMAND --help\n"
        "       quadrille --version\n\nCommands:\n";
    for (const Command& command : commands) text += help_entry(command.name, command.summary, 13);
    return text +
           "\nExamples:\n"
           "  quadrille solve puzzles.txt -o solutions.txt\n"
           "  quadrille compare\n"
           "  quadrille pack --mix easy=50,hard=50 -o book.pdf\n\n"
           "Exit status: 0 done; 1 some answer was \"no\"; 2 bad usage, bad input or a failed\n"
           "write; 3 a limit stopped the work; 130 Ctrl-C.\n";
}

std::string command_help(const Command& command) {
    std::string text = fmt::format("Usage: quadrille {} [OPTIONS]{}{}\n\n{}\n\nOptions:\n", command.name,
                                   command.operands.empty() ? "" : " ", command.operands, command.description);
    for (const Option* const option : listed_options(command)) {
        text += help_entry(synopsis_of(*option), description_of(*option), 25);
    }
    text += "\nExamples:\n";
    for (const std::string& example : command.examples) text += "  " + example + '\n';
    return text;
}

}  // namespace quadrille::cli
