// The generator's options that `generate` and `pack` share.
#pragma once

#include "cli/command.h"
#include "quadrille/generate.h"

namespace quadrille::cli {

/// `--seed`, `--size`, `--box`, `--symmetry`, `--exclude` and `--distinct`.
[[nodiscard]] Options generator_options();

/// Reads those options, and `--threads`, `--isa` and `--timeout` if the command has them. With no `--seed` it chooses
/// one and prints it. Throws Error, also if a file to exclude is not wholly readable.
[[nodiscard]] GenerateOptions generate_options_of(const Arguments& arguments, Console& console);

}  // namespace quadrille::cli
