// Reading an exact-cover problem that the command line names.
#pragma once

#include <string>

#include "cli/console.h"
#include "quadrille/cover.h"

namespace quadrille::cli {

/// Reads DLX text from a file, or from standard input for `-`. It may be compressed. Warnings go to the console.
/// Throws InputError.
[[nodiscard]] CoverProblem read_cover_problem(const std::string& operand, Console& console);

}  // namespace quadrille::cli
