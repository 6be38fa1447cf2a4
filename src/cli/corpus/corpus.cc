#include "cli/corpus/corpus.h"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <numeric>

#include "base/message.h"
#include "base/pipeline.h"
#include "cli/corpus/reply.h"
#include "cli/signals.h"
#include "io/write/fields.h"
#include "service/batch_sizer.h"
#include "service/input.h"
#include "service/puzzles/input_columns.h"

namespace quadrille::cli {
namespace {

/// Whether standard input, having given one record, will give no more soon.
bool has_stdin_paused() {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    constexpr int milliseconds = 20;
    const bool is_seekable = ::lseek(STDIN_FILENO, 0, SEEK_CUR) >= 0;
    return is_seekable || ::poll(&input, 1, milliseconds) == 0 || (input.revents & POLLIN) == 0;
}

struct Batch {
    Reply reply;
    io::Chunk chunk{};
    /// A shard must number the records, so it parses them in the serial stage and keeps its own here.
    std::vector<Record> shard_records{};
    std::string file{};
    /// Set instead of a chunk when an input fails as a whole.
    std::string input_error{};
    std::optional<double> share_read{};
    bool may_be_alone = false;
    bool was_cut_short = false;
};

struct Worker {
    std::unique_ptr<service::Answerer> answerer;
    std::vector<Record> records;
    std::vector<io::ClassicCells> grids;
    std::vector<io::RowFields> rows;
};

class CorpusRun {
public:
    CorpusRun(const Arguments& arguments, FileOutput& output, Console& console, const CorpusJob& job)
        : arguments_(arguments),
          console_(console),
          output_(output),
          job_(job),
          style_(arguments, job.columns),
          columns_(arguments, style_),
          inputs_(inputs_of(arguments)),
          read_options_(read_options_of(arguments)),
          shard_(shard_of(arguments)),
          workers_(threads_of(arguments)),
          tells_input_(shard_.count > 1 && !reads_only_files(arguments)) {
        read_options_.needs_solutions = !style_.is_text() || job.needs_solutions || tells_input_;
        // Enough slots that one slow puzzle does not soon idle the other threads.
        const std::size_t slots = 16 * workers_.size();
        for (std::size_t slot = 0; slot < slots; ++slot) batches_.push_back({.reply = Reply(job, style_, console)});
        // Made now, so that a bad option is refused before any input is awaited.
        workers_.front().answerer = job.make_answerer();
    }

    void run() {
        output_.start(service::Content::results);
        may_draw_ = output_.is_terminal() && inputs_.size() == 1;
        if (!columns_.are_used()) write_header();
        base::run_pipeline(static_cast<int>(workers_.size()), batches_.size(),
                           {.read = [this](std::size_t slot) { return read(batches_[slot]); },
                            .work = [this](std::size_t slot, int worker) { work(batches_[slot], workers_[worker]); },
                            .write = [this](std::size_t slot) { return write(batches_[slot]); }});
        write_header();
        if (answered() > 0) console_.summary(summary());
        if (job_.sum_up) output_.write(job_.sum_up());
        output_.finish(is_whole_);
    }

private:
    void write_header() {
        if (!std::exchange(has_header_, true)) output_.write(columns_.header());
    }

    bool read(Batch& batch) {
        batch.input_error.clear();
        try {
            for (; input_index_ < inputs_.size() && !stop_flag(); next_input()) {
                if (!reader_) reader_ = open_input(arguments_, inputs_[input_index_], read_options_);
                if (cut_chunk(*reader_, batch)) return true;
            }
            return false;
        } catch (const InputError& error) {
            batch.input_error = error.what();
            next_input();
            return true;
        }
    }

    void next_input() {
        reader_.reset();
        knows_columns_ = false;
        ++input_index_;
    }

    bool cut_chunk(io::ChunkReader& reader, Batch& batch) {
        // Asking for several shows whether the first record is the only one.
        const std::size_t wanted = may_draw_ ? 4 : sizer_.size() * std::min(shard_.count, 8U);
        if (!reader.next(batch.chunk, wanted)) return false;
        batch.may_be_alone = std::exchange(may_draw_, false) && (inputs_.front() != "-" || has_stdin_paused());
        batch.file = reader.name();
        if (columns_.are_used() && !knows_columns_) knows_columns_ = columns_.adopt(batch.chunk, batch.file);
        batch.share_read = reader.share_read();
        if (batch.share_read) {
            batch.share_read =
                (static_cast<double>(input_index_) + *batch.share_read) / static_cast<double>(inputs_.size());
        }
        if (shard_.count > 1) {
            batch.chunk.parse(batch.shard_records);
            if (tells_input_)
                std::ranges::for_each(batch.shard_records, [this](const Record& record) { tell(record); });
            std::erase_if(batch.shard_records, [this](const Record&) { return !shard_.owns(record_index_++); });
        }
        return true;
    }

    void tell(const Record& record) {
        output_.add_input(fmt::format("{}\t{}\t{}\n", record.id,
                                      record.is_valid() ? io::puzzle_text(record.puzzle, record.symbols) : record.error,
                                      record.stated_solution ? to_string(*record.stated_solution) : ""));
    }

    void work(Batch& batch, Worker& worker) {
        if (!batch.input_error.empty()) return;
        if (!worker.answerer) worker.answerer = job_.make_answerer();
        const base::Stopwatch stopwatch;
        batch.was_cut_short = false;
        const std::size_t brief = answer_briefly(batch, worker);
        const std::size_t answered = brief > 0 ? brief : answer_in_full(batch, worker);
        sizer_.observe(answered, stopwatch.seconds(), brief > 0);
    }

    /// Goes from text to text with no records, but for the few that need one. Gives the batch's size, or 0 if it
    /// cannot.
    std::size_t answer_briefly(Batch& batch, Worker& worker) const {
        const bool may_be_brief =
            job_.print_brief != nullptr && style_.is_text() && shard_.count == 1 && !batch.may_be_alone;
        if (!may_be_brief || !batch.chunk.parse_classic(worker.grids)) return 0;
        const std::span<const service::BriefAnswer> answers = worker.answerer->answer_briefly(worker.grids);
        batch.reply.start(batch.file, false);
        bool has_records = false;
        for (std::size_t index = 0; index < answers.size() && !batch.was_cut_short; ++index) {
            if (batch.reply.add_brief(answers[index])) continue;
            if (!std::exchange(has_records, true)) batch.chunk.parse(worker.records);
            batch.was_cut_short = !answer(*worker.answerer, worker.records.at(index), index, batch.reply);
        }
        return answers.size();
    }

    std::size_t answer_in_full(Batch& batch, Worker& worker) const {
        if (columns_.are_used()) {
            columns_.parse(batch.chunk, worker.records, worker.rows);
        } else if (shard_.count == 1) {
            batch.chunk.parse(worker.records);
        }
        const std::span<const Record> records = shard_.count == 1 ? worker.records : batch.shard_records;
        batch.reply.start(batch.file, batch.may_be_alone && records.size() == 1);
        worker.answerer->prepare(records);
        for (std::size_t index = 0; index < records.size() && !batch.was_cut_short; ++index) {
            const std::size_t start = batch.reply.text().size();
            batch.was_cut_short = !answer(*worker.answerer, records[index], index, batch.reply);
            if (columns_.are_used()) columns_.append_kept(batch.reply.text(), start, worker.rows[index]);
        }
        return records.size();
    }

    /// False if Ctrl-C ended the work on this record. It did not time out, so most jobs leave it unanswered.
    bool answer(service::Answerer& answerer, const Record& record, std::size_t index, Reply& reply) const {
        if (!record.is_valid()) {
            reply.reject(record, record.error);
            return true;
        }
        try {
            const service::Answer given = answerer.answer(record, index);
            const bool is_interrupted = given.result.status == Status::timeout && stop_flag();
            if (!is_interrupted || job_.keeps_unfinished) reply.add(record, given);
            return !is_interrupted;
        } catch (const Error& error) {
            reply.reject(record, error.what());
            return true;
        }
    }

    bool write(Batch& batch) {
        if (!batch.input_error.empty()) {
            if (!stop_flag()) console_.problem(Outcome::failed, batch.input_error);
            is_whole_ = false;
            return true;
        }
        try {
            if (!batch.reply.text().empty()) write_header();
            output_.write(batch.reply.text());
        } catch (const Error&) {
            request_stop();
            throw;
        }
        batch.reply.report();
        std::ranges::transform(counts_, batch.reply.counts(), counts_.begin(), std::plus());
        if (console_.shows_progress()) console_.progress(batch.share_read, base::counted(answered(), "puzzle"));
        return !batch.was_cut_short;
    }

    [[nodiscard]] std::uint64_t answered() const { return std::reduce(counts_.begin(), counts_.end()); }

    [[nodiscard]] std::string summary() const {
        std::string text = service::rate_text(answered(), "puzzle", console_.seconds());
        std::string_view separator = ": ";
        for (std::size_t status = 0; status < counts_.size(); ++status) {
            if (counts_[status] == 0) continue;
            text += fmt::format("{}{} {}", std::exchange(separator, ", "), base::with_commas(counts_[status]),
                                name_of(static_cast<Status>(status)));
        }
        return fmt::format("{} [{}{}{}]", text, job_.method, job_.method.empty() ? "" : ", ",
                           base::counted(workers_.size(), "thread"));
    }

    const Arguments& arguments_;
    Console& console_;
    FileOutput& output_;
    const CorpusJob& job_;
    service::ResultStyle style_;
    service::InputColumns columns_;
    std::vector<std::string> inputs_;
    ReadOptions read_options_;
    Shard shard_;
    std::vector<Worker> workers_;
    std::vector<Batch> batches_;
    service::BatchSizer sizer_;

    // The reading stage's own.
    /// A pipe cannot be read again for the manifest, so the output is told each record.
    bool tells_input_;
    bool may_draw_ = false;
    bool knows_columns_ = false;
    std::size_t input_index_ = 0;
    std::optional<io::ChunkReader> reader_;
    std::uint64_t record_index_ = 0;

    // The writing stage's own.
    StatusCounts counts_{};
    bool is_whole_ = true;
    bool has_header_ = false;
};

}  // namespace

void run_corpus(const Arguments& arguments, FileOutput& output, Console& console, const CorpusJob& job) {
    CorpusRun(arguments, output, console, job).run();
}

}  // namespace quadrille::cli
