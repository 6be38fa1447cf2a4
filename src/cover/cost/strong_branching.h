// Choosing a fork of the LP tree.
//
// Dropping one option hardly moves a relaxation, since another like it takes its place. Asking whether two items share
// an option moves it either way (Ryan and Foster, 1981). The forks that did best in the past are tried for a few pivots
// on each side, and the one that raises both sides most is taken.
#pragma once

#include <array>
#include <unordered_map>

#include "cover/cost/cost_state.h"
#include "cover/cost/relaxation.h"

namespace quadrille::cover {

/// False if the board then plainly has no solution.
[[nodiscard]] bool apply_decision(TrailBoard& board, const Decision& decision);

class StrongBranching {
public:
    /// What a choice is made from. The board has a live option, and `support` is the relaxation's.
    struct Node {
        TrailBoard& board;
        const LpTerms& terms;
        Relaxation& relaxation;
        const LpBasis& basis;
        std::span<const Relaxation::Share> support;
        WideCost ceiling;
        Budget budget;
    };

    /// The side to search first. It leaves the relaxation with another basis.
    [[nodiscard]] Decision choose(const Node& node);
    /// With no trials: to take the option that has the largest fraction.
    [[nodiscard]] static Decision choose_greedily(const TrailBoard& board, std::span<const Relaxation::Share> support);

private:
    struct Candidate {
        Index one;
        Index other;
        /// How much of the relaxation's solution answers yes.
        double share;
        double promise = 0;
    };
    /// The mean rise in cost for each unit of share that is moved, on the side of no and on that of yes.
    struct Record {
        std::array<double, 2> rises{};
        std::array<double, 2> trials{};

        [[nodiscard]] double mean(bool answer) const {
            return trials[answer] == 0 ? 1 : rises[answer] / trials[answer];
        }
    };

    [[nodiscard]] static std::vector<Candidate> pairs_of_items(const Node& node);
    [[nodiscard]] std::vector<Candidate> ranked_candidates(const Node& node) const;
    [[nodiscard]] double try_side(const Node& node, const Candidate& candidate, bool answer, double objective);

    std::unordered_map<std::uint64_t, Record> records_;
    Record overall_;
};

}  // namespace quadrille::cover
