// Running the generator, and checking its puzzles by other means than its own.
#pragma once

#include <vector>

#include "quadrille/generate.h"
#include "quadrille/solve.h"

namespace quadrille::tests {

inline std::vector<GeneratedPuzzle> made_by(const GenerateOptions& options) {
    std::vector<GeneratedPuzzle> made;
    generate(options, [&](const GeneratedPuzzle& one) {
        made.push_back(one);
        return true;
    });
    return made;
}

inline std::vector<Grid> puzzles_of(const GenerateOptions& options) {
    std::vector<Grid> puzzles;
    for (const GeneratedPuzzle& one : made_by(options)) puzzles.push_back(one.puzzle);
    return puzzles;
}

inline SolveResult by_dancing_links(const Grid& puzzle) { return Solver({.strategy = "dlx"}).solve(Puzzle{puzzle}); }

}  // namespace quadrille::tests
