// What a command is. Parsing, help, the manual page and shell completions follow from this and the table of options.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.h"
#include "cli/file_output.h"
#include "service/options/arguments.h"

namespace quadrille::cli {

using service::Option;

struct Command {
    std::string name;
    /// One line, for the list of commands.
    std::string summary;
    /// As in `[FILE...]`; empty if it takes none.
    std::string operands;
    /// A paragraph or two, wrapped at 80 columns.
    std::string description;
    /// Whole command lines.
    std::vector<std::string> examples;
    /// The exit status is the worst that the command raises on the console. A thrown Error is reported, as status 2.
    std::function<void(const Arguments& arguments, FileOutput& output, Console& console)> run;
    /// The options of a command that is not built on the service.
    std::vector<Option> own_options{};
};

[[nodiscard]] std::span<const Command> all_commands();

/// The options that help shows.
[[nodiscard]] std::vector<const Option*> listed_options(const Command& command);
/// As in `--per-page`.
[[nodiscard]] std::string flag_of(const Option& option);
/// As in `-o`, or else empty.
[[nodiscard]] std::string short_flag_of(const Option& option);
/// The message, with the options that it names written as flags.
[[nodiscard]] std::string with_flags(std::string_view message);

}  // namespace quadrille::cli
