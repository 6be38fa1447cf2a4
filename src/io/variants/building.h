// What the readers of variants share. Each function throws Error, with the place and the cause.
#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
#include "io/text.h"

namespace quadrille::io {

using Clues = std::vector<Clue>;

/// The usual boxes, or none if the side has no shape for them.
[[nodiscard]] Geometry usual_frame(int side);
/// Gives a started record an empty grid, and the usual symbols.
void start_puzzle(Geometry geometry, Record& record);
/// The same, with a digit or a blank for each cell, or for each place of the canvas.
void start_puzzle(Geometry geometry, Words cells, const Conventions& conventions, Record& record);
/// Takes away the holes, if there is a cell for each place of the canvas.
void drop_holes(Geometry geometry, Words& cells);

/// The cell may hold only these digits. One digit makes it a given.
void restrict_cell(Puzzle& puzzle, Cell cell, DigitSet digits);
void add_clues(Puzzle& puzzle, Clues clues);
/// An `extra-region` for each window of `windoku`; none if the grid cannot have that rule.
[[nodiscard]] Clues window_regions(Geometry geometry);
/// With `diagonal` in place of the two diagonals and `windoku` in place of the windows, as other programs spell them.
[[nodiscard]] Clues with_parts_joined(Geometry geometry, Clues clues);

/// A label for each cell. Regions take the place of the boxes, unless they are boxes. A negative label is no region.
void set_regions(Puzzle& puzzle, std::span<const int> labels);
void set_regions(Puzzle& puzzle, const Words& labels);
/// The cells of each label that is not negative.
[[nodiscard]] std::map<int, std::vector<Cell>> cells_by_label(std::span<const int> labels);
/// A sum of 0 is none.
[[nodiscard]] Clue cage_of(std::vector<Cell> cells, int sum);

/// `what` names the number in the message.
[[nodiscard]] int number_in(std::string_view text, std::string_view what);
/// From a cell to the edge of the grid.
[[nodiscard]] std::vector<Cell> ray_from(Geometry geometry, int row, int column, int down, int across);
[[nodiscard]] bool are_side_neighbours(Geometry geometry, Cell first, Cell second);
[[nodiscard]] bool has_rule(const Puzzle& puzzle, std::string_view rule);

/// The part of a line that holds a link's data, with `%XX` undone.
[[nodiscard]] std::string percent_decoded(std::string_view text);

}  // namespace quadrille::io
