// The rating scale's table, from line 3 down: the techniques in the order in which they are tried.
#pragma once

#include <array>

#include "logic/board/position.h"
#include "logic/chains/forcing_chains.h"
#include "logic/chains/inner_chains.h"
#include "logic/chains/simple_chains.h"

namespace quadrille::logic {

class Ladder {
public:
    explicit Ladder(BudgetGuard& budget) : budget_(budget) {}

    /// Call before each puzzle.
    void reset() {
        is_fresh_ = true;
        inner_chains_.forget();
    }

    /// The step that the scale takes in a position with no hidden single, valid until the next call. Nothing if there
    /// is none, or if it is rated above `ceiling`.
    const Deduction* next_step(Position& position, int ceiling, Detail detail);

private:
    /// What a line of the table is given to search with.
    struct Request {
        Ladder& ladder;
        const Marks& marks;
        Findings& findings;
        Scope scope;
        /// A line that compares its steps may skip those rated above this.
        int ceiling;
        Detail detail;
    };

    struct Line {
        int lowest_rating;
        void (*search)(const Request& request);
    };

    static constexpr std::size_t line_count = 29;
    static const std::array<Line, line_count> lines;

    static void search_simple_chains(const Request& request);
    template <Style style, int level>
    static void search_forcing_chains(const Request& request);

    BudgetGuard& budget_;
    SimpleChains simple_chains_{budget_};
    InnerChains inner_chains_{budget_};
    ForcingChains forcing_chains_{budget_, inner_chains_};
    Findings findings_{Findings::Want::first};
    /// For each line, what has changed since it last found nothing, as far as the line above has passed that on.
    std::array<Scope, line_count + 1> scopes_{};
    std::array<HouseMasks, max_side> seen_spots_{};
    bool is_fresh_ = true;
};

}  // namespace quadrille::logic
