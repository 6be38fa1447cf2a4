// Generating a pack. `make_pack` itself is public.
#pragma once

#include "quadrille/pack.h"

namespace quadrille::pack {

/// Throws what `make_pack` would before it starts.
void check_pack_options(const PackOptions& pack_options);
/// The pack that it would make, but for the puzzles.
[[nodiscard]] Pack empty_pack_for(const PackOptions& pack_options);

}  // namespace quadrille::pack
