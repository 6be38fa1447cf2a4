// A puzzle part-way through its solution. It keeps track of its singles as marks go, since most steps are singles.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "logic/marks.h"

namespace quadrille::logic {

class Position {
public:
    /// `values` has 0 for an open cell and otherwise digits from 1. `allowed` is empty, or limits each cell's digits.
    Position(const Layout& layout, std::span<const std::uint8_t> values, std::span<const PackedMask> allowed = {});

    const Marks& marks() const { return marks_; }
    const Layout& layout() const { return marks_.layout(); }
    /// As the constructor takes them.
    std::span<const std::uint8_t> values() const {
        return {values_.data(), static_cast<std::size_t>(layout().cell_count())};
    }
    int open_count() const { return open_count_; }
    /// Whether two givens clash.
    bool has_clash() const { return givens_clash_; }
    /// Whether an open cell has no candidate, or a house has no spot for a digit that it lacks.
    bool is_broken() const;

    /// The houses with exactly one open cell.
    HouseSet nearly_full_houses() const { return nearly_full_; }
    /// The digits that `house` lacks and has at most one spot for.
    Mask lone_digits(int house) const { return lone_[house] & marks_.missing_[house]; }
    HouseSet houses_with_lone_digits() const { return lone_houses_; }

    void place(Mark mark);
    void remove(Mark mark);

    /// What has changed since the last call.
    Scope take_changes() { return std::exchange(changes_, {}); }

private:
    void note_house(int house);

    Marks marks_;
    std::array<std::uint8_t, max_cells> values_{};
    std::array<PackedMask, max_houses> lone_{};
    HouseSet lone_houses_ = 0;
    HouseSet nearly_full_ = 0;
    Scope changes_;
    int open_count_ = 0;
    bool givens_clash_ = false;
};

}  // namespace quadrille::logic
