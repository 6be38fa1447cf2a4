// The ways to fill one clue. Each function takes the digits that its cells may have, in order, and keeps those that
// some filling uses. It returns false if there is no filling. None ever drops a digit that a solution could have.
#pragma once

#include <algorithm>
#include <span>

#include "logic/variant/board/state.h"

namespace quadrille::logic::variant {

using Options = SmallList<PackedMask, max_side>;

template <class Cells>
Options options_of(const State& state, const Cells& cells) {
    Options options(cells.size(), boost::container::default_init);
    for (std::size_t place = 0; place < cells.size(); ++place)
        options[place] = static_cast<PackedMask>(state.options(cells[place]));
    return options;
}

constexpr int value_of(Mask digit) { return static_cast<int>(std::bit_width(digit)); }
constexpr int least_of(Mask digits) { return lowest(digits) + 1; }
/// The digits whose values are from `low` to `high`. Either may be out of range.
constexpr Mask values_between(int low, int high) {
    return (bit(std::clamp(high, 0, max_side)) - 1) & ~(bit(std::clamp(low - 1, 0, max_side)) - 1);
}

/// For any unit that is a constraint. It is exact, but for very long sums, and for the digits of a table or automaton
/// that must differ without being a whole row or column.
bool narrow(const Network& network, const Unit& unit, Options& options);
/// What `narrow` would return, found sooner.
bool can_fill(const Network& network, const Unit& unit, Options options);

/// Cells that all differ, and have as many digits between them as there are cells.
bool narrow_to_permutation(Options& options);
/// Cells that see each other have different digits.
bool narrow_to_sum(const Network& network, std::span<const Term> terms, int total, Options& options);

/// The least and the most that the terms can come to, each cell being taken alone.
struct Bounds {
    Bounds(std::span<const Term> terms, const Options& options);

    int least = 0;
    int most = 0;
};
bool narrow_by_bounds(std::span<const Term> terms, int total, Options& options);

/// Whether the cells of a table hold every digit once, as those of a sandwich do.
bool is_whole_line(const Network& network, const Unit& table);
/// Narrows to one row of a table. Unless it is `exact`, the cells of a whole line need only have every digit among
/// them.
bool narrow_to_row(std::span<const PackedMask> row, bool is_line, bool exact, Options& options);

/// The sets of digits that a cage, or any cells that all differ, may still have.
class Combinations {
public:
    /// Keeps the sets of which every digit has a cell, and every cell a digit.
    Combinations(std::span<const PackedMask> sets, Options options);
    Combinations(const State& state, const Unit& cage);

    std::span<const PackedMask> sets() const { return {sets_.data(), sets_.size()}; }
    const Options& options() const { return options_; }
    /// The digits of some set, and those of every set.
    Mask used() const;
    Mask required() const;

    template <class Test>
    void drop(Test is_unwanted) {
        sets_.erase(std::remove_if(sets_.begin(), sets_.end(), is_unwanted), sets_.end());
    }
    /// Keeps the sets that can be laid out in the cells, and the options that some layout uses.
    bool narrow();

private:
    SmallList<PackedMask, max_side> sets_;
    Options options_;
};

}  // namespace quadrille::logic::variant
