// A board for large, sparse problems: each item's count of live options is kept up to date.
//
// The lists of the matrix never change. An option that dies loses its bit, lowers the counts of its items, and goes
// on a log from which it is revived. The work is in proportion to what changes, and the memory to the matrix.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "cover/kernels.h"

namespace quadrille::cover {

/// The matrix packed for the board's inner loops, which its threads share.
class SparseLists {
public:
    /// Those of an item's options that lie in one word of the live set.
    struct Piece {
        Word options;
        Index word;
    };
    /// From the first to the last of some primary items.
    struct Reach {
        Index first = nothing;
        Index last = 0;
    };

    explicit SparseLists(const Matrix& matrix);

    [[nodiscard]] std::span<const Piece> pieces(Index item) const {
        return {pieces_.data() + piece_starts_[item], pieces_.data() + piece_starts_[item + 1]};
    }
    [[nodiscard]] std::span<const Index> primary_items(Index option) const {
        return {items_.data() + item_starts_[option], items_.data() + item_starts_[option + 1]};
    }
    /// The items whose counts can change when this one is used.
    [[nodiscard]] Reach reach(Index item) const { return reaches_[item]; }

private:
    std::vector<Piece> pieces_;
    std::vector<Index> piece_starts_{0};
    std::vector<Index> items_;
    std::vector<Index> item_starts_{0};
    std::vector<Reach> reaches_;
};

/// See backtracker.h for what a board does.
class SparseBoard {
public:
    using Shared = SparseLists;
    static constexpr std::string_view name = "sparse";

    /// In the units of Effort.
    [[nodiscard]] static double work_per_node(const Matrix& matrix, BranchRule rule);

    SparseBoard(const Matrix& matrix, const SparseLists& lists, const Kernels& kernels, BranchRule rule,
                std::size_t cache_bytes);

    void reset();
    void push() {
        marks_.push_back({.steps = steps_.size(), .kept = kept_});
        changed_ = {};
    }
    void pop();

    void take(Index option);
    void exclude(Index option);
    void keep_only_first(Index count);

    [[nodiscard]] Choice choose();
    [[nodiscard]] Index first_option(Index item) const;
    void list_options(Index item, std::vector<Index>& options) const;

    [[nodiscard]] Subproblem subproblem() const {
        return {
            needy_, live_,
            matrix_.has_multiplicities() ? std::span(room_).first(matrix_.primary_count()) : std::span<std::int32_t>()};
    }
    [[nodiscard]] Index needy_count() const { return needy_count_; }
    [[nodiscard]] Index live_count() const { return live_count_; }

private:
    using Piece = SparseLists::Piece;

    /// Added to the ways of an item that needs no more uses, so that it is never the scarcest.
    static constexpr std::int32_t satisfied = std::int32_t{1} << 30;
    /// A step may copy this many counts for each piece that it kills.
    static constexpr std::size_t copies_per_piece = 16;

    /// What it takes to undo one change to the board.
    struct Step {
        /// `nothing` if it only ruled options out.
        Index taken;
        Index first_dead;
        Index live_count;
        /// The items whose earlier counts are at the end of `copies_`, if any are.
        SparseLists::Reach copied;
    };
    /// The board at a fork.
    struct Mark {
        std::size_t steps;
        Index kept;
    };

    Step& begin_step(Index taken);
    void undo(const Step& step);
    void use(Use use);
    void unuse(Index item);
    void kill(Index option) { kill({bit_of(option), option / word_bits}); }
    /// The piece is written to the log whether or not any of it was live, since a branch would be mispredicted.
    void kill(Piece piece) {
        piece.options &= live_[piece.word];
        live_[piece.word] ^= piece.options;
        dead_[dead_count_] = piece;
        dead_count_ += piece.options != 0 ? 1 : 0;
    }
    [[nodiscard]] std::span<const Piece> dead_since(Index first) const {
        return std::span(dead_).first(dead_count_).subspan(first);
    }
    Index add_to_ways(Index first_dead, std::int32_t change);
    [[nodiscard]] std::int32_t need_of(Index item) const;
    [[nodiscard]] Choice scarcest_within(SparseLists::Reach reach) const;

    const Matrix& matrix_;
    const SparseLists& lists_;
    const Kernels& kernels_;
    BranchRule rule_;

    std::vector<Word> needy_;
    std::vector<Word> live_;
    std::vector<std::int32_t> ways_;
    std::vector<std::int32_t> room_;
    Index needy_count_ = 0;
    Index live_count_ = 0;
    /// Every option from this one on is dead.
    Index kept_ = 0;
    /// Where a newly forced item is likely to be.
    SparseLists::Reach changed_;

    std::vector<Piece> dead_;
    Index dead_count_ = 0;
    std::vector<std::int32_t> copies_;
    std::vector<Step> steps_;
    std::vector<Mark> marks_;
};

}  // namespace quadrille::cover
