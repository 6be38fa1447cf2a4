// The ordered pipeline that every corpus job runs on: read in order, work in parallel, write in order.
#pragma once

#include <cstddef>
#include <functional>

#include "base/threads.h"

namespace quadrille::base {

/// The stages pass around a slot: an index, below `slot_count`, into storage that the caller owns and reuses.
struct Stages {
    /// Fills the slot with the next batch; false at the end. Called one at a time.
    std::function<bool(std::size_t slot)> read;
    /// Called in parallel. No two calls at once have the same `worker`, which is below the thread count, as long as
    /// this stage starts no parallel work of its own.
    std::function<void(std::size_t slot, int worker)> work;
    /// Called one at a time, in the order of reading; false stops the pipeline.
    std::function<bool(std::size_t slot)> write;
};

/// A stage's exception is thrown from here, once every earlier batch has been written.
void run_pipeline(int threads, std::size_t slot_count, const Stages& stages);

/// Calls `work(index, worker)` for each index below `count`, in parallel. `worker` is below `thread_count(threads)`,
/// and no two calls at once share it. Of several exceptions, the earliest is thrown.
void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t index, int worker)>& work);

}  // namespace quadrille::base
