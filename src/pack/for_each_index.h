// Sharing out a pack's puzzles among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace quadrille::pack {

/// Calls `work(index, worker)` for each index below `count`, in parallel. `worker` is below
/// `base::thread_count(threads)`, and no two calls at once share it. Of several exceptions, the earliest is thrown.
void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t index, int worker)>& work);

}  // namespace quadrille::pack
