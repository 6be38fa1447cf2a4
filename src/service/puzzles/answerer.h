// The operations that answer a question about each puzzle.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "io/cells/plain_cells.h"
#include "results/result.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

/// It points into its record and its answerer, and lasts until that answers again.
struct Answer {
    results::Result result;
    Outcome outcome = Outcome::done;
    /// Says why the outcome is not `done`, where the result does not. Most are never shown, so they are worded late.
    std::function<std::string()> cause{};
};

/// As much of an answer as a line of text needs. It lasts until its answerer is shown another batch.
struct BriefAnswer {
    /// A `timeout` says only that the puzzle must be answered in full.
    Status status = Status::timeout;
    Outcome outcome = Outcome::done;
    std::uint64_t count = 0;
    io::ClassicCells solution{};
};

/// One thread's work on one question. A time limit covers all the work on a puzzle.
class Answerer {
public:
    virtual ~Answerer() = default;

    /// May be shown a batch before its records are answered, for work that is faster in bulk.
    virtual void prepare(std::span<const Record> /*records*/) {}
    /// In place of `prepare`, the short cut for a batch of classic puzzles. Empty if this question has none.
    virtual std::span<BriefAnswer> answer_briefly(std::span<const io::ClassicCells> /*grids*/) { return {}; }
    /// Answers a good record, which is at `index` of any such batch. Throws Error if the question does not apply to it.
    [[nodiscard]] virtual Answer answer(const Record& record, std::size_t index) = 0;
};

/// Is called once for each thread. The arguments that it came from must outlive it.
using AnswererMaker = std::function<std::unique_ptr<Answerer>()>;

// Each of these throws Error for a bad request.

[[nodiscard]] AnswererMaker solve_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker count_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker grade_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker explain_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker check_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker hint_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker steps_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker minimize_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker repair_answerers(const Arguments& arguments);
[[nodiscard]] AnswererMaker canon_answerers(const Arguments& arguments);

/// Proves a puzzle unique and then grades it, both within the budget of `solving`.
[[nodiscard]] std::unique_ptr<Answerer> make_grader(const SolveOptions& solving, const GradeOptions& limits = {});

}  // namespace quadrille::service
