// A board for searches that choose their own branches: options are taken or dropped one at a time, forced options
// follow, and a trail undoes both.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "cover/search_path.h"
#include "cover/subproblem.h"

namespace quadrille::cover {

/// Counts are up to date after `propagate` has succeeded, and after `undo`.
class TrailBoard {
public:
    /// Added to the ways of an item that needs no more uses.
    static constexpr std::int32_t satisfied = std::int32_t{1} << 30;

    struct Mark {
        Index dead = 0;
        Index taken = 0;
    };

    /// The matrix must outlive the board.
    explicit TrailBoard(const Matrix& matrix);

    /// The option must be live.
    void take(Index option);
    /// Does nothing to an option that is not live.
    void drop(Index option) {
        dead_[dead_count_] = option;
        dead_count_ += live_[option];
        live_[option] = 0;
    }
    /// False if the part has no solution, for all that `propagate` can tell.
    bool assume(const Part& part);
    /// Takes the forced options. False if some item can no longer get the uses that it needs.
    bool propagate();
    /// That item.
    [[nodiscard]] Index starved_item() const { return starved_item_; }

    /// Only after `propagate` has succeeded.
    [[nodiscard]] Mark mark() const { return {dead_count_, static_cast<Index>(taken_.size())}; }
    void undo(Mark mark);

    [[nodiscard]] const Matrix& matrix() const { return matrix_; }
    [[nodiscard]] bool is_live(Index option) const { return live_[option] != 0; }
    [[nodiscard]] bool is_taken(Index option) const { return is_taken_[option]; }
    [[nodiscard]] std::span<const Index> taken() const { return taken_; }
    /// Those that were taken, dropped or ruled out since the mark.
    [[nodiscard]] std::span<const Index> dead_since(Mark mark) const {
        return {dead_.get() + mark.dead, dead_.get() + dead_count_};
    }
    [[nodiscard]] Index live_count() const { return usable_count_ - dead_count_; }
    [[nodiscard]] bool is_solved() const { return needy_count_ == 0; }

    /// The uses that an item still needs, and those that it may still have. A secondary item has room for one.
    [[nodiscard]] std::int32_t need(Index item) const { return std::max(needs_[item], 0); }
    [[nodiscard]] std::int32_t room(Index item) const { return std::max(rooms_[item], 0); }
    [[nodiscard]] std::int32_t live_options(Index item) const {
        return needs_[item] > 0 ? ways_[item] - 1 + needs_[item] : ways_[item] - satisfied;
    }
    /// For each item, its live options plus one, less its need; or plus `satisfied`. Those of the primary items are
    /// followed by satisfied ones up to a multiple of `least_block`.
    [[nodiscard]] std::span<const std::int32_t> ways() const { return ways_; }

    /// In the units of Effort.
    [[nodiscard]] double work() const { return static_cast<double>(work_); }

private:
    void use(Use use);
    bool count_the_dead();

    const Matrix& matrix_;
    std::vector<std::uint8_t> live_;
    std::vector<bool> is_taken_;
    std::vector<std::int32_t> ways_;
    std::vector<std::int32_t> needs_;
    std::vector<std::int32_t> rooms_;
    Index usable_count_ = 0;
    Index needy_count_ = 0;

    /// The options that have died, of which the first `counted_` are out of their items' counts.
    std::unique_ptr<Index[]> dead_;
    Index dead_count_ = 0;
    Index counted_ = 0;
    std::vector<Index> taken_;
    /// Items that have run down to one way or none.
    std::unique_ptr<Index[]> scarce_;
    Index scarce_count_ = 0;
    Index starved_item_ = nothing;
    std::uint64_t work_ = 0;
};

}  // namespace quadrille::cover
