// A puzzle as a list of its givens, each with its row and column.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"

namespace quadrille::io {

struct Given {
    int row = 0;
    int column = 0;
    /// The text of the cell, which may be a blank.
    std::string digit;
};

/// Those of a 4x4. Fewer triples of numbers are taken for something else.
constexpr std::size_t fewest_givens = 4;

/// The givens of a line that has nothing else: one `5 3 7` or `5,3,7`, or any number of `(5, 3, 7)` or `r5c3=7`.
[[nodiscard]] std::vector<Given> parse_givens(std::string_view line);

/// Sets the puzzle or the error of a started record. Rows and columns count from 1, or from 0 if a 0 occurs. Unless the
/// conventions give a side, it is the smallest that two of the rows, columns and digits allow.
void read_givens(std::span<const Given> givens, const Conventions& conventions, Record& record);

}  // namespace quadrille::io
