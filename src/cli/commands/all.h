// The commands. Each is defined in the file of its name.
#pragma once

#include <vector>

#include "cli/command.h"

namespace quadrille::cli {

Command canon_command();
Command check_command();
Command compare_command();
Command convert_command();
Command count_command();
Command cover_command();
Command encode_command();
Command explain_command();
Command generate_command();
Command grade_command();
Command hint_command();
Command manual_command();
Command merge_command();
Command pack_command();
Command serve_command();
Command solve_command();
Command techniques_command();

/// In the order of the help.
[[nodiscard]] std::vector<Command> all_commands();

}  // namespace quadrille::cli
