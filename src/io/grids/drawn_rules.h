// Other rules that a file shows by a drawing: a map of regions or cages, or the five grids of a samurai.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "io/grids/grid_row.h"
#include "io/text.h"

namespace quadrille::io {

/// `jigsaw` or `killer` if a square of cells is a map of regions or cages; else nothing.
[[nodiscard]] std::string_view variant_of_map(const Words& cells);
/// The same for cells that are too many for one grid: a puzzle with its map, or a samurai.
[[nodiscard]] std::string_view variant_of_cells(const Words& cells);

/// Whether a label for each cell makes as many regions as the grid has rows, and they are not its boxes.
[[nodiscard]] bool is_region_map(std::string_view labels);

struct Drawing {
    std::string_view variant;
    /// Of a map, with commas between them; of a samurai, a character for each cell.
    std::string labels;
    std::uint64_t first_line = 0;
    /// A map goes with a puzzle beside it, and a samurai is one itself.
    bool is_map = false;
};

class DrawingFinder {
public:
    /// Takes each folded line, with its row if it is one. Gives the drawing that the line completes.
    [[nodiscard]] std::optional<Drawing> take(std::string_view line, const std::optional<GridRow>& row,
                                              std::uint64_t number);

private:
    struct Line {
        /// A character for each cell.
        std::string labels;
        std::uint64_t number;
    };

    [[nodiscard]] bool ends_samurai() const;

    std::deque<Line> lines_;
    /// How many of the last lines are equally long, with no blank line among them.
    std::size_t run_ = 0;
};

}  // namespace quadrille::io
