// The text of `--help`.
#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace quadrille::cli {

[[nodiscard]] std::string program_help(std::span<const Command> commands);
[[nodiscard]] std::string command_help(const Command& command);

/// As in `-o, --output FILE`.
[[nodiscard]] std::string synopsis_of(const Option& option);
/// Its help, with its default and its choices.
[[nodiscard]] std::string description_of(const Option& option);

}  // namespace quadrille::cli
