// Generating on one thread, and its parts.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <vector>

#include "corpus.h"
#include "generate/fill.h"
#include "quadrille/canon.h"
#include "quadrille/generate.h"
#include "sudoku/invariant.h"

namespace quadrille::bench {
namespace {

void generate_puzzles(benchmark::State& state, GenerateOptions options) {
    options.threads = 1;
    std::uint64_t made = 0;
    while (state.KeepRunning()) {
        made += generate(options, [](const GeneratedPuzzle&) { return true; }).made;
        ++options.seed;
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(made));
}

void fill_grids(benchmark::State& state) {
    generator::Filler filler({});
    base::Random random(1);
    Grid grid;
    while (state.KeepRunning()) benchmark::DoNotOptimize(filler.fill(grid, random));
    state.SetItemsProcessed(state.iterations());
}

template <auto form_of>
void find_forms(benchmark::State& state) {
    const std::vector<Puzzle> puzzles = load_corpus("minimal");
    while (state.KeepRunning()) {
        for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(form_of(puzzle.givens));
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(puzzles.size()));
}

bool register_generate_cases() {
    const auto add = [](const std::string& name, const GenerateOptions& options) {
        benchmark::RegisterBenchmark(("generate/" + name).c_str(), generate_puzzles, options)
            ->Unit(benchmark::kMillisecond);
    };
    add("minimal", {.count = 20'000});
    add("one", {});
    for (const GradeInfo& info : grades()) {
        add(std::string(info.name), {.count = info.grade == Grade::extreme ? 50U : 500U, .grade = info.grade});
    }
    add("21-clues", {.count = 50, .clues = Range<int>{0, 21}});
    add("16x16", {.count = 20, .geometry = {4, 4}});
    add("25x25", {.count = 4, .geometry = {5, 5}});
    benchmark::RegisterBenchmark("generate/fill", fill_grids);
    benchmark::RegisterBenchmark("generate/invariant", find_forms<sudoku::invariant_of>);
    benchmark::RegisterBenchmark("generate/canonical-form", find_forms<canonical_form>);
    return true;
}

[[maybe_unused]] const bool has_generate_cases = register_generate_cases();

}  // namespace
}  // namespace quadrille::bench
