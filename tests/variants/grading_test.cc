// Grading, explaining and hints for variants, against true solutions and published ratings.
#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <set>

#include "io/variants/writers.h"
#include "logic/catalogue.h"
#include "logic/step.h"
#include "logic/variant/solver.h"
#include "quadrille/assist.h"
#include "quadrille/explain.h"
#include "quadrille/read.h"
#include "random_rules.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/puzzles.h"
#include "variants/rule.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

const GradeOptions without_forcing_chains{.max_rating = Rating{79}};

std::vector<Record> graded_kinds() {
    return parse_records(read_file(source_path("tests/variants/fixtures/kinds.tsv")));
}

Record graded_kind(std::string_view id) {
    static const std::vector<Record> kinds = graded_kinds();
    return kinds.at(std::ranges::find(kinds, id, &Record::id) - kinds.begin());
}

/// `used` has the digits that some solution gives to each cell.
testing::AssertionResult are_sound(const std::vector<Step>& steps, const Puzzle& puzzle,
                                   const std::vector<DigitSet>& used) {
    for (const Step& step : steps) {
        bool is_right = !step.place.empty() || !step.remove.empty();
        for (const auto [cell, digit] : step.place) is_right = is_right && (used[cell] & ~only(digit)) == 0;
        for (const auto [cell, digit] : step.remove) is_right = is_right && (used[cell] & only(digit)) == 0;
        for (const int clue : step.clues) is_right = is_right && clue < std::ssize(puzzle.rules.clues());
        const TechniqueInfo& info = info_of(step.technique, Scale::modern);
        is_right = is_right && info.lowest <= step.rating && step.rating <= info.highest;
        // A list that came out empty leaves two spaces, or one before a stop.
        for (const char* gap : {"  ", " .", " ,", "()"})
            is_right = is_right && step.text.find(gap) == std::string::npos;
        if (is_right && !logic::assumes_uniqueness(step.technique)) continue;
        return testing::AssertionFailure() << step.name << ": " << step.text << '\n' << io::own_json_of(puzzle);
    }
    return testing::AssertionSuccess();
}

std::vector<DigitSet> digits_of(const Grid& solution) {
    std::vector<DigitSet> digits;
    for (const Digit digit : solution.digits()) digits.push_back(only(digit));
    return digits;
}

/// The solutions come from the rules' plain checks, with which the techniques share no code.
void expect_no_solution_is_lost(const Puzzle& puzzle) {
    std::vector<DigitSet> used(puzzle.geometry().cell_count());
    int count = 0;
    for (const Grid& grid : oracle_solutions({puzzle.givens}, SIZE_MAX)) {
        if (!is_solution(puzzle, grid)) continue;
        ++count;
        std::ranges::transform(used, digits_of(grid), used.begin(), std::bit_or());
    }
    const GradeOptions limits{.without = {Technique::nested_forcing_chain}};
    const Explanation explanation = explain(puzzle, {.limits = limits});
    if (count != 1) {
        EXPECT_EQ(explanation.grading.outcome, GradeOutcome::stuck) << io::own_json_of(puzzle);
    }
    if (count == 0) return;
    EXPECT_TRUE(are_sound(explanation.steps, puzzle, used));
    EXPECT_TRUE(are_sound(
        logic::open_steps(puzzle, {.limits = {.without = {Technique::als_aic, Technique::als_continuous_loop,
                                                          Technique::als_chain, Technique::nested_forcing_chain}}})
            .steps,
        puzzle, used));
}

TEST(VariantGrading, CountsTheSameWorkWhateverWasGradedBefore) {
    for (const Record& record : graded_kinds()) {
        logic::variant::VariantSolver solver;
        solver.grade(record.puzzle, without_forcing_chains);
        const std::uint64_t once = solver.work_done();
        solver.grade(record.puzzle, without_forcing_chains);
        EXPECT_EQ(solver.work_done(), 2 * once) << record.id;
    }
}

TEST(VariantGrading, NoRuleAloneLosesASolution) {
    for (const variants::Rule& rule : variants::all_rules()) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            base::Random random(seed);
            const Geometry geometry = seed % 3 == 0 ? Geometry(2, 2) : Geometry(2, 3);
            Puzzle puzzle = random_puzzle(geometry, geometry.side() == 4 ? 2 : 12, seed);
            if (add_random_clue(puzzle, rule.name, random_solution(geometry, seed), random))
                expect_no_solution_is_lost(puzzle);
        }
    }
}

TEST(VariantGrading, NoMixOfRulesLosesASolution) {
    const std::vector<std::pair<Geometry, int>> shapes{
        {{2, 2}, 0}, {{2, 3}, 9}, {{3, 3}, 36}, {{3, 4}, 84}, {{4, 4}, 160}};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto& [geometry, givens] = shapes[seed % shapes.size()];
        expect_no_solution_is_lost(random_variant(geometry, givens, 2 + static_cast<int>(seed % 7), seed));
    }
}

TEST(VariantGrading, AFullGridThatBreaksARuleIsNotSolved) {
    Puzzle puzzle = puzzle_from("1234341221434321");
    EXPECT_EQ(Grader().grade({puzzle.givens, {}, Rules(puzzle.geometry(), {{"cage", {0, 1}, {3}}})}).outcome,
              GradeOutcome::solved);
    for (const Clue& clue :
         {Clue{"cage", {0, 1}, {4}}, {"diagonal"}, {"even", {0}}, {"thermometer", {1, 0}}, {"non-consecutive"}}) {
        puzzle.rules = Rules(puzzle.geometry(), {clue});
        EXPECT_EQ(Grader().grade(puzzle).outcome, GradeOutcome::stuck) << clue.rule;
    }
}

TEST(VariantGrading, EveryKindIsSolvedAndGradedAsItIsExplained) {
    Grader grader;
    for (const Record& record : graded_kinds()) {
        const Explanation explanation = explain(record.puzzle);
        ASSERT_EQ(explanation.grading.outcome, GradeOutcome::solved) << record.id;
        EXPECT_TRUE(are_sound(explanation.steps, record.puzzle, digits_of(Solver().solve(record.puzzle).solution)));
        const Grading grading = grader.grade(record.puzzle);
        EXPECT_EQ(grading.scale, Scale::modern);
        EXPECT_EQ(grading.rating, explanation.grading.rating) << record.id;
        EXPECT_EQ(grading.effort, explanation.grading.effort) << record.id;
        // The ids pin the grades, on which seeds rest.
        EXPECT_THAT(record.id, testing::EndsWith(std::string(name_of(grading.grade()))));
        // The same grader has now kept the rules.
        EXPECT_EQ(grader.grade(record.puzzle, {.max_rating = grading.rating}).outcome, GradeOutcome::solved);
        const Grading below = grader.grade(record.puzzle, {.max_rating = Rating{grading.rating.tenths - 1}});
        EXPECT_EQ(below.outcome, GradeOutcome::stuck) << record.id;
    }
}

/// The two solvers share no code below the fish.
TEST(VariantGrading, ARuleThatAsksNothingLeavesTheClassicRating) {
    GradeOptions classic{.max_rating = Rating{79}, .scale = Scale::modern};
    for (const TechniqueInfo& info : techniques(Scale::modern)) {
        if (logic::assumes_uniqueness(info.technique)) classic.without.push_back(info.technique);
    }
    Grader grader;
    std::vector<Record> records = parse_records(read_file(source_path("datasets/minimal.txt")));
    records.resize(60);
    for (Record& record : records) {
        const Grading plain = grader.grade(record.puzzle, classic);
        record.puzzle.rules = Rules(Geometry(), {{"extra-region", {0, 1}}});
        const Grading variant = grader.grade(record.puzzle, without_forcing_chains);
        EXPECT_EQ(variant.rating, plain.rating) << record.puzzle.givens;
        EXPECT_EQ(variant.reached, plain.reached);
        EXPECT_NEAR(variant.effort / plain.effort, 1, 0.5) << record.puzzle.givens;
    }
}

TEST(VariantGrading, TechniquesCanBeSwitchedOffAndABudgetEndsTheRun) {
    const Puzzle killer = graded_kind("killer-hard").puzzle;
    const Technique hardest = Grader().grade(killer).hardest.value();
    const Grading without = Grader().grade(killer, {.max_rating = Rating{79}, .without = {hardest}});
    EXPECT_EQ(std::ranges::count(without.techniques, hardest, &TechniqueCount::technique), 0);
    Budget budget;
    budget.nodes = 10;
    EXPECT_EQ(Grader().grade(killer, {.budget = budget}).outcome, GradeOutcome::timeout);
}

TEST(VariantGrading, AForcingChainShowsWhereItFails) {
    const Puzzle puzzle = graded_kind("killer-hard").puzzle;
    const std::vector<DigitSet> solution = digits_of(Solver().solve(puzzle).solution);
    for (const Technique kind :
         {Technique::dynamic_forcing_chain, Technique::dynamic_forcing_chain_plus, Technique::nested_forcing_chain}) {
        const Explanation stalled = explain(puzzle, {.limits = {.max_rating = Rating{23}}});
        Puzzle start{stalled.grading.reached, stalled.candidates};
        for (Cell cell = 0; cell < 81; ++cell) start.marks[cell] |= start.givens[cell] != 0 ? solution[cell] : 0;
        const std::vector<Step> steps = logic::open_steps(puzzle, {.start = start}, std::array{kind}).steps;
        ASSERT_FALSE(steps.empty());
        EXPECT_TRUE(are_sound(steps, puzzle, solution));
        for (const Step& step : steps) {
            EXPECT_THAT(step.text, testing::MatchesRegex("Suppose that r.c. is .\\..* But then .*"));
            EXPECT_FALSE(step.contradiction.empty()) << step.text;
        }
    }
}

TEST(VariantHints, FollowingThemSolvesThePuzzle) {
    for (const char* id : {"jigsaw-hard", "thermo-medium"}) {
        const Puzzle puzzle = graded_kind(id).puzzle;
        Grid attempt = puzzle.givens;
        while (!attempt.is_full()) {
            const Hint given = hint(puzzle, attempt);
            ASSERT_EQ(given.check.verdict, Verdict::incomplete) << id;
            ASSERT_EQ(given.steps.back().place.size(), 1U) << id;
            attempt[given.steps.back().place[0].cell] = given.steps.back().place[0].digit;
        }
        EXPECT_TRUE(is_solution(puzzle, attempt));
    }
}

/// Whether the step can be found afresh in its position. There it may remove more than it says.
bool is_open_in_its_position(const Step& step, const Puzzle& puzzle) {
    const auto does_as_much = [&](const Step& other) {
        const auto is_removed = [&](Candidate removal) { return std::ranges::count(other.remove, removal) > 0; };
        return other.place == step.place && std::ranges::all_of(step.remove, is_removed);
    };
    const logic::OpenSteps open = logic::open_steps(puzzle, {.start = step.position}, std::array{step.technique});
    return std::ranges::any_of(open.steps, does_as_much);
}

TEST(VariantHints, TheyKeepOnlyTheStepsThatThePlacementRestsOn) {
    std::size_t on_paths = 0;
    std::size_t in_hints = 0;
    for (const Record& record : graded_kinds()) {
        Puzzle position{record.puzzle.givens};
        for (int placed = 0; placed < 40 && !position.givens.is_full(); ++placed) {
            const std::vector<Step> path = explain(record.puzzle, {.until_placement = true, .start = position}).steps;
            const std::vector<Step> steps = hint(record.puzzle, position.givens, {.with_positions = true}).steps;
            ASSERT_EQ(steps.back().place, path.back().place) << record.id;
            for (const Step& step : steps)
                EXPECT_TRUE(is_open_in_its_position(step, record.puzzle)) << record.id << ": " << step.text;
            position.givens[path.back().place.at(0).cell] = path.back().place.at(0).digit;
            on_paths += path.size();
            in_hints += steps.size();
        }
    }
    EXPECT_LT(2 * in_hints, on_paths);
    const Puzzle killer = graded_kind("killer-expert").puzzle;
    EXPECT_EQ(explain(killer, {.until_placement = true}).steps.size(), 15U);
    EXPECT_EQ(hint(killer, killer.givens).steps.size(), 1U);
}

TEST(VariantHints, TheyGoOnFromThePlayersMarks) {
    const Puzzle puzzle = graded_kind("killer-hard").puzzle;
    const std::vector<Step> steps = explain(puzzle, {.with_positions = true}).steps;
    for (std::size_t index = 0; index < steps.size(); index += 10) {
        const Puzzle& position = steps[index].position.value();
        const Hint given = hint(puzzle, position.givens, {.kind = HintKind::one_step, .marks = position.marks});
        EXPECT_EQ(given.steps.at(0).text, steps[index].text);
        const Hint nudge = hint(puzzle, position.givens, {.kind = HintKind::nudge, .marks = position.marks});
        EXPECT_EQ(nudge.nudge.value().technique, steps[index].technique);
    }
}

TEST(VariantHints, AStepNamesItsCluesAndAreas) {
    const std::string killer = ".Shape~4x4.Cage~7~R3C1~R3C2.Cage~3~R1C1~R1C2.Cage~4~R1C4~R2C4.~R4C4_4~R2C1_3~R4C1_1";
    const Finished run = run_quadrille({"steps", "--technique", "unique-combination", "--format", "jsonl", killer});
    EXPECT_THAT(run.out, HasSubstr(R"("areas":[{"kind":"cage","name":"the cage at r1c1","cells":[{"row":1,"column":1},)"
                                   R"({"row":1,"column":2}]}],"clues":[1])"));
}

TEST(VariantHints, ASamuraiIsToldByItsCanvas) {
    std::string text;
    for (const Step& step : explain(graded_kind("samurai-hard").puzzle).steps) {
        text += step.text;
        for (const Area& area : step.areas) EXPECT_THAT(step.text, HasSubstr(area.kind));
    }
    EXPECT_THAT(text, testing::ContainsRegex("row (19|20|21) \\(columns 13 to 21\\)"));
    EXPECT_THAT(text, HasSubstr("the box at r10c10"));
}

TEST(VariantCommands, TheModernScaleIsTheirDefaultAndTheExplainersIsRefused) {
    const std::string samurai = io::own_json_of(graded_kind("samurai-hard").puzzle);
    EXPECT_THAT(run_quadrille({"grade", "--format", "jsonl"}, samurai).out, HasSubstr(R"("scale":"modern")"));
    EXPECT_THAT(run_quadrille({"grade", "--summary"}, samurai).out, HasSubstr("hidden-single"));
    // A number, a rule and three rows for each band of the canvas, and a last rule.
    EXPECT_EQ(lines_of(run_quadrille({"hint", "--one-step", "--candidates"}, samurai).out).size(), 30U);
    for (const char* command : {"grade", "explain", "hint"}) {
        const Finished run = run_quadrille({command, "--scale", "explainer"}, samurai);
        EXPECT_THAT(run.err, HasSubstr("the Explainer's scale has no techniques for its rules")) << command;
        EXPECT_NE(run.status, 0);
    }
}

TEST(VariantCommands, AScoreCountsThemByGrade) {
    const Puzzle puzzle = graded_kind("killer-expert").puzzle;
    const std::string line = io::own_json_of(puzzle) + '\t' + to_string(Solver().solve(puzzle).solution) + '\n';
    EXPECT_THAT(run_quadrille({"check", "--summary"}, line).out, HasSubstr("expert"));
}

TEST(VariantGrading, TheManualQuotesRealStepsOfEveryTechnique) {
    std::set<Technique> shown;
    for (const std::string& line : lines_of(read_file(source_path("docs/variant-techniques.md")))) {
        if (!line.starts_with("> `")) continue;
        bool is_real = false;
        int number = 0;
        for (const Step& step : explain(graded_kind(split(line, '`').at(1)).puzzle).steps) {
            const std::string quoted =
                std::to_string(++number) + ". " + step.name + " (" + to_string(step.rating) + "):** ";
            if (!line.ends_with("**" + quoted + step.text)) continue;
            is_real = true;
            shown.insert(step.technique);
        }
        EXPECT_TRUE(is_real) << line;
    }
    for (const TechniqueInfo& info : variant_techniques()) EXPECT_TRUE(shown.contains(info.technique)) << info.id;
}

/// Spearman's, with tied values sharing their mean rank.
double rank_correlation(const std::vector<double>& first, const std::vector<double>& second) {
    const auto ranks_of = [](const std::vector<double>& values) {
        std::vector<double> ranks;
        for (const double value : values) {
            const auto sign = [value](double other) { return other < value ? 1 : other > value ? -1 : 0; };
            ranks.push_back(std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), sign));
        }
        return ranks;
    };
    const auto dot = [](const auto& one, const auto& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    const std::vector<double> one = ranks_of(first);
    const std::vector<double> other = ranks_of(second);
    return dot(one, other) / std::sqrt(dot(one, one) * dot(other, other));
}

class PublishedGradings : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(shared_path("variants"))) GTEST_SKIP() << "no public data";
    }

    static std::string text_of(const std::string& name) { return read_file(shared_path("variants/" + name + ".tsv")); }
};

TEST_F(PublishedGradings, NoStepIsWrong) {
    for (const char* name : {"diagonal", "windoku", "jigsaw_janko", "jigsaw_mixed", "killer_janko", "killer_forum",
                             "small", "overlapping", "solo", "modern", "fpuzzles"}) {
        const std::vector<Record> records = parse_records(text_of(name));
        // A dozen of each keep this quick under the sanitizers.
        for (std::size_t index = 0; index < records.size(); index += 1 + records.size() / 12) {
            const Record& record = records[index];
            if (!record.is_valid() || !record.puzzle.is_variant() || !record.stated_solution) continue;
            const Explanation explanation = explain(record.puzzle, {.limits = without_forcing_chains});
            EXPECT_TRUE(are_sound(explanation.steps, record.puzzle, digits_of(*record.stated_solution))) << record.id;
        }
    }
}

TEST_F(PublishedGradings, ThoseForPeopleNeedNoForcingChain) {
    Grader grader;
    for (const char* name : {"killer_janko", "jigsaw_janko", "jigsaw", "samurai"}) {
        for (const Record& record : parse_records(text_of(name))) {
            const Grading grading = grader.grade(record.puzzle, without_forcing_chains);
            EXPECT_EQ(grading.outcome, GradeOutcome::solved) << record.id;
        }
    }
}

TEST_F(PublishedGradings, RatingsRiseWithThoseOfOtherPrograms) {
    struct Case {
        std::string file;
        std::string id_start;
        double least;
    };
    for (const auto& [file, id_start, least] : {Case{"diagonal", "", 0.9},
                                                {"windoku", "", 0.8},
                                                {"solo", "3x3x", 0.95},
                                                {"solo", "9j", 0.9},
                                                {"solo", "3x3k", 0.55}}) {
        std::vector<double> theirs;
        std::vector<double> ours;
        for (const std::string& line : lines_of(text_of(file))) {
            if (!line.starts_with(id_start)) continue;
            // Solo's level is the letter that ends its parameters.
            theirs.push_back(file == "solo"
                                 ? static_cast<double>(std::string_view("tbiaeu").find(line[line.find('-') - 1]))
                                 : std::stod(split(line, '\t').at(6)));
            ours.push_back(Grader().grade(parse_record(line).puzzle).rating.value());
        }
        const double correlation = rank_correlation(theirs, ours);
        RecordProperty(file + id_start, std::to_string(correlation));
        EXPECT_GE(correlation, least) << file << ' ' << id_start;
    }
}

}  // namespace
}  // namespace quadrille::tests
