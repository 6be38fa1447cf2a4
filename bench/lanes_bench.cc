// The lane search in memory, on each kernel that this processor can run.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "corpus.h"
#include "lanes/lane_search.h"
#include "quadrille/isa.h"

namespace quadrille::bench {
namespace {

/// Proves every puzzle of a corpus unique or not, `batch` at a time.
void prove_in_lanes(benchmark::State& state, Isa isa, const std::string& corpus, std::size_t batch) {
    const std::vector<Puzzle> puzzles = load_corpus(corpus);
    if (puzzles.empty()) return state.SkipWithError("the corpus is absent");
    std::vector<Grid> solutions(puzzles.size());
    std::vector<lanes::Query> queries(puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        queries[i] = {.digits = puzzles[i].givens.digits().data(), .first = solutions[i].digits().data()};
    }
    lanes::LaneSearch search(isa);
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
void count_in_lanes(benchmark::State& state, Isa isa) {
    constexpr std::int64_t limit = 100'000;
    const Grid empty;
    lanes::Query query{.digits = empty.digits().data()};
    lanes::LaneSearch search(isa);
    while (state.KeepRunning()) search.search({&query, 1}, limit);
    state.SetItemsProcessed(state.iterations() * limit);
}

bool register_lane_cases() {
    for (const Isa isa : supported_isas()) {
        const std::string prefix = "lanes/" + std::string(name_of(isa)) + "/";
        for (const char* corpus :
             {"easy", "minimal", "extreme", "kaggle", "typical", "17_clue", "top1465", "hardest_11plus", "serg"}) {
            benchmark::RegisterBenchmark((prefix + corpus).c_str(), prove_in_lanes, isa, corpus, 2048);
        }
        benchmark::RegisterBenchmark((prefix + "minimal_one_at_a_time").c_str(), prove_in_lanes, isa, "minimal", 1);
        benchmark::RegisterBenchmark((prefix + "count").c_str(), count_in_lanes, isa);
    }
    return true;
}

[[maybe_unused]] const bool lane_cases_registered = register_lane_cases();

}  // namespace
}  // namespace quadrille::bench
