// The search and the two encodings, against each rule's plain check.
#include <gmock/gmock.h>

#include "io/variants/writers.h"
#include "quadrille/read.h"
#include "random_rules.h"
#include "support/paths.h"
#include "support/puzzles.h"
#include "variants/rule.h"

namespace quadrille::tests {
namespace {

void expect_all_agree(const Puzzle& puzzle) {
    const std::vector<std::string> expected = solutions_by_brute_force(puzzle);
    for (const char* strategy : {"auto", "dlx", "sat"}) {
        Solver solver({.strategy = strategy});
        ASSERT_EQ(solutions_by(solver, puzzle), expected) << strategy << " " << io::own_json_of(puzzle);
        ASSERT_EQ(solver.solve(puzzle).count, std::min<std::size_t>(expected.size(), 2)) << io::own_json_of(puzzle);
    }
}

TEST(VariantSearch, EachRuleAloneAgreesWithItsPlainCheck) {
    for (const variants::Rule& rule : variants::all_rules()) {
        int tried = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            base::Random random(seed);
            const Geometry geometry = seed % 3 == 0 ? Geometry(2, 2) : seed % 3 == 1 ? Geometry(2, 3) : Geometry(3, 2);
            Puzzle puzzle = random_puzzle(geometry, geometry.side() == 4 ? 1 : 10, seed);
            if (!add_random_clue(puzzle, rule.name, random_solution(geometry, seed), random)) continue;
            expect_all_agree(puzzle);
            ++tried;
        }
        EXPECT_TRUE(tried > 0 || rule.name == "region") << rule.name;
    }
}

TEST(VariantSearch, RandomMixesAgreeWithThePlainChecks) {
    const std::vector<std::pair<Geometry, int>> shapes{
        {{2, 2}, 0}, {{2, 3}, 9}, {{3, 3}, 34}, {{3, 4}, 78}, {{4, 4}, 152}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const auto& [geometry, givens] = shapes[seed < 45 ? seed % 3 : 3 + seed % 2];
        expect_all_agree(random_variant(geometry, givens, 1 + static_cast<int>(seed % 7), seed));
    }
}

/// These searches are long enough to derive sums and to start again.
TEST(VariantSearch, OpenGridsAgreeWithSat) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        base::Random random(seed);
        const Geometry geometry(2, 3);
        Puzzle puzzle{Grid(geometry)};
        for (const char* rule :
             {"cage", "arrow", "little-killer", "cage", "sum", "region-sum", "cage", "zipper", "cage", "x-sum"})
            add_random_clue(puzzle, rule, random_solution(geometry, seed), random);
        EXPECT_EQ(Solver().solve(puzzle, 300).count, Solver({.strategy = "sat"}).solve(puzzle, 300).count)
            << io::own_json_of(puzzle);
    }
}

TEST(VariantSearch, DerivedSumsSettleSparsePuzzles) {
    // Side by side, these diagonals need more high digits than their boxes have.
    const std::string diagonals =
        ".LittleKiller~56~R1C1.LittleKiller~56~R2C1.LittleKiller~56~R3C1.LittleKiller~56~R8C9.LittleKiller~56~R7C9";
    EXPECT_EQ(Solver({.budget = {.nodes = 20'000}}).solve(parse_record(diagonals).puzzle).status, Status::none);
    for (const char* name : {"killer", "mixed"}) {
        const std::vector<Record> records =
            parse_records(read_file(source_path(std::string("datasets/variants/") + name + ".txt")));
        for (const Record& record : std::span(records).first(10))
            EXPECT_EQ(Solver({.budget = {.nodes = 200'000}}).solve(record.puzzle).status, Status::unique)
                << record.line;
    }
}

TEST(VariantSearch, EveryKernelSearchesAlike) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Puzzle puzzle =
            seed < 10 ? random_variant(Geometry(), 14, 12, seed) : random_variant(Geometry(4, 4), 130, 12, seed);
        const SolveResult expected = Solver({.isa = Isa::portable}).solve(puzzle, 50);
        for (const Isa isa : supported_isas()) {
            const SolveResult result = Solver({.isa = isa}).solve(puzzle, 50);
            EXPECT_EQ(result.count, expected.count);
            EXPECT_EQ(result.guesses, expected.guesses);
            EXPECT_EQ(result.solution, expected.solution);
        }
    }
}

TEST(VariantSearch, CountsMatchPublishedOnes) {
    // Latin squares of orders 4 and 5, and the grids of 6x6 Sudoku X.
    Solver solver;
    EXPECT_EQ(solver.solve({Grid(Geometry::without_boxes(4))}, all_solutions).count, 576U);
    Puzzle latin{Grid(Geometry::without_boxes(5))};
    for (Cell cell = 0; cell < 5; ++cell) latin.givens[cell] = static_cast<Digit>(cell + 1);
    EXPECT_EQ(solver.solve(latin, all_solutions).count, 161'280U / 120);
    EXPECT_EQ(solver.solve(parse_record(".Shape~6x6.Diagonal~1.Diagonal~-1").puzzle, all_solutions).count, 8640U);
    // Mitchell Lee's "miracle" rules leave 72 grids.
    EXPECT_EQ(solver.solve(parse_record(".AntiKnight.AntiKing.AntiConsecutive").puzzle, all_solutions).count, 72U);
}

TEST(VariantSearch, OverlappingGridsAgreeWithDancingLinks) {
    const Geometry frame = Geometry::overlapping(Geometry(2, 2), std::to_array<Corner>({{0, 0}, {2, 2}}));
    // Each filling of the shared box leaves 12 ways for each grid.
    EXPECT_EQ(Solver().solve({Grid(frame)}, all_solutions).count, 24U * 12 * 12);
    for (const char* rule : {"diagonal", "anti-knight", "anti-king", "disjoint", "windoku"}) {
        const Puzzle puzzle{Grid(frame), {}, Rules(frame, {{rule}})};
        EXPECT_EQ(Solver().solve(puzzle, all_solutions).count,
                  Solver({.strategy = "dlx"}).solve(puzzle, all_solutions).count)
            << rule;
    }
}

TEST(VariantSearch, TrueCandidatesAreThoseOfTheSolutions) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Puzzle puzzle = random_variant(Geometry(2, 3), 9, static_cast<int>(seed % 4), seed);
        std::vector<DigitSet> expected(36);
        for (const std::string& solution : solutions_by_brute_force(puzzle)) {
            for (Cell cell = 0; cell < 36; ++cell) expected[cell] |= only(solution[cell] - '0');
        }
        EXPECT_EQ(Solver().true_candidates(puzzle).digits, expected);
    }
}

TEST(VariantSearch, ABudgetStopsIt) {
    const Puzzle open = parse_record(".AntiKing").puzzle;
    EXPECT_EQ(Solver({.budget = {.nodes = 1000}}).solve(open, all_solutions).status, Status::timeout);
    EXPECT_EQ(Solver({.budget = {.seconds = 0.01}}).solve(open, all_solutions).status, Status::timeout);
}

TEST(VariantSearch, ABatchMayMixPlainPuzzlesAndVariants) {
    std::vector<Puzzle> puzzles;
    for (std::uint64_t seed = 0; seed < 9; ++seed)
        puzzles.push_back(random_variant(Geometry(), 33, static_cast<int>(seed % 3), seed));
    std::vector<SolveResult> results(puzzles.size());
    Solver().solve(puzzles, results, all_solutions);
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        EXPECT_EQ(results[index].count, solutions_by_brute_force(puzzles[index]).size());
}

}  // namespace
}  // namespace quadrille::tests
