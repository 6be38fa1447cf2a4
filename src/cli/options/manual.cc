#include "cli/options/manual.h"

#include <fmt/core.h>

#include <boost/algorithm/string/join.hpp>

#include "cli/options/help.h"
#include "quadrille/version.h"

namespace quadrille::cli {
namespace {

/// Each line starts with a zero-width mark, so that none is taken for a request.
std::string as_roff(std::string_view text) {
    std::string roff = "\\&";
    for (const char character : text) {
        if (character == '\\') {
            roff += "\\e";
        } else if (character == '-') {
            roff += "\\-";
        } else {
            roff.append(1, character).append(character == '\n' ? "\\&" : "");
        }
    }
    return roff;
}

/// For a description inside single quotes and brackets.
std::string as_zsh(std::string_view text) {
    std::string quoted;
    for (const char character : text) {
        if (character == '\'') quoted += "'\\'";
        if (std::string_view("[]:`\\").find(character) != std::string_view::npos) quoted += '\\';
        quoted += character;
    }
    return quoted;
}

std::string spaced(const std::vector<std::string>& words) { return boost::join(words, " "); }

/// The option's part of a call of `_arguments`.
std::string zsh_specification(const Option& option) {
    const service::ValueType& type = option.type;
    const std::string action = !type.choices.empty()                  ? "(" + spaced(type.choices) + ")"
                               : type.placeholder.starts_with("FILE") ? "_files"
                                                                      : " ";
    const std::string value = type.placeholder.empty() ? "" : fmt::format(":{}:{}", as_zsh(type.placeholder), action);
    std::string text;
    for (const std::string& flag : {flag_of(option), short_flag_of(option)}) {
        if (flag.empty()) continue;
        text += fmt::format(" \\\n            '{}{}[{}]{}'", type.repeatable ? "*" : "", flag,
                            as_zsh(with_flags(option.help)), value);
    }
    return text;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
    std::string page = fmt::format(R"(.TH QUADRILLE 1 "" "quadrille {}"
.SH NAME
quadrille \- solve, grade and generate Sudoku, and solve exact\-cover problems
.SH SYNOPSIS
.B quadrille
.I COMMAND
.RI [ OPTIONS "] [" FILE ...]
.SH DESCRIPTION
Input is files, standard input, or a puzzle typed as the argument; its layout is detected.
Standard output holds one result for each record, in input order. Messages go to standard error.
.SH COMMANDS
)",
                                   version());
    for (const Command& command : commands) {
        page +=
            fmt::format(".SS {}\n{}\n", as_roff(command.name + " " + command.operands), as_roff(command.description));
        for (const Option* const option : listed_options(command)) {
            page += fmt::format(".TP\n.B {}\n{}\n", as_roff(synopsis_of(*option)), as_roff(description_of(*option)));
        }
        page += ".PP\n.EX\n";
        for (const std::string& example : command.examples) page += as_roff(example) + '\n';
        page += ".EE\n";
    }
    return page + R"(.SH EXIT STATUS
.TP
0
Done, and no answer was "no".
.TP
1
Done, but some answer was none, multiple, stuck or wrong.
.TP
2
Bad usage, bad input or a failed write. Good records are still answered.
.TP
3
A limit stopped the work. What was finished is kept.
.TP
130
Ctrl\-C, with the same keeping.
)";
}

std::string bash_completion(std::span<const Command> commands) {
    std::vector<std::string> names;
    std::string values;
    std::string options;
    for (const Command& command : commands) {
        names.push_back(command.name);
        std::vector<std::string> flags;
        for (const Option* const option : listed_options(command)) {
            flags.push_back(flag_of(*option));
            if (!option->type.choices.empty()) {
                values += fmt::format("        \"{} {}\") words=\"{}\" ;;\n", command.name, flags.back(),
                                      spaced(option->type.choices));
            }
        }
        options += fmt::format("        {}) words=\"{}\" ;;\n", command.name, spaced(flags));
    }
    return fmt::format(R"(# bash completion for quadrille
_quadrille() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} command=${{COMP_WORDS[1]}} words=""
    ((COMP_CWORD == 1)) && words="{} --help --version"
    [[ $current == -* ]] && case $command in
{}    esac
    case "$command ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _quadrille quadrille
)",
                       spaced(names), options, values);
}

std::string zsh_completion(std::span<const Command> commands) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries += fmt::format("        '{}:{}'\n", command.name, as_zsh(command.summary));
        cases += fmt::format("    {})\n        _arguments", command.name);
        for (const Option* const option : listed_options(command)) cases += zsh_specification(*option);
        cases += command.operands.empty() ? " ;;\n" : " '*:file:_files' ;;\n";
    }
    return fmt::format(R"(#compdef quadrille
if ((CURRENT == 2)); then
    local -a subcommands=(
{}    )
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       summaries, cases);
}

}  // namespace quadrille::cli
