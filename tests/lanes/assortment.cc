#include "assortment.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "sudoku/isomorph.h"
#include "support/puzzles.h"

namespace quadrille::lanes {
namespace {

/// Marks that allow a solution and about `extra` other digits a cell.
Puzzle random_marks(int extra, std::uint64_t seed) {
    base::Random random(seed);
    const Grid solution = tests::random_solution({}, seed);
    Puzzle puzzle{.givens = {}, .marks = std::vector<DigitSet>(cell_count)};
    for (Cell cell = 0; cell < 81; ++cell) {
        puzzle.marks[cell] = only(solution[cell]);
        for (int i = 0; i < extra; ++i) puzzle.marks[cell] |= DigitSet{1} << random.below(9);
    }
    return puzzle;
}

std::vector<Puzzle> make_assortment() {
    base::Random random(1);
    std::vector<Puzzle> puzzles;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        puzzles.push_back(tests::random_unique_puzzle({}, seed));
        puzzles.push_back(tests::random_puzzle({}, 25 + static_cast<int>(seed), seed));
        puzzles.push_back(random_marks(2 + static_cast<int>(seed % 3), seed));
        for (std::size_t kind = 0; kind < 3; ++kind) {
            Puzzle spoilt = puzzles[puzzles.size() - 3];
            spoilt.givens[random.below<Cell>(81)] = static_cast<Digit>(random.below(10));
            puzzles.push_back(spoilt);
        }
    }
    random.shuffle(puzzles);
    return puzzles;
}

}  // namespace

const std::vector<Puzzle>& assortment() {
    static const std::vector<Puzzle> puzzles = make_assortment();
    return puzzles;
}

const std::vector<std::uint64_t>& assortment_counts() {
    static const std::vector<std::uint64_t> counts = [] {
        std::vector<std::uint64_t> found;
        for (const Puzzle& puzzle : assortment()) found.push_back(tests::oracle_solutions(puzzle, oracle_limit).size());
        return found;
    }();
    return counts;
}

std::vector<Puzzle> isomorphs(std::string_view cells, std::size_t count) {
    base::Random random(2);
    std::vector<Puzzle> puzzles{tests::puzzle_from(cells)};
    while (puzzles.size() < count) puzzles.push_back(sudoku::Isomorphism({}, random)(puzzles.front()));
    return puzzles;
}

void expect_answer(const Batch& batch, std::size_t i, std::uint64_t solutions) {
    SCOPED_TRACE(testing::Message() << "query " << i << ": " << batch.puzzles[i].givens);
    EXPECT_FALSE(batch.queries[i].gave_up);
    EXPECT_EQ(batch.queries[i].solutions, solutions);
    EXPECT_TRUE(solutions < 1 ? batch.first[i] == Grid{} : is_solution(batch.puzzles[i], batch.first[i]));
    EXPECT_TRUE(solutions < 2 ? batch.second[i] == Grid{} : is_solution(batch.puzzles[i], batch.second[i]));
    EXPECT_TRUE(solutions < 2 || batch.first[i] != batch.second[i]);
}

}  // namespace quadrille::lanes
