#include <fmt/core.h>

#include "cli/attempt.h"
#include "cli/batch_solver.h"
#include "cli/corpus.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

class CheckAnswerer final : public Answerer {
public:
    CheckAnswerer(const SolveOptions& options, AttemptSource& attempt)
        : solver_(options, prove_unique), budget_(options.budget), attempt_(attempt) {}

    void prepare(std::span<const Record> records) override { solver_.solve(records); }

    void answer(const Record& record, std::size_t index, Reply& reply) override {
        const std::optional<Grid> typed = attempt_.read(record);
        if (!typed && !record.stated_solution_error.empty()) throw Error(record.stated_solution_error);
        if (!typed && !record.stated_solution)
            throw Error("there is nothing to check: give --attempt, or a solution column");
        const Grid& attempt = typed ? *typed : *record.stated_solution;
        // The batch has already settled the usual case, a right answer.
        const Status status = solver_.result(record, index).status;
        const CheckResult result = status != Status::timeout && is_solution(record.puzzle, attempt)
                                       ? CheckResult{.status = status, .verdict = Verdict::solved, .wrong = {}}
                                       : check(record.puzzle, attempt, budget_);
        reply.count(result.status);
        if (!result.verdict) complain_of_puzzle(record, result.status, budget_, reply);
        if (result.verdict == Verdict::wrong) {
            reply.raise(Outcome::answered_no);
            if (!typed)
                reply.complain(record, Outcome::answered_no,
                               [] { return "the stated solution does not match its puzzle"; });
        }
        if (!reply.wants_text()) return reply.add(io::result_for(record, result));
        reply.add_line(verdict_text(record.puzzle.geometry(), result));
    }

private:
    BatchSolver solver_;
    Budget budget_;
    AttemptSource& attempt_;
};

void run_check(const Arguments& arguments, Console& console) {
    SolveOptions options = solve_options_of(arguments);
    options.repeatable = false;
    AttemptSource attempt(arguments);
    using enum io::Key;
    run_corpus(arguments, console,
               {.make_answerer = [&] { return std::make_unique<CheckAnswerer>(options, attempt); },
                .columns = {id, puzzle, box, status, verdict, wrong, stated_solution, error}});
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Tell whether an attempt is right so far",
            .operands = "[FILE...|PUZZLE]",
            .description =
                "Prints solved, incomplete (right so far), or wrong and the wrong cells, without\n"
                "showing the answer. With no --attempt, checks the solution that each row of a\n"
                "file states. If a puzzle has several solutions, any of them counts.",
            .options = joined({{attempt_option()}, corpus_options(), {timeout_option(), isa_option()}}),
            .examples = {"quadrille check puzzle.txt --attempt mine.txt", "quadrille check puzzles-with-solutions.csv"},
            .run = run_check};
}

}  // namespace quadrille::cli
