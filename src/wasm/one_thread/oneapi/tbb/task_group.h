// See spin_mutex.h.
#pragma once

namespace tbb {

struct task_group {
    void run(const auto& task) { task(); }
    void run_and_wait(const auto& task) { task(); }
};

}  // namespace tbb
