// A set of the lanes of a sliced block, seen from scalar code.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace quadrille::lanes {

inline constexpr std::size_t max_slice_lanes = 256;

/// Has the bytes of a slice: lane n is bit n % 64 of word n / 64.
struct SliceSet {
    std::array<std::uint64_t, max_slice_lanes / 64> words;

    void add(std::size_t lane) { words[lane / 64] |= std::uint64_t{1} << lane % 64; }
    [[nodiscard]] bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }

    /// In shifts, since scalar code is built for processors that have no instruction for it.
    [[nodiscard]] std::size_t size() const {
        std::uint64_t bytes = 0;
        for (const std::uint64_t word : words) {
            const std::uint64_t pairs = word - (word >> 1 & 0x5555'5555'5555'5555);
            const std::uint64_t nibbles = (pairs & 0x3333'3333'3333'3333) + (pairs >> 2 & 0x3333'3333'3333'3333);
            bytes += (nibbles + (nibbles >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
        }
        return ((bytes + (bytes >> 8)) & 0x00FF'00FF'00FF'00FF) * 0x0001'0001'0001'0001 >> 48;
    }

    /// Its lanes up to and including that one.
    [[nodiscard]] SliceSet up_to(std::size_t lane) const {
        SliceSet first = *this;
        first.words[lane / 64] &= ~std::uint64_t{0} >> (63 - lane % 64);
        for (std::size_t word = lane / 64 + 1; word < words.size(); ++word) first.words[word] = 0;
        return first;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t word = 0; word < words.size(); ++word) {
            for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
                visit(64 * word + static_cast<std::size_t>(std::countr_zero(rest)));
            }
        }
    }

    SliceSet& operator|=(const SliceSet& other) {
        for (std::size_t word = 0; word < words.size(); ++word) words[word] |= other.words[word];
        return *this;
    }
    SliceSet& operator-=(const SliceSet& other) {
        for (std::size_t word = 0; word < words.size(); ++word) words[word] &= ~other.words[word];
        return *this;
    }
    friend SliceSet operator|(SliceSet a, const SliceSet& b) { return a |= b; }
    friend SliceSet operator-(SliceSet a, const SliceSet& b) { return a -= b; }
    friend SliceSet operator&(const SliceSet& a, const SliceSet& b) { return a - (a - b); }
    friend bool operator==(const SliceSet&, const SliceSet&) = default;
};

}  // namespace quadrille::lanes
