#include <fmt/core.h>

#include <list>
#include <mutex>

#include "cli/batch_solver.h"
#include "cli/corpus.h"
#include "cli/histogram.h"
#include "io/write/fields.h"
#include "logic/size_limit.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

class GradeAnswerer final : public Answerer {
public:
    /// With a histogram, puzzles go into that in place of the output.
    GradeAnswerer(const SolveOptions& options, Histogram* histogram)
        : solver_(options, prove_unique, max_graded_side), options_{.budget = options.budget}, histogram_(histogram) {}

    void prepare(std::span<const Record> records) override { solver_.solve(records); }

    void answer(const Record& record, std::size_t index, Reply& reply) override {
        logic::check_size(record.puzzle.geometry());
        const SolveResult& solved = solver_.result(record, index);
        io::Result result = io::result_for(record, solved);
        solver_.complain(record, solved, reply);
        Grading grading;
        if (solved.status == Status::unique) {
            grading = grader_.grade(record.puzzle, options_);
            io::add_grading(result, grading);
            complain_if_unfinished(record, grading, reply);
        }
        const Status status = result.status.value_or(solved.status);
        reply.count(status);
        if (histogram_ != nullptr) return status == Status::unique ? histogram_->add(grading) : histogram_->add(status);
        if (!reply.wants_text()) return reply.add(result);
        reply.add_line(
            fmt::format("{}\t{}", io::puzzle_text(record.puzzle, record.symbols),
                        solved.status == Status::unique ? columns_of(grading) : std::string(name_of(status))));
    }

private:
    static void complain_if_unfinished(const Record& record, const Grading& grading, Reply& reply) {
        if (grading.outcome == GradeOutcome::timeout) {
            reply.complain(record, Outcome::limited,
                           [] { return "the time limit was reached, so the rating is a lower bound"; });
        } else if (grading.outcome == GradeOutcome::stuck) {
            reply.complain(record, Outcome::answered_no, [] { return "this puzzle is beyond every technique"; });
        }
    }

    static std::string columns_of(const Grading& grading) {
        const std::string_view at_least = grading.outcome == GradeOutcome::timeout ? "+" : "";
        return fmt::format("{}{}\t{}{}\t{}\t{}\t{}", to_string(grading.rating), at_least, name_of(grading.grade()),
                           grading.grade() == Grade::extreme ? "" : at_least, io::effort_text(grading),
                           grading.hardest ? name_of(*grading.hardest) : "-",
                           grading.techniques.empty() ? "-" : io::techniques_text(grading));
    }

    BatchSolver solver_;
    Grader grader_;
    GradeOptions options_;
    Histogram* histogram_;
};

/// `grade --summary`.
void summarise_grades(const Arguments& arguments, Console& console, const SolveOptions& options) {
    std::mutex mutex;
    std::list<Histogram> parts;
    const auto make_answerer = [&] {
        const std::lock_guard lock(mutex);
        return std::make_unique<GradeAnswerer>(options, &parts.emplace_back());
    };
    Output output(arguments, console);
    const CorpusTotals totals =
        run_corpus(arguments, console, output, {.make_answerer = make_answerer, .columns = {}, .is_silent = true});
    Histogram whole;
    for (const Histogram& part : parts) whole.add(part);
    for (std::uint64_t left = totals.invalid; left > 0; --left) whole.add(Status::invalid);
    output.write(whole.draw());
    output.finish(totals.is_whole);
}

void run_grade(const Arguments& arguments, Console& console) {
    arguments.allow_one_of({"--summary", "--shard"});
    SolveOptions options = solve_options_of(arguments);
    options.repeatable = format_of(arguments) != Format::text;
    if (arguments.has("--summary")) {
        if (format_of(arguments) != Format::text)
            throw Error("--summary is drawn as text, so it takes no other --format");
        return summarise_grades(arguments, console, options);
    }
    using enum io::Key;
    run_corpus(arguments, console,
               {.make_answerer = [&] { return std::make_unique<GradeAnswerer>(options, nullptr); },
                .columns = {id, puzzle, box, solution, status, rating, ep, ed, grade, effort, hardest, techniques,
                            stated_solution, error}});
}

}  // namespace

Command grade_command() {
    return {.name = "grade",
            .summary = "Rate puzzles on the Sudoku Explainer scale",
            .operands = "[FILE...|PUZZLE]",
            .description =
                "Prints, with tabs between them: the puzzle, its rating, its grade, the effort in\n"
                "minutes, the hardest technique, and the techniques used. A puzzle with no unique\n"
                "solution gets none or multiple. After --timeout, 9.2+ means at least 9.2.",
            .options = joined({{{"--summary", "", "Draw a histogram by grade and by technique instead"}},
                               corpus_options(),
                               {timeout_option(), isa_option(), shard_option()}}),
            .examples = {"quadrille grade puzzles.txt", "quadrille grade --summary puzzles.txt",
                         "quadrille grade --format csv --timeout 10 puzzles.txt -o graded.csv"},
            .run = run_grade};
}

}  // namespace quadrille::cli
