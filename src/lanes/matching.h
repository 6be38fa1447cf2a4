// The Hall check, which gets the lane search out of large subtrees with no solution.
#pragma once

#include <array>
#include <cstdint>

#include "lanes/kernel.h"

namespace quadrille::lanes {

/// Whether each house, taken alone, can give its nine cells nine different digits.
///
/// Sweeps miss a house in which, say, three digits fit only two cells. In a sparse grid the search can then fill the
/// other houses in millions of ways before it comes to that one.
[[nodiscard]] bool every_house_can_be_filled(const std::array<std::uint16_t, cell_count>& masks);

}  // namespace quadrille::lanes
