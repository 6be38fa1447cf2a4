// How many records to give a thread at a time.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

namespace quadrille::service {

/// Sizes batches to a few milliseconds of work: one hard puzzle, or thousands of easy ones. That keeps the threads
/// level and the output flowing, whatever a record costs.
class BatchSizer {
public:
    [[nodiscard]] std::size_t size() const { return size_; }

    void observe(std::size_t records, double seconds, bool are_brief) {
        constexpr double aim = 0.02;
        // The last rounds of a search leave its lanes idle, but whole records soon overflow the cache.
        const double largest = are_brief ? 4096 : 2048;
        const auto done = static_cast<double>(records);
        if (records > 0)
            size_ = static_cast<std::size_t>(std::clamp(done * std::min(aim / seconds, 8.0), 1.0, largest));
    }

private:
    std::atomic<std::size_t> size_ = 1;
};

}  // namespace quadrille::service
