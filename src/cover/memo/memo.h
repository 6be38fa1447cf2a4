// One thread's use of the memo table.
//
// Remembering wins by orders of magnitude where subproblems repeat, and is sheer cost where they do not. Often both
// hold in one problem, at different depths. So each band of depths keeps a balance of work saved and spent, pauses
// when that is negative, and tries again, with a small allowance, once the search has grown by half.
#pragma once

#include <array>
#include <vector>

#include "cover/memo/memo_table.h"

namespace quadrille::cover {

class Memo {
public:
    /// The words that tell one subproblem of this matrix from another.
    [[nodiscard]] static std::size_t key_words(const Matrix& matrix);

    /// With `always_on`, it never pauses.
    Memo(const Matrix& matrix, MemoTable& table, bool always_on);

    /// Whether to look up a subproblem with this many needy items, when the search has done `work`.
    [[nodiscard]] bool is_worth_trying(Index needy_count, double work) {
        band_ = &bands_[needy_count >> band_shift_];
        if (band_->balance > 0) return true;
        if (work < band_->paused_until) return false;
        resume(work);
        return true;
    }
    /// Looks up that subproblem. If it is not known, it is pending until `remember` or `forget`, last in, first out.
    [[nodiscard]] std::optional<MemoEntry> recall(const Subproblem& subproblem, const BigCount& solutions_so_far);
    void remember(const Subproblem& subproblem, const BigCount& solutions_so_far, Effort effort, bool dead_ends_only);
    void forget() { counts_before_.pop_back(); }

    /// A key may leave it to the needy items to say which options are live. It then cannot tell that these are
    /// excluded until the item returned is covered. `nothing` if it can.
    [[nodiscard]] Index item_that_hides(std::span<const Index> excluded) const;

    [[nodiscard]] double look_up_work() const { return look_up_work_; }

private:
    static constexpr std::size_t band_count = 64;

    struct Band {
        double balance = 0;
        double paused_until = 0;
    };

    void resume(double work);
    std::span<const Word> key_of(const Subproblem& subproblem);
    [[nodiscard]] Index usable_room(const Subproblem& subproblem, Index item) const;

    const Matrix& matrix_;
    MemoTable& table_;
    bool always_on_;
    std::vector<Word> key_;
    std::vector<Index> counted_;
    double look_up_work_;
    int band_shift_;
    std::array<Band, band_count> bands_;
    Band* band_ = nullptr;

    /// The solutions that had been found before each pending subproblem.
    std::vector<BigCount> counts_before_;
};

}  // namespace quadrille::cover
