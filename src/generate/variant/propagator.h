// The generator's own deductions on a variant, at a chosen strength.
//
// They are a quick stand-in for the grader: a puzzle that they solve is unique, and is seldom harder than their
// strength. What they remove decides which puzzle a seed gives, so they are kept apart from the solver's filters, which
// are free to get stronger.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/budget_guard.h"
#include "variants/model.h"

namespace quadrille::generator {

using variants::Mask;

enum class Strength : std::uint8_t {
    /// Singles, and a clue where little is left to choose: about `easy`.
    direct,
    /// Singles, all that each clue allows on its own, and the rule of 45: about `medium`.
    singles,
    /// Also locked candidates, naked pairs, and innies and outies: about `hard`.
    locked,
};

[[nodiscard]] constexpr bool is_open(Mask mask) { return (mask & (mask - 1)) != 0; }

/// Keeps a stack of positions, and works on the top one.
///
/// A position has a mask of candidates for each cell. Copies of the masks follow, house by house, in bundles of eight
/// houses that one vector can look through together:
///
///     r1c1 r1c2 ... r9c9 | 1st cell of houses 0-7 | 2nd cell of houses 0-7 | ... | 1st cell of houses 8-15 | ...
class Propagator {
public:
    /// The model may have no automata, and no factors but 1 and -1.
    void load(variants::Model model);
    void set_strength(Strength strength) { strength_ = strength; }
    /// Takes cages that cover the grid, in place of any earlier ones, and derives the sums that suit the strength.
    void set_cages(std::vector<variants::Group> cages);

    /// Leaves one position, with no givens and nothing deduced yet.
    void start();
    /// Copies the top position, which must have been propagated.
    void push();
    /// Drops positions until `depth` are under the top one, with any deductions that were waiting.
    void pop_to(int depth);
    [[nodiscard]] int depth() const { return depth_; }

    /// Keeps only these of the cell's candidates.
    void keep(Cell cell, Mask digits) {
        if ((top_[cell] & ~digits) != 0) change(cell, top_[cell] & digits);
    }
    /// Each returns false on a contradiction. The first leaves out what only `Strength::locked` sees in houses.
    bool propagate_singles();
    bool propagate();

    [[nodiscard]] std::span<const Mask> candidates() const { return {top_, model_.domains.size()}; }
    [[nodiscard]] bool is_solved() const;
    [[nodiscard]] const variants::Model& model() const { return model_; }
    /// Whether swapping two digits throughout would keep every rule.
    [[nodiscard]] bool ignores_values() const;

    /// Propagating then throws base::OutOfBudget at its end. A node is one cell of one call.
    void set_budget(const Budget& budget);
    void spend(std::uint64_t nodes) {
        spent_ += nodes;
        guard_.spend(nodes);
    }
    [[nodiscard]] Budget budget_left() const { return guard_.remaining(); }
    /// Since the budget was set.
    [[nodiscard]] std::uint64_t spent() const { return spent_; }

private:
    /// Enough for a samurai with every extra house.
    using HouseSet = std::array<std::uint64_t, 4>;
    using Index = std::uint16_t;
    static constexpr int bundle_width = 8;

    void list_houses();
    void list_peers();
    void list_overlaps();
    void derive_sums();
    void add_derived_sum(variants::Cells cells, int total);
    [[nodiscard]] HouseSet houses_with(std::span<const Cell> cells) const;

    void change(Cell cell, Mask digits) {
        top_[cell] = digits;
        has_failed_ |= digits == 0;
        singles_[single_count_] = static_cast<Index>(cell);
        single_count_ += digits != 0 && !is_open(digits) ? 1 : 0;
        changed_at_[cell] = clock_;
        changed_bundles_ |= bundles_of_[cell];
        for (const Index copy : std::span(&copies_[cell * most_houses_], most_houses_)) top_[copy] = digits;
    }
    [[nodiscard]] bool is_waiting() const { return changed_bundles_ != 0; }
    [[nodiscard]] const Mask* bundle(int number) const {
        return top_ + model_.domains.size() + number * side_ * bundle_width;
    }
    [[nodiscard]] std::span<const Index> house(int number) const {
        return std::span(house_cells_).subspan(number * side_, side_);
    }

    void clear_peers(Cell cell);
    void place_hidden_singles(int bundle_number);
    void filter_overlaps();
    void filter_naked_pairs(int bundle_number);
    void filter_clues();
    void filter(const variants::Relation& relation);
    void filter(const variants::Group& cage);
    void filter(const variants::Sum& sum);
    void filter(const variants::Table& table);
    void point_from(std::span<const Cell> cells, Mask required);

    variants::Model model_{{}, {}};
    Strength strength_ = Strength::singles;
    int side_ = 0;
    std::vector<Index> house_cells_;
    std::vector<HouseSet> houses_of_;
    /// For each cell, the bundles that it is in, and the places of its copies. A cell with fewer than `most_houses_`
    /// lists its own place for the rest.
    std::vector<std::uint32_t> bundles_of_;
    std::vector<Index> copies_;
    std::size_t most_houses_ = 0;
    int bundle_count_ = 0;
    std::size_t position_size_ = 0;
    /// Those of cell c start at `peer_starts_[c]`.
    std::vector<Index> peers_;
    std::vector<int> peer_starts_;
    /// For two houses that share several cells: how many each has alone, and then those of one and of the other.
    std::vector<Index> overlaps_;
    /// The cages, and then derived sums whose cells all differ.
    std::vector<variants::Group> cages_;
    std::vector<variants::Sum> derived_sums_;

    std::vector<Mask> stack_;
    int depth_ = 0;
    Mask* top_ = nullptr;
    bool has_failed_ = false;
    /// Cells down to one candidate that their peers may still hold.
    std::vector<Index> singles_;
    int single_count_ = 0;
    std::uint32_t changed_bundles_ = 0;
    /// A clue is filtered again if one of its cells has changed since the last time.
    std::uint64_t clock_ = 0;
    std::vector<std::uint64_t> changed_at_;
    std::vector<std::uint64_t> filtered_at_;

    base::BudgetGuard guard_{Budget{}};
    std::uint64_t spent_ = 0;
};

}  // namespace quadrille::generator
