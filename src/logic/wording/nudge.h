// Pointing a player towards a step, without its reasoning or its conclusion.
#pragma once

#include <string>

#include "quadrille/step.h"
#include "quadrille/symbols.h"

namespace quadrille::logic {

/// As in `see where 5 can go in rows 2 and 7`.
std::string where_to_look(const Step& step, Geometry geometry, const Symbols& symbols);
Nudge nudge_for(const Step& step, Geometry geometry, const Symbols& symbols);

}  // namespace quadrille::logic
