// Generating a pack. `make_pack` itself is public.
#pragma once

#include "quadrille/pack.h"

namespace quadrille::pack {

/// Throws what `make_pack` would before it starts.
void check_recipe(const Recipe& recipe);
/// The pack that it would make, but for the puzzles.
[[nodiscard]] Pack empty_pack_for(const Recipe& recipe);

}  // namespace quadrille::pack
