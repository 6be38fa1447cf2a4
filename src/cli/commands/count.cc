#include "cli/batch_solver.h"
#include "cli/corpus.h"
#include "cli/signals.h"

namespace quadrille::cli {
namespace {

class CountAnswerer final : public Answerer {
public:
    CountAnswerer(const SolveOptions& options, std::uint64_t limit) : solver_(options, limit), limit_(limit) {}

    void prepare(std::span<const Record> records) override { solver_.solve(records); }

    void answer(const Record& record, std::size_t index, Reply& reply) override {
        const SolveResult& result = solver_.result(record, index);
        reply.count(result.status);
        const bool is_unfinished = result.status == Status::timeout || result.status == Status::stuck;
        // Any number is a good answer here, even none.
        if (is_unfinished && !stop_flag()) solver_.complain(record, result, reply);
        if (reply.wants_text()) {
            return reply.add_line(
                result.status == Status::stuck ? "stuck" : std::to_string(result.count) + (is_unfinished ? "+" : ""));
        }
        io::Result line = io::result_for(record);
        line.status = result.status;
        line.count = std::to_string(result.count);
        line.complete = !is_unfinished && result.count < limit_;
        reply.add(line);
    }

private:
    BatchSolver solver_;
    std::uint64_t limit_;
};

void run_count(const Arguments& arguments, Console& console) {
    const std::uint64_t limit = arguments.number("--limit", 1).value_or(all_solutions);
    SolveOptions options = solve_options_of(arguments);
    options.repeatable = false;
    using enum io::Key;
    run_corpus(arguments, console,
               {.make_answerer = [&] { return std::make_unique<CountAnswerer>(options, limit); },
                .columns = {id, puzzle, box, count, complete, status, stated_solution, error},
                .method = method_of(options),
                .keeps_unfinished = true});
}

}  // namespace

Command count_command() {
    return {.name = "count",
            .summary = "Count the solutions of puzzles",
            .operands = "[FILE...|PUZZLE]",
            .description =
                "Prints the number of solutions of each puzzle. A count that --timeout or Ctrl-C\n"
                "cut short is written with a plus, as in 1234+.",
            .options = joined({{{"--limit", "N", "Stop counting a puzzle's solutions at N"}, strategy_option()},
                               corpus_options(),
                               {timeout_option(), isa_option(), shard_option()}}),
            .examples = {"quadrille count ................", "quadrille count --limit 1000 drafts.txt"},
            .run = run_count};
}

}  // namespace quadrille::cli
