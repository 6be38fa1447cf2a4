// Steps as numbered paragraphs.
#pragma once

#include <span>
#include <string>

#include "quadrille/step.h"

namespace quadrille::cli {

/// A line for each step, as in `3. Hidden single (1.2): ...`.
[[nodiscard]] std::string numbered_steps(std::span<const Step> steps);

}  // namespace quadrille::cli
