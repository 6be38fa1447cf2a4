// Counting tilings on one thread: all of them, and up to symmetry.
#include <benchmark/benchmark.h>

#include "quadrille/tile.h"

namespace quadrille::bench {
namespace {

void count_tilings(benchmark::State& state, const TileBoard& board, const char* pieces, Tilings which) {
    CoverResult result;
    for ([[maybe_unused]] const auto pass : state) result = Tiler(board, piece_set(pieces)).count(which);
    state.counters["nodes"] = static_cast<double>(result.stats.nodes);
    state.counters["tilings"] = static_cast<double>(result.count);
}

[[maybe_unused]] const bool tile_cases_registered = [] {
    for (const Tilings which : {Tilings::all, Tilings::distinct}) {
        const std::string name = which == Tilings::all ? "tile/all/" : "tile/distinct/";
        benchmark::RegisterBenchmark((name + "6x10").c_str(), count_tilings, box_board(6, 10), "pentominoes", which)
            ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark((name + "soma").c_str(), count_tilings, box_board(3, 3, 3), "soma", which)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace quadrille::bench
