// A board for dense problems: the live options are a bit set.
//
// Taking an option is one AND with the set of options that are compatible with it. Each fork has its own copy of the
// sets, so nothing is ever undone. The price is that the options of each item have to be counted afresh at each node.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "cover/kernels.h"

namespace quadrille::cover {

/// The masks of a matrix's primary items, which its threads share.
class ItemMasks {
public:
    explicit ItemMasks(const Matrix& matrix);
    ItemMasks(const ItemMasks&) = delete;
    ItemMasks& operator=(const ItemMasks&) = delete;

    /// How many words they would take, which is also the work of counting every item once.
    [[nodiscard]] static std::size_t words_needed(const Matrix& matrix);

    [[nodiscard]] const ItemMask* data() const { return masks_.data(); }

private:
    std::vector<Word> words_;
    std::vector<ItemMask> masks_;
};

/// See backtracker.h for what a board does.
class BitBoard {
public:
    using Shared = ItemMasks;
    static constexpr std::string_view name = "bitset";

    /// The memory that its masks and a stack of `depth` boards take.
    [[nodiscard]] static double words_needed(const Matrix& matrix, double depth);
    /// In the units of Effort.
    [[nodiscard]] static double work_per_node(const Matrix& matrix, BranchRule rule);

    /// Compatible sets are made when first needed, and kept as far as `cache_bytes` allow.
    BitBoard(const Matrix& matrix, const ItemMasks& masks, const Kernels& kernels, BranchRule rule,
             std::size_t cache_bytes);

    void reset();
    void push();
    void pop() {
        state_ -= stride_;
        room_ -= room_stride_;
        has_forced_ = false;
    }

    void take(Index option) {
        kernels_.intersect(live(), compatible_with(option), {live(), live_words_});
        if (room_stride_ != 0) return count_uses(option);
        for (const Use use : matrix_.primary_uses(option)) erase(state_, use.item);
    }
    void exclude(Index option) { erase(live(), option); }
    void keep_only_first(Index count);

    [[nodiscard]] Choice choose();
    [[nodiscard]] Index first_option(Index item) const {
        const ItemMask& mask = masks_[item];
        for (Index word = 0;; ++word) {
            const Word options = mask.words[word] & live()[mask.first_word + word];
            if (options != 0) return (mask.first_word + word) * word_bits + std::countr_zero(options);
        }
    }
    void list_options(Index item, std::vector<Index>& options) const {
        const ItemMask& mask = masks_[item];
        for (Index word = 0; word < mask.word_count; ++word) {
            for (const int bit : base::SetBits(mask.words[word] & live()[mask.first_word + word])) {
                options.push_back((mask.first_word + word) * word_bits + bit);
            }
        }
    }

    [[nodiscard]] Subproblem subproblem() const {
        return {{state_, needy_words_}, {live(), kept_words_}, {room_, room_stride_}};
    }
    [[nodiscard]] Index needy_count() const { return kernels_.count({state_, needy_words_}); }
    [[nodiscard]] Index live_count() const { return kernels_.count({live(), kept_words_}); }

private:
    [[nodiscard]] Word* live() const { return state_ + needy_words_; }
    [[nodiscard]] Choice choice_of(Index item) const;
    void count_uses(Index option);
    void remove_options_of(Index item, Word* set) const;
    const Word* compatible_with(Index option) {
        const Index slot = option & slot_mask_;
        Word* const row = rows_.get() + std::size_t{slot} * live_words_;
        if (row_owners_[slot] != option) fill_row(option, row);
        return row;
    }
    void fill_row(Index option, Word* row);

    const Matrix& matrix_;
    const ItemMask* masks_;
    const Kernels& kernels_;
    BranchRule rule_;
    std::size_t needy_words_;
    std::size_t live_words_;
    /// The live options lie within this many words, as of the last `keep_only_first`.
    std::size_t kept_words_;

    /// A stack of states, each the needy items and then the live options, and one of the items' room.
    std::size_t stride_;
    std::size_t room_stride_;
    std::vector<Word> states_;
    std::vector<std::int32_t> rooms_;
    Word* state_ = nullptr;
    std::int32_t* room_ = nullptr;

    /// Items that the last scan found forced. They are all taken before the next one.
    std::vector<Word> forced_;
    bool has_forced_ = false;

    /// A direct-mapped cache of compatible sets.
    Index slot_mask_;
    std::vector<Index> row_owners_;
    std::unique_ptr<Word[]> rows_;
};

}  // namespace quadrille::cover
