// The scalar side of the lane search: what each question has found and spent, and so which states are still wanted.
//
// Lanes meet a question's solutions in an order that depends on its neighbours, but its search tree is always the same.
// For repeatable answers the ledger keeps the leftmost solutions. Reaching the limit then ends only the states to the
// right of those.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "lanes/lane_search.h"
#include "lanes/state.h"

namespace quadrille::lanes {

/// What is asked about every question of a batch.
struct Terms {
    std::uint64_t solution_limit = 0;
    std::uint64_t guess_limit = 0;
    Order order = Order::any;
};

class Ledger {
public:
    /// Starts on a batch, and clears its answers.
    void open(std::span<Question> questions, const Terms& terms);

    [[nodiscard]] bool wants(State state) const {
        const Account& account = accounts_[state.owner()];
        return !account.is_closed || (account.cutoff != 0 && state.rank() < account.cutoff);
    }

    /// Changes whenever `wants` may have changed its mind.
    [[nodiscard]] std::uint32_t closings() const { return closings_; }

    /// Counts a solved state. Returns where its digits go, or null if they are not wanted.
    [[nodiscard]] std::uint8_t* add_solution(State state);

    /// Charges a guess to the question of a stalled state. False if the state is to be dropped instead.
    [[nodiscard]] bool may_guess(State state) {
        if (!wants(state)) return false;
        Question& question = questions_[state.owner()];
        Account& account = accounts_[state.owner()];
        const bool is_routine = account.fruitless < suspicious_guesses && question.guesses < terms_.guess_limit;
        if (!is_routine && !may_go_on(state)) return false;
        ++question.guesses;
        ++account.fruitless;
        return true;
    }

    /// Ranks the two parts of a split state, which both still have its rank.
    void rank_parts(State guess, State rest);

    /// Marks the question as unanswered.
    void give_up(std::size_t owner);

    /// Whether a search of this question in one lane, which is strictly depth first, might end otherwise.
    [[nodiscard]] bool is_in_doubt(std::size_t owner) const;

private:
    /// The matching test costs as much as ten guesses, so a search gets none before this many fruitless ones.
    static constexpr std::uint32_t suspicious_guesses = 256;

    struct Account {
        std::array<Rank, 2> kept{};   ///< The ranks of the first and second solutions.
        Rank cutoff = 0;              ///< Once closed, only states of a lower rank are wanted.
        std::uint32_t fruitless = 0;  ///< Guesses since the last solution.
        std::uint16_t audits = 0;     ///< How many of the next states get the matching test.
        bool is_closed = false;
        bool is_irregular = false;  ///< The search cut a corner that another order might not, or ran out of ranks.
    };

    std::size_t place_by_rank(State state);
    bool may_go_on(State state);
    bool passes_audit(State state);
    void close(Account& account, Rank cutoff);

    std::span<Question> questions_;
    std::vector<Account> accounts_;
    Terms terms_;
    std::uint32_t closings_ = 0;
};

}  // namespace quadrille::lanes
