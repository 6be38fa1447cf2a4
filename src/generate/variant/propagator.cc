// The stack of positions, and the deductions in houses. Those on clues are in clue_filters.cc.
#include "generate/variant/propagator.h"

#include <algorithm>
#include <cassert>

#include "base/bits.h"

namespace quadrille::generator {

void Propagator::load(variants::Model model) {
    assert(model.automata.empty() && model.houses.size() <= 64 * HouseSet().size());
    const bool has_same_houses = !house_cells_.empty() && model.houses == model_.houses;
    model_ = std::move(model);
    side_ = model_.digits();
    const std::size_t cell_count = model_.domains.size();
    if (!has_same_houses) {
        house_cells_.clear();
        houses_of_.assign(cell_count, {});
        for (std::size_t number = 0; number < model_.houses.size(); ++number) {
            for (const Cell cell : model_.houses[number]) {
                house_cells_.push_back(static_cast<Index>(cell));
                houses_of_[cell][number / 64] |= std::uint64_t{1} << number % 64;
            }
        }
        overlaps_.clear();
    }
    list_peers();
    for (auto& [cells, allowed] : model_.relations) {
        if (!std::ranges::binary_search(model_.geometry.peers(cells[0]), cells[1])) continue;
        for (int digit = 1; digit <= side_; ++digit) allowed[digit - 1] &= ~variants::mask_of(digit);
    }
    singles_.resize(cell_count + 1);
    changed_at_.resize(cell_count);
    cages_.clear();
    derived_sums_.clear();
}

/// A relation that only keeps two digits apart makes its cells peers, and needs no filter.
void Propagator::list_peers() {
    variants::Allowed unequal{};
    for (int digit = 1; digit <= side_; ++digit) unequal[digit - 1] = model_.all_digits() ^ variants::mask_of(digit);
    const auto cell_count = static_cast<int>(model_.domains.size());
    std::vector<variants::Cells> others;
    std::erase_if(model_.relations, [&](const variants::Relation& relation) {
        if (relation.allowed != unequal) return false;
        others.resize(cell_count);
        others[relation.cells[0]].push_back(relation.cells[1]);
        others[relation.cells[1]].push_back(relation.cells[0]);
        return true;
    });
    constexpr int most_houses = 10;
    constexpr int most_moves = 16;
    peers_.resize(cell_count * (most_houses * side_ + most_moves));
    peer_starts_.assign(1, 0);
    std::vector<Cell> listed_for(cell_count, -1);
    int count = 0;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const auto add = [&](Cell peer) {
            peers_[count] = static_cast<Index>(peer);
            count += std::exchange(listed_for[peer], cell) != cell ? 1 : 0;
        };
        listed_for[cell] = cell;
        for (int word = 0; word < std::ssize(changed_houses_); ++word) {
            for (const int bit : base::SetBits(houses_of_[cell][word]))
                std::ranges::for_each(house(64 * word + bit), add);
        }
        if (!others.empty()) std::ranges::for_each(others[cell], add);
        peer_starts_.push_back(count);
    }
}

void Propagator::list_overlaps() {
    const auto add_outside = [this](int number, int other) {
        for (const Index cell : house(number)) {
            if ((houses_of_[cell][other / 64] >> other % 64 & 1) == 0) overlaps_.push_back(cell);
        }
    };
    for (int first = 0; first < std::ssize(model_.houses); ++first) {
        for (int word = 0; word <= first / 64; ++word) {
            std::uint64_t once = 0;
            std::uint64_t twice = 0;
            for (const Index cell : house(first)) {
                twice |= once & houses_of_[cell][word];
                once |= houses_of_[cell][word];
            }
            for (const int bit : base::SetBits(twice)) {
                const int second = 64 * word + bit;
                if (second >= first) break;
                const std::size_t start = overlaps_.size();
                overlaps_.push_back(0);
                add_outside(first, second);
                overlaps_[start] = static_cast<Index>(overlaps_.size() - start - 1);
                add_outside(second, first);
            }
        }
    }
}

void Propagator::set_budget(const Budget& budget) {
    guard_ = base::BudgetGuard(budget);
    spent_ = 0;
}

bool Propagator::ignores_values() const {
    return model_.relations.empty() && model_.sums.empty() && model_.tables.empty() && cages_.empty() &&
           std::ranges::count(model_.domains, model_.all_digits()) == std::ssize(model_.domains);
}

bool Propagator::is_solved() const { return !has_failed_ && std::ranges::none_of(candidates(), is_open); }

void Propagator::start() {
    const std::size_t cell_count = model_.domains.size();
    if (stack_.size() < cell_count) stack_.resize(cell_count);
    pop_to(0);
    filtered_at_.assign(
        model_.relations.size() + cages_.size() + model_.sums.size() + derived_sums_.size() + model_.tables.size(), 0);
    clock_ = 1;
    for (std::size_t cell = 0; cell < cell_count; ++cell) change(static_cast<Cell>(cell), model_.domains[cell]);
}

void Propagator::push() {
    assert(!is_waiting() && !has_failed_);
    const std::size_t cell_count = model_.domains.size();
    ++depth_;
    if (stack_.size() < (depth_ + 1) * cell_count) stack_.resize((2 * depth_ + 1) * cell_count);
    top_ = &stack_[depth_ * cell_count];
    std::copy_n(top_ - cell_count, cell_count, top_);
}

void Propagator::pop_to(int depth) {
    depth_ = depth;
    top_ = &stack_[depth * model_.domains.size()];
    has_failed_ = false;
    single_count_ = 0;
    changed_houses_ = {};
}

bool Propagator::propagate_singles() {
    spend(model_.domains.size());
    while (is_waiting() && !has_failed_) {
        while (single_count_ > 0 && !has_failed_) clear_peers(singles_[--single_count_]);
        for (int word = 0; word < std::ssize(changed_houses_); ++word) {
            for (const int bit : base::SetBits(std::exchange(changed_houses_[word], 0))) {
                place_hidden_singles(64 * word + bit);
                while (single_count_ > 0 && !has_failed_) clear_peers(singles_[--single_count_]);
            }
        }
        if (!filtered_at_.empty() && !is_waiting() && !has_failed_) filter_clues();
    }
    return !has_failed_;
}

bool Propagator::propagate() {
    while (propagate_singles()) {
        if (strength_ != Strength::locked) return true;
        filter_overlaps();
        if (!is_waiting()) filter_naked_pairs();
        if (!is_waiting()) return true;
    }
    return false;
}

/// Whether a peer has the digit cannot be predicted, so those that do are listed without a branch.
void Propagator::clear_peers(Cell cell) {
    constexpr std::size_t most_peers = 128;
    std::array<Index, most_peers> holders;
    const Mask* const masks = top_;
    const Mask digit = masks[cell];
    std::size_t count = 0;
    for (const Index peer : std::span(&peers_[peer_starts_[cell]], &peers_[peer_starts_[cell + 1]])) {
        holders[count] = peer;
        count += (masks[peer] & digit) != 0 ? 1 : 0;
    }
    for (const Index peer : std::span(holders).first(count)) change(peer, masks[peer] ^ digit);
}

void Propagator::place_hidden_singles(int number) {
    unsigned once = 0;
    unsigned twice = 0;
    unsigned open = 0;
    for (const Index cell : house(number)) {
        const unsigned mask = top_[cell];
        twice |= once & mask;
        once |= mask;
        open |= (mask & (mask - 1)) != 0 ? mask : 0;
    }
    has_failed_ |= once != model_.all_digits();
    const auto hidden = static_cast<Mask>(open & ~twice);
    if (hidden == 0) return;
    for (const Index cell : house(number)) {
        const Mask own = top_[cell] & hidden;
        if (own != 0) keep(cell, is_open(own) ? 0 : own);
    }
}

/// Outside the cells that they share, two houses hold the same digits. That is both pointing and claiming.
void Propagator::filter_overlaps() {
    if (overlaps_.empty()) list_overlaps();
    for (std::size_t start = 0; start < overlaps_.size();) {
        const std::size_t size = overlaps_[start];
        const std::span cells = std::span(overlaps_).subspan(start + 1, 2 * size);
        start += 1 + 2 * size;
        Mask first = 0;
        Mask second = 0;
        for (std::size_t place = 0; place < size; ++place) {
            first |= top_[cells[place]];
            second |= top_[cells[size + place]];
        }
        if (first == second) continue;
        for (const Index cell : cells) keep(cell, first & second);
    }
}

void Propagator::filter_naked_pairs() {
    for (int number = 0; number < std::ssize(model_.houses); ++number) {
        std::array<Mask, Geometry::max_variant_side + 1> pairs;
        int count = 0;
        for (const Index cell : house(number)) {
            const Mask rest = top_[cell] & (top_[cell] - 1);
            pairs[count] = top_[cell];
            count += static_cast<int>(rest != 0) & static_cast<int>(!is_open(rest));
        }
        for (int later = 1; later < count; ++later) {
            const Mask pair = pairs[later];
            if (std::count(pairs.begin(), pairs.begin() + later, pair) == 0) continue;
            for (const Index cell : house(number)) {
                if (top_[cell] != pair) keep(cell, static_cast<Mask>(~pair));
            }
            // The list is out of date.
            if (is_waiting()) break;
        }
    }
}

}  // namespace quadrille::generator
