// Deciding where one grid ends and the next begins, so that a row too few or too many spoils only its own grid.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "io/cells/conventions.h"
#include "io/grids/grid_row.h"

namespace quadrille::io {

/// What each kind of line adds to `GridRow::gap`.
constexpr int rule_gap = 1;
constexpr int blank_gap = 2;
constexpr int prose_gap = 1000;

/// Enough rows to see past two of the largest grids, with a rule after every row.
constexpr std::size_t rows_to_look_ahead = 160;

struct GridCut {
    /// How many rows are used up, at least 1.
    std::size_t rows = 1;
    /// Nothing if those rows proved to be no grid.
    std::optional<Record> record{};
};

/// The first grid of `rows`, which must not be empty. If more rows `may_follow`, it is nothing until there are enough
/// for a whole grid.
[[nodiscard]] std::optional<GridCut> cut_grid(const std::deque<GridRow>& rows, bool may_follow,
                                              const Conventions& conventions);

}  // namespace quadrille::io
