// The generator's options that `generate` and `pack` share.
#pragma once

#include <vector>

#include "cli/command.h"
#include "quadrille/generate.h"

namespace quadrille::cli {

/// `--seed`, `--size`, `--box`, `--symmetry`, `--exclude` and `--distinct`.
[[nodiscard]] Options generator_options();

/// The puzzles of this size in the `--exclude` files. Throws Error unless they are wholly readable, since a bad record
/// might be a puzzle that must not come again.
[[nodiscard]] std::vector<Grid> read_excluded(const Arguments& arguments, Geometry geometry, Console& console);

/// Reads the shared options, and `--threads`, `--isa` and `--timeout` if the command has them. With no `--seed` it
/// chooses one and prints it. Throws Error.
[[nodiscard]] GenerateOptions generate_options_of(const Arguments& arguments, Console& console);

}  // namespace quadrille::cli
