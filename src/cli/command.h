// What a command is. Parsing, help, the manual page and shell completions are all driven from these descriptions.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "cli/console.h"

namespace quadrille::cli {

struct Option {
    /// As in `--limit`. `Arguments` knows the option by this name.
    std::string name;
    /// The placeholder for its value in help, as in `N`; empty for a flag. `FILE` completes as a path.
    std::string value;
    std::string help;
    /// The only values allowed, if there is such a list.
    std::vector<std::string> choices{};
    bool repeatable = false;
    /// As in `-o`.
    std::string short_name{};
};

using Options = std::vector<Option>;

/// The groups, one after another.
[[nodiscard]] Options joined(std::initializer_list<Options> groups);

struct Command {
    std::string name;
    /// One line, for the list of commands.
    std::string summary;
    /// As in `[FILE...]`; empty if it takes none.
    std::string operands;
    /// A paragraph or two, wrapped at 80 columns.
    std::string description;
    Options options;
    /// Whole command lines.
    std::vector<std::string> examples;
    /// The exit status is the worst that the command raises on the console. A thrown Error is reported, as status 2.
    void (*run)(const Arguments& arguments, Console& console) = nullptr;
};

}  // namespace quadrille::cli
