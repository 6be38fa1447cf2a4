#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <ctime>
#include <set>
#include <stdexcept>
#include <string>

#include "generate/runs.h"
#include "quadrille/canon.h"
#include "quadrille/symbols.h"
#include "sudoku/isomorph.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

/// Common, steered, crowded with repeats, and large.
std::vector<GenerateOptions> assorted_runs() {
    return {{.count = 700, .seed = 5},
            {.count = 30, .seed = 6, .symmetry = Symmetry::mirror, .grade = Grade::expert},
            {.count = 6, .seed = 7, .clues = Range<int>{0, 21}},
            {.count = 2000, .seed = 8, .geometry = {2, 2}},
            {.count = 4, .seed = 9, .geometry = {3, 4}, .grade = Grade::hard}};
}

GenerateSummary summary_of(const GenerateOptions& options) {
    return generate(options, [](const GeneratedPuzzle&) { return true; });
}

std::size_t count_different(const std::vector<Grid>& grids, Grid (*form)(const Grid&)) {
    std::set<std::string> forms;
    for (const Grid& grid : grids) forms.insert(to_string(form(grid)));
    return forms.size();
}

TEST(GenerationRun, DependsOnNeitherThreadsNorKernelNorLength) {
    for (GenerateOptions options : assorted_runs()) {
        options.threads = 1;
        std::vector<Grid> expected = puzzles_of(options);
        ASSERT_EQ(expected.size(), options.count);
        options.threads = 3;
        EXPECT_EQ(puzzles_of(options), expected) << "seed " << options.seed;
        options.count /= 3;
        expected.resize(options.count);
        for (const Isa isa : supported_isas()) {
            options.isa = isa;
            EXPECT_EQ(puzzles_of(options), expected) << "seed " << options.seed << ", " << name_of(isa);
        }
    }
}

/// A seed is a promise to users. The datasets pin the common targets, and these the ways of steering.
TEST(GenerationRun, KeepsThePuzzlesOfItsSeeds) {
    const std::vector<std::pair<GenerateOptions, std::string>> pinned{
        {{.seed = 7, .symmetry = Symmetry::rotate_180, .grade = Grade::hard},
         "42.....8...8..7...7.5..3..1..614.................861..1..6..9.7...3..5...7.....28"},
        {{.seed = 7, .clues = Range<int>{0, 20}},
         "3......6..2.49....8.....7..6.7.8...........8...4.....2...8.3.5...2..6....9.2....."},
        {{.seed = 7, .rating = Range<Rating>{{89}, {200}}},
         ".9......7.....2.9.4.6.3....87...3..25...948.1.......5...5.4.61.61...........8...."},
        {{.seed = 7, .needs = {Technique::swordfish}},
         ".84........19....33..4..2.......7.615.....4....3.21.7......6.......7.1...92.....8"},
        {{.seed = 7, .clues = Range<int>{40, 40}, .naive = true},
         "....6358.3.....6...65.9...2..6.17938..39...67.1.6..42.2.8.41.96.37.89.1..9.27.85."},
    };
    for (const auto& [options, puzzle] : pinned) EXPECT_EQ(to_string(puzzles_of(options).at(0)), puzzle);
}

TEST(GenerationRun, IsTheSameWithGradingsAndSteps) {
    const std::vector<GeneratedPuzzle> explained = made_by({.count = 10, .with_steps = true});
    const std::vector<GeneratedPuzzle> graded = made_by({.count = 10, .with_grading = true});
    const std::vector<Grid> plain = puzzles_of({.count = 10});
    for (std::size_t place = 0; place < plain.size(); ++place) {
        EXPECT_EQ(explained.at(place).puzzle, plain[place]);
        EXPECT_EQ(graded.at(place).puzzle, plain[place]);
        const Rating hardest = std::ranges::max(explained[place].steps, {}, &Step::rating).rating;
        EXPECT_EQ(graded[place].grading.value_or(Grading{}).rating, hardest);
    }
}

TEST(GenerationRun, IsItsShardsDealtInTurn) {
    const std::vector<Grid> whole = puzzles_of({.count = 20, .grade = Grade::hard});
    for (std::uint32_t number = 1; number <= 3; ++number) {
        std::vector<Grid> expected;
        for (std::size_t place = number - 1; place < whole.size(); place += 3) expected.push_back(whole[place]);
        EXPECT_EQ(puzzles_of({.count = 20, .grade = Grade::hard, .shard = {number, 3}}), expected);
    }
    EXPECT_TRUE(puzzles_of({.count = 2, .shard = {3, 3}}).empty());
}

TEST(GenerationRun, TakesEachPuzzleFromAGridOfItsOwn) {
    std::vector<Grid> solutions;
    for (const GenerateOptions& options :
         {GenerateOptions{.count = 8, .clues = Range<int>{0, 21}}, {.count = 8}, {.count = 8, .grade = Grade::easy}}) {
        for (const GeneratedPuzzle& made : made_by(options)) solutions.push_back(made.solution);
    }
    EXPECT_EQ(count_different(solutions, canonical_form), 24);
}

TEST(GenerationRun, KeepsOutIsomorphsOfExcludedPuzzles) {
    base::Random random(3);
    for (const Geometry geometry : {Geometry(2, 3), Geometry(3, 3), Geometry(3, 4)}) {
        GenerateOptions options{.count = 10, .geometry = geometry, .distinct = true};
        const std::vector<Grid> before = puzzles_of(options);
        for (std::size_t place = 0; place < before.size(); place += 2) {
            options.exclude.push_back(sudoku::Isomorphism(geometry, random)(before[place]));
        }
        const std::vector<Grid> after = puzzles_of(options);
        for (std::size_t place = 0; place < before.size(); ++place) {
            EXPECT_EQ(after.at(place) == before[place], place % 2 == 1) << geometry.box_name() << ' ' << place;
        }
    }
}

TEST(GenerationRun, KeepsOutAPuzzleThatWasReadWithTheWrongBoxes) {
    const Grid tall = puzzles_of({.geometry = {3, 2}}).at(0);
    Grid misread(Geometry(2, 3));
    std::ranges::copy(tall.digits(), misread.digits().begin());
    EXPECT_NE(puzzles_of({.geometry = {3, 2}, .exclude = {misread}}).at(0), tall);
}

TEST(GenerationRun, OfSmallGridsRepeatsOnlyUpToEquivalence) {
    const std::vector<Grid> puzzles = puzzles_of({.count = 3000, .geometry = {2, 2}});
    EXPECT_EQ(count_different(puzzles, [](const Grid& grid) { return grid; }), 3000);
}

TEST(GenerationRun, FindsAll36Minimal4x4PuzzlesAndThenSaysSo) {
    const GenerateOptions options{.count = 40, .geometry = {2, 2}, .distinct = true, .budget = {.nodes = 5000}};
    const std::vector<Grid> puzzles = puzzles_of(options);
    EXPECT_EQ(puzzles.size(), 36);
    EXPECT_EQ(count_different(puzzles, canonical_form), 36);
    EXPECT_THAT(summary_of(options).shortfall, ::testing::HasSubstr("36 of 40 puzzles: the supply has run out"));
    // More clues only help cross-hatching, so this is why no 4x4 is harder than easy.
    for (const Grid& puzzle : puzzles) EXPECT_EQ(Grader().grade({puzzle}).grade(), Grade::easy) << puzzle;
}

TEST(GenerationRun, EndsAtTheSamePlaceWhenWorkRunsOut) {
    GenerateOptions options{.count = 200, .grade = Grade::hard, .threads = 1, .budget = {.nodes = 80}};
    const GenerateSummary summary = summary_of(options);
    EXPECT_GT(summary.made, 0);
    EXPECT_THAT(summary.shortfall, ::testing::HasSubstr("budget of work"));
    options.threads = 3;
    EXPECT_EQ(puzzles_of(options), puzzles_of({.count = summary.made, .grade = Grade::hard}));
}

TEST(GenerationRun, EndsWhenTimeRunsOut) {
    for (const GenerateOptions& options :
         {GenerateOptions{.count = 9, .clues = Range<int>{17, 17}, .budget = {.seconds = 0.02}},
          {.count = 9, .rating = Range<Rating>{{115}, {200}}, .budget = {.seconds = 0.02}},
          {.count = 9, .geometry = {5, 5}, .clues = Range<int>{100, 100}, .budget = {.seconds = 0.02}}}) {
        EXPECT_THAT(summary_of(options).shortfall, ::testing::HasSubstr("made 0 of 9 puzzles: the target was not met"));
    }
}

TEST(GenerationRun, CountsTheTimeSpentOnRecognisingRepeats) {
    // There is one puzzle with no clues, and its canonical form takes far longer to find than it does.
    const GenerateOptions options{
        .count = 2, .clues = Range<int>{0, 0}, .naive = true, .threads = 1, .budget = {.seconds = 0.1}};
    const std::clock_t start = std::clock();
    EXPECT_EQ(summary_of(options).made, 1);
    EXPECT_LT(std::clock() - start, CLOCKS_PER_SEC / 2);
}

TEST(GenerationRun, StopsWhenTold) {
    constexpr std::uint64_t endless = 1'000'000'000'000;
    int seen = 0;
    const GenerateSummary declined = generate({.count = endless}, [&](const GeneratedPuzzle&) { return ++seen < 50; });
    EXPECT_EQ(declined.made, 50);
    EXPECT_EQ(declined.shortfall, "");

    std::atomic<bool> cancel = false;
    const GenerateSummary cancelled = generate({.count = endless, .budget = {.cancel = &cancel}},
                                               [&](const GeneratedPuzzle&) { return cancel = true; });
    EXPECT_THAT(cancelled.shortfall, ::testing::HasSubstr("stopped"));

    const auto fail = [](const GeneratedPuzzle&) -> bool { throw std::domain_error("from the visitor"); };
    EXPECT_THROW(generate({.count = endless}, fail), std::domain_error);
}

}  // namespace
}  // namespace quadrille::tests
