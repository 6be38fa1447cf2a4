// The modern scale's table: the techniques in the order in which people learn them, and the solver tries them.
#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "logic/alternating/search.h"
#include "logic/board/position.h"
#include "logic/chains/inner_chains.h"
#include "logic/modern/finders.h"

namespace quadrille::logic::modern {

std::span<const TechniqueInfo> catalogue();
/// Null if the scale lacks it.
const TechniqueInfo* find_info(Technique technique);

class Ladder {
public:
    explicit Ladder(BudgetGuard& budget) : budget_(budget) {}

    /// Call before each puzzle, with the marks that its givens leave.
    void reset(const Marks& puzzle, std::span<const Technique> without);

    /// The easiest step in a position with no hidden single, valid until the next call. Nothing if there is none, or if
    /// it is rated above `ceiling`.
    const Deduction* next_step(Position& position, int ceiling, Detail detail);

    /// Adds the steps open in the position, easiest first, one for each technique and effect. With no techniques named
    /// it leaves out a chain whose effect an easier step has, and has a forcing chain only if nothing else is open.
    void add_open_steps(Position& position, std::span<const Technique> only, std::vector<Deduction>& steps);

    /// For a caller with a position of its own. Both arguments must last until the next call.
    void load(const Marks& marks, std::span<const Digit> values);
    /// The steps of one technique in that position, best first, until the next call.
    std::vector<Deduction*> steps_of(Technique technique, Extent extent);

private:
    std::vector<Deduction*> ranked_findings();
    /// Fills `findings_` from one line of the table.
    void search(std::size_t line, Extent extent, int ceiling, Detail detail);

    BudgetGuard& budget_;
    TechniqueSet switched_off_;
    Board board_;
    ChainSearch chains_;
    InnerChains inner_chains_{budget_};
    ForcingChains forcing_chains_{budget_, inner_chains_};
    Findings findings_{Findings::Want::all};
    std::unordered_set<Effect> known_;
};

}  // namespace quadrille::logic::modern
