#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "generate/runs.h"
#include "quadrille/error.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Runs the generator, and checks that it makes all the puzzles and that each has just its stated solution.
std::vector<GeneratedPuzzle> checked_run(const GenerateOptions& options) {
    std::vector<GeneratedPuzzle> made = made_by(options);
    EXPECT_EQ(made.size(), options.count);
    for (const GeneratedPuzzle& one : made) {
        const SolveResult solved = by_dancing_links(one.puzzle);
        EXPECT_EQ(solved.status, Status::unique) << one.puzzle;
        EXPECT_EQ(solved.solution, one.solution) << one.puzzle;
    }
    return made;
}

Grading grading_of(const GeneratedPuzzle& made) {
    Grading grading = Grader().grade({made.puzzle});
    EXPECT_EQ(grading.outcome, GradeOutcome::solved) << made.puzzle;
    EXPECT_TRUE(made.grading && made.grading->rating == grading.rating && made.grading->effort == grading.effort);
    return grading;
}

bool uses(const Grading& grading, Technique technique) {
    return std::ranges::count(grading.techniques, technique, &TechniqueCount::technique) > 0;
}

/// The cells that must be clues together with this one, written out from each symmetry's definition.
std::set<Cell> partners_of(Cell cell, Geometry geometry, Symmetry symmetry) {
    const int r = geometry.row_of(cell);
    const int c = geometry.column_of(cell);
    const int n = geometry.side() - 1;
    const auto at = [&](int row, int column) { return geometry.cell_at(row, column); };
    const std::vector<std::set<Cell>> by_symmetry{
        {cell},
        {cell, at(n - r, n - c)},
        {cell, at(n - r, n - c), at(c, n - r), at(n - c, r)},
        {cell, at(r, n - c)},
        {cell, at(c, r)},
        {cell, at(n - r, n - c), at(c, n - r), at(n - c, r), at(r, n - c), at(n - r, c), at(c, r), at(n - c, n - r)}};
    return by_symmetry.at(static_cast<std::size_t>(symmetry));
}

void expect_symmetric_and_minimal(const Grid& puzzle, Symmetry symmetry) {
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        if (puzzle[cell] == 0) continue;
        Grid sparser = puzzle;
        for (const Cell partner : partners_of(cell, puzzle.geometry(), symmetry)) {
            ASSERT_NE(puzzle[partner], 0) << name_of(symmetry) << ' ' << puzzle;
            sparser[partner] = 0;
        }
        ASSERT_EQ(by_dancing_links(sparser).status, Status::multiple) << name_of(symmetry) << ' ' << puzzle;
    }
}

TEST(Targets, PuzzlesAreMinimalUnderEachSymmetry) {
    for (const Geometry geometry : {Geometry(2, 2), Geometry(3, 2), Geometry(2, 4), Geometry(3, 3), Geometry(2, 5)}) {
        for (const char* const name : {"none", "rotate-180", "rotate-90", "mirror", "diagonal", "dihedral"}) {
            const Symmetry symmetry = parse_symmetry(name);
            for (const GeneratedPuzzle& made : checked_run({.count = 5, .geometry = geometry, .symmetry = symmetry})) {
                expect_symmetric_and_minimal(made.puzzle, symmetry);
            }
        }
    }
}

TEST(Targets, LargeGridsAreUnique) {
    for (const Geometry geometry : {Geometry(4, 3), Geometry(3, 5), Geometry(4, 4), Geometry(4, 5), Geometry(5, 5)}) {
        for (const GeneratedPuzzle& made : checked_run({.geometry = geometry})) {
            EXPECT_LT(made.puzzle.filled_count(), geometry.cell_count() / 2);
        }
    }
}

TEST(Targets, EachGradeIsTheGraders) {
    for (const Geometry geometry : {Geometry(2, 2), Geometry(2, 4), Geometry(3, 3), Geometry(3, 4), Geometry(4, 4)}) {
        for (const Grade grade : reachable_grades(geometry)) {
            const std::uint64_t count = geometry.is_classic() ? 8 : 1;
            for (const GeneratedPuzzle& made : checked_run({.count = count, .geometry = geometry, .grade = grade})) {
                EXPECT_EQ(grading_of(made).grade(), grade) << made.puzzle;
            }
        }
    }
}

TEST(Targets, EasyPuzzlesAreGentleUnlessToldOtherwise) {
    std::set<int> counts;
    for (const Grid& puzzle : puzzles_of({.count = 100, .grade = Grade::easy})) counts.insert(puzzle.filled_count());
    EXPECT_EQ(counts, (std::set{36, 37, 38, 39, 40, 41, 42}));
    for (const Grid& puzzle : puzzles_of({.count = 5, .geometry = {4, 4}, .grade = Grade::easy})) {
        EXPECT_TRUE((Range<int>{114, 133}.contains(puzzle.filled_count()))) << puzzle;
    }
    for (const GeneratedPuzzle& made : checked_run({.count = 3, .grade = Grade::easy, .clues = Range<int>{26, 26}})) {
        EXPECT_EQ(made.puzzle.filled_count(), 26);
        EXPECT_EQ(grading_of(made).grade(), Grade::easy);
    }
}

TEST(Targets, CluesAreWithinTheRange) {
    for (const Range<int> clues : {Range<int>{0, 21}, {22, 22}, {30, 34}, {60, 1000}, {81, 81}}) {
        for (const GeneratedPuzzle& made : checked_run({.count = 4, .clues = clues})) {
            EXPECT_TRUE(clues.contains(made.puzzle.filled_count())) << made.puzzle;
        }
    }
}

TEST(Targets, NearlyFullLargeGridsAreNotTakenForRepeats) {
    EXPECT_EQ(made_by({.count = 30, .geometry = {3, 4}, .clues = Range<int>{144, 144}}).size(), 30);
}

TEST(Targets, CombineFreely) {
    const GenerateOptions options{.count = 3,
                                  .symmetry = Symmetry::rotate_180,
                                  .rating = Range<Rating>{{30}, {44}},
                                  .clues = Range<int>{29, 29},
                                  .needs = {Technique::x_wing, Technique::pointing},
                                  .max_technique = Technique::xy_wing};
    for (const GeneratedPuzzle& made : checked_run(options)) {
        const Grading grading = grading_of(made);
        EXPECT_EQ(made.puzzle.filled_count(), 29);
        EXPECT_TRUE(options.rating->contains(grading.rating));
        EXPECT_TRUE(uses(grading, Technique::x_wing) && uses(grading, Technique::pointing));
        EXPECT_LE(grading.techniques.back().technique, Technique::xy_wing);
    }
}

TEST(Targets, ATechniqueCapHoldsEvenWhereRatingsOverlap) {
    const GenerateOptions options{.count = 10, .grade = Grade::master, .max_technique = Technique::x_chain};
    for (const GeneratedPuzzle& made : checked_run(options)) {
        EXPECT_LE(grading_of(made).techniques.back().technique, Technique::x_chain);
    }
}

TEST(Targets, SteeringReachesRareOnes) {
    for (const GeneratedPuzzle& made : checked_run({.needs = {Technique::naked_quad}})) {
        EXPECT_TRUE(uses(grading_of(made), Technique::naked_quad));
    }
    for (const GeneratedPuzzle& made : checked_run({.rating = Range<Rating>{{89}, {200}}})) {
        EXPECT_GE(grading_of(made).rating, Rating{89});
    }
}

TEST(Targets, TheGentlestTechniqueCanBeTheOnlyOne) {
    for (const GeneratedPuzzle& made :
         checked_run({.needs = {Technique::full_house}, .max_technique = Technique::full_house})) {
        EXPECT_EQ(grading_of(made).rating, Rating{10});
    }
}

TEST(Targets, NaivePuzzlesHaveTheirTrueStatus) {
    std::set<Status> statuses;
    for (const GeneratedPuzzle& made :
         made_by({.count = 60, .clues = Range<int>{38, 38}, .with_grading = true, .naive = true})) {
        EXPECT_EQ(made.puzzle.filled_count(), 38);
        EXPECT_TRUE(is_solution({made.puzzle}, made.solution));
        EXPECT_EQ(made.status, by_dancing_links(made.puzzle).status);
        EXPECT_EQ(made.grading.has_value(), made.status == Status::unique);
        statuses.insert(made.status);
    }
    EXPECT_EQ(statuses, (std::set{Status::unique, Status::multiple}));
}

TEST(Targets, ImpossibleOnesAreRefusedWithTheReason) {
    using Ratings = Range<Rating>;
    const std::vector<std::pair<GenerateOptions, std::string>> cases{
        {{.clues = Range<int>{0, 16}}, "fewer than 17 clues"},
        {{.geometry = {2, 3}, .clues = Range<int>{7, 7}}, "fewer than 8 clues"},
        {{.clues = Range<int>{82, 90}}, "only 81 cells"},
        {{.clues = Range<int>{30, 25}}, "backwards"},
        {{.symmetry = Symmetry::rotate_90, .clues = Range<int>{30, 31}}, "rotate-90"},
        {{.grade = Grade::easy, .needs = {Technique::x_wing}}, "x-wing is rated at least 3.2"},
        {{.geometry = {2, 2}, .grade = Grade::hard}, "4x4 puzzles are rated at most 1.2"},
        {{.geometry = {2, 3}, .needs = {Technique::jellyfish}}, "too small"},
        {{.grade = Grade::hard, .rating = Ratings{{50}, {60}}}, "hard puzzles are rated at most 4.1"},
        {{.grade = Grade::expert, .max_technique = Technique::x_wing}, "up to x-wing"},
        {{.needs = {Technique::bug}, .max_technique = Technique::jellyfish}, "comes after"},
        {{.rating = Ratings{{13}, {14}}}, "is rated 1.3 to 1.4"},
        {{.rating = Ratings{{19}, {19}}}, "no step of a 9x9 puzzle is rated 1.9"},
        {{.needs = {Technique::direct_claiming}}, "too small"},
        {{.rating = Ratings{{125}, {200}}}, "above 11.9"},
        {{.geometry = {5, 5}, .grade = Grade::easy}, "graded up to 16x16"},
        {{.geometry = {6, 6}}, "up to 25x25"},
        {{.naive = true}, "number of clues"},
        {{.grade = Grade::easy, .clues = Range<int>{40, 40}, .naive = true}, "difficulty"},
        {{.geometry = {2, 3}, .shard = {1, 2}}, "sharded"},
        {{.shard = {0, 0}}, "no such shard"},
        {{.seed = seed_limit}, "seed"},
    };
    for (const auto& refused : cases) {
        EXPECT_THAT([&] { made_by(refused.first); }, ThrowsMessage<Error>(HasSubstr(refused.second)));
    }
}

}  // namespace
}  // namespace quadrille::tests
