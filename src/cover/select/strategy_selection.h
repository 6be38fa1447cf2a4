// The choice that the strategy `auto` makes.
#pragma once

#include "cover/engine.h"

namespace quadrille::cover {

/// The choice rests on counted work alone, so it is the same on every run.
[[nodiscard]] SearchPlan select_strategy(Matrix matrix, Purpose purpose, const CoverSettings& settings);

}  // namespace quadrille::cover
