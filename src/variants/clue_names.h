// What players call a clue, for hints and clashes. Errors about a file use `clue_name`, which has the rule's own name.
#pragma once

#include <string>
#include <string_view>

#include "quadrille/rules.h"

namespace quadrille::variants {

/// As in `the white dot between r1c1 and r1c2`.
[[nodiscard]] std::string spoken_name(Geometry geometry, const Clue& clue);
/// Whether the order of its cells means nothing.
[[nodiscard]] bool has_no_order(const Clue& clue);
/// What `non-consecutive` or a negative rule asks; empty for any other rule.
[[nodiscard]] std::string_view unmarked_demand(std::string_view rule);

}  // namespace quadrille::variants
