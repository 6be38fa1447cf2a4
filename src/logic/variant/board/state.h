// A variant part-way through its solution, and which of its units have changed.
#pragma once

#include <vector>

#include "base/random.h"
#include "logic/variant/board/network.h"

namespace quadrille::logic::variant {

/// Some digits of one cell.
struct CellDigits {
    Cell cell;
    Mask digits;
};

class State {
public:
    /// The puzzle's digits and marks, with each digit taken from the cells that see it. `network` must outlive this.
    void reset(const Network& network, const Puzzle& puzzle);

    const Network& network() const { return *network_; }
    /// Empty for a filled cell.
    Mask candidates(Cell cell) const { return candidates_[cell]; }
    /// The digit that fills the cell, as a set.
    Mask placed(Cell cell) const { return placed_[cell]; }
    /// Its candidates, or its digit.
    Mask options(Cell cell) const { return candidates_[cell] | placed_[cell]; }
    bool is_open(Cell cell) const { return placed_[cell] == 0; }
    int open_count() const { return open_count_; }
    int open_count(int unit) const { return open_counts_[unit]; }
    /// The same for any two states of a network that have the same cells filled.
    std::uint64_t filled_hash() const { return filled_hash_; }
    /// A cell that has no candidate, or whose given clashes; else `none`.
    Cell emptied() const { return emptied_; }
    /// In its one row, the open cells with one candidate.
    const BitRows& singles() const { return singles_; }
    /// In its one row, the units that have changed since the caller last cleared them.
    BitRows& changed() { return changed_; }

    /// From now on, adds each loss of candidates to `trail`, unless it is null.
    void trace(std::vector<CellDigits>* trail) { trail_ = trail; }
    void place(Cell cell, Mask digit);
    void remove(Cell cell, Mask digits) {
        digits &= candidates_[cell];
        if (digits == 0) return;
        const Mask left = candidates_[cell] ^= digits;
        changed_.add(0, network_->units_of(), cell);
        if (trail_ != nullptr) trail_->push_back({cell, digits});
        if (has_several(left)) return;
        singles_.set(0, cell);
        if (left == 0) emptied_ = cell;
    }

    Grid digits() const;
    /// The digits, and the candidates as marks. A filled cell is marked with its digit.
    Puzzle position() const;

private:
    void fill(Cell cell, Mask digit);

    const Network* network_ = nullptr;
    std::vector<PackedMask> candidates_;
    std::vector<PackedMask> placed_;
    std::vector<std::uint16_t> open_counts_;
    BitRows singles_;
    BitRows changed_;
    int open_count_ = 0;
    std::uint64_t filled_hash_ = 0;
    Cell emptied_ = none;
    std::vector<CellDigits>* trail_ = nullptr;
};

}  // namespace quadrille::logic::variant
