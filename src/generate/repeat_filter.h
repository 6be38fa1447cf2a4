// Keeping repeats out of a run, a pack or merged shards.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "quadrille/grid.h"

namespace quadrille::generator {

/// The puzzles seen so far, of any sizes, at about 100 bytes each.
///
/// From 9x9 up, equivalent puzzles are repeats. At 9x9 the test is exact, and above it a shared invariant counts as
/// equivalence. Smaller grids have few essentially different puzzles, so only identical ones are repeats unless
/// `distinct` is set.
class RepeatFilter {
public:
    explicit RepeatFilter(bool distinct = false) : distinct_(distinct) {}

    /// Remembers the puzzle. False if it is a repeat.
    bool insert(const Grid& puzzle) { return insert(puzzle, key_of(puzzle)); }
    /// The same, with the key worked out beforehand, which any thread may do at any time.
    bool insert(const Grid& puzzle, std::uint64_t key);
    [[nodiscard]] std::uint64_t key_of(const Grid& puzzle) const;

    /// The same for any puzzle. At every size, variants are repeats if they share a `variant_key`.
    bool insert(const Puzzle& puzzle) { return insert(puzzle, key_of(puzzle)); }
    bool insert(const Puzzle& puzzle, std::uint64_t key) {
        return puzzle.is_variant() ? variant_keys_.insert(key).second : insert(puzzle.givens, key);
    }
    [[nodiscard]] std::uint64_t key_of(const Puzzle& puzzle) const;
    [[nodiscard]] bool contains(const Puzzle& puzzle, std::uint64_t key) const {
        return puzzle.is_variant() ? variant_keys_.contains(key) : contains(puzzle.givens, key);
    }

    /// Whether the puzzle is a repeat. Threads may ask at once, while none inserts.
    [[nodiscard]] bool contains(const Grid& puzzle) const { return contains(puzzle, key_of(puzzle)); }
    [[nodiscard]] bool contains(const Grid& puzzle, std::uint64_t key) const;

private:
    /// A grid up to 9x9: two cells in each byte, and then its box shape.
    using Packed = std::array<std::uint8_t, 43>;
    struct PackedHash {
        std::size_t operator()(const Packed& packed) const;
    };

    [[nodiscard]] static Packed pack(const Grid& grid);
    [[nodiscard]] static Grid unpack(const Packed& packed);
    [[nodiscard]] bool counts_equivalents(Geometry geometry) const { return distinct_ || geometry.side() >= 9; }
    /// What two puzzles share exactly when they are repeats.
    [[nodiscard]] Packed exact_form(const Grid& puzzle) const;

    bool distinct_;
    /// Each key seen, with its puzzle for as long as it is the only one. Exact forms are dear, so they are worked out
    /// only when puzzles share a key; all of those are in `exact_forms_`.
    std::unordered_map<std::uint64_t, std::optional<Packed>> keys_;
    std::unordered_set<Packed, PackedHash> exact_forms_;
    std::unordered_set<std::uint64_t> variant_keys_;
};

}  // namespace quadrille::generator
