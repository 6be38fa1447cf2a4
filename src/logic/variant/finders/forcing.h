// The last resort in a variant: suppose that a candidate is true, and take the ladder's easier steps until something
// cannot be filled. The chain is then cut down to the steps that the contradiction rests on.
//
//   dynamic         singles, and what each short clue allows by itself
//   dynamic plus    also the other steps up to triples, and innies and outies of up to five cells
//   nested          as dynamic, with dynamic chains as links
//
// The classic chains of logic/chains link one candidate to the next, in the Explainer's order. Here a link is a whole
// step, since a cage or a sum acts on many candidates at once.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "logic/variant/finders/premises.h"
#include "logic/variant/ladder.h"

namespace quadrille::logic::variant {

class Prober {
public:
    explicit Prober(const Network& network) : work_before_(network.work()) {}

    bool find(Search& search);

private:
    /// Follows assumptions with the rungs of one kind of chain.
    struct Level {
        Level(const State& start, Workspace& work, Technique technique);

        State state;
        Search search;
        Ladder ladder;
        /// The first `step_count` are the steps taken. The rest only keep their memory.
        std::vector<Finding> steps;
        std::size_t step_count = 0;
        /// Where the last sweep of the cells stopped.
        Cell next_cell = 0;
    };

    /// Whether the assumption ends in a contradiction.
    bool refutes(Level& level, const State& start, CellDigits assumption);
    static std::shared_ptr<const Chain> chain_of(const Level& level, const State& start);

    std::array<std::unique_ptr<Level>, 3> levels_;
    /// A chain that is rated no higher than an earlier one is taken without looking for a shorter.
    int highest_rating_ = 0;
    std::uint64_t work_before_;
};

}  // namespace quadrille::logic::variant
