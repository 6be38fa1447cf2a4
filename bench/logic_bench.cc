// Grading and explaining, by band of difficulty and by size. Uniqueness is not checked here.

#include <benchmark/benchmark.h>

#include "corpus.h"
#include "logic/step.h"
#include "quadrille/explain.h"
#include "quadrille/grade.h"

namespace quadrille::bench {
namespace {

/// One iteration is one puzzle.
template <class Work>
void on_each_puzzle(benchmark::State& state, const std::string& corpus, Work work) {
    const std::vector<Puzzle> puzzles = load_corpus(corpus);
    if (puzzles.empty()) return state.SkipWithError("the corpus is missing");
    while (state.KeepRunningBatch(std::ssize(puzzles))) {
        for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(work(puzzle));
    }
    state.SetItemsProcessed(state.iterations());
}

void grade_corpus(benchmark::State& state, const std::string& corpus, const GradeOptions& options = {}) {
    Grader grader;
    on_each_puzzle(state, corpus, [&](const Puzzle& puzzle) { return grader.grade(puzzle, options).rating; });
}

void explain_corpus(benchmark::State& state, const std::string& corpus) {
    on_each_puzzle(state, corpus, [](const Puzzle& puzzle) { return explain(puzzle).steps.size(); });
}

/// Every step, with its sentences, where the subsets first stall.
void list_steps(benchmark::State& state, const std::string& corpus) {
    std::vector<std::pair<Puzzle, ExplainOptions>> positions;
    const GradeOptions subsets{.max_rating = info_of(Technique::hidden_triple, Scale::modern).highest,
                               .scale = Scale::modern};
    for (const Puzzle& puzzle : load_corpus(corpus)) {
        const Explanation stalled = explain(puzzle, {.limits = subsets});
        Puzzle start{stalled.grading.reached, stalled.candidates};
        for (Cell cell = 0; cell < start.geometry().cell_count(); ++cell) {
            if (start.givens[cell] != 0) start.marks[cell] = only(start.givens[cell]);
        }
        if (!start.givens.is_full()) positions.emplace_back(puzzle, ExplainOptions()).second.start = start;
    }
    if (positions.empty()) return state.SkipWithError("the corpus is missing");
    while (state.KeepRunningBatch(std::ssize(positions))) {
        for (const auto& [puzzle, options] : positions) benchmark::DoNotOptimize(logic::open_steps(puzzle, options));
    }
    state.SetItemsProcessed(state.iterations());
}

GradeOptions as_the_generator_does(Grade grade) { return {.max_rating = info_of(grade).highest, .with_effort = false}; }

BENCHMARK_CAPTURE(grade_corpus, easy, "easy");
BENCHMARK_CAPTURE(grade_corpus, medium, "medium");
BENCHMARK_CAPTURE(grade_corpus, hard, "hard");
BENCHMARK_CAPTURE(grade_corpus, expert, "expert");
BENCHMARK_CAPTURE(grade_corpus, master, "master");
BENCHMARK_CAPTURE(grade_corpus, extreme, "extreme");
BENCHMARK_CAPTURE(grade_corpus, minimal, "minimal");
BENCHMARK_CAPTURE(grade_corpus, minimal_up_to_easy, "minimal", as_the_generator_does(Grade::easy));
BENCHMARK_CAPTURE(grade_corpus, minimal_up_to_expert, "minimal", as_the_generator_does(Grade::expert));
BENCHMARK_CAPTURE(grade_corpus, size6, "size6");
BENCHMARK_CAPTURE(grade_corpus, size12_up_to_master, "size12", as_the_generator_does(Grade::master));
BENCHMARK_CAPTURE(grade_corpus, size16_up_to_master, "size16", as_the_generator_does(Grade::master));
BENCHMARK_CAPTURE(grade_corpus, minimal_modern, "minimal", GradeOptions{.scale = Scale::modern});
BENCHMARK_CAPTURE(grade_corpus, extreme_modern, "extreme", GradeOptions{.scale = Scale::modern});
BENCHMARK_CAPTURE(list_steps, master, "master");
BENCHMARK_CAPTURE(explain_corpus, medium, "medium");
BENCHMARK_CAPTURE(explain_corpus, master, "master");

}  // namespace
}  // namespace quadrille::bench
