// Variants, proved unique and graded on one thread. The published sets are read from `../shared` if it is there.
#include <benchmark/benchmark.h>

#include <filesystem>

#include "corpus.h"
#include "quadrille/grade.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"

namespace quadrille::bench {
namespace {

std::vector<Puzzle> variants_in(const std::string& path, std::size_t most) {
    std::vector<Puzzle> puzzles;
    Reader reader(path);
    for (Record record; puzzles.size() < most && reader.next(record);) puzzles.push_back(record.puzzle);
    return puzzles;
}

/// Each puzzle's rules are set up afresh, unless they are those of the one before.
void grade_variants(benchmark::State& state, const std::string& path) {
    const std::vector<Puzzle> puzzles = variants_in(path, SIZE_MAX);
    Grader grader;
    while (state.KeepRunningBatch(std::ssize(puzzles))) {
        for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(grader.grade(puzzle).rating);
    }
    state.SetItemsProcessed(state.iterations());
}

void solve_variants(benchmark::State& state, const std::string& strategy, const std::string& path, std::size_t most) {
    const std::vector<Puzzle> puzzles = variants_in(path, most);
    std::vector<SolveResult> results(puzzles.size());
    for ([[maybe_unused]] const auto pass : state) Solver({.strategy = strategy}).solve(puzzles, results);

    double guesses = 0;
    for (const SolveResult& result : results) guesses += static_cast<double>(result.guesses);
    state.counters["guesses_per_puzzle"] = guesses / static_cast<double>(puzzles.size());
    state.SetItemsProcessed(state.iterations() * std::ssize(puzzles));
}

void register_variant_case(const std::string& strategy, const std::filesystem::path& path, std::size_t most) {
    if (!exists(path)) return;
    const std::string name =
        "variants/" + strategy + "/" + (path.extension() == ".tsv" ? "published_" : "") + path.stem().string();
    benchmark::RegisterBenchmark(name.c_str(), solve_variants, strategy, path.string(), most)
        ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool variant_cases_registered = [] {
    for (const std::string name : {"diagonal", "anti-knight", "killer", "mixed"}) {
        register_variant_case("auto", dataset_path("variants/" + name + ".txt"), SIZE_MAX);
        register_variant_case("sat", dataset_path("variants/" + name + ".txt"), 4);
    }
    for (const std::string name : {"killer_extreme", "killer_tarek", "killer_forum", "killer_janko", "jigsaw",
                                   "jigsaw_layouts", "diagonal", "windoku", "samurai", "modern"})
        register_variant_case("auto", dataset_path("../../shared/variants/" + name + ".tsv"), SIZE_MAX);
    for (const std::string name : {"diagonal", "windoku", "jigsaw", "killer_janko", "samurai"}) {
        const std::string path = dataset_path("../../shared/variants/" + name + ".tsv");
        if (std::filesystem::exists(path))
            benchmark::RegisterBenchmark(("variants/grade/published_" + name).c_str(), grade_variants, path);
    }
    return true;
}();

}  // namespace
}  // namespace quadrille::bench
