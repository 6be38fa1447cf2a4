#include "base/pipeline.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <vector>

namespace quadrille::base {
namespace {

/// One run. Errors travel in their slot instead of through TBB, which would drop the batches in flight.
class Pipeline {
public:
    Pipeline(std::size_t slot_count, const Stages& stages) : stages_(stages), errors_(slot_count) {
        for (std::size_t slot = slot_count; slot > 0; --slot) free_slots_.push_back(slot - 1);
    }

    void run() {
        using Slot = std::size_t;
        constexpr auto in_order = tbb::filter_mode::serial_in_order;
        tbb::parallel_pipeline(
            errors_.size(),
            tbb::make_filter<void, Slot>(in_order, [this](tbb::flow_control& flow) { return read(flow); }) &
                tbb::make_filter<Slot, Slot>(tbb::filter_mode::parallel, [this](Slot slot) { return work(slot); }) &
                tbb::make_filter<Slot, void>(in_order, [this](Slot slot) { write(slot); }));
        if (first_error_) std::rethrow_exception(first_error_);
    }

private:
    std::size_t read(tbb::flow_control& flow) {
        const std::size_t slot = take_slot();
        try {
            if (stopped_ || read_failed_ || !stages_.read(slot)) flow.stop();
        } catch (...) {
            errors_[slot] = std::current_exception();
            read_failed_ = true;
        }
        return slot;
    }

    std::size_t work(std::size_t slot) {
        try {
            if (!stopped_ && !errors_[slot]) stages_.work(slot, tbb::this_task_arena::current_thread_index());
        } catch (...) {
            errors_[slot] = std::current_exception();
        }
        return slot;
    }

    void write(std::size_t slot) {
        try {
            if (!stopped_ && errors_[slot]) std::rethrow_exception(errors_[slot]);
            if (!stopped_ && !stages_.write(slot)) stopped_ = true;
        } catch (...) {
            first_error_ = std::current_exception();
            stopped_ = true;
        }
        const std::lock_guard lock(slots_mutex_);
        free_slots_.push_back(slot);
    }

    /// The slot freed last is the likeliest to be in cache, and the deep ones are never touched unless needed.
    std::size_t take_slot() {
        const std::lock_guard lock(slots_mutex_);
        const std::size_t slot = free_slots_.back();
        free_slots_.pop_back();
        return slot;
    }

    const Stages& stages_;
    std::vector<std::exception_ptr> errors_;
    std::exception_ptr first_error_;
    std::mutex slots_mutex_;
    std::vector<std::size_t> free_slots_;
    std::atomic<bool> stopped_ = false;
    bool read_failed_ = false;
};

}  // namespace

void run_pipeline(int threads, std::size_t slot_count, const Stages& stages) {
    if (thread_count(threads) == 1) {
        // In step, so that an answer is out before the next read blocks, and with no scheduler to start.
        while (stages.read(0)) {
            stages.work(0, 0);
            if (!stages.write(0)) break;
        }
        return;
    }
    with_threads(threads, [&] { Pipeline(slot_count, stages).run(); });
}

void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t index, int worker)>& work) {
    // Plenty of slots, so that one slow call does not hold up those after it.
    constexpr std::size_t slots_per_thread = 64;
    std::vector<std::size_t> index_in(slots_per_thread * thread_count(threads));
    std::size_t next = 0;
    run_pipeline(threads, index_in.size(),
                 {.read = [&](std::size_t slot) { return (index_in[slot] = next++) < count; },
                  .work = [&](std::size_t slot, int worker) { work(index_in[slot], worker); },
                  .write = [](std::size_t) { return true; }});
}

}  // namespace quadrille::base
