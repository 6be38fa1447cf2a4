// The counts of subproblems, under exact keys, in bounded memory, for all threads.
#pragma once

#include <oneapi/tbb/spin_mutex.h>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "cover/engine.h"
#include "cover/subproblem.h"

namespace quadrille::cover {

struct MemoEntry {
    BigCount solutions;
    Effort effort;
};

/// A hash table in segments, each of which has its own lock and grows by itself. Once a segment may grow no more, a
/// new entry takes the place of a neighbour that was less work.
class MemoTable {
public:
    MemoTable(std::size_t key_words, std::size_t most_bytes);

    [[nodiscard]] std::optional<MemoEntry> find(std::span<const Word> key);
    void store(std::span<const Word> key, const MemoEntry& known);

private:
    /// An entry is a run of words, of which the first is 0 if it is empty:
    ///     | work, nodes (two floats) | key ... | count, lowest digit first ... |
    struct alignas(64) Segment {
        /// Held for a few memory accesses, which is too short to be worth sleeping through.
        tbb::spin_mutex mutex;
        std::size_t count_words = 1;
        std::size_t slots = 0;
        std::size_t filled = 0;
        std::vector<Word> words;
    };

    [[nodiscard]] std::size_t entry_words(const Segment& segment) const { return 1 + key_words_ + segment.count_words; }
    /// The entry that holds the key, or else an empty one, or else the cheapest of those where it could be.
    [[nodiscard]] Word* place_for(Segment& segment, std::span<const Word> key, Word hash) const;
    void rebuild(Segment& segment, std::size_t slots, std::size_t count_words) const;

    std::size_t key_words_;
    std::vector<Segment> segments_;
    std::size_t words_per_segment_;
};

}  // namespace quadrille::cover
