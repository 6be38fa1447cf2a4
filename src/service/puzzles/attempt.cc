// `check`, `hint` and `steps`, which hold a player's attempt against its puzzle.
#include <algorithm>
#include <bit>

#include "service/input.h"
#include "service/options/values.h"
#include "service/puzzles/attempt_source.h"
#include "service/puzzles/batch_solver.h"
#include "service/puzzles/diagnosis.h"
#include "variants/clashes.h"

namespace quadrille::service {
namespace {

constexpr const char* marks_need_one_solution = "pencil marks can be checked only if there is one solution";

/// The puzzle, narrowed by the player's pencil marks in the cells that are still empty. A cell with none has no notes.
Puzzle with_marks(Puzzle puzzle, const Puzzle& attempt) {
    if (attempt.marks.empty()) return puzzle;
    puzzle.marks.resize(puzzle.geometry().cell_count(), puzzle.geometry().all_digits());
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        if (puzzle.givens[cell] == 0 && attempt.marks[cell] != 0) puzzle.marks[cell] &= attempt.marks[cell];
    }
    return puzzle;
}

/// A cell is also wrong if its pencil marks leave out its digit.
CheckResult check_with_marks(const Puzzle& puzzle, const Puzzle& attempt, const base::BudgetMeter& meter) {
    CheckResult checked = check(puzzle, attempt.givens, meter.remaining());
    if (attempt.marks.empty() || checked.verdict.value_or(Verdict::solved) == Verdict::solved) return checked;
    if (checked.status == Status::multiple) throw Error(marks_need_one_solution);
    const SolveResult solved = Solver({.budget = meter.remaining()}).solve(puzzle, first_solution);
    if (solved.status != Status::solved) return {.status = solved.status, .verdict = {}, .wrong = {}};
    const Puzzle marked = with_marks(puzzle, attempt);
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        const bool lacks_digit = (marked.allowed(cell) & only(solved.solution[cell])) == 0;
        if (lacks_digit && attempt.givens[cell] == 0) checked.wrong.push_back(cell);
    }
    std::ranges::sort(checked.wrong);
    if (!checked.wrong.empty()) checked.verdict = Verdict::wrong;
    return checked;
}

class CheckAnswerer final : public BatchSolver {
public:
    CheckAnswerer(const SolveOptions& options, std::shared_ptr<AttemptSource> source)
        : BatchSolver(options, prove_unique), budget_(options.budget), source_(std::move(source)) {}

    Answer answer(const Record& record, std::size_t index) override {
        const std::optional<Puzzle> given = source_->read(record);
        if (!given && !record.stated_solution_error.empty()) throw Error(record.stated_solution_error);
        if (!given && !record.stated_solution) {
            throw Error("there is nothing to check: give `attempt`, or a solution column");
        }
        const Puzzle attempt = given ? *given : Puzzle{*record.stated_solution};
        const base::BudgetMeter meter(budget_);
        // A right answer is the usual case, and the batch has already settled it.
        if (is_solution(record.puzzle, attempt.givens)) {
            checked_ = {.status = solve(record, index).status, .verdict = {}, .wrong = {}};
            if (checked_.status != Status::timeout) checked_.verdict = Verdict::solved;
        } else {
            checked_ = check_with_marks(record.puzzle, attempt, meter);
        }
        Answer answer{results::result_for(record, checked_)};
        if (!checked_.verdict) {
            answer.outcome = outcome_of(checked_.status);
            answer.cause = [&] { return diagnose(record, checked_.status, budget_); };
        } else if (checked_.verdict == Verdict::wrong) {
            answer.outcome = Outcome::answered_no;
            if (!given) answer.cause = [] { return "the stated solution does not match its puzzle"; };
        }
        return answer;
    }

private:
    Budget budget_;
    std::shared_ptr<AttemptSource> source_;
    CheckResult checked_;
};

/// In a grid of pencil marks a filled cell is a lone mark. It is told from a naked single by its peers having lost it.
void fill_lone_marks(const Puzzle& puzzle, const std::vector<DigitSet>& marks, Grid& attempt) {
    const std::vector<std::vector<Cell>> peers = variants::peers_under_rules(puzzle);
    for (Cell cell = 0; cell < attempt.geometry().cell_count(); ++cell) {
        const auto has_it = [&](Cell peer) { return (marks[peer] & marks[cell]) != 0; };
        if (!std::has_single_bit(marks[cell]) || std::ranges::any_of(peers[cell], has_it)) continue;
        attempt[cell] = static_cast<Digit>(std::bit_width(marks[cell]));
    }
}

/// `hint` and `steps`.
class HintAnswerer final : public Answerer {
public:
    HintAnswerer(HintOptions options, bool insists_on_explainer, std::optional<std::string> cell,
                 std::shared_ptr<AttemptSource> attempt, std::shared_ptr<AttemptSource> marks)
        : options_(std::move(options)),
          insists_on_explainer_(insists_on_explainer),
          cell_(std::move(cell)),
          attempt_(std::move(attempt)),
          marks_(std::move(marks)) {}

    Answer answer(const Record& record, std::size_t /*index*/) override {
        find_hint(record);
        const Status status = hint_.check.status;
        Answer answer{results::result_for(record, hint_), outcome_of(status)};
        if (status == Status::stuck) {
            answer.cause = [this] {
                return options_.only.empty() ? "no technique applies here" : "no such step is open";
            };
        } else if (status != Status::unique) {
            answer.cause = [&, status] { return diagnose(record, status, options_.budget); };
        } else if (hint_.check.verdict == Verdict::wrong && !hint_.revealed) {
            answer.outcome = Outcome::answered_no;
            std::vector<Cell> lacking = hint_.check.wrong;
            std::erase_if(lacking, [this](Cell cell) { return digits_[cell] != 0; });
            if (lacking.empty()) return answer;
            answer.cause = [cells = results::cells_text(digits_.geometry(), lacking)] {
                return "the right digit is missing from the pencil marks of " + cells;
            };
        }
        return answer;
    }

private:
    void find_hint(const Record& record) {
        if (insists_on_explainer_) check_explainer_can_grade(record.puzzle);
        options_.symbols = record.symbols;
        if (cell_) options_.cell = record.puzzle.geometry().parse_cell(*cell_);
        const std::optional<Puzzle> attempt = attempt_->read(record);
        digits_ = attempt ? attempt->givens : record.puzzle.givens;
        options_.marks = attempt ? attempt->marks : std::vector<DigitSet>();
        if (const std::optional<Puzzle> marked = marks_->read(record)) {
            if (!options_.marks.empty()) throw Error("`attempt` has pencil marks already, so `marks` cannot be given");
            // A cell with no marks has no notes, so it says nothing about a peer.
            for (Cell cell = 0; cell < digits_.geometry().cell_count(); ++cell) {
                const DigitSet digits = marked->allowed(cell);
                options_.marks.push_back(digits == digits_.geometry().all_digits() ? 0 : digits);
            }
            if (!attempt) fill_lone_marks(record.puzzle, options_.marks, digits_);
        }
        hint_ = hint(record.puzzle, digits_, options_);
        const bool has_unchecked_marks = hint_.check.status == Status::multiple && attempt && !attempt->marks.empty();
        if (has_unchecked_marks && !cell_ && hint_.check.verdict != Verdict::solved)
            throw Error(marks_need_one_solution);
    }

    HintOptions options_;
    bool insists_on_explainer_;
    std::optional<std::string> cell_;
    std::shared_ptr<AttemptSource> attempt_;
    std::shared_ptr<AttemptSource> marks_;
    Grid digits_;
    Hint hint_;
};

AnswererMaker answerers_for(const Arguments& arguments, HintOptions options) {
    options.budget = budget_of(arguments);
    options.with_positions = arguments.has("candidates");
    return [options, insists = insists_on_explainer(arguments), cell = arguments.text("cell"),
            attempt = std::make_shared<AttemptSource>(arguments, "attempt"),
            marks = std::make_shared<AttemptSource>(arguments, "marks")] {
        return std::make_unique<HintAnswerer>(options, insists, cell, attempt, marks);
    };
}

}  // namespace

AnswererMaker check_answerers(const Arguments& arguments) {
    SolveOptions options = solve_options_of(arguments);
    options.repeatable = false;
    return [options, source = std::make_shared<AttemptSource>(arguments, "attempt")] {
        return std::make_unique<CheckAnswerer>(options, source);
    };
}

AnswererMaker hint_answerers(const Arguments& arguments) {
    arguments.allow_one_of({"cell", "nudge", "one_step"});
    arguments.allow_one_of({"cell", "nudge", "candidates"});
    const GradeOptions ladder = grade_options_of(arguments);
    const HintKind told = arguments.has("one_step") ? HintKind::one_step : HintKind::placement;
    return answerers_for(
        arguments,
        {.kind = arguments.has("nudge") ? HintKind::nudge : told, .scale = ladder.scale, .without = ladder.without});
}

AnswererMaker steps_answerers(const Arguments& arguments) {
    const HintOptions options{.kind = HintKind::all_steps,
                              .scale = Scale::modern,
                              .without = techniques_of(arguments, "without"),
                              .only = techniques_of(arguments, "technique")};
    for (const std::vector<Technique>* named : {&options.without, &options.only}) {
        for (const Technique technique : *named) static_cast<void>(info_of(technique, Scale::modern));
    }
    return answerers_for(arguments, options);
}

}  // namespace quadrille::service
