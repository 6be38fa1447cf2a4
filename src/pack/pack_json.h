// The `.json` pack, from which every other format can be made.
#pragma once

#include "pack/pack.h"
#include "results/result.h"

namespace quadrille::pack {

/// Version 2 has modern grades, pencil marks and variants. A pack with none of those is still written as version 1.
inline constexpr int format_version = 2;

/// An entry as the result that JSON and CSV are written from. `puzzle` is the entry's `as_puzzle()`.
[[nodiscard]] results::Result result_of(const Pack& pack, const Entry& entry, const Puzzle& puzzle);

}  // namespace quadrille::pack
