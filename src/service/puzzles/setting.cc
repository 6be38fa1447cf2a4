// `minimize` and `repair`.
#include "quadrille/setting.h"

#include "service/options/values.h"
#include "service/puzzles/answerer.h"
#include "service/puzzles/diagnosis.h"

namespace quadrille::service {
namespace {

/// The record's result, with a new puzzle in place of its own.
Answer answer_with(const Record& record, Status status, const Puzzle& puzzle, const Grid& solution) {
    Answer answer{results::result_for(record), outcome_of(status)};
    answer.result.original = &record.puzzle;
    answer.result.puzzle = &puzzle;
    answer.result.status = status;
    if (status == Status::unique) answer.result.solution = &solution;
    return answer;
}

class MinimizeAnswerer final : public Answerer {
public:
    explicit MinimizeAnswerer(const MinimizeOptions& options) : options_(options) {}

    Answer answer(const Record& record, std::size_t /*index*/) override {
        minimized_ = minimize(record.puzzle, options_);
        Answer answer = answer_with(record, minimized_.status, minimized_.puzzle, minimized_.solution);
        answer.result.minimized = &minimized_;
        if (answer.outcome != Outcome::done) {
            answer.cause = [&] { return diagnose(record, minimized_.status, options_.budget); };
        }
        return answer;
    }

private:
    MinimizeOptions options_;
    MinimizeResult minimized_;
};

class RepairAnswerer final : public Answerer {
public:
    explicit RepairAnswerer(const Budget& budget) : budget_(budget) {}

    Answer answer(const Record& record, std::size_t /*index*/) override {
        repaired_ =
            repair(record.puzzle, {.solution = record.stated_solution, .symbols = record.symbols, .budget = budget_});
        Answer answer = answer_with(record, repaired_.status, repaired_.puzzle, repaired_.solution);
        answer.result.repaired = &repaired_;
        if (answer.outcome != Outcome::done || !repaired_.changes.empty())
            answer.cause = [&] { return account(record); };
        return answer;
    }

private:
    [[nodiscard]] std::string account(const Record& record) const {
        if (repaired_.status == Status::timeout) return diagnose(record, Status::timeout, budget_);
        if (repaired_.status == Status::none) return "no solution, whatever the givens: the pencil marks allow none";
        std::string text = repaired_.original_status == Status::none ? "no solution" : "more than one solution";
        constexpr std::size_t most_slips = 3;
        for (std::size_t index = 0; index < std::min(repaired_.slips.size(), most_slips); ++index) {
            text.append(index == 0 ? ": most likely " : "; or ").append(repaired_.slips[index].text);
        }
        return text + "; repaired with " +
               results::changes_text(record.puzzle.geometry(), repaired_.changes, record.symbols);
    }

    Budget budget_;
    RepairResult repaired_;
};

}  // namespace

AnswererMaker minimize_answerers(const Arguments& arguments) {
    const MinimizeOptions options{.symmetry = parse_symmetry(arguments.text("symmetry").value_or("")),
                                  .seed = arguments.number("seed"),
                                  .budget = budget_of(arguments)};
    return [options] { return std::make_unique<MinimizeAnswerer>(options); };
}

AnswererMaker repair_answerers(const Arguments& arguments) {
    return [budget = budget_of(arguments)] { return std::make_unique<RepairAnswerer>(budget); };
}

}  // namespace quadrille::service
