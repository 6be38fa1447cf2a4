// Sudoku as satisfiability.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>

#include "sudoku/candidates.h"

namespace quadrille::sudoku {

/// In both forms there is a variable for each candidate, and a cell has exactly one.
enum class CnfForm : std::uint8_t {
    /// The usual one. Variable `cell * side + digit` says that the cell holds the digit, and a house holds each digit
    /// in exactly one of its cells.
    direct,
    /// There is also a variable for each digit in each segment, where a line crosses a box, and a house holds a digit
    /// in exactly one of its segments. That takes fewer clauses than pairing all its cells, and lets unit propagation
    /// find locked candidates (the idea is from Tom Dillon's notes on tdoku).
    segments,
};

/// By cell, and then by digit from 0. It is 0 where there is no candidate.
using CnfVariables = std::vector<std::array<int, Geometry::max_side>>;
/// A negative literal is a negation.
using AddClause = std::function<void(std::span<const int> literals)>;

CnfVariables encode_cnf(Geometry geometry, const Candidates& candidates, CnfForm form, const AddClause& add);

}  // namespace quadrille::sudoku
