#include <fmt/core.h>

#include <array>

#include "cli/batch_solver.h"
#include "cli/corpus.h"
#include "cli/input.h"
#include "cli/signals.h"
#include "io/diagnosis.h"
#include "quadrille/error.h"
#include "quadrille/write.h"

namespace quadrille::cli {
namespace {

class SolveAnswerer final : public Answerer {
public:
    SolveAnswerer(const SolveOptions& options, std::uint64_t limit) : solver_(options, limit) {}

    void prepare(std::span<const Record> records) override { solver_.solve(records); }

    void answer(const Record& record, std::size_t index, Reply& reply) override {
        const SolveResult& result = solver_.result(record, index);
        reply.count(result.status);
        solver_.complain(record, result, reply);
        if (!reply.wants_text()) return reply.add(io::result_for(record, result));
        if (outcome_of(result.status) != Outcome::done) return reply.add_line(name_of(result.status));
        if (reply.wants_drawing()) {
            reply.text() += draw_grid(result.solution, record.symbols);
        } else {
            record.symbols.append(reply.text(), result.solution);
            reply.text() += '\n';
        }
    }

private:
    BatchSolver solver_;
};

/// `solve --all`.
void list_solutions(const Arguments& arguments, Console& console) {
    Solver solver(solve_options_of(arguments));
    const std::uint64_t limit = arguments.number("--limit", 1).value_or(all_solutions);
    const NamedRecord input = read_one(arguments, "solve --all");
    constexpr std::array columns{io::Key::id, io::Key::puzzle, io::Key::box, io::Key::solution, io::Key::status};
    const ResultStyle style(arguments, columns);
    Output output(arguments, console);

    std::string text = style.header();
    std::uint64_t listed = 0;
    double next_flush = 0;
    const SolveResult result = solver.for_each_solution(input.record.puzzle, [&](const Grid& solution) {
        if (style.format == Format::text) {
            text.append(input.record.symbols.line(solution)).append("\n");
        } else {
            io::Result line = io::result_for(input.record);
            line.solution = &solution;
            line.status = Status::solved;
            style.append(text, line);
        }
        if (console.seconds() >= next_flush) {
            output.write(std::exchange(text, {}));
            console.progress(std::nullopt, base::counted(listed, "solution"));
            next_flush = console.seconds() + 0.01;
        }
        return ++listed < limit;
    });
    if (listed == 0 && !stop_flag()) {
        if (style.format == Format::text) text.append(name_of(result.status)).append("\n");
        if (style.format != Format::text) style.append(text, io::result_for(input.record, result));
    }
    output.write(text);
    if ((listed == 0 || result.status == Status::timeout) && !stop_flag()) {
        console.report(outcome_of(result.status),
                       base::located(input.file, input.record.line, io::diagnose(input.record, result)));
    }
    console.summary(rate_text(listed, "solution", console.seconds()));
    output.finish(result.status != Status::timeout);
}

void run_solve(const Arguments& arguments, Console& console) {
    arguments.allow_one_of({"--first", "--all"});
    arguments.allow_one_of({"--shard", "--all"});
    if (arguments.has("--all")) return list_solutions(arguments, console);
    if (arguments.has("--limit")) throw Error("--limit goes with --all");

    const std::uint64_t limit = arguments.has("--first") ? first_solution : prove_unique;
    SolveOptions options = solve_options_of(arguments);
    // As text, an ambiguous puzzle is just `multiple`.
    options.repeatable = limit == first_solution || format_of(arguments) != Format::text;
    using enum io::Key;
    run_corpus(arguments, console,
               {.make_answerer = [&] { return std::make_unique<SolveAnswerer>(options, limit); },
                .columns = {id, puzzle, box, solution, status, other_solution, stated_solution, error},
                .method = method_of(options)});
}

}  // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "Solve puzzles, proving each solution unique",
        .operands = "[FILE...|PUZZLE]",
        .description =
            "Prints one line for each puzzle, in input order: its solution, proved unique, or\n"
            "else none, multiple, invalid or timeout. With no FILE, reads standard input.",
        .options = joined({{{"--first", "", "Give any solution, with no claim that it is the only one"},
                            {"--all", "", "List every solution of one puzzle"},
                            {"--limit", "N", "With --all, stop after N solutions"},
                            strategy_option()},
                           corpus_options(),
                           {timeout_option(), isa_option(), shard_option()}}),
        .examples = {"quadrille solve puzzles.txt -o solutions.txt", "quadrille solve --format jsonl puzzles.csv.gz",
                     "quadrille solve --all --limit 10 1..4..2........."},
        .run = run_solve};
}

}  // namespace quadrille::cli
