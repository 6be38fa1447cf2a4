#include "cover/memo/memo.h"

#include <algorithm>
#include <cassert>

namespace quadrille::cover {
namespace {

/// Small searches end before this much work, and never touch the table.
constexpr double first_use = 200'000;
/// A band that resumes may spend this share of the work done so far.
constexpr double allowance_share = 0.0007;

/// The items for which it matters how often they have been used, and not just whether.
std::vector<Index> counted_items(const Matrix& matrix) {
    std::vector<Index> items;
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        const CoverBounds bounds = matrix.bounds(item);
        const bool can_fill_up = bounds.upper < matrix.members(item).size();
        if (bounds.lower > 1 || (bounds.upper > 1 && can_fill_up)) items.push_back(item);
    }
    return items;
}

}  // namespace

std::size_t Memo::key_words(const Matrix& matrix) {
    // In plain exact cover the needy items decide which options are live.
    std::size_t words = words_for(matrix.primary_count());
    if (matrix.has_secondary_items() || matrix.has_multiplicities()) words += words_for(matrix.option_count());
    return words + (counted_items(matrix).size() + 1) / 2;
}

Memo::Memo(const Matrix& matrix, MemoTable& table, bool always_on)
    : matrix_(matrix),
      table_(table),
      always_on_(always_on),
      key_(key_words(matrix)),
      counted_(counted_items(matrix)),
      look_up_work_(300 + 20 * static_cast<double>(key_.size() + counted_.size())),
      band_shift_(static_cast<int>(std::bit_width(matrix.primary_count() / band_count))) {
    bands_.fill({.balance = 0, .paused_until = always_on ? 0 : first_use});
}

Index Memo::item_that_hides(std::span<const Index> excluded) const {
    if (excluded.empty() || matrix_.has_secondary_items() || matrix_.has_multiplicities()) return nothing;
    const std::span<const Use> uses = matrix_.uses(excluded.front());
    const auto common = std::ranges::find_if(uses, [&](Use use) {
        return std::ranges::all_of(excluded, [&](Index option) { return matrix_.has_item(option, use.item); });
    });
    assert(common != uses.end());
    return common->item;
}

void Memo::resume(double work) {
    if (!always_on_) *band_ = {.balance = allowance_share * work, .paused_until = 1.5 * work};
}

std::span<const Word> Memo::key_of(const Subproblem& subproblem) {
    if (key_.size() == subproblem.needy.size()) return subproblem.needy;
    Word* const rooms = std::ranges::copy(subproblem.live, std::ranges::copy(subproblem.needy, key_.data()).out).out;
    for (std::size_t place = 0; place < counted_.size(); ++place) {
        const Word room = usable_room(subproblem, counted_[place]);
        rooms[place / 2] = place % 2 == 0 ? room : rooms[place / 2] | room << 32;
    }
    return key_;
}

/// An item that has had enough cannot use more room than it has live options, so more makes no other subproblem.
Index Memo::usable_room(const Subproblem& subproblem, Index item) const {
    const auto room = static_cast<Index>(subproblem.room[item]);
    if (room == 0 || holds(subproblem.needy.data(), item)) return room;
    Index live = 0;
    for (const Member member : matrix_.members(item)) {
        live += holds(subproblem.live.data(), member.option) ? 1 : 0;
        if (live == room) break;
    }
    return live;
}

std::optional<MemoEntry> Memo::recall(const Subproblem& subproblem, const BigCount& solutions_so_far) {
    band_->balance -= look_up_work_;
    std::optional<MemoEntry> known = table_.find(key_of(subproblem));
    if (known) {
        band_->balance += known->effort.work;
    } else {
        counts_before_.push_back(solutions_so_far);
    }
    return known;
}

void Memo::remember(const Subproblem& subproblem, const BigCount& solutions_so_far, Effort effort,
                    bool dead_ends_only) {
    assert(!counts_before_.empty());
    const MemoEntry known{solutions_so_far - counts_before_.back(), effort};
    const bool is_wanted = !dead_ends_only || known.solutions.saturated() == 0;
    if (is_wanted && (always_on_ || effort.work > 2 * look_up_work_)) table_.store(key_of(subproblem), known);
    forget();
}

}  // namespace quadrille::cover
