// Limits on a search, and its share of a job that several machines split.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#pragma GCC visibility push(default)
namespace quadrille {

/// What one puzzle or problem may spend. The default has no limit.
struct Budget {
    /// Time on the wall clock.
    std::optional<double> seconds{};
    /// Counted work. Unlike time, it stops a search at the same place on every machine.
    std::optional<std::uint64_t> nodes{};
    /// Another thread, or a signal handler, may set this flag to stop the search. It must outlive the search.
    const std::atomic<bool>* cancel = nullptr;

    [[nodiscard]] bool cancelled() const { return cancel != nullptr && cancel->load(std::memory_order_relaxed); }
};

/// Part `number` of `count` disjoint parts of a job, counting from 1.
struct Shard {
    std::uint32_t number = 1;
    std::uint32_t count = 1;

    /// Whether the unit of work at `index` (from 0) falls to this shard, when units are dealt in turn.
    [[nodiscard]] constexpr bool owns(std::uint64_t index) const { return index % count == number - 1; }
};

}  // namespace quadrille
#pragma GCC visibility pop
