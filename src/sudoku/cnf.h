// Sudoku as satisfiability.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "sudoku/encoding.h"

namespace quadrille::sudoku {

/// Shows the clauses that say each item is used exactly once: by one of its options at least, and by no two.
/// `variables` has each option's variable, and a negative number is a negation.
void for_each_clause(const Encoding& encoding, std::span<const int> variables,
                     const std::function<void(std::span<const int> clause)>& visit);

/// The puzzle in the DIMACS format. Variable `cell * side + digit` says that the cell holds the digit.
[[nodiscard]] std::string to_dimacs(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
