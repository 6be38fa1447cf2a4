// Forcing chains. Assume a candidate and follow all that it forces. If that ends in a contradiction, the assumption was
// wrong. Otherwise compare cases of which one must hold: a candidate true and false, every candidate of a cell, or
// every spot of a digit in a house. Whatever follows in all the cases is true.
//
// Nishio keeps to one digit and looks only for contradictions. Multiple chains compare the cases of cells and houses,
// with links that stand in the grid as it is. Dynamic chains do all of it: see propagator.h.
#pragma once

#include <optional>
#include <vector>

#include "logic/chains/chain_step.h"
#include "logic/chains/implications.h"
#include "logic/chains/propagator.h"

namespace quadrille::logic {

class ForcingChains {
public:
    ForcingChains(BudgetGuard& budget, InnerChains& inner_chains)
        : budget_(budget), propagator_(graph_, inner_chains) {}

    /// The best step, if it is rated at most `ceiling`.
    std::optional<Deduction> best(const Marks& marks, ForcingRules rules, int ceiling, Detail detail);
    InnerSteps all(const Marks& marks, ForcingRules rules, Detail detail);

private:
    struct Conclusion {
        int complexity = no_limit;
        Argument argument = Argument::contradiction;
        int order = 0;
        /// Numbered as in `Implications`; -1 for none yet.
        int node = -1;
        /// The group whose cases it compares, or else the node that it assumes.
        int source = 0;
    };

    /// The end of a branch.
    struct End {
        int assumption;
        int index;
    };

    using Cases = SmallList<int, max_side>;
    using Ends = SmallList<End, max_side>;

    void search(const Marks& marks, ForcingRules rules, int most_complex);
    void search_cell(int cell);
    void look_for_contradiction(int assumption);
    void compare_cases(Argument argument, int source);
    void offer(Conclusion conclusion, const Ends& ends);
    int inner_complexity(const Ends& ends);

    Implications& implications_of(int assumption);
    Conclusion& incumbent_for(int node) {
        return kept_[keeps_all_ ? removal_slot(graph_, node / 2, node % 2 != 0) : 0];
    }
    Cases cases_of(Argument argument, int source) const;
    Ends ends_of(const Conclusion& conclusion);

    Deduction deduction_of(const Conclusion& conclusion, Detail detail);
    InnerStep inner_step_of(const Conclusion& conclusion, Detail detail);

    BudgetGuard& budget_;
    LinkGraph graph_;
    Propagator propagator_;
    Ancestry ancestry_{graph_};
    ForcingRules rules_;
    /// By assumption. Each is followed once, when first needed.
    std::vector<Implications> implied_by_;
    std::vector<std::uint8_t> followed_;
    std::vector<std::uint16_t> common_;
    std::vector<std::uint64_t> counted_rules_;

    bool keeps_all_ = false;
    int kept_count_ = 0;
    /// The one best, or the best for each `removal_slot`.
    std::vector<Conclusion> kept_;
};

}  // namespace quadrille::logic
