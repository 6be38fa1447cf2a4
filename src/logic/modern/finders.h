// The searches of the modern scale. Each offers every step of the technique that it is asked for, with all the
// removals of its pattern, and the ladder chooses among them.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_set>

#include "base/random.h"
#include "logic/catalogue.h"
#include "logic/chains/chain_step.h"
#include "logic/deduction.h"
#include "logic/modern/board.h"

namespace quadrille::logic {

class ForcingChains;

namespace modern {

class ChainSearch;

/// How much a search need offer, where there may be thousands of steps.
enum class Extent : std::uint8_t {
    simplest,  ///< Those with the fewest links.
    distinct,  ///< One for each effect that a shortest chain has.
    thorough,  ///< Also those that take a longer way between the same ends.
};

/// A hash of what a step places and removes, whatever their order.
using Effect = std::uint64_t;

inline Effect effect_of(Mark removal) { return base::mix(removal.code() + 1U); }
inline Effect effect_of(const MarkList& removals) {
    Effect effect = 0;
    for (const Mark mark : removals) effect += effect_of(mark);
    return effect;
}
inline Effect effect_of(const Deduction& step) {
    return effect_of(step.removals) + (step.placement ? base::mix(effect_of(*step.placement)) : 0);
}

struct Request {
    Board& board;
    Technique technique;
    Extent extent;
    Findings& findings;
    /// Effects that easier steps have already, which the search may skip.
    const std::unordered_set<Effect>& known;
    BudgetGuard& budget;
    ChainSearch& chains;

    /// The rest is for forcing chains, which may skip steps rated above `ceiling`.
    ForcingChains& forcing_chains;
    const TechniqueSet& switched_off;
    int ceiling;
    Detail detail;
};

void find_singles(const Request& request);
void find_pointing_or_claiming(const Request& request);
/// Locked ones too.
void find_naked_subset(const Request& request);
void find_hidden_subset(const Request& request);

/// Plain, finned and sashimi.
void find_any_fish(const Request& request);
/// Skyscrapers and kites too.
void find_turbot_fish(const Request& request);
void find_empty_rectangle(const Request& request);
void find_colouring(const Request& request);

/// XY and XYZ.
void find_pivot_wing(const Request& request);
void find_w_wing(const Request& request);
void find_remote_pair(const Request& request);

/// Unique and hidden ones.
void find_open_rectangle(const Request& request);
void find_avoidable_rectangle(const Request& request);
void find_bug_plus_1(const Request& request);

void find_sue_de_coq(const Request& request);
void find_death_blossom(const Request& request);
/// All alternating chains and loops, and the chains of almost locked sets.
void find_alternating_chain(const Request& request);
void find_forcing_chain(const Request& request);

}  // namespace modern
}  // namespace quadrille::logic
