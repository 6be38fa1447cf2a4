// Generating on one thread, and its parts.
#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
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

/// From Debian's sgt-puzzles.
constexpr std::string_view solo_path = "/usr/games/sgt-solo";

double user_seconds(int whose) {
    rusage usage{};
    getrusage(whose, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec) + static_cast<double>(usage.ru_utime.tv_usec) / 1e6;
}

/// Our `hard` against Solo's "intermediate", in puzzles for each second of user time.
void race_solo(benchmark::State& state, const std::string& kind, const std::string& parameters) {
    constexpr int solo_count = 200;
    constexpr int own_count = 4'000;
    const double solo_start = user_seconds(RUSAGE_CHILDREN);
    const std::string command = fmt::format("{} --generate {} '{}#1' >/dev/null", solo_path, solo_count, parameters);
    if (std::system(command.c_str()) != 0) return state.SkipWithError("Solo failed");
    const double solo_rate = solo_count / (user_seconds(RUSAGE_CHILDREN) - solo_start);

    const double start = user_seconds(RUSAGE_SELF);
    generate_puzzles(state, {.count = own_count, .grade = Grade::hard, .rules = {kind}});
    state.counters["solo_per_second"] = solo_rate;
    state.counters["times_as_fast"] = own_count / (user_seconds(RUSAGE_SELF) - start) / solo_rate;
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
    for (const std::string kind :
         {"diagonal", "windoku", "disjoint", "anti-knight", "anti-king", "non-consecutive", "jigsaw", "killer",
          "odd-even", "greater-than", "kropki", "xv", "thermo", "arrow", "sandwich", "samurai"})
        add("hard-" + kind, {.count = 10, .grade = Grade::hard, .rules = {kind}});
    for (const auto& [kind, parameters] :
         {std::pair{"diagonal", "3x3xdi"}, {"jigsaw", "9jdi"}, {"killer", "3x3kadi"}}) {
        if (!std::filesystem::exists(solo_path)) break;
        benchmark::RegisterBenchmark(("generate/against-solo/" + std::string(kind)).c_str(), race_solo, kind,
                                     parameters)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
    benchmark::RegisterBenchmark("generate/fill", fill_grids);
    benchmark::RegisterBenchmark("generate/invariant", find_forms<sudoku::invariant_of>);
    benchmark::RegisterBenchmark("generate/canonical-form", find_forms<canonical_form>);
    return true;
}

[[maybe_unused]] const bool has_generate_cases = register_generate_cases();

}  // namespace
}  // namespace quadrille::bench
