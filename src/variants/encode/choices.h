// What the two encodings share: the candidates, and every table, automaton and sum as a chain of choices.
#pragma once

#include <vector>

#include "sudoku/candidates.h"
#include "variants/model.h"

namespace quadrille::variants {

/// One of the rows must be taken. It limits the cells, and leads from a state to a state of the next choice.
struct Choice {
    Table table;
    /// For each row. The first choice of a chain starts from state 0, and the last ends there.
    std::vector<std::array<int, 2>> states;
};
using Chain = std::vector<Choice>;

/// A solution takes exactly one path through each. Throws Error if they would be too large.
[[nodiscard]] std::vector<Chain> chains_of(const Model& model);

/// What the givens, the marks and the rules on single cells allow.
[[nodiscard]] sudoku::Candidates candidates_in(const Puzzle& puzzle, const Model& model);

}  // namespace quadrille::variants
