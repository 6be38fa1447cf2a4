#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "logic/helpers.h"
#include "quadrille/explain.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

/// A link joins two candidates of one cell, or one digit in two cells that see each other.
bool is_link(Geometry geometry, const Link& link) {
    if (link.from.cell == link.to.cell) return link.from.digit != link.to.digit;
    return link.from.digit == link.to.digit && std::ranges::binary_search(geometry.peers(link.from.cell), link.to.cell);
}

void expect_sound_step(const Step& step, const PencilGrid& before, const Grid& solution) {
    const Geometry geometry = solution.geometry();
    EXPECT_FALSE(step.place.empty() && step.remove.empty());
    for (const Candidate placed : step.place) EXPECT_TRUE(before.has(placed) && solution[placed.cell] == placed.digit);
    for (const Candidate gone : step.remove) EXPECT_TRUE(before.has(gone) && solution[gone.cell] != gone.digit);
    for (const Candidate shown : step.candidates) EXPECT_TRUE(before.has(shown));
    for (const Link& link : step.links) EXPECT_TRUE(is_link(geometry, link));
    for (const Cell cell : step.cells) {
        EXPECT_NE(step.text.find(geometry.cell_name(cell)), std::string::npos) << "the text leaves out cell " << cell;
    }
    EXPECT_GE(step.rating, info_of(step.technique).lowest);
    EXPECT_LE(step.rating, info_of(step.technique).highest);
}

Explanation expect_sound(const Puzzle& puzzle, const Grid& solution, const GradeOptions& limits = {}) {
    SCOPED_TRACE(to_string(puzzle.givens));
    Explanation explanation = explain(puzzle, {.limits = limits});
    PencilGrid player(puzzle);
    for (const Step& step : explanation.steps) {
        SCOPED_TRACE(step.text);
        expect_sound_step(step, player, solution);
        player.apply(step);
    }
    EXPECT_EQ(player.grid(), explanation.grading.reached);
    EXPECT_EQ(player.candidates(), explanation.candidates);
    EXPECT_EQ(counts_of(explanation.grading), counts_of(Grader().grade(puzzle, limits)));
    return explanation;
}

TEST(Explain, NoStepOfARatedPuzzleIsWrong) {
    std::set<std::string> names;
    for (const RatedPuzzle& rated : rated_puzzles()) {
        const Explanation explanation = expect_sound(rated.puzzle, oracle_solutions(rated.puzzle, 1).at(0));
        for (const Step& step : explanation.steps) names.insert(step.name);
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"Skyscraper", "Two-string kite", "Turbot fish", "XY-chain", "W-wing",
                                              "Unique rectangle, type 3", "Bivalue universal grave, type 4"}));
}

TEST(Explain, NoNestedStepIsWrong) {
    const Explanation explanation = expect_sound(nested_puzzle(), oracle_solutions(nested_puzzle(), 1).at(0));
    EXPECT_EQ(explanation.grading.hardest, Technique::nested_forcing_chain);
}

TEST(Explain, NoStepIsWrongAtAnySize) {
    struct Size {
        Geometry geometry;
        std::uint64_t count;
        int fewest_clues;
    };
    for (const Size size : {Size{{2, 2}, 20, 0},
                            {{2, 3}, 60, 0},
                            {{3, 2}, 20, 0},
                            {{2, 4}, 15, 0},
                            {{3, 3}, 15, 0},
                            {{5, 2}, 3, 36},
                            {{3, 4}, 2, 58},
                            {{3, 5}, 1, 115},
                            {{4, 4}, 1, 125}}) {
        for (std::uint64_t seed = 0; seed < size.count; ++seed) {
            const Puzzle puzzle = random_unique_puzzle(size.geometry, seed, size.fewest_clues);
            const Explanation explanation = expect_sound(puzzle, random_solution(size.geometry, seed));
            EXPECT_EQ(explanation.grading.outcome, GradeOutcome::solved);
        }
    }
}

TEST(Explain, NoStepOfAPencilMarkPuzzleIsWrong) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const Grid solution = random_solution(seed % 2 == 0 ? Geometry(3, 2) : Geometry(2, 3), seed);
        EXPECT_EQ(expect_sound(pencil_mark_puzzle(solution, seed), solution).grading.outcome, GradeOutcome::solved);
    }
}

TEST(Explain, EndsStuckWithTheCandidatesSoFar) {
    const Puzzle puzzle = puzzle_needing(Technique::xy_wing);
    const Explanation explanation = expect_sound(puzzle, oracle_solutions(puzzle, 1).at(0), {.max_rating = Rating{41}});
    EXPECT_EQ(explanation.grading.outcome, GradeOutcome::stuck);

    const Explanation next = explain(position_after(explanation), {.until_placement = true});
    ASSERT_GE(next.steps.size(), 2U);
    EXPECT_EQ(next.steps.front().technique, Technique::xy_wing);
    for (const Step& step : next.steps) EXPECT_EQ(step.place.empty(), &step != &next.steps.back());
}

TEST(Explain, WritesDigitsInTheGivenSymbolsAndNamesHousesAsTheGeometryDoes) {
    const Puzzle puzzle = puzzle_from("123434122143432.");
    const Explanation explanation = explain(puzzle, {.symbols = Symbols::characters("WXYZ")});
    ASSERT_EQ(explanation.steps.size(), 1U);
    const Step& step = explanation.steps[0];
    EXPECT_THAT(step.text, HasSubstr("r4c4 is W"));
    EXPECT_EQ(name_of(puzzle.geometry().houses()[step.houses.at(0)]), "box 4");
}

TEST(Explain, ASingleNamesTheDigitsThatForceIt) {
    const auto first_text = [](const Puzzle& puzzle) {
        return explain(puzzle, {.until_placement = true}).steps.at(0).text;
    };
    Puzzle puzzle = puzzle_from("..1......1......");
    EXPECT_EQ(first_text(puzzle),
              "In box 1, the only place for 1 is r2c1: every other empty cell there sees the 1 at r1c3 or r3c2. "
              "So r2c1 is 1.");
    puzzle.givens[9] = 0;
    puzzle.marks.assign(16, puzzle.geometry().all_digits());
    puzzle.marks[5] &= ~only(1);
    EXPECT_THAT(first_text(puzzle), HasSubstr("1 is already ruled out of r2c2, and every other empty cell there sees"));
}

TEST(Explain, ACycleIsWrittenOutBackToItsStart) {
    for (const Step& step : explain(puzzle_needing(Technique::x_cycle)).steps) {
        if (step.technique != Technique::x_cycle) continue;
        EXPECT_EQ(step.links.back().to, step.links.front().from);
        const std::string assumption = step.text.substr(3, step.text.find(',') - 3);
        EXPECT_THAT(step.text, HasSubstr(", so " + assumption));
        return;
    }
    FAIL() << "no cycle";
}

TEST(Explain, AChainNumbersItsCasesAndMarksItsContradiction) {
    const std::vector<RatedPuzzle> rated = rated_puzzles();
    const Puzzle puzzle =
        std::ranges::find_if(rated, [](const RatedPuzzle& each) { return each.ratings.starts_with("9.0/"); })->puzzle;
    for (const Scale scale : {Scale::explainer, Scale::modern}) {
        std::set<int> branches;
        int contradictions = 0;
        for (const Step& step : explain(puzzle, {.limits = {.scale = scale}}).steps) {
            const bool has_cases = step.text.find("cases agree") != std::string::npos;
            for (const Link& link : step.links) {
                EXPECT_TRUE(has_cases || link.branch == 0) << step.text;
                branches.insert(link.branch);
            }
            const bool fails = step.text.find("cannot both be") != std::string::npos && step.rating.tenths >= 75;
            const bool reverses = step.text.find("contradicts the assumption") != std::string::npos;
            ASSERT_EQ(step.contradiction.size(), fails || reverses ? 1U : 0U) << step.text;
            if (!fails) continue;
            const auto [cell, digit] = step.contradiction.front();
            EXPECT_THAT(step.text, HasSubstr(Geometry().cell_name(cell) + " cannot both be " + std::to_string(digit)));
            ++contradictions;
        }
        EXPECT_TRUE(branches.contains(0) && branches.contains(1));
        EXPECT_GT(contradictions, 0);
    }
}

TEST(Explain, TheManualQuotesRealStepsOfEveryTechnique) {
    const std::string manual = read_file(source_path("docs/techniques.md"));
    std::set<Technique> shown;
    std::string puzzle_line;
    Explanation explanation;
    Scale scale = Scale::explainer;
    for (const std::string& line : lines_of(manual)) {
        if (line == "## The modern scale") scale = Scale::modern;
        if (line.starts_with("Puzzle: `") && std::exchange(puzzle_line, line) != line) {
            explanation = explain(puzzle_from(split(line, '`').at(1)), {.limits = {.scale = scale}});
        }
        if (!line.starts_with("> **")) continue;
        const auto first_line = [](const Step& step) { return lines_of(step.text).at(0); };
        const auto step = std::ranges::find(explanation.steps, line.substr(line.find("** ") + 3), first_line);
        ASSERT_NE(step, explanation.steps.end()) << line;
        const std::string number = std::to_string(step - explanation.steps.begin() + 1);
        EXPECT_THAT(line, HasSubstr(number + ". " + step->name + " (" + to_string(step->rating) + ")"));
        for (const std::string& part : lines_of(step->text + '\n' + step->eureka)) EXPECT_THAT(manual, HasSubstr(part));
        shown.insert(step->technique);
    }
    for (const Scale each : {Scale::explainer, Scale::modern}) {
        for (const TechniqueInfo& info : techniques(each)) {
            EXPECT_TRUE(shown.contains(info.technique)) << info.id;
            EXPECT_THAT(manual, HasSubstr("`" + std::string(info.id) + "`"));
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
