// See spin_mutex.h.
#pragma once

namespace tbb::this_task_arena {

inline int current_thread_index() { return 0; }
void isolate(const auto& task) { task(); }

}  // namespace tbb::this_task_arena
