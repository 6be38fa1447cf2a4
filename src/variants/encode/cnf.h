// A variant as satisfiability.
#pragma once

#include "sudoku/cnf.h"

namespace quadrille::variants {

/// The direct form of a plain Sudoku, and after its variables one for each way of meeting a clue. The digits settle
/// those, so each solution has one model. Throws Error if the formula would be too large.
sudoku::CnfVariables encode_cnf(const Puzzle& puzzle, const sudoku::AddClause& add);

/// The same in the DIMACS format, for any puzzle.
[[nodiscard]] std::string to_dimacs(const Puzzle& puzzle);

}  // namespace quadrille::variants
