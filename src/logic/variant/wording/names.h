// What a player calls a variant's houses and clues, and what each clue asks.
#pragma once

#include <string>

#include "logic/variant/board/network.h"
#include "quadrille/step.h"
#include "quadrille/symbols.h"

namespace quadrille::logic::variant {

/// As in `row 5`, `the rising diagonal` or `the cage at r1c1`.
std::string name_of(const Network& network, int unit);
/// It has no cells if the unit comes from a rule of the whole grid.
Area area_of(const Network& network, int unit);

/// As in `r1c2 + r1c3 = r1c1 + 4`.
std::string equation_text(Geometry geometry, std::span<const Term> terms, int total);
/// What a constraint asks, as a clause: `the cage at r1c1 adds up to 15`.
std::string demand_of(const Network& network, int unit, const Symbols& symbols);

}  // namespace quadrille::logic::variant
