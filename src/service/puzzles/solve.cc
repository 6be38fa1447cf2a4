// `solve` and `count`.
#include <utility>

#include "base/message.h"
#include "service/input.h"
#include "service/operations.h"
#include "service/puzzles/batch_solver.h"
#include "service/puzzles/diagnosis.h"
#include "service/result_style.h"

namespace quadrille::service {
namespace {

class SolutionCounter final : public BatchSolver {
public:
    SolutionCounter(const SolveOptions& options, std::uint64_t limit)
        : BatchSolver(options, limit), cancel_{.cancel = options.budget.cancel}, limit_(limit) {}

    std::span<BriefAnswer> answer_briefly(std::span<const io::ClassicCells> grids) override {
        const std::span<BriefAnswer> answers = BatchSolver::answer_briefly(grids);
        for (BriefAnswer& answer : answers) answer.outcome = Outcome::done;
        return answers;
    }

    Answer answer(const Record& record, std::size_t index) override {
        const SolveResult& solved = solve(record, index);
        const bool is_unfinished = solved.status == Status::timeout || solved.status == Status::stuck;
        // Any number is a good answer here, even none.
        Answer answer{results::result_for(record), is_unfinished ? outcome_of(solved.status) : Outcome::done};
        answer.result.status = solved.status;
        answer.result.count = std::to_string(solved.count);
        answer.result.complete = !is_unfinished && solved.count < limit_;
        if (is_unfinished && !cancel_.cancelled()) answer.cause = [&] { return diagnose(record, solved); };
        return answer;
    }

private:
    Budget cancel_;
    std::uint64_t limit_;
};

class CandidateFinder final : public Answerer {
public:
    explicit CandidateFinder(const SolveOptions& options) : solver_(options), budget_(options.budget) {}

    Answer answer(const Record& record, std::size_t /*index*/) override {
        found_ = solver_.true_candidates(record.puzzle);
        // A setter asks this of a puzzle that is still ambiguous.
        const bool is_answered = found_.status == Status::unique || found_.status == Status::multiple;
        Answer answer{results::result_for(record), is_answered ? Outcome::done : outcome_of(found_.status)};
        answer.result.status = found_.status;
        if (is_answered) answer.result.candidates = &found_.digits;
        if (!is_answered) answer.cause = [&] { return diagnose(record, found_.status, budget_); };
        return answer;
    }

private:
    Solver solver_;
    Budget budget_;
    TrueCandidates found_;
};

}  // namespace

AnswererMaker solve_answerers(const Arguments& arguments) {
    arguments.refuse({"limit"}, "goes with `all`");
    arguments.allow_one_of({"first", "candidates"});
    if (arguments.has("candidates"))
        return [options = solve_options_of(arguments)] { return std::make_unique<CandidateFinder>(options); };
    const std::uint64_t limit = solution_limit_of(arguments);
    SolveOptions options = solve_options_of(arguments);
    // As text, an ambiguous puzzle is just `multiple`.
    options.repeatable = limit == first_solution || format_of(arguments) != Format::text;
    return [=] { return std::make_unique<BatchSolver>(options, limit); };
}

AnswererMaker count_answerers(const Arguments& arguments) {
    const std::uint64_t limit = arguments.number("limit").value_or(all_solutions);
    SolveOptions options = solve_options_of(arguments);
    options.repeatable = false;
    return [=] { return std::make_unique<SolutionCounter>(options, limit); };
}

void list_solutions(const Arguments& arguments, Output& output, Reporter& reporter) {
    arguments.allow_one_of({"first", "all", "candidates"});
    arguments.allow_one_of({"shard", "all"});
    arguments.allow_one_of({"keep_columns", "all"});
    Solver solver(solve_options_of(arguments));
    const std::uint64_t limit = arguments.number("limit").value_or(all_solutions);
    const NamedRecord input = read_one(arguments, "solve `all`");
    reporter.warn(input.file, input.record);
    using enum results::Key;
    const ResultStyle style(arguments, {id, puzzle, box, solution, status});
    output.start(Content::results);

    std::string text = style.header();
    std::uint64_t listed = 0;
    double next_flush = 0;
    const SolveResult result = solver.for_each_solution(input.record.puzzle, [&](const Grid& found) {
        if (style.is_text()) {
            text.append(input.record.symbols.line(found)).append("\n");
        } else {
            results::Result line = results::result_for(input.record);
            line.solution = &found;
            line.status = Status::solved;
            style.append(text, line);
        }
        if (reporter.seconds() >= next_flush) {
            output.write(std::exchange(text, {}));
            reporter.progress(std::nullopt, base::counted(listed, "solution"));
            next_flush = reporter.seconds() + 0.01;
        }
        return ++listed < limit;
    });
    if (listed == 0 && !arguments.cancelled()) {
        if (style.is_text()) text.append(name_of(result.status)).append("\n");
        if (!style.is_text()) style.append(text, results::result_for(input.record, result));
    }
    output.write(text);
    if ((listed == 0 || result.status == Status::timeout) && !arguments.cancelled()) {
        reporter.report(outcome_of(result.status),
                        base::located(input.file, input.record.line, diagnose(input.record, result)));
    }
    reporter.summary(rate_text(listed, "solution", reporter.seconds()));
    output.finish(result.status != Status::timeout);
}

}  // namespace quadrille::service
