// How many threads to use, and starting them.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

namespace quadrille::base {

/// The most that a user may ask for.
inline constexpr int most_threads = 1024;

/// `threads` if it is positive, and else the number of cores that this process may use. Fewer, if a limit on the
/// address space leaves no room for so many.
[[nodiscard]] int thread_count(int threads);

/// Runs `job` with `thread_count(threads)` threads for any TBB algorithm that it calls, or with fewer if the system
/// will not start them all.
void with_threads(int threads, const std::function<void()>& job);

/// The cores that the CPU quota of this process's cgroup is worth, rounded up. A test gives its own `root`.
[[nodiscard]] std::optional<int> cores_in_quota(const std::filesystem::path& root = "/");

}  // namespace quadrille::base
