#include <gtest/gtest.h>

#include <atomic>

#include "base/random.h"
#include "logic/helpers.h"
#include "quadrille/error.h"
#include "quadrille/explain.h"

namespace quadrille::tests {
namespace {

TEST(Grade, AgreesWithSudokuExplainerOnAllThreeRatings) {
    Grader grader;
    for (const RatedPuzzle& rated : rated_puzzles()) {
        const Grading grading = grader.grade(rated.puzzle);
        EXPECT_EQ(ratings_of(grading), rated.ratings) << rated.puzzle.givens;
        EXPECT_EQ(grading.outcome, GradeOutcome::solved);
        EXPECT_TRUE(is_solution(rated.puzzle, grading.reached));
    }
}

TEST(Grade, AgreesWithASampleOfThePublishedRatings) {
    if (!std::filesystem::exists(shared_path("grading"))) GTEST_SKIP() << "no public data";
    Grader grader;
    for (const auto& [name, stride] : {std::pair("natural", 5U), {"stratified", 20U}, {"nested", 14U}}) {
        const std::vector<std::string> lines =
            lines_of(read_file(shared_path(std::string("grading/") + name + ".tsv")));
        for (std::size_t index = 0; index < lines.size(); index += stride) {
            const std::vector<std::string> fields = split(lines[index], '\t');
            if (parse_rating(fields.at(1)) > Rating{110}) continue;
            EXPECT_EQ(to_string(grader.grade(puzzle_from(fields[0])).rating), fields[1])
                << name << " line " << index + 1;
        }
    }
}

TEST(Grade, KeepsItsSignature) {
    Grader grader;
    std::uint64_t signature = 0;
    double minutes = 0;
    for (const RatedPuzzle& rated : rated_puzzles()) {
        const Grading grading = grader.grade(rated.puzzle);
        for (const char symbol : counts_of(grading)) signature = base::mix(signature + symbol);
        minutes += grading.effort;
    }
    EXPECT_EQ(signature, 17704217734943878353U);
    EXPECT_NEAR(minutes, 1498.656, 0.01);
}

TEST(Grade, ACeilingStopsExactlyThePuzzlesAboveIt) {
    Grader grader;
    for (const RatedPuzzle& rated : rated_puzzles()) {
        const Grading whole = grader.grade(rated.puzzle, {.with_effort = false});
        const Grading within = grader.grade(rated.puzzle, {.max_rating = whole.rating});
        EXPECT_EQ(within.outcome, GradeOutcome::solved) << rated.puzzle.givens;
        EXPECT_EQ(counts_of(within), counts_of(whole)) << rated.puzzle.givens;
        const Grading below = grader.grade(rated.puzzle, {.max_rating = Rating{whole.rating.tenths - 1}});
        EXPECT_EQ(below.outcome, GradeOutcome::stuck) << rated.puzzle.givens;
        EXPECT_LT(below.rating, whole.rating);
    }
}

TEST(Grade, AnExhaustedBudgetGivesALowerBoundAndLeavesTheGraderFit) {
    const Puzzle puzzle = nested_puzzle();
    const Grading whole = Grader().grade(puzzle);
    Grader grader;
    Rating previous;
    for (std::uint64_t nodes = 1; nodes < 20'000; nodes *= 3) {
        const Grading part = grader.grade(puzzle, {.budget = {.nodes = nodes}});
        EXPECT_EQ(part.outcome, GradeOutcome::timeout) << nodes;
        EXPECT_GE(part.rating, previous);
        EXPECT_LE(part.rating, whole.rating);
        previous = part.rating;
    }
    EXPECT_GT(previous.tenths, 0);
    EXPECT_EQ(grader.grade(puzzle, {.budget = {.seconds = 0}}).outcome, GradeOutcome::timeout);
    const std::atomic<bool> cancel = true;
    EXPECT_EQ(grader.grade(puzzle, {.budget = {.cancel = &cancel}}).outcome, GradeOutcome::timeout);
    EXPECT_EQ(counts_of(grader.grade(puzzle)), counts_of(whole));
    EXPECT_EQ(whole.rating, Rating{107});
}

TEST(Grade, AFullGridNeedsNothing) {
    const Grading grading = Grader().grade({random_solution(Geometry(), 1)});
    EXPECT_EQ(grading.outcome, GradeOutcome::solved);
    EXPECT_EQ(ratings_of(grading), "0.0/0.0/0.0");
    EXPECT_FALSE(grading.hardest);
    EXPECT_EQ(grading.effort, 0);
}

TEST(Grade, NeverSolvesAPuzzleThatHasNoSolution) {
    Grader grader;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Geometry geometry = seed % 8 == 0 ? Geometry() : Geometry(2, 3);
        Puzzle puzzle = random_unique_puzzle(geometry, seed);
        const Grid solution = random_solution(geometry, seed);
        const Cell cell = base::Random(seed).below(geometry.cell_count());
        if (puzzle.givens[cell] != 0) continue;
        puzzle.givens[cell] = static_cast<Digit>(solution[cell] % geometry.side() + 1);
        EXPECT_EQ(grader.grade(puzzle).outcome, GradeOutcome::stuck) << puzzle.givens;
        EXPECT_EQ(explain(puzzle).grading.outcome, GradeOutcome::stuck) << puzzle.givens;
    }
}

TEST(Grade, NeverSolvesAPuzzleWhoseMarksForbidAGiven) {
    Puzzle puzzle{random_solution(Geometry(), 1), std::vector<DigitSet>(81, Geometry().all_digits())};
    puzzle.marks[0] &= ~only(puzzle.givens[0]);
    EXPECT_EQ(Grader().grade(puzzle).outcome, GradeOutcome::stuck);
}

TEST(Grade, IsTwentyWhenNoTechniqueOffersAStep) {
    const Grading grading = Grader().grade({Grid(Geometry(2, 2))});
    EXPECT_EQ(grading.outcome, GradeOutcome::stuck);
    EXPECT_EQ(grading.rating, Rating{200});
}

TEST(Grade, RefusesAGridAbove16x16) { EXPECT_THROW((void)Grader().grade({Grid(Geometry(5, 5))}), Error); }

TEST(EffortEstimate, RisesFromGradeToGrade) {
    Grader grader;
    double previous = 0;
    for (const GradeInfo& grade : grades()) {
        const std::vector<std::string> lines =
            lines_of(read_file(source_path("datasets/" + std::string(grade.name) + ".txt")));
        double sum = 0;
        for (int index = 0; index < 30; ++index) sum += grader.grade(puzzle_from(lines.at(index))).effort;
        EXPECT_GT(sum, previous) << grade.name;
        previous = sum;
    }
}

}  // namespace
}  // namespace quadrille::tests
