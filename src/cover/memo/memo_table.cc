#include "cover/memo/memo_table.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "base/random.h"

namespace quadrille::cover {
namespace {

constexpr std::size_t most_segments = 64;
/// A key is in one of this many entries in a row.
constexpr std::size_t neighbourhood = 8;

Word hash_of(std::span<const Word> key) {
    Word hash = 0;
    for (const Word word : key) hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15, 29);
    return base::mix(hash);
}

Word pack(Effort effort) {
    const auto narrow = [](double value) { return static_cast<float>(std::clamp(value, 1.0, 1e30)); };
    return std::bit_cast<Word>(std::array{narrow(effort.work), narrow(effort.nodes)});
}

Effort unpack(Word word) {
    const auto [work, nodes] = std::bit_cast<std::array<float, 2>>(word);
    return {work, nodes};
}

bool has_key(const Word* entry, std::span<const Word> key) {
    return entry[0] != 0 && std::ranges::equal(key, std::span(entry + 1, key.size()));
}

}  // namespace

MemoTable::MemoTable(std::size_t key_words, std::size_t most_bytes)
    : key_words_(key_words),
      segments_(most_segments),
      // A growing segment is held twice for a moment, so leave room for that.
      words_per_segment_(most_bytes / sizeof(Word) / (most_segments + 2)) {}

std::optional<MemoEntry> MemoTable::find(std::span<const Word> key) {
    const Word hash = hash_of(key);
    Segment& segment = segments_[hash % most_segments];
    const std::scoped_lock lock(segment.mutex);
    if (segment.slots == 0) return std::nullopt;
    const Word* const entry = place_for(segment, key, hash);
    if (!has_key(entry, key)) return std::nullopt;
    return MemoEntry{BigCount(std::span(entry + 1 + key_words_, segment.count_words)), unpack(entry[0])};
}

void MemoTable::store(std::span<const Word> key, const MemoEntry& known) {
    const Word hash = hash_of(key);
    Segment& segment = segments_[hash % most_segments];
    const std::scoped_lock lock(segment.mutex);

    const std::span<const Word> high = known.solutions.high();
    // Counts may grow a word at a time to thousands of words, and each widening copies the segment.
    const std::size_t count_words = high.size() < segment.count_words ? segment.count_words : 1 + high.size() * 3 / 2;
    const std::size_t most_slots = std::min<std::size_t>(words_per_segment_ / (1 + key_words_ + count_words), nothing);
    const bool is_crowded = 2 * segment.filled >= segment.slots;
    const std::size_t slots = std::min(most_slots, is_crowded ? 2 * segment.slots + neighbourhood : segment.slots);
    if (slots == 0) return;
    if (slots != segment.slots || count_words != segment.count_words) rebuild(segment, slots, count_words);

    Word* const entry = place_for(segment, key, hash);
    segment.filled += entry[0] == 0 ? 1 : 0;
    entry[0] = pack(known.effort);
    Word* const count = std::ranges::copy(key, entry + 1).out;
    count[0] = known.solutions.low();
    std::fill(std::ranges::copy(high, count + 1).out, count + count_words, 0);
}

Word* MemoTable::place_for(Segment& segment, std::span<const Word> key, Word hash) const {
    std::size_t slot = (hash >> 32) * segment.slots >> 32;
    Word* cheapest = nullptr;
    for (std::size_t tried = 0; tried < neighbourhood; ++tried, slot = slot + 1 == segment.slots ? 0 : slot + 1) {
        Word* const entry = segment.words.data() + slot * entry_words(segment);
        if (entry[0] == 0 || has_key(entry, key)) return entry;
        if (cheapest == nullptr || unpack(entry[0]).work < unpack(cheapest[0]).work) cheapest = entry;
    }
    return cheapest;
}

void MemoTable::rebuild(Segment& segment, std::size_t slots, std::size_t count_words) const {
    std::vector<Word> old_words(slots * (1 + key_words_ + count_words));
    old_words.swap(segment.words);
    const std::size_t old_size = entry_words(segment);
    segment.slots = slots;
    segment.count_words = count_words;
    segment.filled = 0;
    for (std::size_t start = 0; start < old_words.size(); start += old_size) {
        const std::span<const Word> old = std::span(old_words).subspan(start, old_size);
        if (old[0] == 0) continue;
        const std::span<const Word> key = old.subspan(1, key_words_);
        Word* const entry = place_for(segment, key, hash_of(key));
        segment.filled += entry[0] == 0 ? 1 : 0;
        std::ranges::copy(old, entry);
    }
}

}  // namespace quadrille::cover
