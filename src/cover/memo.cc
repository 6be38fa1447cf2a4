#include "cover/memo.h"

#include <algorithm>
#include <cstring>

namespace quadrille::cover {
namespace {

/// Small searches end before this much work, and never touch the table.
constexpr double first_waking = 200'000;
/// A band that wakes may spend this share of the work done so far.
constexpr double allowance_share = 0.002;

}  // namespace

std::size_t Memo::key_words(const Matrix& matrix) {
    // In plain exact cover the needy items decide which options are live.
    std::size_t words = words_for(matrix.primary_count());
    if (matrix.has_secondary_items() || matrix.has_multiplicities()) words += words_for(matrix.option_count());
    if (matrix.has_multiplicities()) words += (matrix.primary_count() + 1) / 2;
    return words;
}

Memo::Memo(const Matrix& matrix, MemoTable& table, bool tireless)
    : table_(table),
      tireless_(tireless),
      key_(key_words(matrix)),
      price_(300 + 20 * static_cast<double>(key_.size())),
      band_shift_(static_cast<int>(std::bit_width(matrix.primary_count() / accounts_.size()))) {
    accounts_.fill({.balance = 0, .rests_until = tireless ? 0 : first_waking});
}

bool Memo::wake(double work) {
    if (tireless_) return true;
    *account_ = {.balance = allowance_share * work, .rests_until = 1.5 * work};
    return true;
}

std::span<const Word> Memo::key_of(const Position& position) {
    if (key_.size() == position.needy.size()) return position.needy;
    Word* const end = std::ranges::copy(position.live, std::ranges::copy(position.needy, key_.data()).out).out;
    if (!position.room.empty()) std::memcpy(end, position.room.data(), position.room.size_bytes());
    return key_;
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
