#include <fmt/core.h>

#include "cli/batch_solver.h"
#include "cli/corpus.h"
#include "cli/step_text.h"
#include "logic/size_limit.h"
#include "quadrille/write.h"

namespace quadrille::cli {
namespace {

class ExplainAnswerer final : public Answerer {
public:
    ExplainAnswerer(const SolveOptions& options, std::optional<Rating> max_rating)
        : solver_(options, prove_unique, max_graded_side),
          limits_{.max_rating = max_rating, .budget = options.budget} {}

    void prepare(std::span<const Record> records) override { solver_.solve(records); }

    void answer(const Record& record, std::size_t index, Reply& reply) override {
        logic::check_size(record.puzzle.geometry());
        const SolveResult& solved = solver_.result(record, index);
        io::Result result = io::result_for(record, solved);
        solver_.complain(record, solved, reply);
        if (solved.status != Status::unique) {
            reply.count(solved.status);
            return reply.wants_text() ? reply.add_line(name_of(solved.status)) : reply.add(result);
        }
        const Explanation explanation = explain(record.puzzle, {.limits = limits_, .symbols = record.symbols});
        io::add_explanation(result, explanation);
        const Status status = result.status.value_or(solved.status);
        reply.count(status);
        reply.raise(outcome_of(status));
        if (!reply.wants_text()) return reply.add(result);
        if (reply.wants_drawing()) reply.text() += draw_grid(record.puzzle.givens, record.symbols);
        reply.text() += numbered_steps(explanation.steps) + ending_of(explanation, record.symbols);
    }

private:
    [[nodiscard]] std::string ending_of(const Explanation& explanation, const Symbols& symbols) const {
        const Grading& grading = explanation.grading;
        if (grading.outcome == GradeOutcome::solved) {
            return fmt::format("solved, rated {} ({}): {}\n", to_string(grading.rating), name_of(grading.grade()),
                               symbols.line(grading.reached));
        }
        std::string cause = "timeout: the time limit was reached";
        if (grading.outcome == GradeOutcome::stuck) {
            cause = limits_.max_rating ? "stuck: the next step is rated above " + to_string(*limits_.max_rating)
                                       : "stuck: no technique applies";
        }
        Puzzle position{grading.reached, explanation.candidates};
        for (Cell cell = 0; cell < position.geometry().cell_count(); ++cell) {
            if (position.givens[cell] != 0) position.marks[cell] = only(position.givens[cell]);
        }
        return fmt::format("{}. The grid and its candidates so far:\n{}\n{}", cause, symbols.line(grading.reached),
                           draw_marks(position, symbols));
    }

    BatchSolver solver_;
    GradeOptions limits_;
};

void run_explain(const Arguments& arguments, Console& console) {
    const SolveOptions options = solve_options_of(arguments);
    std::optional<Rating> max_rating;
    if (const std::optional<std::string> text = arguments.text("--max-rating")) max_rating = parse_rating(*text);
    using enum io::Key;
    run_corpus(arguments, console,
               {.make_answerer = [&] { return std::make_unique<ExplainAnswerer>(options, max_rating); },
                .columns = {id, puzzle, box, solution, status, rating, grade, steps, error}});
}

}  // namespace

Command explain_command() {
    return {
        .name = "explain",
        .summary = "Solve puzzles step by step, as a person would",
        .operands = "[FILE...|PUZZLE]",
        .description =
            "Prints the numbered steps that `grade` rates, each in a sentence that can be\n"
            "checked on the grid. With --format jsonl, a step also has its cells and links.",
        .options = joined({{{"--max-rating", "R", "Take no step rated above R, and end stuck if that is not enough"}},
                           corpus_options(),
                           {timeout_option(), isa_option()}}),
        .examples = {"quadrille explain puzzle.txt", "quadrille explain --max-rating 2.3 puzzle.txt"},
        .run = run_explain};
}

}  // namespace quadrille::cli
