// A problem in the form that the engines search: no names, primary items first, and readable by option or by item.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "base/budget_guard.h"
#include "quadrille/cover.h"

namespace quadrille::cover {

using Index = CoverIndex;
using Use = CoverUse;

/// What an option adds to a lower bound on a solution's cost. Weights and ceilings are at most `heaviest`, so that
/// the sum of two never overflows.
using Weight = std::int64_t;
inline constexpr Weight heaviest = Weight{1} << 61;

/// A use, as its item sees it.
struct Member {
    Index option = 0;
    Index colour = 0;
};

class Matrix {
public:
    /// Options keep their numbers. One with no primary item is left with no uses at all.
    /// Building it, or any matrix made from it, throws OutOfBudget once the time is up or the search is cancelled.
    explicit Matrix(const CoverProblem& problem, const Budget& budget = {});

    /// The same check, for between the other passes that set a search up.
    void check_budget() const {
        if (use_count() >= uses_between_checks) base::BudgetGuard(guard_).spend(uses_between_checks);
    }
    [[nodiscard]] Budget time_left() const { return guard_.remaining(); }

    /// What is left to do once `taken` are chosen, with only the options `kept`, in that order. Items that are used up
    /// go, and so do options that clash with the taken ones.
    [[nodiscard]] Matrix after(std::span<const Index> taken, std::span<const Index> kept) const;
    /// The same problem with its primary items in the order given.
    [[nodiscard]] Matrix with_item_order(std::span<const Index> order) const;
    /// The options that have uses, ascending.
    [[nodiscard]] std::vector<Index> usable_options() const;

    /// Gives each option a weight. They must be in ascending order.
    void set_weights(std::vector<Weight> weights) {
        assert(weights.size() == option_count() && std::ranges::is_sorted(weights));
        weights_ = std::move(weights);
    }
    /// Empty if there are none.
    [[nodiscard]] std::span<const Weight> weights() const { return weights_; }

    [[nodiscard]] Index item_count() const { return item_count_; }
    [[nodiscard]] Index primary_count() const { return static_cast<Index>(bounds_.size()); }
    [[nodiscard]] Index option_count() const { return static_cast<Index>(rows_.size()); }
    [[nodiscard]] Index use_count() const { return static_cast<Index>(uses_.size()); }
    /// Colours are numbered from 1 to this, and no two items have one in common.
    [[nodiscard]] Index colour_count() const { return colour_count_; }
    /// Whether any primary item has bounds other than exactly once.
    [[nodiscard]] bool has_multiplicities() const { return has_multiplicities_; }
    [[nodiscard]] bool has_secondary_items() const { return item_count_ > primary_count(); }

    /// Of a primary item. Neither bound is more than one above its number of options.
    [[nodiscard]] CoverBounds bounds(Index item) const { return bounds_[item]; }
    /// The options that use an item, ascending.
    [[nodiscard]] std::span<const Member> members(Index item) const {
        return {members_.data() + member_starts_[item], members_.data() + member_starts_[item + 1]};
    }

    /// The primary uses, then the secondary ones.
    [[nodiscard]] std::span<const Use> uses(Index option) const { return run(rows_[option].begin, rows_[option].end); }
    [[nodiscard]] std::span<const Use> primary_uses(Index option) const {
        return run(rows_[option].begin, rows_[option].secondary);
    }
    [[nodiscard]] std::span<const Use> secondary_uses(Index option) const {
        return run(rows_[option].secondary, rows_[option].end);
    }
    [[nodiscard]] bool has_item(Index option, Index item) const {
        return std::ranges::find(uses(option), item, &Use::item) != uses(option).end();
    }
    /// The option's number in the CoverProblem.
    [[nodiscard]] Index origin(Index option) const { return rows_[option].origin; }

private:
    struct Row {
        Index begin;
        Index secondary;
        Index end;
        Index origin;
    };

    /// Less than a millisecond of building. A smaller matrix is always finished.
    static constexpr Index uses_between_checks = 1 << 16;

    explicit Matrix(const base::BudgetGuard& guard) : guard_(guard) {}
    void add_option(std::span<const Use> uses, std::span<const Index> item_numbers, Index origin);
    void separate_colours();
    void index_by_item();
    [[nodiscard]] std::span<const Use> run(Index begin, Index end) const {
        return {uses_.data() + begin, uses_.data() + end};
    }

    base::BudgetGuard guard_;
    Index item_count_ = 0;
    Index colour_count_ = 0;
    bool has_multiplicities_ = false;
    std::vector<CoverBounds> bounds_;
    std::vector<Row> rows_;
    std::vector<Use> uses_;
    std::vector<Index> member_starts_;
    std::vector<Member> members_;
    std::vector<Weight> weights_;
};

/// Whether two options that both use a secondary item, in these colours, rule each other out.
[[nodiscard]] constexpr bool colours_clash(Index colour, Index other) { return colour == 0 || colour != other; }

}  // namespace quadrille::cover
