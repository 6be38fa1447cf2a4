// This folder stands in for the few names of TBB that `cover` uses. With one thread, nothing needs a lock.
#pragma once

namespace tbb {

struct spin_mutex {
    void lock() {}
    void unlock() {}
};

}  // namespace tbb
