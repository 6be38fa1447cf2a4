// Which variants count as repeats.
#include "generate/variant/variant_key.h"

#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "generate/orbits.h"
#include "generate/runs.h"

namespace quadrille::tests {
namespace {

using generator::variant_key;

Puzzle example_of(const std::string& kind) {
    const GeneratedPuzzle made = made_by({.seed = 1, .clues = Range<int>{24, 369}, .rules = {kind}}).at(0);
    return {made.puzzle, {}, made.rules};
}

/// The clues also come in the opposite order.
Puzzle changed(const Puzzle& puzzle, const std::function<Cell(Cell)>& place_of, const std::function<int(int)>& digit_of,
               const std::function<void(Clue&)>& mend = {}) {
    Puzzle other{Grid(puzzle.geometry())};
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell)
        other.givens[place_of(cell)] = static_cast<Digit>(puzzle.givens[cell] == 0 ? 0 : digit_of(puzzle.givens[cell]));
    std::vector<Clue> clues(puzzle.rules.clues().rbegin(), puzzle.rules.clues().rend());
    for (Clue& clue : clues) {
        for (Cell& cell : clue.cells) cell = place_of(cell);
        if (mend) mend(clue);
    }
    other.rules = Rules(puzzle.geometry(), clues);
    return other;
}

int same(int value) { return value; }

TEST(VariantKey, TurningAndReflectingKeepIt) {
    for (const std::string kind : {"diagonal", "windoku", "anti-knight", "jigsaw", "killer", "kropki", "thermo",
                                   "arrow", "sandwich", "odd-even", "samurai"}) {
        const Puzzle puzzle = example_of(kind);
        for (const generator::CellMap& image : generator::symmetry_maps(puzzle.geometry(), Symmetry::dihedral))
            EXPECT_EQ(variant_key(changed(
                          puzzle, [&](Cell cell) { return image[cell]; }, same)),
                      variant_key(puzzle))
                << kind;
    }
}

TEST(VariantKey, OnlyAKindsOwnSymmetriesKeepIt) {
    const auto keeps = [](const std::string& kind, const std::function<Cell(Cell)>& place_of,
                          const std::function<int(int)>& digit_of, const std::function<void(Clue&)>& mend = {}) {
        const Puzzle puzzle = example_of(kind);
        return variant_key(changed(puzzle, place_of, digit_of, mend)) == variant_key(puzzle);
    };
    const auto next_band = [](Cell cell) { return (cell + 27) % 81; };
    const auto next_digit = [](int digit) { return digit % 9 + 1; };
    const auto reversed = [](int digit) { return 10 - digit; };
    EXPECT_TRUE(keeps("disjoint", next_band, next_digit));
    EXPECT_FALSE(keeps("diagonal", next_band, same));
    EXPECT_FALSE(keeps("anti-king", next_band, same));
    EXPECT_TRUE(keeps("anti-knight", same, next_digit));
    EXPECT_TRUE(keeps("non-consecutive", same, reversed));
    EXPECT_FALSE(keeps("non-consecutive", same, next_digit));
    EXPECT_FALSE(keeps("kropki", same, reversed));
    EXPECT_FALSE(keeps("thermo", same, reversed));
    EXPECT_TRUE(keeps("thermo", same, reversed, [](Clue& line) { std::ranges::reverse(line.cells); }));
    EXPECT_TRUE(keeps("killer", same, reversed,
                      [](Clue& cage) { cage.values[0] = 10 * static_cast<int>(cage.cells.size()) - cage.values[0]; }));
}

TEST(VariantKey, AGivenMoreChangesIt) {
    const GeneratedPuzzle made = made_by({.rules = {"anti-knight"}}).at(0);
    std::set<std::uint64_t> keys;
    for (Cell cell = 0; cell < 81; ++cell) {
        Puzzle puzzle{made.puzzle, {}, made.rules};
        puzzle.givens[cell] = made.solution[cell];
        keys.insert(variant_key(puzzle));
    }
    EXPECT_EQ(std::ssize(keys), 1 + 81 - made.puzzle.filled_count());
}

}  // namespace
}  // namespace quadrille::tests
