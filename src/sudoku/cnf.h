// Sudoku as satisfiability.
#pragma once

#include <array>
#include <span>
#include <string>

#include "quadrille/grid.h"

namespace quadrille::sudoku {

/// Shows `add` the clauses that say exactly one literal is true: one at least, and no two. A negative is a negation.
template <class AddClause>
void exactly_one(std::span<const int> literals, AddClause add) {
    add(literals);
    for (std::size_t second = 1; second < literals.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) add(std::array{-literals[first], -literals[second]});
    }
}

/// The usual encoding, in the DIMACS format. Variable `cell * side + digit` says that the cell holds the digit.
[[nodiscard]] std::string to_dimacs(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
