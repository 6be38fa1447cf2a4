// The modern scale: its techniques on test positions, and its steps against the known solution.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "logic/catalogue.h"
#include "logic/helpers.h"
#include "logic/step.h"
#include "quadrille/error.h"
#include "sudoku/candidates.h"
#include "sudoku/isomorph.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

/// As in `r1c2-5,r3c4=7`: the placed digits as givens, and the removed ones as marks.
Puzzle effect_from(const std::string& text) {
    Puzzle effect{Grid(), std::vector<DigitSet>(81)};
    for (const std::string& item : split(text, ',')) {
        if (item.size() != 6) continue;
        const Cell cell = (item[1] - '1') * 9 + (item[3] - '1');
        if (item[4] == '=') effect.givens[cell] = item[5] - '0';
        if (item[4] == '-') effect.marks[cell] |= only(item[5] - '0');
    }
    return effect;
}

Puzzle effect_of(const Step& step) {
    Puzzle effect = effect_from("");
    for (const Candidate placed : step.place) effect.givens[placed.cell] = placed.digit;
    for (const Candidate gone : step.remove) effect.marks[gone.cell] |= only(gone.digit);
    return effect;
}

struct TechniqueCase {
    Technique technique;
    Puzzle puzzle;
    Puzzle position;
    Puzzle effect;
    /// Whether a step may do more than that.
    bool is_partial = false;

    [[nodiscard]] TechniqueCase turned(std::uint64_t seed) const {
        base::Random random(seed);
        const sudoku::Isomorphism turn(Geometry(), random);
        return {technique, turn(puzzle), turn(position), turn(effect), is_partial};
    }

    [[nodiscard]] std::vector<Step> steps() const {
        return logic::open_steps(puzzle, {.start = position}, {&technique, 1}).steps;
    }

    [[nodiscard]] bool is_found() const {
        return std::ranges::any_of(steps(), [this](const Step& step) {
            Puzzle found = effect_of(step);
            for (Cell cell = 0; is_partial && cell < 81; ++cell) found.marks[cell] &= effect.marks[cell];
            return found == effect;
        });
    }
};

TEST(ModernCases, EachTechniqueFindsItsOwnCaseAndNotItsNearMiss) {
    std::set<Technique> tested;
    for (const std::string& line : lines_of(read_file(source_path("tests/logic/modern_cases.tsv")))) {
        if (line.starts_with('#')) continue;
        const std::vector<std::string> fields = split(line, '\t');
        SCOPED_TRACE(fields.at(0));
        TechniqueCase own{parse_technique(fields[0]), puzzle_from(fields.at(1)), puzzle_from(fields.at(2)),
                          effect_from(fields.at(4))};
        own.position.marks = sudoku::candidates_of(own.position);
        const Grid solution = oracle_solutions(own.puzzle, 1).at(0);
        TechniqueCase miss = own;
        for (Cell cell = 0; cell < 81; ++cell) {
            own.position.marks[cell] &= ~effect_from(fields[3]).marks[cell];
            miss.position.marks[cell] = own.position.marks[cell] | effect_from(fields.at(5)).marks[cell];
            EXPECT_EQ(own.effect.marks[cell] & only(solution[cell]), 0U);
            EXPECT_THAT(own.effect.givens[cell], testing::AnyOf(0, solution[cell]));
        }
        // A digit that is taken back leaves its cell open, with that one candidate.
        for (Cell cell = 0; cell < 81; ++cell) {
            if (effect_from(fields[5]).givens[cell] != 0) miss.position.givens[cell] = 0;
        }
        EXPECT_TRUE(own.is_found());
        EXPECT_FALSE(miss.is_found());
        // Which forcing chain is the shortest depends on the order of the cells.
        if (info_of(own.technique).highest < Rating{200}) {
            EXPECT_TRUE(own.turned(tested.size()).is_found());
        }
        tested.insert(own.technique);
    }
    EXPECT_EQ(tested.size(), techniques(Scale::modern).size());
}

TEST(ModernCases, AgreeWithHoDoKusLibraryUnderIsomorphs) {
    const std::filesystem::path path = shared_path("techniques/cases.tsv");
    if (!std::filesystem::exists(path)) GTEST_SKIP() << "the public data is not there";
    int count = 0;
    std::array<int, 2> missed{};
    for (const std::string& line : lines_of(read_file(path))) {
        const std::vector<std::string> fields = split(line, '\t');
        const auto is_left_out = [&](const char* part) { return fields[0].find(part) != std::string::npos; };
        if (std::ranges::any_of(std::array{"template", "mutant", "franken", "siamese", "dual"}, is_left_out)) continue;
        TechniqueCase given{parse_technique(fields[0]), puzzle_from(fields.at(2)), puzzle_from(fields.at(5)),
                            effect_from(fields[4]),
                            fields.at(6) == "partial" || fields[0].ends_with("discontinuous-loop")};
        given.position.marks.assign(81, 0);
        for (int place = 0; place < 729; ++place) {
            given.position.marks[place / 9] |= fields[1].at(place) == '.' ? 0 : only(place % 9 + 1);
        }
        const auto passes = [&](const TechniqueCase& one) {
            return fields[3] == "never" ? one.steps().empty() : one.is_found();
        };
        missed[0] += passes(given) ? 0 : 1;
        missed[1] += passes(given.turned(++count)) ? 0 : 1;
    }
    fmt::print("of {} cases, {} were missed, and {} under isomorphs\n", count, missed[0], missed[1]);
    EXPECT_EQ(count, 676);
    EXPECT_LE(missed[0], 1);
    EXPECT_LE(missed[1], count / 50);
}

/// Reads `(3=1)r1c1 - (1)r1c5 = ...` from the left, and checks each link against the solution.
void expect_true_eureka(const Step& step, const Grid& solution) {
    std::vector<bool> truths;
    std::string links;
    for (const std::string& word : split(step.eureka.substr(0, step.eureka.find(" => ")), ' ')) {
        if (word.size() == 1) {
            links += word;
            continue;
        }
        DigitSet held = 0;
        const std::size_t close = word.find(')');
        for (const std::string& cells : split(word.substr(close + 1), ',')) {
            for (const char row : cells.substr(1, cells.find('c') - 1)) {
                for (const char column : cells.substr(cells.find('c') + 1)) {
                    held |= only(solution[(row - '1') * solution.geometry().side() + (column - '1')]);
                }
            }
        }
        truths.push_back((held & only(word[1] - '0')) != 0);
        if (word[2] != '=') continue;
        links += '=';
        truths.push_back((held & only(word[close - 1] - '0')) != 0);
    }
    for (std::size_t link = 0; link < links.size(); ++link) {
        EXPECT_EQ(links[link], link % 2 == 0 ? '=' : '-') << step.eureka;
        EXPECT_TRUE(link % 2 == 0 ? truths[link] || truths[link + 1] : !truths[link] || !truths[link + 1])
            << step.eureka;
    }
}

void expect_true_step(const Step& step, const PencilGrid& before, const Grid& solution) {
    SCOPED_TRACE(step.text);
    const auto is_true = [&](Candidate candidate) { return solution[candidate.cell] == candidate.digit; };
    const auto is_open = [&](Candidate candidate) { return before.has(candidate); };
    EXPECT_FALSE(step.place.empty() && step.remove.empty());
    EXPECT_TRUE(std::ranges::all_of(step.place, is_true) && std::ranges::none_of(step.remove, is_true));
    for (const auto* shown : {&step.place, &step.remove, &step.candidates, &step.fins}) {
        EXPECT_TRUE(std::ranges::all_of(*shown, is_open));
    }
    for (const Cell cell : step.cells) EXPECT_THAT(step.text, HasSubstr(solution.geometry().cell_name(cell)));
    for (std::size_t colour = 0; colour < step.colours.size(); ++colour) {
        const bool other_is_true = is_true(step.colours[colour ^ 1].at(0));
        for (const Candidate candidate : step.colours[colour]) EXPECT_NE(is_true(candidate), other_is_true);
    }
    if (!step.eureka.empty() && solution.geometry().side() <= 9) expect_true_eureka(step, solution);
    EXPECT_GE(step.rating, info_of(step.technique, Scale::modern).lowest);
}

/// Checks the path, and every step that is open at its first few harder steps.
Explanation expect_true_path(const Puzzle& puzzle, const Grid& solution, int listings) {
    SCOPED_TRACE(to_string(puzzle.givens));
    Explanation path = explain(puzzle, {.limits = {.scale = Scale::modern}, .with_positions = true});
    PencilGrid player(puzzle);
    for (const Step& step : path.steps) {
        expect_true_step(step, player, solution);
        if (step.rating > Rating{34} && listings-- > 0) {
            const std::vector<Step> open = logic::open_steps(puzzle, {.start = step.position}).steps;
            EXPECT_EQ(open.at(0).text, step.text);
            EXPECT_TRUE(std::ranges::is_sorted(open, {}, &Step::rating));
            for (const Step& other : open) expect_true_step(other, player, solution);
        }
        player.apply(step);
    }
    EXPECT_EQ(player.grid(), solution);
    EXPECT_EQ(counts_of(path.grading), counts_of(Grader().grade(puzzle, {.scale = Scale::modern})));
    return path;
}

TEST(ModernSteps, NoneIsWrongInARatedPuzzle) {
    for (const RatedPuzzle& rated : rated_puzzles())
        expect_true_path(rated.puzzle, oracle_solutions(rated.puzzle, 1).at(0), 1);
}

TEST(ModernSteps, NoneIsWrongAtOtherSizes) {
    for (const auto& [geometry, count, fewest_clues] : {std::tuple{Geometry(2, 2), 5, 0},
                                                        {{2, 3}, 40, 0},
                                                        {{4, 2}, 15, 0},
                                                        {{5, 2}, 2, 36},
                                                        {{3, 4}, 2, 58},
                                                        {{4, 4}, 1, 125}}) {
        for (int seed = 0; seed < count; ++seed) {
            expect_true_path(random_unique_puzzle(geometry, seed, fewest_clues), random_solution(geometry, seed), 2);
        }
    }
}

TEST(ModernSteps, NoneIsWrongInAPencilMarkPuzzle) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const Grid solution = random_solution(Geometry(2, 3), seed);
        expect_true_path(pencil_mark_puzzle(solution, seed), solution, 3);
    }
}

TEST(ModernSteps, ARectangleNeedsThePuzzleToAllowItsSwap) {
    // The 1s and 2s in r1c1, r1c3, r2c1 and r2c3 could swap, were it not for the one mark that r2c3 lacks.
    Puzzle puzzle = puzzle_from(".3.4.4.331424231");
    puzzle.marks.assign(16, puzzle.geometry().all_digits());
    puzzle.marks[6] &= ~only(2);
    Puzzle position = puzzle;
    position.givens = puzzle_from("132424.331424231").givens;
    for (const Step& step : logic::open_steps(puzzle, {.start = position}).steps) {
        EXPECT_FALSE(logic::assumes_uniqueness(step.technique)) << step.text;
    }
    puzzle.marks.clear();
    const std::array avoidable{Technique::avoidable_rectangle_1};
    EXPECT_EQ(logic::open_steps(puzzle, {.start = position}, avoidable).steps.size(), 1U);
}

TEST(ModernSteps, ATechniqueThatIsSwitchedOffIsNeverTaken) {
    const Puzzle puzzle = puzzle_needing(Technique::xy_wing);
    GradeOptions options{.scale = Scale::modern};
    std::set<Technique> hardest;
    // Each round takes away what the last one needed, down to the forcing chains.
    for (Grading grading; !hardest.contains(Technique::dynamic_forcing_chain);) {
        grading = Grader().grade(puzzle, options);
        ASSERT_EQ(grading.outcome, GradeOutcome::solved);
        ASSERT_TRUE(hardest.insert(grading.hardest.value()).second);
        options.without.push_back(grading.hardest.value());
    }
    EXPECT_THROW((void)Grader().grade(puzzle, {.without = {Technique::x_wing}}), Error);
    EXPECT_THROW((void)Grader().grade(puzzle, {.scale = Scale::modern, .without = {Technique::nishio}}), Error);
    EXPECT_THROW((void)Grader().grade(puzzle, {.scale = Scale::modern, .without = {Technique::naked_single}}), Error);
}

TEST(ModernSteps, ACeilingOnlyCutsThePathShort) {
    for (const RatedPuzzle& rated : rated_puzzles()) {
        const Grading whole = Grader().grade(rated.puzzle, {.scale = Scale::modern});
        const Grading capped = Grader().grade(rated.puzzle, {.max_rating = whole.rating, .scale = Scale::modern});
        EXPECT_EQ(counts_of(capped), counts_of(whole));
        const Rating lower{whole.rating.tenths - 1};
        EXPECT_EQ(Grader().grade(rated.puzzle, {.max_rating = lower, .scale = Scale::modern}).outcome,
                  GradeOutcome::stuck);
    }
}

TEST(ModernSteps, AForcingChainHasALineForEachCase) {
    const Explanation path = explain(puzzle_needing(Technique::cell_forcing_chain),
                                     {.limits = {.max_rating = Rating{34}, .scale = Scale::modern}});
    const std::array forcing{Technique::cell_forcing_chain};
    const Step step = logic::open_steps(position_after(path), {}, forcing).steps.at(0);
    const std::vector<std::string> lines = lines_of(step.text);
    const auto cases = static_cast<std::size_t>(std::popcount(path.candidates[step.cells.front()]));
    ASSERT_EQ(lines.size(), cases + 2) << step.text;
    for (std::size_t number = 1; number <= cases; ++number) {
        EXPECT_THAT(lines[number], testing::StartsWith(fmt::format("Case {}: ", number)));
    }
}

TEST(ModernSteps, AListingKeepsToItsBudget) {
    const logic::OpenSteps open = logic::open_steps(nested_puzzle(), {.limits = {.budget = {.nodes = 5}}});
    EXPECT_FALSE(open.is_complete);
}

TEST(ModernCatalogue, IdsReadBackAndOlderNamesAreKnown) {
    for (const TechniqueInfo& info : techniques(Scale::modern)) {
        EXPECT_EQ(parse_technique(info.id), info.technique);
        EXPECT_EQ(&info_of(info.technique, Scale::modern), &info);
    }
    EXPECT_EQ(parse_technique("discontinuous-loop"), Technique::aic);
    EXPECT_THROW((void)info_of(Technique::skyscraper, Scale::explainer), Error);
}

TEST(ModernCatalogue, MuchWorkRaisesAPuzzleByOneGrade) {
    const auto grade = [](int tenths, double effort) {
        Grading grading;
        grading.scale = Scale::modern;
        grading.rating = {tenths};
        grading.effort = effort;
        return grading.grade();
    };
    EXPECT_EQ(grade(15, 6), Grade::easy);
    EXPECT_EQ(grade(15, 60), Grade::medium);
    EXPECT_EQ(grade(40, 1), Grade::expert);
    EXPECT_EQ(grade(40, 20.1), Grade::master);
    EXPECT_EQ(grade(200, 1000), Grade::extreme);
}

}  // namespace
}  // namespace quadrille::tests
