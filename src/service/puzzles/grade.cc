// `grade` and `explain`.
#include "logic/size_limit.h"
#include "service/options/values.h"
#include "service/puzzles/batch_solver.h"

namespace quadrille::service {
namespace {

struct GradeRequest {
    GradeOptions limits;
    bool insists_on_explainer = false;
    bool with_steps = false;
    bool with_positions = false;
};

class GradeAnswerer final : public BatchSolver {
public:
    GradeAnswerer(const SolveOptions& solving, const GradeRequest& request)
        : BatchSolver(solving, prove_unique),
          budget_(solving.budget),
          limits_(request.limits),
          insists_on_explainer_(request.insists_on_explainer),
          with_steps_(request.with_steps),
          with_positions_(request.with_positions),
          solves_quickly_(solving.strategy == "auto") {}

    void prepare(std::span<const Record> records) override {
        if (solves_quickly_) BatchSolver::prepare(records);
    }

    Answer answer(const Record& record, std::size_t index) override {
        if (insists_on_explainer_) check_explainer_can_grade(record.puzzle);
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
    bool insists_on_explainer_;
    bool with_steps_;
    bool with_positions_;
    bool solves_quickly_;
    Grader grader_;
    Explanation explanation_;
};

}  // namespace

std::unique_ptr<Answerer> make_grader(const SolveOptions& solving, const GradeOptions& limits) {
    return std::make_unique<GradeAnswerer>(solving, GradeRequest{limits});
}

AnswererMaker grade_answerers(const Arguments& arguments) {
    SolveOptions solving = solve_options_of(arguments);
    solving.repeatable = format_of(arguments) != Format::text;
    const GradeRequest request{grade_options_of(arguments), insists_on_explainer(arguments)};
    return [solving, request] { return std::make_unique<GradeAnswerer>(solving, request); };
}

AnswererMaker explain_answerers(const Arguments& arguments) {
    const SolveOptions solving = solve_options_of(arguments);
    const GradeRequest request{.limits = grade_options_of(arguments),
                               .insists_on_explainer = insists_on_explainer(arguments),
                               .with_steps = true,
                               .with_positions = arguments.has("candidates")};
    return [solving, request] { return std::make_unique<GradeAnswerer>(solving, request); };
}

}  // namespace quadrille::service
