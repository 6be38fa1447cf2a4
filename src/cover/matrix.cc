#include "cover/matrix.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <unordered_map>

namespace quadrille::cover {

Matrix::Matrix(const CoverProblem& problem, const Budget& budget)
    : guard_({.seconds = budget.seconds, .cancel = budget.cancel}),
      item_count_(static_cast<Index>(problem.items().size())) {
    const std::span<const CoverItem> items = problem.items();
    std::vector<Index> numbers(items.size());
    auto next_secondary = static_cast<Index>(std::ranges::count(items, false, &CoverItem::secondary));
    for (Index item = 0; item < item_count_; ++item) {
        numbers[item] = items[item].secondary ? next_secondary++ : primary_count();
        if (!items[item].secondary) bounds_.push_back(items[item].bounds);
    }
    rows_.reserve(problem.option_count());
    if (problem.option_count() > 0) {
        const std::span<const Use> last = problem.uses(problem.option_count() - 1);
        uses_.reserve(static_cast<std::size_t>(last.data() + last.size() - problem.uses(0).data()));
    }
    for (Index option = 0; option < problem.option_count(); ++option) add_option(problem.uses(option), numbers, option);
    separate_colours();
    index_by_item();
}

Matrix Matrix::after(std::span<const Index> taken, std::span<const Index> kept) const {
    std::vector<CoverBounds> left = bounds_;
    std::vector<std::optional<Index>> colours(item_count_);
    for (const Index option : taken) {
        for (const Use use : primary_uses(option)) {
            left[use.item] = {std::max(left[use.item].lower, 1U) - 1, left[use.item].upper - 1};
        }
        for (const Use use : secondary_uses(option)) colours[use.item] = use.colour;
    }
    const auto clashes = [&](Use use) {
        if (use.item < primary_count()) return left[use.item].upper == 0;
        const std::optional<Index> colour = colours[use.item];
        return colour && colours_clash(*colour, use.colour);
    };

    Matrix rest(guard_);
    rest.colour_count_ = colour_count_;
    std::vector<Index> numbers(item_count_);
    for (Index item = 0; item < item_count_; ++item) {
        if (clashes({item, colours[item].value_or(0)})) continue;
        numbers[item] = rest.item_count_++;
        if (item < primary_count()) rest.bounds_.push_back(left[item]);
    }
    for (const Index option : kept) {
        if (std::ranges::any_of(uses(option), clashes)) continue;
        rest.add_option(uses(option), numbers, origin(option));
        if (!weights_.empty()) rest.weights_.push_back(weights_[option]);
    }
    rest.index_by_item();
    return rest;
}

Matrix Matrix::with_item_order(std::span<const Index> order) const {
    Matrix ordered(guard_);
    ordered.item_count_ = item_count_;
    ordered.colour_count_ = colour_count_;
    ordered.weights_ = weights_;
    std::vector<Index> numbers(item_count_);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (const Index item : order) {
        numbers[item] = ordered.primary_count();
        ordered.bounds_.push_back(bounds_[item]);
    }
    for (Index option = 0; option < option_count(); ++option) ordered.add_option(uses(option), numbers, origin(option));
    ordered.index_by_item();
    return ordered;
}

std::vector<Index> Matrix::usable_options() const {
    std::vector<Index> options;
    options.reserve(option_count());
    for (Index option = 0; option < option_count(); ++option) {
        if (!uses(option).empty()) options.push_back(option);
    }
    return options;
}

void Matrix::add_option(std::span<const Use> uses, std::span<const Index> item_numbers, Index origin) {
    const auto append = [&](bool primary) {
        for (const Use use : uses) {
            const Index item = item_numbers[use.item];
            if ((item < primary_count()) == primary) uses_.push_back({item, use.colour});
        }
    };
    const Index begin = use_count();
    append(true);
    const Index secondary = use_count();
    if (secondary != begin && secondary - begin != uses.size()) append(false);
    rows_.push_back({.begin = begin, .secondary = secondary, .end = use_count(), .origin = origin});
    if (begin / uses_between_checks != use_count() / uses_between_checks) check_budget();
}

void Matrix::separate_colours() {
    std::unordered_map<std::uint64_t, Index> numbers;
    for (Use& use : uses_) {
        if (use.colour == 0) continue;
        use.colour = numbers.try_emplace(std::uint64_t{use.item} << 32 | use.colour, numbers.size() + 1).first->second;
    }
    colour_count_ = static_cast<Index>(numbers.size());
}

void Matrix::index_by_item() {
    // A counting sort. Each start is first the end of its item's run, and walks back as the run is filled.
    member_starts_.assign(item_count_ + 1, 0);
    for (const Use use : uses_) ++member_starts_[use.item];
    std::partial_sum(member_starts_.begin(), member_starts_.end(), member_starts_.begin());
    members_.resize(uses_.size());
    check_budget();
    for (Index option = option_count(); option-- > 0;) {
        for (const Use use : uses(option)) members_[--member_starts_[use.item]] = {option, use.colour};
    }
    check_budget();

    for (Index item = 0; item < primary_count(); ++item) {
        const auto size = static_cast<Index>(members(item).size());
        CoverBounds& bounds = bounds_[item];
        bounds.lower = std::min(bounds.lower, size + 1);
        bounds.upper = std::max({std::min(bounds.upper, size), bounds.lower, 1U});
        has_multiplicities_ = has_multiplicities_ || bounds != CoverBounds{};
    }
}

}  // namespace quadrille::cover
