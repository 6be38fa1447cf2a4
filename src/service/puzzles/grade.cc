// `grade` and `explain`.
#include "logic/size_limit.h"
#include "service/options/values.h"
#include "service/puzzles/batch_solver.h"
#include "sudoku/validate.h"

namespace quadrille::service {
namespace {

class GradeAnswerer final : public BatchSolver {
public:
    GradeAnswerer(const SolveOptions& solving, GradeOptions limits, bool with_steps, bool with_positions = false)
        : BatchSolver(solving, prove_unique),
          budget_(solving.budget),
          limits_(std::move(limits)),
          with_steps_(with_steps),
          with_positions_(with_positions),
          solves_quickly_(solving.strategy == "auto") {}

    void prepare(std::span<const Record> records) override {
        if (solves_quickly_) BatchSolver::prepare(records);
    }

    Answer answer(const Record& record, std::size_t index) override {
        sudoku::refuse_variant(record.puzzle.is_variant());
        logic::check_size(record.puzzle.geometry());
        const base::BudgetMeter meter(budget_);
        Answer answer = BatchSolver::answer(record, index);
        if (answer.result.status != Status::unique) return answer;
        limits_.budget = meter.remaining();
        if (with_steps_) {
            explanation_ = explain(record.puzzle,
                                   {.limits = limits_, .symbols = record.symbols, .with_positions = with_positions_});
            results::add_explanation(answer.result, explanation_);
        } else {
            explanation_.grading = grader_.grade(record.puzzle, limits_);
            results::add_grading(answer.result, explanation_.grading);
        }
        answer.outcome = outcome_of(answer.result.status.value_or(Status::unique));
        if (answer.outcome != Outcome::done && !with_steps_) answer.cause = [this] { return why_unfinished(); };
        return answer;
    }

private:
    [[nodiscard]] std::string why_unfinished() const {
        if (explanation_.grading.outcome == GradeOutcome::timeout) {
            return "the time limit was reached, so the rating is a lower bound";
        }
        if (!limits_.max_rating && !limits_.without.empty())
            return "this puzzle needs a technique that is switched off";
        return limits_.max_rating ? "the next step is rated above " + to_string(*limits_.max_rating)
                                  : "this puzzle is beyond every technique";
    }

    Budget budget_;
    GradeOptions limits_;
    bool with_steps_;
    bool with_positions_;
    bool solves_quickly_;
    Grader grader_;
    Explanation explanation_;
};

}  // namespace

std::unique_ptr<Answerer> make_grader(const SolveOptions& solving, const GradeOptions& limits) {
    return std::make_unique<GradeAnswerer>(solving, limits, false);
}

AnswererMaker grade_answerers(const Arguments& arguments) {
    SolveOptions solving = solve_options_of(arguments);
    solving.repeatable = format_of(arguments) != Format::text;
    return [solving, limits = grade_options_of(arguments)] { return make_grader(solving, limits); };
}

AnswererMaker explain_answerers(const Arguments& arguments) {
    return [solving = solve_options_of(arguments), limits = grade_options_of(arguments),
            with_positions = arguments.has("candidates")] {
        return std::make_unique<GradeAnswerer>(solving, limits, true, with_positions);
    };
}

}  // namespace quadrille::service
