// Every strategy and variant, proving uniqueness on one thread.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "corpus.h"
#include "quadrille/solve.h"

namespace quadrille::bench {
namespace {

void solve_corpus(benchmark::State& state, const std::string& strategy, const std::string& corpus, std::size_t most) {
    std::vector<Puzzle> puzzles = load_corpus(corpus);
    puzzles.resize(std::min(most, puzzles.size()));
    std::vector<SolveResult> results(puzzles.size());
    Solver solver({.strategy = strategy});
    for ([[maybe_unused]] const auto pass : state) solver.solve(puzzles, results);

    double guesses = 0;
    for (const SolveResult& result : results) guesses += static_cast<double>(result.guesses);
    state.counters["guesses_per_puzzle"] = guesses / static_cast<double>(puzzles.size());
    state.SetItemsProcessed(state.iterations() * std::ssize(puzzles));
}

void register_solve_case(const std::string& strategy, const std::string& corpus) {
    // Searches that take cells in order are thousands of times slower than the rest.
    const std::size_t most = strategy == "backtracking" || strategy == "dlx:first" ? 20 : 4096;
    benchmark::RegisterBenchmark(("solve/" + strategy + "/" + corpus).c_str(), solve_corpus, strategy, corpus, most)
        ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool solve_cases_registered = [] {
    for (const StrategyInfo& info : solve_strategies()) {
        const std::string name(info.name);
        for (const char* corpus : {"easy", "minimal", "extreme"}) {
            register_solve_case(name, corpus);
            for (const std::string& variant : info.variants)
                register_solve_case(std::string(name).append(":").append(variant), corpus);
        }
    }
    for (const char* corpus : {"size6", "size12", "size16", "size25"}) {
        for (const char* strategy : {"auto", "sat"}) register_solve_case(strategy, corpus);
    }
    return true;
}();

}  // namespace
}  // namespace quadrille::bench
