#include "cli/manual.h"

#include <fmt/core.h>

#include "cli/help.h"
#include "cli/parse.h"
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

std::string spaced(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
    return text;
}

std::vector<std::string> spellings_of(const Option& option) {
    return option.short_name.empty() ? std::vector{option.name} : std::vector{option.name, option.short_name};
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
        for (const Option& option : every_option_of(command)) {
            page += fmt::format(".TP\n.B {}\n{}\n", as_roff(synopsis_of(option)), as_roff(description_of(option)));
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
        for (const Option& option : every_option_of(command)) {
            flags.push_back(option.name);
            if (!option.choices.empty()) {
                values += fmt::format("        \"{} {}\") words=\"{}\" ;;\n", command.name, option.name,
                                      spaced(option.choices));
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
        for (const Option& option : every_option_of(command)) {
            const std::string action = !option.choices.empty()            ? "(" + spaced(option.choices) + ")"
                                       : option.value.starts_with("FILE") ? "_files"
                                                                          : " ";
            for (const std::string& name : spellings_of(option)) {
                cases += fmt::format(" \\\n            '{}{}[{}]{}'", option.repeatable ? "*" : "", name,
                                     as_zsh(option.help),
                                     option.value.empty() ? "" : fmt::format(":{}:{}", as_zsh(option.value), action));
            }
        }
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
