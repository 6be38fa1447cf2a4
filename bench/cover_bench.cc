// Exact cover: each strategy, and each kernel, on the bundled problems.
#include <benchmark/benchmark.h>

#include <fstream>
#include <sstream>

#include "corpus.h"
#include "quadrille/cover.h"

namespace quadrille::bench {
namespace {

std::string cover_text(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(dataset_path("cover/" + name + ".dlx")).rdbuf();
    return text.str();
}

void search_covers(benchmark::State& state, const std::string& name, const CoverSettings& settings) {
    const CoverProblem problem = read_dlx(cover_text(name));
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] const auto turn : state) {
        nodes = name.starts_with("cost") ? cheapest_cover(problem, settings).stats.nodes
                                         : count_covers(problem, settings).stats.nodes;
    }
    state.counters["nodes"] = static_cast<double>(nodes);
}

void read_cover_text(benchmark::State& state) {
    const std::string text = cover_text("pento3x20");
    for ([[maybe_unused]] const auto turn : state) benchmark::DoNotOptimize(read_dlx(text));
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
}
BENCHMARK(read_cover_text)->Name("cover/read");

void register_cover_case(const std::string& name, const std::string& variant, const CoverSettings& settings) {
    benchmark::RegisterBenchmark(("cover/" + name + "/" + variant).c_str(), search_covers, name, settings)
        ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool cover_cases_registered = [] {
    for (const std::string name : {"queens10", "pento3x20", "domino6x6", "asm6", "matrices6", "costqueens10"}) {
        for (const CoverStrategyInfo& info : cover_strategies()) {
            register_cover_case(name, std::string(info.name), {.strategy = std::string(info.name)});
        }
    }
    for (const Isa isa : supported_isas()) {
        register_cover_case("queens10", "bitset:" + std::string(name_of(isa)), {.strategy = "bitset", .isa = isa});
    }
    return true;
}();

}  // namespace
}  // namespace quadrille::bench
