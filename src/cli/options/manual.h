// The manual page and the shell completions, made from the descriptions of the commands.
#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace quadrille::cli {

[[nodiscard]] std::string man_page(std::span<const Command> commands);
[[nodiscard]] std::string bash_completion(std::span<const Command> commands);
[[nodiscard]] std::string zsh_completion(std::span<const Command> commands);

}  // namespace quadrille::cli
