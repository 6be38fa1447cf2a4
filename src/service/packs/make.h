// Generating a pack. `make_pack` itself is public.
#pragma once

#include "quadrille/pack.h"

namespace quadrille::pack {

/// Throws what `make_pack` would before it starts.
void check_recipe(const Recipe& recipe);

}  // namespace quadrille::pack
