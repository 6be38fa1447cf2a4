// A run. The puzzle at each place comes from a random stream of its own, so batches may be cut in any way and made on
// any thread. Repeats are caught as the batches come back in order, and the later puzzle's search then goes on.
#include "quadrille/generate.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <random>

#include "base/budget_meter.h"
#include "base/message.h"
#include "base/pipeline.h"
#include "generate/worker.h"

namespace quadrille {
namespace generator {
namespace {

using Visitor = std::function<bool(const GeneratedPuzzle&)>;

/// How many of the run's places this shard owns.
std::uint64_t places_owned(const GenerateOptions& options) {
    const Shard shard = options.shard;
    return options.count / shard.count + (options.count % shard.count >= shard.number ? 1 : 0);
}

class GenerationRun {
public:
    GenerationRun(const GenerateOptions& options, const Visitor& visit)
        : context_(options),
          visit_(visit),
          wanted_(places_owned(options)),
          threads_(static_cast<int>(std::clamp<std::uint64_t>(wanted_, 1, base::thread_count(options.threads)))),
          batches_(static_cast<std::size_t>(threads_) * 2 + 14),
          workers_(threads_),
          emitted_(options.distinct) {}

    GenerateSummary run() {
        base::run_pipeline(threads_, batches_.size(),
                           {.read = [this](std::size_t slot) { return deal(batches_[slot]); },
                            .work = [this](std::size_t slot, int worker) { make(batches_[slot], workers_[worker]); },
                            .write = [this](std::size_t slot) { return deliver(batches_[slot]); }});
        return summary_;
    }

private:
    struct Batch {
        /// Among the places that this shard owns.
        std::uint64_t first = 0;
        std::uint64_t size = 0;
        std::vector<PuzzleTask> tasks;
    };

    bool deal(Batch& batch) {
        const std::uint64_t left = wanted_ - dealt_;
        batch.first = dealt_;
        batch.size = std::min({left, batch_size_.load(), left / threads_ + 1});
        dealt_ += batch.size;
        return left > 0;
    }

    void make(Batch& batch, std::unique_ptr<Worker>& worker) {
        if (!worker) worker = std::make_unique<Worker>(context_);
        const base::Stopwatch stopwatch;
        const Shard shard = context_.options.shard;
        batch.tasks.clear();
        for (std::uint64_t index = batch.first; index < batch.first + batch.size; ++index) {
            batch.tasks.emplace_back(context_, index * shard.count + shard.number - 1);
        }
        worker->search(batch.tasks);
        for (PuzzleTask& task : batch.tasks) {
            if (task.state != PuzzleTask::State::found || context_.is_over) break;
            worker->finish(task);
        }
        resize_batches(batch.size, stopwatch.seconds());
    }

    /// Batches start at one puzzle, so that the first comes at once, and grow until they fill the vector lanes or take
    /// a noticeable time.
    void resize_batches(std::uint64_t last_size, double last_seconds) {
        constexpr double aim_seconds = 0.03;
        constexpr std::uint64_t largest = 1024;
        const double growth = last_seconds * 4 < aim_seconds ? 4 : aim_seconds / last_seconds;
        const auto size = static_cast<std::uint64_t>(static_cast<double>(last_size) * growth);
        batch_size_ = std::clamp<std::uint64_t>(size, 1, largest);
    }

    bool deliver(Batch& batch) {
        bool goes_on = false;
        try {
            goes_on = std::ranges::all_of(
                batch.tasks, [&](PuzzleTask& task) { return deliver(task, &task != &batch.tasks.back()); });
        } catch (...) {
            context_.is_over = true;
            throw;
        }
        if (!goes_on) context_.is_over = true;
        return goes_on;
    }

    bool deliver(PuzzleTask& task, bool next_is_ready) {
        replace_repeat(task);
        if (task.state != PuzzleTask::State::found) {
            summary_.shortfall = shortfall(task);
            return false;
        }
        ++summary_.made;
        task.result.next_is_ready = next_is_ready;
        return visit_(task.result);
    }

    void replace_repeat(PuzzleTask& task) {
        const double seconds_before = task.seconds;
        const base::Stopwatch stopwatch;
        bool was_replaced = false;
        while (task.state == PuzzleTask::State::found && !emitted_.insert(task.found(), task.key)) {
            if (!spare_worker_) spare_worker_ = std::make_unique<Worker>(context_);
            // Recognising a repeat may cost far more than making it did.
            task.seconds = seconds_before + stopwatch.seconds();
            task.reject();
            spare_worker_->search({&task, 1});
            was_replaced = true;
        }
        if (was_replaced && task.state == PuzzleTask::State::found) spare_worker_->finish(task);
    }

    [[nodiscard]] std::string shortfall(const PuzzleTask& task) const {
        const std::string made =
            fmt::format("made {} of {}", base::with_commas(summary_.made), base::counted(wanted_, "puzzle"));
        if (context_.options.budget.cancelled()) return made + ": the run was stopped";
        // Below 9x9, a search that keeps meeting repeats may use up its budget first.
        if (task.state == PuzzleTask::State::out_of_supply || task.repeats >= 100) {
            return made + ": the supply has run out, as every other one found was a repeat";
        }
        return made + (task.state == PuzzleTask::State::out_of_time
                           ? ": the target was not met within the time limit"
                           : ": the target was not met within the budget of work");
    }

    RunContext context_;
    const Visitor& visit_;
    std::uint64_t wanted_;
    int threads_;
    std::vector<Batch> batches_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::atomic<std::uint64_t> batch_size_ = 1;
    std::uint64_t dealt_ = 0;

    /// These belong to the stage that delivers.
    RepeatFilter emitted_;
    std::unique_ptr<Worker> spare_worker_;
    GenerateSummary summary_;
};

}  // namespace
}  // namespace generator

std::uint64_t random_seed() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::uint64_t>(0, seed_limit - 1)(entropy);
}

GenerateSummary generate(const GenerateOptions& options, const std::function<bool(const GeneratedPuzzle&)>& visit) {
    return generator::GenerationRun(options, visit).run();
}

}  // namespace quadrille
