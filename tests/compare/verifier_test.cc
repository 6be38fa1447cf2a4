#include "compare/verify/verifier.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/puzzles.h"

namespace quadrille::compare {
namespace {

Corpus corpus_of(const std::vector<Puzzle>& puzzles, std::size_t sample = default_sample) {
    CorpusBuilder builder(sample, 1);
    Record record;
    for (const Puzzle& puzzle : puzzles) {
        record.puzzle = puzzle;
        ++record.line;
        builder.add(record);
    }
    return std::move(builder).finish("test").at(0);
}

Outcome verdict_on(const Puzzle& puzzle, Mode mode, const Claim& claim) {
    const Corpus corpus = corpus_of({puzzle});
    const RaceRules rules{.mode = mode, .timeout_seconds = 60, .symmetries = false};
    Sampler sampler(corpus, rules);
    TimedRun timed;
    Verifier(corpus, rules, sampler).verify(0, {&claim, 1}, timed);
    EXPECT_EQ(timed.verdicts.at(0).outcome, timed.outcome);
    return timed.outcome;
}

TEST(Verifier, ChecksGridsAndVerdictsOnAUniquePuzzle) {
    const Puzzle puzzle = tests::random_unique_puzzle({}, 1, 40);
    const Grid right = tests::random_solution({}, 1);
    const Grid foreign = tests::random_solution({}, 2);
    for (const Mode mode : {Mode::first, Mode::unique, Mode::count}) {
        EXPECT_EQ(verdict_on(puzzle, mode, {.count = 1, .solution = &right}), Outcome::ok);
        EXPECT_EQ(verdict_on(puzzle, mode, {.count = 1, .solution = &foreign}), Outcome::wrong);
        EXPECT_EQ(verdict_on(puzzle, mode, {.count = 0}), Outcome::wrong);
        EXPECT_EQ(verdict_on(puzzle, mode, {.count = 2}), Outcome::wrong);
        EXPECT_EQ(verdict_on(puzzle, mode, {.count = 2, .solution = &right, .other_solution = &right}), Outcome::wrong);
        EXPECT_EQ(verdict_on(puzzle, mode, {.outcome = Outcome::stuck}), Outcome::stuck);
    }
}

TEST(Verifier, KnowsHowManySolutionsEachModeCallsFor) {
    const Puzzle empty{Grid(Geometry(2, 2))};
    const Grid any = tests::random_solution(empty.geometry(), 1);
    EXPECT_EQ(verdict_on(empty, Mode::first, {.count = 1, .solution = &any}), Outcome::ok);
    EXPECT_EQ(verdict_on(empty, Mode::first, {.count = 2}), Outcome::ok);
    EXPECT_EQ(verdict_on(empty, Mode::unique, {.count = 1, .solution = &any}), Outcome::wrong);
    EXPECT_EQ(verdict_on(empty, Mode::unique, {.count = 2}), Outcome::ok);
    EXPECT_EQ(verdict_on(empty, Mode::count, {.count = 288}), Outcome::ok);
    EXPECT_EQ(verdict_on(empty, Mode::count, {.count = 287}), Outcome::wrong);
    EXPECT_EQ(verdict_on(empty, Mode::count, {.count = 289}), Outcome::wrong);
}

TEST(Verifier, ChecksCoversWithBoundsAndColours) {
    const CoverProblem problem = read_dlx("a 1:2|b | s\na s:red\nb s:red\nb s:blue\nb s\nb\na b\n");
    const auto accepts = [&](const std::vector<CoverIndex>& options) { return is_cover(problem, options); };
    EXPECT_TRUE(accepts({0, 1}));
    EXPECT_TRUE(accepts({0, 1, 4}));
    EXPECT_TRUE(accepts({3, 5}));
    EXPECT_FALSE(accepts({0}));
    EXPECT_FALSE(accepts({0, 2}));
    EXPECT_FALSE(accepts({0, 3}));
    EXPECT_FALSE(accepts({0, 5}));
    EXPECT_FALSE(accepts({0, 4, 4}));
    EXPECT_FALSE(accepts({1, 4, 5}));
    EXPECT_FALSE(accepts({0, 6}));
}

TEST(Sampler, GivesEveryPuzzleUnderANewSymmetryAndRepeatably) {
    std::vector<Puzzle> puzzles;
    for (int clues = 30; clues < 40; ++clues) puzzles.push_back(tests::random_puzzle({}, clues, clues));
    const Corpus corpus = corpus_of(puzzles);
    Sampler sampler(corpus, {.seed = 5});
    Sampler twin(corpus, {.seed = 5});
    sampler.reshuffle(1, 0.5);
    twin.reshuffle(1, 0.5);
    std::set<std::string> forms;
    std::multiset<std::size_t> origins;
    for (std::size_t place = 0; place < 20; ++place) {
        const Puzzle drawn = sampler.take(place, 1)[0];
        EXPECT_EQ(drawn, twin.take(0, 20)[place]);
        EXPECT_EQ(drawn.givens.filled_count(), puzzles[sampler.origin(place)].givens.filled_count());
        forms.insert(to_string(drawn.givens));
        origins.insert(sampler.origin(place));
    }
    EXPECT_EQ(forms.size(), 20);
    for (std::size_t origin = 0; origin < 10; ++origin) EXPECT_EQ(origins.count(origin), 2);
    sampler.reshuffle(2, 0.5);
    EXPECT_FALSE(forms.contains(to_string(sampler.take(0, 1)[0].givens)));
}

TEST(Corpus, ASampleIsDrawnFromTheWholeFile) {
    const std::vector<Puzzle> puzzles(2000);
    const Corpus corpus = corpus_of(puzzles, 200);
    EXPECT_EQ(corpus.size, 2000);
    EXPECT_EQ(corpus.puzzles.size(), 200);
    EXPECT_EQ(corpus.digest, corpus_of(puzzles).digest);
    EXPECT_NEAR(std::ranges::count_if(corpus.lines, [](std::uint64_t line) { return line > 1000; }), 100, 25);
}

TEST(Corpus, EveryDatasetLoads) {
    EXPECT_GE(dataset_names().size(), 11);
    for (const std::string& name : dataset_names()) EXPECT_GT(load_dataset(name, 10, 1).sample_size(), 0) << name;
}

}  // namespace
}  // namespace quadrille::compare
