// The canonical form of puzzles, and of their solutions.
#include <benchmark/benchmark.h>

#include <vector>

#include "corpus.h"
#include "quadrille/canon.h"
#include "quadrille/solve.h"

namespace quadrille::bench {
namespace {

void canonicalise(benchmark::State& state, bool are_full) {
    std::vector<Grid> grids;
    Solver solver;
    for (const Puzzle& puzzle : load_corpus("minimal"))
        grids.push_back(are_full ? solver.solve(puzzle).solution : puzzle.givens);
    if (grids.empty()) return state.SkipWithError("the corpus is absent");
    for (std::size_t index = 0; state.KeepRunning(); index = (index + 1) % grids.size())
        benchmark::DoNotOptimize(canonical_form(grids[index]));
}

BENCHMARK_CAPTURE(canonicalise, puzzles, false);
BENCHMARK_CAPTURE(canonicalise, full_grids, true);

}  // namespace
}  // namespace quadrille::bench
