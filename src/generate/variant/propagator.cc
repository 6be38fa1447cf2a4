// The stack of positions, and the deductions in houses. Those on clues are in clue_filters.cc.
#include "generate/variant/propagator.h"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "base/bits.h"

namespace quadrille::generator {
namespace {

/// Every processor that we build for has vectors this wide, so there is one kernel.
using Bundle = Mask __attribute__((vector_size(16)));
using BundleHalves = std::array<std::uint64_t, 2>;

Bundle load_bundle(const Mask* first, int place) {
    Bundle masks;
    std::memcpy(&masks, first + place * sizeof masks / sizeof(Mask), sizeof masks);
    return masks;
}

bool has_any(Bundle masks) {
    const auto [low, high] = std::bit_cast<BundleHalves>(masks);
    return (low | high) != 0;
}

/// Those that are not 0.
base::SetBits<unsigned> lanes_of(Bundle masks) {
    constexpr Bundle bits{1, 2, 4, 8, 16, 32, 64, 128};
    const auto [low, high] = std::bit_cast<BundleHalves>(masks != 0 ? bits : Bundle{});
    // The product adds up the four lanes in its top one.
    return base::SetBits(static_cast<unsigned>((low | high) * 0x0001'0001'0001'0001 >> 48));
}

}  // namespace

void Propagator::load(variants::Model model) {
    assert(model.automata.empty() && model.houses.size() <= 64 * HouseSet().size());
    const bool has_same_houses = !house_cells_.empty() && model.houses == model_.houses;
    model_ = std::move(model);
    side_ = model_.digits();
    const std::size_t cell_count = model_.domains.size();
    if (!has_same_houses) list_houses();
    list_peers();
    for (variants::Relation& relation : model_.relations) {
        if (std::ranges::binary_search(model_.geometry.peers(relation.cells[0]), relation.cells[1]))
            relation.forbid_equal();
    }
    singles_.resize(cell_count + 1);
    changed_at_.resize(cell_count);
    cages_.clear();
    derived_sums_.clear();
}

void Propagator::list_houses() {
    const std::size_t cell_count = model_.domains.size();
    const auto house_count = static_cast<int>(model_.houses.size());
    bundle_count_ = (house_count + bundle_width - 1) / bundle_width;
    position_size_ = cell_count + bundle_count_ * side_ * bundle_width;
    house_cells_.clear();
    houses_of_.assign(cell_count, {});
    bundles_of_.assign(cell_count, 0);
    std::vector<std::size_t> counts(cell_count);
    for (int number = 0; number < house_count; ++number) {
        for (const Cell cell : model_.houses[number]) {
            house_cells_.push_back(static_cast<Index>(cell));
            houses_of_[cell][number / 64] |= std::uint64_t{1} << number % 64;
            bundles_of_[cell] |= 1U << number / bundle_width;
            ++counts[cell];
        }
    }
    most_houses_ = std::ranges::max(counts);
    copies_.resize(cell_count * most_houses_);
    for (std::size_t cell = 0; cell < cell_count; ++cell)
        std::fill_n(&copies_[cell * most_houses_], most_houses_, cell);
    for (int number = 0; number < house_count; ++number) {
        std::size_t copy = cell_count + number / bundle_width * side_ * bundle_width + number % bundle_width;
        for (const Index cell : house(number)) {
            copies_[cell * most_houses_ + --counts[cell]] = static_cast<Index>(copy);
            copy += bundle_width;
        }
    }
    overlaps_.clear();
}

/// A relation that only keeps two digits apart makes its cells peers, and needs no filter.
void Propagator::list_peers() {
    const auto cell_count = static_cast<int>(model_.domains.size());
    std::vector<variants::Cells> others;
    std::erase_if(model_.relations, [&](const variants::Relation& relation) {
        if (!relation.is_inequality(side_)) return false;
        others.resize(cell_count);
        others[relation.cells[0]].push_back(relation.cells[1]);
        others[relation.cells[1]].push_back(relation.cells[0]);
        return true;
    });
    constexpr int most_moves = 16;
    peers_.resize(cell_count * (most_houses_ * side_ + most_moves));
    peer_starts_.assign(1, 0);
    std::vector<Cell> listed_for(cell_count, -1);
    int count = 0;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const auto add = [&](Cell peer) {
            peers_[count] = static_cast<Index>(peer);
            count += std::exchange(listed_for[peer], cell) != cell ? 1 : 0;
        };
        listed_for[cell] = cell;
        for (int word = 0; word < std::ssize(houses_of_[cell]); ++word) {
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
    if (stack_.size() < position_size_) stack_.resize(position_size_);
    pop_to(0);
    // The last bundle's spare lanes hold a full house, in which there is nothing to find.
    for (int place = 0; place < side_; ++place)
        std::fill_n(top_ + position_size_ - (place + 1) * bundle_width, bundle_width, variants::mask_of(place + 1));
    filtered_at_.assign(
        model_.relations.size() + cages_.size() + model_.sums.size() + derived_sums_.size() + model_.tables.size(), 0);
    clock_ = 1;
    for (std::size_t cell = 0; cell < cell_count; ++cell) change(static_cast<Cell>(cell), model_.domains[cell]);
}

void Propagator::push() {
    assert(!is_waiting() && !has_failed_);
    ++depth_;
    if (stack_.size() < (depth_ + 1) * position_size_) stack_.resize((2 * depth_ + 1) * position_size_);
    top_ = &stack_[depth_ * position_size_];
    std::copy_n(top_ - position_size_, position_size_, top_);
}

void Propagator::pop_to(int depth) {
    depth_ = depth;
    top_ = &stack_[depth * position_size_];
    has_failed_ = false;
    single_count_ = 0;
    changed_bundles_ = 0;
}

bool Propagator::propagate_singles() {
    spend(model_.domains.size());
    while (is_waiting() && !has_failed_) {
        while (single_count_ > 0 && !has_failed_) clear_peers(singles_[--single_count_]);
        for (const int number : base::SetBits(std::exchange(changed_bundles_, 0))) place_hidden_singles(number);
        if (!filtered_at_.empty() && !is_waiting() && !has_failed_) filter_clues();
    }
    return !has_failed_;
}

bool Propagator::propagate() {
    while (propagate_singles()) {
        if (strength_ != Strength::locked) return true;
        filter_overlaps();
        for (int number = 0; number < bundle_count_ && !is_waiting(); ++number) filter_naked_pairs(number);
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

void Propagator::place_hidden_singles(int bundle_number) {
    Bundle once{};
    Bundle twice{};
    Bundle open{};
    for (int place = 0; place < side_; ++place) {
        const Bundle masks = load_bundle(bundle(bundle_number), place);
        twice |= once & masks;
        once |= masks;
        open |= (masks & (masks - 1)) != 0 ? masks : Bundle{};
    }
    has_failed_ |= has_any(once ^ model_.all_digits());
    const Bundle hidden = open & ~twice;
    for (const int lane : lanes_of(hidden)) {
        for (const Index cell : house(bundle_number * bundle_width + lane)) {
            const Mask own = top_[cell] & hidden[lane];
            if (own != 0) keep(cell, is_open(own) ? 0 : own);
        }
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

void Propagator::filter_naked_pairs(int bundle_number) {
    std::array<Bundle, Geometry::max_variant_side> pairs;
    Bundle once{};
    Bundle twice{};
    Bundle thrice{};
    for (int place = 0; place < side_; ++place) {
        const Bundle masks = load_bundle(bundle(bundle_number), place);
        const Bundle rest = masks & (masks - 1);
        pairs[place] = rest != 0 && (rest & (rest - 1)) == 0 ? masks : Bundle{};
        thrice |= twice & masks;
        twice |= once & masks;
        once |= masks;
    }
    for (int later = 1; later < side_; ++later) {
        Bundle matched{};
        for (int earlier = 0; earlier < later; ++earlier) matched |= pairs[earlier] == pairs[later] ? thrice : Bundle{};
        for (const int lane : lanes_of(matched & pairs[later])) {
            const Mask pair = pairs[later][lane];
            for (int place = 0; place < side_; ++place) {
                if (pairs[place][lane] != pair)
                    keep(house(bundle_number * bundle_width + lane)[place], static_cast<Mask>(~pair));
            }
        }
    }
}

}  // namespace quadrille::generator
