// `check` and `hint`, which hold a player's attempt against its puzzle.
#include <algorithm>
#include <mutex>

#include "io/limits.h"
#include "io/variants/frames.h"
#include "service/input.h"
#include "service/options/values.h"
#include "service/puzzles/batch_solver.h"
#include "service/puzzles/diagnosis.h"

namespace quadrille::service {
namespace {

/// The value of `attempt`. Safe to use from several threads.
class AttemptSource {
public:
    explicit AttemptSource(const Arguments& arguments) : arguments_(arguments), input_(arguments.text("attempt")) {}

    /// Reads it, once only since it may be a pipe, in the shape and symbols of its puzzle. Nothing if there is none.
    [[nodiscard]] std::optional<Puzzle> read(const Record& puzzle) {
        if (!input_) return std::nullopt;
        const std::lock_guard lock(mutex_);
        if (attempt_) return attempt_;
        const Geometry geometry = puzzle.puzzle.geometry();
        ReadOptions options{.cancel = budget_of(arguments_).cancel};
        if (puzzle.symbols != Symbols()) options.symbols = puzzle.symbols.alphabet();
        const bool is_square = geometry.corners().size() == 1 && Geometry::is_valid_side(geometry.side());
        if (is_square) options.geometry = geometry.has_boxes() ? geometry : Geometry::with_side(geometry.side());
        try {
            if (!is_square) {
                const NamedText given = read_whole(arguments_, *input_, io::max_puzzle_bytes);
                return attempt_ = io::read_in_frame(given.text, given.file, geometry, options);
            }
            return attempt_ = read_one(open_input(arguments_, *input_, options), "`attempt`").record.puzzle;
        } catch (const InputError& error) {
            throw unreadable("attempt", error);
        }
    }

private:
    const Arguments& arguments_;
    std::optional<std::string> input_;
    std::mutex mutex_;
    std::optional<Puzzle> attempt_;
};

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
    if (checked.status == Status::multiple) throw Error("pencil marks can be checked only if there is one solution");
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

class HintAnswerer final : public Answerer {
public:
    HintAnswerer(const Arguments& arguments, std::shared_ptr<AttemptSource> source)
        : cell_(arguments.text("cell")), budget_(budget_of(arguments)), source_(std::move(source)) {}

    Answer answer(const Record& record, std::size_t /*index*/) override {
        hint_ = find_hint(record);
        const Status status = hint_.check.status;
        Answer answer{results::result_for(record, hint_), outcome_of(status)};
        if (status == Status::stuck) {
            answer.cause = [] { return "no technique applies here"; };
        } else if (status != Status::unique) {
            answer.cause = [&, status] { return diagnose(record, status, budget_); };
        } else if (hint_.check.verdict == Verdict::wrong && !hint_.revealed) {
            answer.outcome = Outcome::answered_no;
        }
        return answer;
    }

private:
    [[nodiscard]] Hint find_hint(const Record& record) const {
        HintOptions options{.symbols = record.symbols, .budget = budget_};
        if (cell_) options.cell = record.puzzle.geometry().parse_cell(*cell_);
        const Puzzle attempt = source_->read(record).value_or(Puzzle{record.puzzle.givens});
        if (attempt.marks.empty() || cell_) return hint(record.puzzle, attempt.givens, options);
        const base::BudgetMeter meter(budget_);
        const CheckResult checked = check_with_marks(record.puzzle, attempt, meter);
        if (checked.verdict != Verdict::incomplete) return {.check = checked, .steps = {}, .revealed = {}};
        options.budget = meter.remaining();
        return hint(with_marks(record.puzzle, attempt), attempt.givens, options);
    }

    std::optional<std::string> cell_;
    Budget budget_;
    std::shared_ptr<AttemptSource> source_;
    Hint hint_;
};

}  // namespace

AnswererMaker check_answerers(const Arguments& arguments) {
    SolveOptions options = solve_options_of(arguments);
    options.repeatable = false;
    return [options, source = std::make_shared<AttemptSource>(arguments)] {
        return std::make_unique<CheckAnswerer>(options, source);
    };
}

AnswererMaker hint_answerers(const Arguments& arguments) {
    return [&arguments, source = std::make_shared<AttemptSource>(arguments)] {
        return std::make_unique<HintAnswerer>(arguments, source);
    };
}

}  // namespace quadrille::service
