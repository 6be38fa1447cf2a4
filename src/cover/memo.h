// One thread's use of the memo table.
//
// Remembering wins by orders of magnitude where subproblems repeat, and is sheer cost where they do not. Often both
// hold in one problem, at different depths. So each band of depths keeps an account of work saved and spent, rests
// when that is overdrawn, and tries again, with a small allowance, once the search has grown by half.
#pragma once

#include <array>
#include <vector>

#include "cover/memo_table.h"

namespace quadrille::cover {

class Memo {
public:
    /// The words that tell one subproblem of this matrix from another.
    [[nodiscard]] static std::size_t key_words(const Matrix& matrix);

    /// With `tireless`, it never rests.
    Memo(const Matrix& matrix, MemoTable& table, bool tireless);

    /// Whether to look up a subproblem with this many needy items, when the search has done `work`.
    [[nodiscard]] bool is_worth_trying(Index needy_count, double work) {
        account_ = &accounts_[needy_count >> band_shift_];
        return account_->balance > 0 || (work >= account_->rests_until && wake(work));
    }
    /// Looks up that subproblem. If it is not known, it is pending until `remember` or `forget`, last in, first out.
    [[nodiscard]] std::optional<Memory> recall(const Position& position, const Tally& solutions_so_far);
    void remember(const Position& position, const Tally& solutions_so_far, Effort effort, bool dead_ends_only);
    void forget() { tallies_.pop_back(); }

    /// The work of one look-up.
    [[nodiscard]] double price() const { return price_; }

private:
    static constexpr std::size_t band_count = 64;

    struct Account {
        double balance = 0;
        double rests_until = 0;
    };

    bool wake(double work);
    std::span<const Word> key_of(const Position& position);
    [[nodiscard]] Index usable_room(const Position& position, Index item) const;

    const Matrix& matrix_;
    MemoTable& table_;
    bool tireless_;
    std::vector<Word> key_;
    std::vector<Index> counted_;
    double price_;
    int band_shift_;
    std::array<Account, band_count> accounts_;
    Account* account_ = nullptr;

    /// The solutions that had been found before each pending subproblem.
    std::vector<Tally> tallies_;
};

}  // namespace quadrille::cover
