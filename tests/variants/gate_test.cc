// Every way in either honours a variant's rules or refuses it.
#include <gmock/gmock.h>

#include "quadrille/assist.h"
#include "quadrille/canon.h"
#include "quadrille/error.h"
#include "quadrille/explain.h"
#include "quadrille/json.h"
#include "quadrille/solve.h"
#include "quadrille/write.h"
#include "service/call.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::HasSubstr;

/// Its givens have one solution, which breaks the rule.
Puzzle spoilt_puzzle() {
    Puzzle puzzle = random_unique_puzzle(Geometry(), 1, 35);
    puzzle.rules = Rules(Geometry(), {{"diagonal"}});
    return puzzle;
}

std::string line_of(const Puzzle& puzzle) {
    Record record;
    record.puzzle = puzzle;
    std::string text;
    Writer(Form::lines).append(text, record);
    return text;
}

TEST(Gate, NoStrategyGivesAClassicAnswer) {
    const Puzzle puzzle = spoilt_puzzle();
    ASSERT_FALSE(is_solution(puzzle, random_solution(Geometry(), 1)));
    for (const StrategyInfo& info : solve_strategies()) {
        Solver solver({.strategy = std::string(info.name)});
        EXPECT_EQ(solver.accepts(puzzle), info.takes_rules);
        if (info.takes_rules) {
            EXPECT_EQ(solver.solve(puzzle).status, Status::none) << info.name;
        } else {
            EXPECT_THROW(static_cast<void>(solver.solve(puzzle)), Error) << info.name;
        }
    }
}

TEST(Gate, TheLibraryGivesNoClassicAnswer) {
    for (const Puzzle& puzzle : {spoilt_puzzle(), Puzzle{Grid(Geometry::without_boxes(9))}}) {
        const GradeOptions no_chains{.max_rating = Rating{64}};
        EXPECT_EQ(Grader().grade(puzzle, no_chains).outcome, GradeOutcome::stuck);
        EXPECT_EQ(explain(puzzle, {.limits = no_chains}).grading.outcome, GradeOutcome::stuck);
        EXPECT_TRUE(hint(puzzle, puzzle.givens).steps.empty());
    }
    EXPECT_THROW(static_cast<void>(canonical_form(Grid(Geometry::without_boxes(9)))), Error);
    EXPECT_EQ(check(spoilt_puzzle(), random_solution(Geometry(), 1)).status, Status::none);
    Puzzle misfit = spoilt_puzzle();
    misfit.givens = Grid(Geometry(2, 2));
    EXPECT_THROW(static_cast<void>(Solver().solve(misfit)), Error);
}

/// What an operation says, or else its error.
std::string answer_of(std::string_view operation, const std::string& puzzle) try {
    return call(operation, "{\"puzzle\":" + puzzle +
                               (operation == "convert" ? R"(,"to":"csv"})"
                                : operation == "check" ? R"(,"attempt":")" + std::string(81, '.') + "\"}"
                                                       : "}"));
} catch (const Error& error) {
    return error.what();
}

TEST(Gate, NoOperationGivesAClassicAnswer) {
    const Puzzle puzzle = spoilt_puzzle();
    for (const service::Operation& operation : service::operations()) {
        if (service::options_of(operation.name).empty() ||
            service::options_of(operation.name).front()->name != "puzzle")
            continue;
        const std::string answer = answer_of(operation.name, line_of(puzzle));
        EXPECT_THAT(answer, testing::Not(HasSubstr(to_string(random_solution(Geometry(), 1))))) << operation.name;
        EXPECT_THAT(answer, testing::Not(HasSubstr(to_string(puzzle.givens)))) << operation.name;
        EXPECT_THAT(answer, testing::AnyOf(HasSubstr("variant"), HasSubstr("no puzzles"), HasSubstr("no solution")))
            << operation.name;
    }
}

TEST(Gate, EachPuzzleOfAMixedBatchKeepsItsOwnRules) {
    const Puzzle variant = spoilt_puzzle();
    const Puzzle plain{variant.givens};
    const std::vector<Puzzle> batch{plain, plain, variant, variant, plain, variant};
    std::vector<SolveResult> results(batch.size());
    Solver().solve(batch, results);
    for (std::size_t place = 0; place < batch.size(); ++place)
        EXPECT_EQ(results[place].status, batch[place].is_variant() ? Status::none : Status::unique) << place;
}

TEST(Gate, FormsThatWouldLoseTheRulesRefuseThem) {
    for (const char* form : {"sdm", "sdk", "ss", "opensudoku"}) {
        const Finished run = run_quadrille({"convert", "--to", form}, line_of(spoilt_puzzle()));
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr("cannot hold a variant"));
    }
}

}  // namespace
}  // namespace quadrille::tests
