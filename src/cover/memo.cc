#include "cover/memo.h"

#include <algorithm>

namespace quadrille::cover {
namespace {

/// Small searches end before this much work, and never touch the table.
constexpr double first_waking = 200'000;
/// A band that wakes may spend this share of the work done so far.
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

Memo::Memo(const Matrix& matrix, MemoTable& table, bool tireless)
    : matrix_(matrix),
      table_(table),
      tireless_(tireless),
      key_(key_words(matrix)),
      counted_(counted_items(matrix)),
      price_(300 + 20 * static_cast<double>(key_.size() + counted_.size())),
      band_shift_(static_cast<int>(std::bit_width(matrix.primary_count() / band_count))) {
    accounts_.fill({.balance = 0, .rests_until = tireless ? 0 : first_waking});
}

bool Memo::wake(double work) {
    if (tireless_) return true;
    *account_ = {.balance = allowance_share * work, .rests_until = 1.5 * work};
    return true;
}

std::span<const Word> Memo::key_of(const Position& position) {
    if (key_.size() == position.needy.size()) return position.needy;
    Word* const rooms = std::ranges::copy(position.live, std::ranges::copy(position.needy, key_.data()).out).out;
    for (std::size_t place = 0; place < counted_.size(); ++place) {
        const Word room = usable_room(position, counted_[place]);
        rooms[place / 2] = place % 2 == 0 ? room : rooms[place / 2] | room << 32;
    }
    return key_;
}

/// An item that has had enough cannot use more room than it has live options, so more makes no other subproblem.
Index Memo::usable_room(const Position& position, Index item) const {
    const auto room = static_cast<Index>(position.room[item]);
    if (room == 0 || holds(position.needy.data(), item)) return room;
    Index live = 0;
    for (const Member member : matrix_.members(item)) {
        live += holds(position.live.data(), member.option) ? 1 : 0;
        if (live == room) break;
    }
    return live;
}

std::optional<Memory> Memo::recall(const Position& position, const Tally& solutions_so_far) {
    account_->balance -= price_;
    std::optional<Memory> memory = table_.find(key_of(position));
    if (memory) {
        account_->balance += memory->effort.work;
    } else {
        tallies_.push_back(solutions_so_far);
    }
    return memory;
}

void Memo::remember(const Position& position, const Tally& solutions_so_far, Effort effort, bool dead_ends_only) {
    const Memory memory{solutions_so_far - tallies_.back(), effort};
    const bool is_wanted = !dead_ends_only || memory.solutions.saturated() == 0;
    if (is_wanted && (tireless_ || effort.work > 2 * price_)) table_.store(key_of(position), memory);
    forget();
}

}  // namespace quadrille::cover
