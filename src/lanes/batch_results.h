// The scalar side of the lane search: what each query has found and spent, and so which states are still wanted.
//
// Lanes meet a query's solutions in an order that depends on its neighbours, but its search tree is always the same.
// For repeatable answers BatchResults keeps the leftmost solutions. Reaching the limit then ends only the states to the
// right of those.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "lanes/query.h"
#include "lanes/state.h"

namespace quadrille::lanes {

/// What is asked about every query of a batch.
struct Limits {
    std::uint64_t solution_limit = 0;
    std::uint64_t guess_limit = 0;
    Order order = Order::any;
};

class BatchResults {
public:
    /// Starts on a batch, and clears its answers.
    void open(std::span<Query> queries, const Limits& limits);

    [[nodiscard]] bool wants(State state) const {
        const Progress& progress = progress_[state.owner()];
        return !progress.is_closed || (progress.cutoff != 0 && state.rank() < progress.cutoff);
    }

    /// Changes whenever `wants` may have changed its mind.
    [[nodiscard]] std::uint32_t closings() const { return closings_; }

    /// Counts a solved state. Returns where its digits go, or null if they are not wanted.
    [[nodiscard]] std::uint8_t* add_solution(State state);

    /// Charges a guess to the query of a stalled state. False if the state is to be dropped instead.
    [[nodiscard]] bool may_guess(State state) {
        if (!wants(state)) return false;
        Query& query = queries_[state.owner()];
        Progress& progress = progress_[state.owner()];
        const bool is_routine = progress.fruitless < guesses_before_hall_check && query.guesses < limits_.guess_limit;
        if (!is_routine && !may_go_on(state)) return false;
        ++query.guesses;
        ++progress.fruitless;
        return true;
    }

    /// Ranks the two parts of a split state, which both still have its rank.
    void rank_parts(State guess, State rest);

    /// Marks the query as unanswered.
    void give_up(std::size_t owner);

    /// Whether a search of this query in one lane, which is strictly depth first, might end otherwise.
    [[nodiscard]] bool depends_on_order(std::size_t owner) const;

private:
    /// A Hall check costs as much as ten guesses, so a search gets none before this many fruitless ones.
    static constexpr std::uint32_t guesses_before_hall_check = 256;

    struct Progress {
        std::array<Rank, 2> kept{};     ///< The ranks of the first and second solutions.
        Rank cutoff = 0;                ///< Once closed, only states of a lower rank are wanted.
        std::uint32_t fruitless = 0;    ///< Guesses since the last solution.
        std::uint16_t hall_checks = 0;  ///< How many of the next states get a Hall check.
        bool is_closed = false;
        bool is_irregular = false;  ///< The search cut a corner that another order might not, or ran out of ranks.
    };

    std::size_t place_by_rank(State state);
    bool may_go_on(State state);
    bool passes_hall_check(State state);
    void close(Progress& progress, Rank cutoff);

    std::span<Query> queries_;
    std::vector<Progress> progress_;
    Limits limits_;
    std::uint32_t closings_ = 0;
};

}  // namespace quadrille::lanes
