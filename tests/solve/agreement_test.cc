// The slices against the lanes and dancing links, on unique, impossible and ambiguous grids.
// QUADRILLE_GRIDS=100000000 makes a long run of it.
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "base/number.h"
#include "base/random.h"
#include "quadrille/solve.h"
#include "sudoku/isomorph.h"
#include "support/paths.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

/// Leaves a unique puzzle as it is, or takes a clue away, or changes a cell.
void damage_perhaps(Grid& grid, base::Random& random) {
    const int choice = random.below(4);
    Cell cell = random.below(81);
    while (choice == 0 && grid[cell] == 0) cell = random.below(81);
    if (choice < 2) grid[cell] = choice == 0 ? 0 : static_cast<Digit>(1 + random.below(9));
}

bool agree(const Puzzle& puzzle, const SolveResult& found, const SolveResult& expected) {
    if (found.status != expected.status) return false;
    if (found.status != Status::multiple) return found.status == Status::none || found.solution == expected.solution;
    return is_solution(puzzle, found.solution) && is_solution(puzzle, found.other_solution) &&
           found.solution != found.other_solution;
}

TEST(Agreement, SlicesLanesAndDancingLinksGiveTheSameAnswers) {
    const char* const wanted = std::getenv("QUADRILLE_GRIDS");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
    const std::uint64_t total = wanted != nullptr ? base::parse_number<std::uint64_t>(wanted).value_or(0) : 8000;
    // Dancing links take fifty times as long, so they see a sample.
    const std::size_t sample_step = wanted != nullptr ? 200 : 10;
    std::vector<Grid> pool;
    for (const std::string& line : lines_of(read_file(source_path("datasets/minimal.txt"))))
        pool.push_back(puzzle_from(line).givens);

    std::vector<Solver> slices;
    for (const Isa isa : supported_isas()) slices.emplace_back(SolveOptions{"slices", isa, {}, false});
    Solver lanes({.strategy = "lanes", .repeatable = false});
    Solver dlx({.strategy = "dlx"});
    std::vector<Puzzle> puzzles(2000);
    std::vector<SolveResult> found(puzzles.size());
    std::vector<SolveResult> expected(puzzles.size());
    std::array<std::uint64_t, 3> by_count{};
    for (std::uint64_t batch = 0; batch * puzzles.size() < total; ++batch) {
        base::Random random(batch);
        const sudoku::Isomorphism shuffle({}, random);
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            puzzles[i].givens = shuffle(pool[i % pool.size()]);
            damage_perhaps(puzzles[i].givens, random);
        }
        // Each kernel in turn, and then the fastest for most of a long run.
        slices[batch % 16 < slices.size() ? batch % 16 : 0].solve(puzzles, found);
        lanes.solve(puzzles, expected);
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            const bool is_sampled = (i + batch) % sample_step == 0;
            if (!agree(puzzles[i], found[i], expected[i]) ||
                (is_sampled && !agree(puzzles[i], found[i], dlx.solve(puzzles[i]))))
                FAIL() << "batch " << batch << ": " << puzzles[i].givens;
            ++by_count.at(found[i].count);
        }
    }
    for (std::size_t count = 0; count < by_count.size(); ++count) {
        EXPECT_GT(by_count[count], total / 10) << count;
        RecordProperty("with_solutions_" + std::to_string(count), std::to_string(by_count[count]));
    }
}

}  // namespace
}  // namespace quadrille::tests
