// Reading the pattern of clues that `generate` is asked for.
#pragma once

#include "quadrille/generate.h"
#include "service/options/arguments.h"

namespace quadrille::service {

/// If there is a `pattern`, sets it in the options, with the shape that it has unless one was asked for. Throws Error.
void read_clue_pattern(const Arguments& arguments, GenerateOptions& options);

}  // namespace quadrille::service
