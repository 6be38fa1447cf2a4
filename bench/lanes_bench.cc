// The slices and the lanes in memory, on each kernel that this processor can run.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "corpus.h"
#include "lanes/batch_search.h"
#include "quadrille/isa.h"

namespace quadrille::bench {
namespace {

/// Proves every puzzle of a corpus unique or not, `batch` at a time.
void prove_corpus(benchmark::State& state, lanes::Method method, Isa isa, const std::string& corpus,
                  std::size_t batch) {
    const std::vector<Puzzle> puzzles = load_corpus(corpus);
    if (puzzles.empty()) return state.SkipWithError("the corpus is absent");
    std::vector<Grid> solutions(puzzles.size());
    std::vector<lanes::Query> queries(puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        queries[i] = {.digits = puzzles[i].givens.digits().data(), .first = solutions[i].digits().data()};
    }
    lanes::BatchSearch search(isa, method);
    while (state.KeepRunning()) {
        for (std::size_t first = 0; first < queries.size(); first += batch) {
            search.search(std::span(queries).subspan(first, std::min(batch, queries.size() - first)), 2);
        }
    }
    double guesses = 0;
    for (const lanes::Query& query : queries) guesses += static_cast<double>(query.guesses);
    state.counters["guesses"] = guesses / static_cast<double>(queries.size());
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(queries.size()));
}

/// Counts solutions of the empty grid.
void count_empty_grid(benchmark::State& state, lanes::Method method, Isa isa) {
    constexpr std::int64_t limit = 100'000;
    const Grid empty;
    lanes::Query query{.digits = empty.digits().data()};
    lanes::BatchSearch search(isa, method);
    while (state.KeepRunning()) search.search({&query, 1}, limit);
    state.SetItemsProcessed(state.iterations() * limit);
}

void register_kernel(const std::string& prefix, lanes::Method method, Isa isa) {
    for (const char* corpus :
         {"easy", "minimal", "extreme", "kaggle", "typical", "17_clue", "top1465", "hardest_11plus", "serg"}) {
        benchmark::RegisterBenchmark((prefix + corpus).c_str(), prove_corpus, method, isa, corpus, 4096);
    }
    for (const std::size_t batch : {1, 64, 256}) {
        const std::string name = prefix + "minimal_in_batches_of_" + std::to_string(batch);
        benchmark::RegisterBenchmark(name.c_str(), prove_corpus, method, isa, "minimal", batch);
    }
    benchmark::RegisterBenchmark((prefix + "count").c_str(), count_empty_grid, method, isa);
}

bool register_lane_cases() {
    for (const Isa isa : supported_isas()) {
        register_kernel("slices/" + std::string(name_of(isa)) + "/", lanes::Method::slices, isa);
        register_kernel("lanes/" + std::string(name_of(isa)) + "/", lanes::Method::lanes, isa);
    }
    return true;
}

[[maybe_unused]] const bool lane_cases_registered = register_lane_cases();

}  // namespace
}  // namespace quadrille::bench
