// The setter's tools: modern grades, effort, patterns, practice positions, minimizing and repairing.
#include "quadrille/setting.h"

#include <gmock/gmock.h>

#include <cmath>

#include "base/random.h"
#include "generate/runs.h"
#include "quadrille/assist.h"
#include "quadrille/error.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Cell> clue_cells(const Grid& grid) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid.geometry().cell_count(); ++cell) {
        if (grid[cell] != 0) cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> pattern_of(std::string marks) {
    std::ranges::replace(marks, 'x', '1');
    return clue_cells(puzzle_from(marks).givens);
}

const std::string pattern_of_24 = ".x..xxx..x..x..x.x.x.....x....x...x...........x...x....x.....x.x.x..x..x..xxx..x.";

bool has_one_solution(const Puzzle& puzzle) { return oracle_solutions(puzzle, 2).size() == 1; }

TEST(ModernGrades, EachTakesLongerThanTheOneBelow) {
    std::vector<double> below;
    for (const GradeInfo& info : grades(Scale::modern)) {
        std::vector<double> efforts;
        std::size_t longer = 0;
        for (const GeneratedPuzzle& made :
             made_by({.count = 25, .seed = 1, .grade = info.grade, .scale = Scale::modern})) {
            const Grading grading = Grader().grade({made.puzzle}, {.scale = Scale::modern});
            EXPECT_EQ(grading.grade(), info.grade);
            efforts.push_back(grading.effort);
            longer += std::ranges::count_if(below, [&](double other) { return other < grading.effort; });
        }
        ASSERT_EQ(efforts.size(), 25U);
        EXPECT_GE(100 * longer, 85 * below.size() * efforts.size()) << info.name;
        below = efforts;
    }
}

TEST(ModernGrades, ASeedKeepsItsPuzzles) {
    EXPECT_EQ(to_string(puzzles_of({.seed = 7, .grade = Grade::expert, .scale = Scale::modern}).at(0)),
              "....7.1.....5.2..4.7..3..5.85..9......7..8..........61.6.......2.1..65.9.8...42..");
    EXPECT_EQ(to_string(puzzles_of({.seed = 7, .pattern = pattern_of(pattern_of_24)}).at(0)),
              ".5..927..2..8..9.3.3.....6....5...4...........8...7....2.....9.8.1..5..4..461..3.");
}

TEST(EffortTarget, IsMetOnBothScales) {
    for (const Scale scale : {Scale::explainer, Scale::modern}) {
        for (const Range<double> effort : {Range<double>{3, 3.5}, {9, 9}, {20, 22}}) {
            const std::vector<Grid> puzzles = puzzles_of({.count = 2, .seed = 3, .scale = scale, .effort = effort});
            EXPECT_EQ(puzzles.size(), 2U);
            for (const Grid& puzzle : puzzles) {
                EXPECT_TRUE(effort.contains(std::round(Grader().grade({puzzle}, {.scale = scale}).effort * 10) / 10));
            }
        }
    }
}

TEST(PatternTarget, PutsTheCluesInExactlyThoseCellsOnAnyKernel) {
    GenerateOptions options{.count = 3, .seed = 5, .pattern = pattern_of(pattern_of_24)};
    const std::vector<Grid> puzzles = puzzles_of(options);
    ASSERT_EQ(puzzles.size(), 3U);
    for (const Grid& puzzle : puzzles) {
        EXPECT_EQ(clue_cells(puzzle), options.pattern);
        EXPECT_TRUE(has_one_solution({puzzle}));
    }
    options.isa = Isa::portable;
    options.threads = 1;
    EXPECT_EQ(puzzles_of(options), puzzles);
}

TEST(PatternTarget, CombinesWithAGradeAndWorksAtOtherSizesAndDensities) {
    const Grid hard = puzzles_of({.seed = 1, .grade = Grade::hard, .pattern = pattern_of(pattern_of_24)}).at(0);
    EXPECT_EQ(Grader().grade({hard}).grade(), Grade::hard);
    for (const Puzzle& model :
         {random_unique_puzzle({2, 3}, 1), random_unique_puzzle({3, 3}, 1, 75), random_unique_puzzle({3, 4}, 1, 75)}) {
        const std::vector<Cell> pattern = clue_cells(model.givens);
        const Grid made = puzzles_of({.seed = 1, .geometry = model.geometry(), .pattern = pattern}).at(0);
        EXPECT_EQ(clue_cells(made), pattern);
        EXPECT_EQ(by_dancing_links(made).status, Status::unique);
    }
}

TEST(PatternTarget, IsRefusedWhereThatIsPlainAndElseEndsOnItsBudget) {
    const auto refusal = [](const std::string& marks, const char* words, Symmetry symmetry = Symmetry::none) {
        EXPECT_THAT([&] { check_options({.symmetry = symmetry, .pattern = pattern_of(marks)}); },
                    ThrowsMessage<Error>(HasSubstr(words)));
    };
    refusal(std::string(16, 'x') + std::string(65, '.'), "fewer than 17");
    refusal(std::string(63, 'x') + std::string(18, '.'), "rows 8 and 9");
    refusal(pattern_of_24, "lacks that symmetry", Symmetry::mirror);
    // A diagonal, and the rest of one box: 17 clues that cannot be enough.
    const std::string hopeless = "xxx......xxx......xxx.........xx.......xx.........x.........x.........x.........x";
    const GenerateSummary summary =
        generate({.budget = {.nodes = 2'000}, .pattern = pattern_of(hopeless)}, [](auto&) { return true; });
    EXPECT_THAT(summary.shortfall, HasSubstr("budget"));
}

TEST(Practice, StartsWhereTheTechniqueIsTheNextStep) {
    using enum Technique;
    for (const auto& [technique, scale] : {std::pair{full_house, Scale::modern},
                                           {naked_single, Scale::modern},
                                           {x_wing, Scale::explainer},
                                           {w_wing, Scale::modern},
                                           {unique_rectangle_5, Scale::modern},
                                           {finned_swordfish, Scale::modern},
                                           {als_xz, Scale::modern}}) {
        const GeneratedPuzzle made = made_by({.seed = 2, .needs = {technique}, .scale = scale, .practice = true}).at(0);
        const Puzzle position = made.position.value();
        EXPECT_EQ(oracle_solutions(position, 2), std::vector{made.solution});
        EXPECT_EQ(hint(position, position.givens, {.scale = scale}).steps.at(0).technique, technique);
        EXPECT_EQ(made.grading.value().ed, info_of(technique, scale).lowest);
    }
    EXPECT_THROW(check_options({.practice = true}), Error);
}

TEST(Practice, AnAvoidableRectangleComesWithItsGivens) {
    constexpr Technique needed = Technique::avoidable_rectangle_1;
    const GeneratedPuzzle made =
        made_by({.seed = 2, .needs = {needed}, .scale = Scale::modern, .practice = true}).at(0);
    const Puzzle position = made.position.value();
    EXPECT_EQ(
        hint({made.puzzle}, position.givens, {.scale = Scale::modern, .marks = position.marks}).steps.at(0).technique,
        needed);
}

TEST(Minimize, LeavesOnlyGivensThatAreNeeded) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Puzzle puzzle = random_unique_puzzle(seed % 2 == 0 ? Geometry() : Geometry(2, 3), seed, 32);
        const MinimizeResult least = minimize(puzzle, {.seed = seed});
        ASSERT_EQ(oracle_solutions(least.puzzle, 2), oracle_solutions(puzzle, 2));
        Puzzle restored = least.puzzle;
        for (const Candidate given : least.redundant) restored.givens[given.cell] = given.digit;
        EXPECT_EQ(restored, puzzle);
        EXPECT_THAT(least.redundant, testing::IsSubsetOf(least.removable));
        for (const Cell cell : clue_cells(least.puzzle.givens)) {
            Puzzle fewer = least.puzzle;
            fewer.givens[cell] = 0;
            EXPECT_EQ(by_dancing_links(fewer.givens).status, Status::multiple);
        }
    }
}

TEST(Minimize, KeepsASymmetryAndAnswersOtherPuzzlesWithTheirStatus) {
    const Puzzle full{random_solution(Geometry(), 1)};
    const Grid least = minimize(full, {.symmetry = Symmetry::rotate_180}).puzzle.givens;
    for (Cell cell = 0; cell < 81; ++cell) EXPECT_EQ(least[cell] == 0, least[80 - cell] == 0);
    EXPECT_LT(least.filled_count(), 45);
    EXPECT_EQ(minimize(Puzzle{}).status, Status::multiple);
    const std::atomic<bool> stop = true;
    EXPECT_EQ(minimize(full, {.budget = {.cancel = &stop}}).status, Status::timeout);
}

TEST(Minimize, KeepsAVariantsRulesAndUsesThem) {
    for (const std::string kind : {"diagonal", "jigsaw", "thermo", "samurai"}) {
        const GeneratedPuzzle made = made_by({.geometry = {2, 3}, .rules = {kind}}).at(0);
        const Puzzle least = minimize({made.solution, {}, made.rules}).puzzle;
        EXPECT_EQ(least.rules, made.rules);
        Solver solver({.strategy = "dlx"});
        EXPECT_EQ(solver.solve(least).status, Status::unique) << kind;
        for (const Cell cell : clue_cells(least.givens)) {
            Puzzle fewer = least;
            fewer.givens[cell] = 0;
            EXPECT_EQ(solver.solve(fewer).status, Status::multiple) << kind;
        }
    }
}

TEST(Minimize, RefusesASymmetryThatTheLayoutLacks) {
    const Geometry pair = Geometry::overlapping({2, 2}, std::array{Corner{0, 0}, Corner{2, 2}});
    const Puzzle full{Solver().solve({Grid(pair)}, first_solution).solution};
    EXPECT_EQ(minimize(full, {.symmetry = Symmetry::rotate_180}).status, Status::unique);
    EXPECT_THAT([&] { static_cast<void>(minimize(full, {.symmetry = Symmetry::mirror})); },
                ThrowsMessage<Error>(HasSubstr("lacks mirror symmetry")));
}

TEST(Repair, GivesAnAmbiguousPuzzleFewGivens) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Puzzle puzzle = random_unique_puzzle(Geometry(), seed);
        EXPECT_THAT(repair(puzzle).changes, testing::IsEmpty());
        puzzle.givens[clue_cells(puzzle.givens).at(seed)] = 0;
        const RepairResult mended = repair(puzzle);
        ASSERT_EQ(mended.changes.size(), 1U);
        EXPECT_EQ(mended.changes[0].from, 0);
        EXPECT_TRUE(has_one_solution(mended.puzzle));
        const Grid meant = random_solution(Geometry(), seed);
        EXPECT_EQ(repair(puzzle, {.solution = meant}).solution, meant);
    }
    EXPECT_TRUE(has_one_solution(repair({Grid({2, 3})}).puzzle));
}

TEST(Repair, NamesTheSlipInAnImpossiblePuzzle) {
    int impossible = 0;
    int likeliest = 0;
    base::Random random(1);
    for (const Grid& right :
         puzzles_of({.count = 40, .seed = 4, .symmetry = Symmetry::rotate_180, .grade = Grade::medium})) {
        Puzzle typed{right};
        const Cell cell = clue_cells(right).at(random.below(right.filled_count()));
        if (cell < 80 && random.below(3) == 0) {
            std::swap(typed.givens[cell], typed.givens[cell + 1]);
        } else {
            typed.givens[cell] = (right[cell] + random.below(8)) % 9 + 1;
        }
        const RepairResult mended = repair(typed);
        EXPECT_TRUE(has_one_solution(mended.puzzle));
        if (mended.original_status != Status::none) continue;
        const auto undoes_it = [&](const Slip& slip) {
            Grid grid = typed.givens;
            for (const Change change : slip.changes) grid[change.cell] = change.to;
            return grid == right;
        };
        EXPECT_TRUE(std::ranges::any_of(mended.slips, undoes_it)) << typed.givens;
        ++impossible;
        likeliest += undoes_it(mended.slips.at(0)) ? 1 : 0;
    }
    EXPECT_GT(2 * likeliest, impossible);
}

TEST(Repair, MendsAPuzzleWithManyFaults) {
    for (const Puzzle& puzzle : {puzzle_from("1111222233334444"), puzzle_from(std::string(36, '5'))}) {
        EXPECT_TRUE(has_one_solution(repair(puzzle).puzzle));
    }
    EXPECT_EQ(repair({Grid({2, 2}), std::vector<DigitSet>(16, 3)}).status, Status::none);
}

}  // namespace
}  // namespace quadrille::tests
