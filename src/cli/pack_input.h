// Making a pack from the puzzles in files.
#pragma once

#include <optional>

#include "cli/arguments.h"
#include "cli/console.h"
#include "pack/pack.h"

namespace quadrille::cli {

/// The command's inputs as a pack. A lone `.json` pack keeps its titles, order, numbers and grades; any other puzzles
/// are graded and put in order. Each puzzle that is left out is reported on the console. Nothing if the run must not
/// go on to write a pack.
[[nodiscard]] std::optional<pack::Pack> pack_from_inputs(const Arguments& arguments, Console& console);

}  // namespace quadrille::cli
