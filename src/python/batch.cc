#include "python/batch.h"

#include <algorithm>

#include "base/pipeline.h"
#include "service/batch_sizer.h"
#include "service/call.h"
#include "service/puzzles/score.h"
#include "sudoku/isomorph.h"

namespace quadrille::python {
namespace {

using service::Answer;
using service::BriefAnswer;

/// What to do with each answer, on any thread. `text` is written to the job in the order of the rows.
struct Visitor {
    std::function<void(std::size_t row, const Record& record, const Answer& answer, std::string& text)> in_full;
    /// If set, batches of classic puzzles may take the short cut.
    std::function<void(std::size_t row, const BriefAnswer& answer)> briefly{};
};

class BatchRun {
public:
    BatchRun(Job& job, const Batch& batch, service::AnswererMaker make_answerer, Visitor visitor)
        : job_(job),
          batch_(batch),
          make_answerer_(std::move(make_answerer)),
          visitor_(std::move(visitor)),
          workers_(std::clamp<std::size_t>(batch.puzzles.size(), 1, threads_of(job.arguments()))),
          parts_(16 * workers_.size()) {
        workers_.front().answerer = make_answerer_();
    }

    void run() {
        job_.start(service::Content::results);
        base::run_pipeline(static_cast<int>(workers_.size()), parts_.size(),
                           {.read = [this](std::size_t slot) { return cut(parts_[slot]); },
                            .work = [this](std::size_t slot, int worker) { work(parts_[slot], workers_[worker]); },
                            .write =
                                [this](std::size_t slot) {
                                    job_.write(parts_[slot].text);
                                    return true;
                                }});
    }

private:
    struct Part {
        std::size_t first = 0;
        std::size_t size = 0;
        std::string text;
    };

    struct Worker {
        std::unique_ptr<service::Answerer> answerer;
        std::vector<Record> records;
        std::vector<io::ClassicCells> grids;
    };

    bool cut(Part& part) {
        part.first = next_;
        part.size = std::min(sizer_.size(), batch_.puzzles.size() - next_);
        part.text.clear();
        next_ += part.size;
        return part.size > 0 && !job_.arguments().cancelled();
    }

    void work(Part& part, Worker& worker) {
        if (!worker.answerer) worker.answerer = make_answerer_();
        const base::Stopwatch stopwatch;
        const bool was_brief = visitor_.briefly && answer_briefly(part, worker);
        if (!was_brief) answer_in_full(part, worker);
        sizer_.observe(part.size, stopwatch.seconds(), was_brief);
    }

    bool answer_briefly(Part& part, Worker& worker) const {
        worker.grids.resize(part.size);
        for (std::size_t index = 0; index < part.size; ++index) {
            if (!batch_.puzzles.read_classic(part.first + index, worker.grids[index])) return false;
        }
        const std::span<const BriefAnswer> answers = worker.answerer->answer_briefly(worker.grids);
        for (std::size_t index = 0; index < answers.size() && !job_.arguments().cancelled(); ++index) {
            if (answers[index].status != Status::timeout) {
                visitor_.briefly(part.first + index, answers[index]);
                continue;
            }
            Record record;
            batch_.puzzles.read(part.first + index, record);
            answer(part, index, record, *worker.answerer);
        }
        return !answers.empty();
    }

    void answer_in_full(Part& part, Worker& worker) const {
        worker.records.resize(part.size);
        for (std::size_t index = 0; index < part.size; ++index) {
            Record& record = worker.records[index];
            batch_.puzzles.read(part.first + index, record);
            if (batch_.attempts && record.is_valid()) batch_.attempts->read_attempt(part.first + index, record);
        }
        worker.answerer->prepare(worker.records);
        for (std::size_t index = 0; index < part.size && !job_.arguments().cancelled(); ++index)
            answer(part, index, worker.records[index], *worker.answerer);
    }

    void answer(Part& part, std::size_t index, const Record& record, service::Answerer& answerer) const {
        const std::size_t row = part.first + index;
        std::string fault = record.error;
        std::optional<Answer> given;
        try {
            if (record.is_valid()) given = answerer.answer(record, index);
        } catch (const Error& error) {
            fault = error.what();
        }
        if (!record.warning.empty())
            job_.report(service::Outcome::done, "row " + std::to_string(row) + ": " + record.warning);
        if (given) return visitor_.in_full(row, record, *given, part.text);
        if (batch_.is_strict) throw RowError(row, fault);
        fault = respelled(fault, service::Spelling::json_field);
        visitor_.in_full(row, record, {{.status = Status::invalid, .error = fault}}, part.text);
    }

    Job& job_;
    const Batch& batch_;
    service::AnswererMaker make_answerer_;
    Visitor visitor_;
    std::vector<Worker> workers_;
    std::vector<Part> parts_;
    service::BatchSizer sizer_;
    std::size_t next_ = 0;
};

service::AnswererMaker answerers_of(const service::Arguments& arguments, const Batch& batch) {
    if (batch.attempts) return service::scoring_answerers(arguments, nullptr);
    const auto answerers = service::find_operation(arguments.command).answerers;
    if (answerers == nullptr) throw Error(arguments.command + " is not a question about each puzzle");
    arguments.refuse({"all"}, "takes one puzzle, and not a batch");
    return answerers(arguments);
}

}  // namespace

void answer_rows(Job& job, const Batch& batch) {
    const service::ResultStyle style(job.arguments(), {});
    const auto append = [&](std::size_t /*row*/, const Record& record, const Answer& answer, std::string& text) {
        append_answer(text, record, answer, style);
    };
    BatchRun(job, batch, answerers_of(job.arguments(), batch), {.in_full = append}).run();
}

void fill_columns(Job& job, const Batch& batch, Columns& columns) {
    job.arguments().refuse({"candidates"}, "gives results that no array can hold");
    const auto set_numbers = [&](std::size_t row, Status status, std::uint64_t count) {
        if (columns.statuses) static_cast<Status*>(columns.statuses->ptr)[row] = status;
        if (columns.counts) static_cast<std::uint64_t*>(columns.counts->ptr)[row] = count;
    };
    const auto in_full = [&](std::size_t row, const Record& /*record*/, const Answer& answer, std::string& /*text*/) {
        const results::Result& result = answer.result;
        set_numbers(row, result.status.value_or(Status::solved), result.count.empty() ? 0 : std::stoull(result.count));
        const Grid* const grid = result.status ? result.solution : &result.puzzle->givens;
        if (columns.grids) grid != nullptr ? columns.grids->set(row, *grid, result.symbols) : columns.grids->clear(row);
    };
    const auto briefly = [&](std::size_t row, const BriefAnswer& answer) {
        set_numbers(row, answer.status, answer.count);
        if (columns.grids) answer.count > 0 ? columns.grids->set(row, answer.solution) : columns.grids->clear(row);
    };
    BatchRun(job, batch, answerers_of(job.arguments(), batch), {in_full, briefly}).run();
}

void score_rows(Job& job, const Batch& batch) {
    service::Score score;
    const auto note = [&](std::size_t /*row*/, const Record& /*record*/, const Answer& answer, std::string& /*text*/) {
        score.note_if_left_out(answer.result);
    };
    BatchRun(job, batch, scoring_answerers(job.arguments(), &score), {.in_full = note}).run();
    job.write(score.written(service::Format::jsonl) + score.written(service::Format::text));
}

void shuffle_rows(Job& job, const Rows& rows, std::optional<std::uint64_t> seed, std::size_t copies,
                  GridColumn& shuffled) {
    constexpr std::size_t part = 1024;
    const std::size_t size = rows.size() * copies;
    base::for_each_index((size + part - 1) / part, threads_of(job.arguments()), [&](std::size_t index, int /*worker*/) {
        Record record;
        for (std::size_t place = index * part; place < std::min((index + 1) * part, size); ++place) {
            if (job.arguments().cancelled()) return;
            const std::size_t row = place / copies;
            if (place == index * part || place % copies == 0) rows.read(row, record);
            if (!record.is_valid()) throw RowError(row, record.error);
            if (record.puzzle.is_variant() || !record.puzzle.marks.empty())
                throw RowError(row, "a grid of digits cannot hold a variant's rules, or pencil marks");
            const Grid& grid = record.puzzle.givens;
            base::Random random(seed.value_or(0), place);
            shuffled.set(place, seed ? sudoku::Isomorphism(grid.geometry(), random)(grid) : grid, record.symbols);
        }
    });
}

}  // namespace quadrille::python
