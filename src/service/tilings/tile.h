// The operation `tile`, in the two steps that a front end which draws pictures needs.
#pragma once

#include "quadrille/tile.h"
#include "service/covers/cover_run.h"

namespace quadrille::service {

/// The board and pieces that the arguments name or draw. Throws Error, also for options that do not go together.
[[nodiscard]] Tiler read_tiler(const Arguments& arguments, Output& output);

/// As `answer_cover`. A tiling is written by `append` if there is one, and else in the format that was asked for.
void answer_tiling(const Tiler& tiler, const Arguments& arguments, Output& output, Reporter& reporter,
                   const SolutionWriter& append = {});

}  // namespace quadrille::service
