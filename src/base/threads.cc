#include "base/threads.h"

#include <sys/resource.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <mutex>
#include <thread>
#include <vector>

namespace quadrille::base {
namespace {

namespace fs = std::filesystem;

/// A cgroup's own quota in cores. Version 2 has one file, in which the quota may be `max`; version 1 has two, and -1.
std::optional<int> quota_of(const fs::path& group) {
    double quota = 0;
    double period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<int>(std::min<double>(std::ceil(quota / period), most_threads));
}

/// Each thread reserves a stack and a 64 MiB arena of malloc's, and its work needs room as well.
int threads_in_address_space() {
    constexpr rlim_t bytes_per_thread = rlim_t{128} << 20;
    rlimit limit{};
    if (::getrlimit(RLIMIT_AS, &limit) != 0) return most_threads;
    return static_cast<int>(std::clamp<rlim_t>(limit.rlim_cur / bytes_per_thread, 1, most_threads));
}

/// TBB aborts the process if it cannot start a thread, so they are tried first. It keeps those that it has started.
int threads_that_start(int wanted) {
    static std::mutex mutex;
    static int known = 1;
    // Declared before the lock, so that the threads all live until it is released, and are joined after that.
    std::vector<std::jthread> trials;
    const std::lock_guard lock(mutex);
    try {
        while (known + std::ssize(trials) < wanted) trials.emplace_back([] { const std::lock_guard wait(mutex); });
        known = std::max(known, wanted);
    } catch (const std::system_error&) {
        // Only half, since a thread that has been joined counts against the limit for a moment longer.
        known += static_cast<int>(trials.size() / 2);
    }
    return std::min(known, wanted);
}

}  // namespace

std::optional<int> cores_in_quota(const fs::path& root) {
    std::optional<int> least;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is `ID:CONTROLLERS:PATH`, and version 2 names no controllers.
    for (std::string id, controllers, path;
         std::getline(groups, id, ':') && std::getline(groups, controllers, ':') && std::getline(groups, path);) {
        if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) continue;
        // The quota of any group above binds too, and a container sees its own group at the top.
        fs::path group = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "cpu");
        for (const fs::path& name : fs::path("./" + path)) {
            const std::optional<int> quota = quota_of(group /= name);
            if (quota && (!least || *quota < *least)) least = quota;
        }
    }
    return least;
}

int thread_count(int threads) {
    static const int most = threads_in_address_space();
    if (threads > 0) return std::min(threads, most);
    static const int cores = std::min(tbb::info::default_concurrency(), cores_in_quota().value_or(most_threads));
    return std::min(cores, most);
}

void with_threads(int threads, const std::function<void()>& job) {
    const int count = threads_that_start(thread_count(threads));
    // TBB gives no more threads than cores unless told to. That setting is process-wide, so touch it only for this.
    std::optional<tbb::global_control> oversubscribe;
    if (count > tbb::info::default_concurrency()) {
        oversubscribe.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
    tbb::task_arena(count).execute(job);
}

}  // namespace quadrille::base
