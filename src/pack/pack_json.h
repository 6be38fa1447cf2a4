// The `.json` pack, from which every other format can be made.
#pragma once

#include "pack/pack.h"
#include "results/result.h"

namespace quadrille::pack {

inline constexpr int format_version = 1;

/// An entry as the result that JSON and CSV are written from. `puzzle` holds its givens.
[[nodiscard]] results::Result result_of(const Pack& pack, const Entry& entry, const Puzzle& puzzle);

}  // namespace quadrille::pack
