#include "logic/variant/board/state.h"

#include <cassert>

namespace quadrille::logic::variant {

void State::reset(const Network& network, const Puzzle& puzzle) {
    network_ = &network;
    const int cell_count = open_count_ = network.cell_count();
    candidates_.assign(cell_count, static_cast<PackedMask>(network.all()));
    placed_.assign(cell_count, 0);
    open_counts_.resize(network.unit_count());
    for (int unit = 0; unit < network.unit_count(); ++unit) {
        // A line may pass through a cell twice.
        open_counts_[unit] = network[unit].is_distinct ? static_cast<std::uint16_t>(network[unit].size()) : 0;
    }
    singles_.reset(1, cell_count);
    changed_.reset(1, network.unit_count());
    filled_hash_ = 1;
    emptied_ = none;
    trail_ = nullptr;

    const std::span<const Digit> givens = puzzle.givens.digits();
    for (Cell cell = 0; cell < cell_count; ++cell) {
        network.units_of().for_each(cell, [&](int unit) { open_counts_[unit] += network[unit].is_distinct ? 0 : 1; });
        if (!puzzle.marks.empty()) candidates_[cell] &= puzzle.marks[cell];
        if (givens[cell] == 0) continue;
        const Mask digit = bit(givens[cell] - 1);
        if ((candidates_[cell] & digit) == 0) emptied_ = cell;
        fill(cell, digit);
        network.peers().for_each(cell, [&](Cell peer) { candidates_[peer] &= ~digit; });
    }
    for (Cell cell = 0; cell < cell_count; ++cell) {
        if (has_one(candidates_[cell])) singles_.set(0, cell);
        if (options(cell) == 0) emptied_ = cell;
    }
}

void State::fill(Cell cell, Mask digit) {
    candidates_[cell] = 0;
    placed_[cell] = static_cast<PackedMask>(digit);
    --open_count_;
    filled_hash_ += base::mix(cell + 1U);
    network_->units_of().for_each(cell, [this](int unit) { --open_counts_[unit]; });
}

void State::place(Cell cell, Mask digit) {
    assert(has_one(digit) && (candidates_[cell] & digit) != 0);
    if (trail_ != nullptr) trail_->push_back({cell, candidates_[cell] & ~digit});
    fill(cell, digit);
    singles_.clear(0, cell);
    changed_.add(0, network_->units_of(), cell);
    const BitRows& peers = network_->peers();
    for (int place = 0; place < peers.words(); ++place) {
        // Which peers have the digit is hard to predict, so they are gathered without a branch.
        Word losers = 0;
        for (const int offset : SetBits(peers.word(cell, place)))
            losers |= Word{(candidates_[place * word_bits + offset] & digit) != 0} << offset;
        for (const int offset : SetBits(losers)) remove(place * word_bits + offset, digit);
    }
}

Grid State::digits() const {
    Grid grid(network_->geometry());
    std::ranges::transform(placed_, grid.digits().begin(),
                           [](Mask digit) { return static_cast<Digit>(std::bit_width(digit)); });
    return grid;
}

Puzzle State::position() const {
    Puzzle puzzle{digits(), {}, network_->rules()};
    for (Cell cell = 0; cell < network_->cell_count(); ++cell) puzzle.marks.push_back(options(cell));
    return puzzle;
}

}  // namespace quadrille::logic::variant
