// Parsing a command's words against its description.
#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace quadrille::cli {

struct CommandLine {
    Arguments arguments;
    /// Of a likely slip, or else empty.
    std::string warning;
};

/// `words` are those after the command's name. Throws Error. `--help` is an option like any other.
[[nodiscard]] CommandLine parse_command_line(const Command& command, std::span<const std::string> words);

}  // namespace quadrille::cli
