// The circumstances of a run, without which its figures mean little.
#pragma once

#include "compare/results.h"

namespace quadrille::compare {

/// Results that hold only the version, the date and this machine.
[[nodiscard]] Results blank_results();

}  // namespace quadrille::compare
