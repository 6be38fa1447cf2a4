// Steps as the text of `explain`, `hint` and `steps`.
#pragma once

#include <span>
#include <string>

#include "quadrille/step.h"
#include "quadrille/symbols.h"

namespace quadrille::cli {

/// A line for each step, and indented under it any further lines: its cases, its Eureka notation and its candidates.
[[nodiscard]] std::string numbered_steps(std::span<const Step> steps, const Symbols& symbols);

}  // namespace quadrille::cli
