// The small values and sets that every technique speaks in. Inside this module digits count from 0.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <iterator>

#include "base/bits.h"

namespace quadrille::logic {

using base::SetBits;

inline constexpr int max_side = 16;
inline constexpr int max_cells = max_side * max_side;
inline constexpr int max_houses = 3 * max_side;

/// A set of digits, or of places in a house.
using Mask = unsigned;
/// A `Mask` as tables store it.
using PackedMask = std::uint16_t;
using HouseSet = std::uint64_t;

constexpr Mask bit(int index) { return 1U << index; }
constexpr HouseSet house_bit(int house) { return HouseSet{1} << house; }
constexpr int lowest(std::unsigned_integral auto set) { return std::countr_zero(set); }
constexpr bool contains(std::unsigned_integral auto set, int index) { return ((set >> index) & 1U) != 0; }
constexpr bool has_several(std::unsigned_integral auto set) { return (set & (set - 1)) != 0; }
constexpr bool has_one(Mask set) { return (set ^ (set - 1)) > set - 1; }
constexpr bool has_two(Mask set) { return has_one(set & (set - 1)); }

inline constexpr auto byte_sizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (unsigned byte = 0; byte < sizes.size(); ++byte) sizes[byte] = static_cast<std::uint8_t>(std::popcount(byte));
    return sizes;
}();

/// By table, because the oldest x86-64 has no instruction for it and the library call is slow.
constexpr int size_of(Mask set) { return byte_sizes[set & 0xFFU] + byte_sizes[(set >> 8) & 0xFFU]; }

class CellSet {
public:
    constexpr void insert(int cell) { words_[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
    constexpr void erase(int cell) { words_[cell >> 6] &= ~(std::uint64_t{1} << (cell & 63)); }
    constexpr bool contains(int cell) const { return logic::contains(words_[cell >> 6], cell & 63); }
    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

    constexpr bool meets(const CellSet& other) const { return !(*this & other).empty(); }
    constexpr bool is_within(const CellSet& other) const { return (*this - other).empty(); }

    static constexpr CellSet of(int cell) {
        CellSet set;
        set.insert(cell);
        return set;
    }

    /// Visits the cells in order. The set must outlive it.
    class Iterator {
    public:
        constexpr explicit Iterator(const CellSet& set) : set_(&set), bits_(set.words_[0]) { skip_empty_words(); }
        constexpr int operator*() const { return word_ * 64 + lowest(bits_); }
        constexpr void operator++() {
            bits_ &= bits_ - 1;
            skip_empty_words();
        }
        constexpr bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

    private:
        constexpr void skip_empty_words() {
            while (bits_ == 0 && word_ + 1 < word_count) bits_ = set_->words_[++word_];
        }

        const CellSet* set_;
        std::uint64_t bits_;
        int word_ = 0;
    };

    constexpr Iterator begin() const { return Iterator(*this); }
    static constexpr std::default_sentinel_t end() { return {}; }
    /// The set must not be empty.
    constexpr int first() const { return *begin(); }
    /// For small sets: it takes a step for each cell.
    constexpr int size() const {
        int count = 0;
        for (std::uint64_t word : words_) {
            for (; word != 0; word &= word - 1) ++count;
        }
        return count;
    }

    /// Whether `test(cell)` holds for some cell, trying them in cell order.
    template <class Test>
    constexpr bool any(Test test) const {
        for (int word = 0; word < word_count; ++word) {
            for (const int offset : SetBits(words_[word])) {
                if (test(word * 64 + offset)) return true;
            }
        }
        return false;
    }

    /// Calls `visit(cell)` in cell order.
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int word = 0; word < word_count; ++word) {
            for (const int offset : SetBits(words_[word])) visit(word * 64 + offset);
        }
    }

    constexpr CellSet& operator&=(const CellSet& other) {
        for (int word = 0; word < word_count; ++word) words_[word] &= other.words_[word];
        return *this;
    }
    constexpr CellSet& operator|=(const CellSet& other) {
        for (int word = 0; word < word_count; ++word) words_[word] |= other.words_[word];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other) {
        for (int word = 0; word < word_count; ++word) words_[word] &= ~other.words_[word];
        return *this;
    }
    /// Written out, since the default calls `memcmp`.
    constexpr bool operator==(const CellSet& other) const { return ((*this - other) | (other - *this)).empty(); }
    friend constexpr CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend constexpr CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend constexpr CellSet operator-(CellSet left, const CellSet& right) { return left -= right; }

private:
    static constexpr int word_count = max_cells / 64;
    std::array<std::uint64_t, word_count> words_{};
};

/// One digit pencilled in one cell. Marks order by cell, then digit.
class Mark {
public:
    constexpr Mark() = default;
    constexpr Mark(int cell, int digit) : code_(static_cast<std::uint16_t>(cell * max_side + digit)) {}
    constexpr int cell() const { return code_ / max_side; }
    constexpr int digit() const { return code_ % max_side; }
    /// Below `max_cells * max_side`.
    constexpr int code() const { return code_; }
    constexpr auto operator<=>(const Mark&) const = default;

private:
    std::uint16_t code_ = 0;
};

/// One mask for each digit, or for each place of a house.
using MaskRow = std::array<PackedMask, max_side>;

/// Those of the entries `among` whose mask has from 2 to `most` members.
inline Mask small_entries(const MaskRow& masks, Mask among, int most) {
    Mask entries = 0;
    for (const int entry : SetBits(among)) {
        entries |= static_cast<Mask>(static_cast<unsigned>(size_of(masks[entry]) - 2) <= most - 2U) << entry;
    }
    return entries;
}

/// Offers each way to choose `count` of the `entries` whose masks, with `covered`, have exactly `size` members in all.
/// Choices come by rising bit mask, the scale's "subset order". Stops once `accept(chosen, covered)` returns true.
template <class Accept>
bool any_cover(const MaskRow& masks, Mask entries, int count, int size, const Accept& accept, Mask covered = 0,
               Mask chosen = 0) {
    if (count == 0) return size_of(covered) == size && accept(chosen, covered);
    Mask tops = entries;
    for (int lower = 1; lower < count; ++lower) tops &= tops - 1;
    for (const int top : SetBits(tops)) {
        const Mask wider = covered | masks[top];
        if (size_of(wider) > size) continue;
        if (any_cover(masks, entries & (bit(top) - 1), count - 1, size, accept, wider, chosen | bit(top))) return true;
    }
    return false;
}

/// The same for each `size` of the entries `among` that have just `size` members between them. Cells and their
/// candidates give naked subsets, digits and their places hidden ones, and lines and a digit's places fish.
template <class Accept>
bool any_subset(const MaskRow& masks, Mask among, int size, const Accept& accept) {
    return any_cover(masks, small_entries(masks, among, size), size, size, accept);
}

}  // namespace quadrille::logic
