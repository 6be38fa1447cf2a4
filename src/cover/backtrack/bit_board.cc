#include "cover/backtrack/bit_board.h"

#include <algorithm>

namespace quadrille::cover {
namespace {

ItemMask extent_of(const Matrix& matrix, Index item) {
    const std::span<const Member> members = matrix.members(item);
    ItemMask mask{.slack = static_cast<std::int32_t>(matrix.bounds(item).upper - matrix.bounds(item).lower)};
    if (members.empty()) return mask;
    mask.first_word = members.front().option / word_bits;
    mask.word_count = members.back().option / word_bits + 1 - mask.first_word;
    return mask;
}

/// A power of two, less one.
Index last_slot(Index option_count, std::size_t affordable) {
    const std::size_t wanted = std::bit_ceil(std::size_t{option_count});
    return static_cast<Index>(std::min(wanted, std::bit_floor(std::max<std::size_t>(affordable, 1))) - 1);
}

}  // namespace

ItemMasks::ItemMasks(const Matrix& matrix) : words_(words_needed(matrix)) {
    masks_.reserve(matrix.primary_count());
    Word* words = words_.data();
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        ItemMask& mask = masks_.emplace_back(extent_of(matrix, item));
        mask.words = words;
        for (const Member member : matrix.members(item)) insert(words, member.option - mask.first_word * word_bits);
        words += mask.word_count;
    }
}

std::size_t ItemMasks::words_needed(const Matrix& matrix) {
    std::size_t words = 0;
    for (Index item = 0; item < matrix.primary_count(); ++item) words += extent_of(matrix, item).word_count;
    return words;
}

BitBoard::BitBoard(const Matrix& matrix, const ItemMasks& masks, const Kernels& kernels, BranchRule rule,
                   std::size_t cache_bytes)
    : matrix_(matrix),
      masks_(masks.data()),
      kernels_(kernels),
      rule_(rule),
      needy_words_(words_for(matrix.primary_count())),
      live_words_(words_for(matrix.option_count())),
      kept_words_(live_words_),
      stride_(needy_words_ + live_words_),
      room_stride_(matrix.has_multiplicities() ? matrix.primary_count() : 0),
      states_(8 * stride_),
      rooms_(8 * room_stride_),
      forced_(needy_words_),
      slot_mask_(last_slot(matrix.option_count(), cache_bytes / (sizeof(Word) * live_words_ + sizeof(Index)))),
      row_owners_(slot_mask_ + 1, nothing),
      rows_(std::make_unique_for_overwrite<Word[]>(row_owners_.size() * live_words_)) {}

double BitBoard::words_needed(const Matrix& matrix, double depth) {
    const Index room_words = matrix.has_multiplicities() ? matrix.primary_count() / 2 : 0;
    const Index state_words = words_for(matrix.primary_count()) + words_for(matrix.option_count()) + room_words;
    // The stack grows by doubling, and with multiplicities a fork may be saved twice.
    return static_cast<double>(ItemMasks::words_needed(matrix)) + (room_words > 0 ? 4 : 2) * depth * state_words;
}

double BitBoard::work_per_node(const Matrix& matrix, BranchRule rule) {
    // Most nodes lie deep, where about a quarter of the items are left to count.
    const double counted = std::min(1.0, 2.0 * rule.window / std::max(matrix.primary_count(), 1U)) / 4;
    const auto counting =
        static_cast<double>(std::size_t{8} * matrix.primary_count() + ItemMasks::words_needed(matrix));
    return 100 + counted * counting + words_for(matrix.option_count());
}

void BitBoard::reset() {
    state_ = states_.data();
    room_ = rooms_.data();
    has_forced_ = false;
    std::fill_n(state_, stride_, 0);
    for (Index item = 0; item < matrix_.primary_count(); ++item) {
        if (matrix_.bounds(item).lower > 0) insert(state_, item);
        if (room_stride_ != 0) room_[item] = static_cast<std::int32_t>(matrix_.bounds(item).upper);
        const ItemMask& mask = masks_[item];
        for (Index word = 0; word < mask.word_count; ++word) live()[mask.first_word + word] |= mask.words[word];
    }
}

void BitBoard::push() {
    if (state_ + stride_ == states_.data() + states_.size()) {
        states_.resize(2 * states_.size());
        rooms_.resize(2 * rooms_.size());
        state_ = states_.data() + states_.size() / 2 - stride_;
        room_ = rooms_.data() + rooms_.size() / 2 - room_stride_;
    }
    state_ = std::copy_n(state_, stride_, state_ + stride_) - stride_;
    room_ = std::copy_n(room_, room_stride_, room_ + room_stride_) - room_stride_;
}

void BitBoard::keep_only_first(Index count) {
    kept_words_ = words_for(count);
    if (count == matrix_.option_count()) return;
    live()[count / word_bits] &= bit_of(count) - 1;
    std::fill(live() + count / word_bits + 1, live() + live_words_, 0);
}

Choice BitBoard::choose() {
    for (Index word = 0; has_forced_ && word < needy_words_; ++word) {
        for (const int bit : base::SetBits(forced_[word] & state_[word])) {
            const Choice choice = choice_of(word * word_bits + bit);
            if (choice.ways <= 1) return choice;
        }
    }
    const Choice scarcest = kernels_.find_scarcest(masks_, subproblem(), rule_.window, forced_.data());
    has_forced_ = scarcest.ways == 1;
    if (!rule_.sweep || scarcest.item == nothing || scarcest.ways <= 1) return scarcest;
    return choice_of(first_member(subproblem().needy));
}

Choice BitBoard::choice_of(Index item) const {
    const std::int32_t need = room_stride_ == 0 ? 1 : room_[item] - masks_[item].slack;
    return {item, static_cast<std::int32_t>(kernels_.count_common(masks_[item], subproblem().live)) + 1 - need};
}

void BitBoard::count_uses(Index option) {
    for (const Use use : matrix_.primary_uses(option)) {
        const std::int32_t room = --room_[use.item];
        // Without a branch, since whether the item has just had enough is anyone's guess.
        state_[use.item / word_bits] &= ~(Word{room == masks_[use.item].slack} << use.item % word_bits);
        if (room == 0) remove_options_of(use.item, live());
    }
}

void BitBoard::remove_options_of(Index item, Word* set) const {
    const ItemMask mask = masks_[item];
    for (Index word = 0; word < mask.word_count; ++word) set[mask.first_word + word] &= ~mask.words[word];
}

void BitBoard::fill_row(Index option, Word* row) {
    row_owners_[option & slot_mask_] = option;
    std::fill_n(row, live_words_, ~Word{0});
    erase(row, option);
    for (const Use use : matrix_.primary_uses(option)) {
        if (matrix_.bounds(use.item).upper == 1) remove_options_of(use.item, row);
    }
    for (const Use use : matrix_.secondary_uses(option)) {
        for (const Member other : matrix_.members(use.item)) {
            row[other.option / word_bits] &=
                ~(Word{colours_clash(use.colour, other.colour)} << other.option % word_bits);
        }
    }
}

}  // namespace quadrille::cover
