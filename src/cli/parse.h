// Parsing a command's words against its description.
#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace quadrille::cli {

/// `words` are those after the command's name. Throws Error. `--help` is an option like any other.
[[nodiscard]] Arguments parse_arguments(const Command& command, std::span<const std::string> words);

/// The command's own options, and those that every command has.
[[nodiscard]] Options every_option_of(const Command& command);

}  // namespace quadrille::cli
