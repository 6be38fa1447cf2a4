// A puzzle part-way through its solution. It keeps track of its singles as marks go, since most steps are singles.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "logic/board/marks.h"

namespace quadrille::logic {

class Position {
public:
    /// `values` has 0 for an open cell and otherwise digits from 1. `allowed` is empty, or limits each cell's digits.
    Position(const Layout& layout, std::span<const std::uint8_t> values, std::span<const PackedMask> allowed = {});

    /// Valid until the next change.
    const Marks& marks();
    /// After `marks`, and until the next placement.
    bool has(Mark mark) const { return marks_.has(mark); }
    Mask spots(int house, int digit) const { return marks_.spots(house, digit); }
    const Layout& layout() const { return marks_.layout(); }
    /// As the constructor takes them.
    std::span<const std::uint8_t> values() const {
        return {values_.data(), static_cast<std::size_t>(layout().cell_count())};
    }
    int open_count() const { return open_count_; }
    /// Whether a given clashes with another, or with what its cell allows.
    bool has_clash() const { return has_clash_; }
    /// Whether an open cell has no candidate, or a house has no spot for a digit that it lacks.
    bool is_broken();

    /// The houses with exactly one open cell.
    HouseSet nearly_full_houses() const { return nearly_full_; }
    /// The digits that `house` lacks and has at most one spot for.
    Mask lone_digits(int house) const { return lone_[house]; }
    HouseSet houses_with_lone_digits() const { return lone_.occupied(layout().house_count()); }

    void place(Mark mark);
    /// In different cells. Quicker than one at a time, from about three up.
    void place_all(std::span<const Mark> marks);
    void remove(Mark mark);

private:
    bool passes_audit() const;
    void fill(Mark mark);
    void clear_spots(int houses, int digit, const HouseMasks& places);

    /// Singles need only the spots, so placing leaves its digit among the peers' candidates until they are asked for.
    Marks marks_;
    bool candidates_are_stale_ = true;
    HouseMasks lone_;
    std::array<std::uint8_t, max_cells> values_{};
    HouseSet nearly_full_ = 0;
    int open_count_;
    bool has_clash_ = false;
};

}  // namespace quadrille::logic
