// What a board tells the backtracker about a node of the search tree.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include "base/bits.h"
#include "cover/matrix.h"

namespace quadrille::cover {

// A set of items or options is a run of words, with a bit for each.
using Word = std::uint64_t;
inline constexpr Index word_bits = 64;

[[nodiscard]] constexpr Index words_for(Index bits) { return (bits + word_bits - 1) / word_bits; }
[[nodiscard]] constexpr Word bit_of(Index member) { return Word{1} << (member % word_bits); }
[[nodiscard]] constexpr bool holds(const Word* set, Index member) {
    return (set[member / word_bits] & bit_of(member)) != 0;
}
constexpr void insert(Word* set, Index member) { set[member / word_bits] |= bit_of(member); }
constexpr void erase(Word* set, Index member) { set[member / word_bits] &= ~bit_of(member); }

inline constexpr Index nothing = std::numeric_limits<Index>::max();

/// `nothing` if the set is empty.
[[nodiscard]] constexpr Index first_member(std::span<const Word> set) {
    for (Index word = 0; word < set.size(); ++word) {
        if (set[word] != 0) return word * word_bits + std::countr_zero(set[word]);
    }
    return nothing;
}

template <class Action>
constexpr void for_each_member(std::span<const Word> set, Action action) {
    for (Index word = 0; word < set.size(); ++word) {
        for (const int bit : base::SetBits(set[word])) action(word * word_bits + bit);
    }
}

struct Subproblem {
    /// The primary items that need another use.
    std::span<const Word> needy;
    /// The options that may still be taken.
    std::span<const Word> live;
    /// The uses that each primary item may still have. Empty if there are no multiplicities.
    std::span<const std::int32_t> room;
};

/// An item to branch on, or `nothing` if no item needs another use.
struct Choice {
    Index item = nothing;
    /// Its live options, plus one, less the uses that it still needs. Below 1 at a dead end.
    std::int32_t ways = std::numeric_limits<std::int32_t>::max();
};

/// Whether a board that has taken `chosen` reports what a recount from the matrix gives.
[[nodiscard]] bool passes_audit(const Matrix& matrix, std::span<const Index> chosen, const Subproblem& board,
                                Choice choice);

/// How a board chooses, when no item is forced.
struct BranchRule {
    /// Take the first needy item, and not the one with the fewest ways. The covered items then stay in one piece,
    /// so that the same subproblems keep coming up.
    bool sweep = false;
    /// Look only at this many items, from the first needy one on.
    Index window = nothing;
};

}  // namespace quadrille::cover
