// The searches for steps in a variant, and what they hand back. Each reads the state and offers findings as data.
#pragma once

#include <memory>
#include <vector>

#include "logic/variant/board/state.h"
#include "quadrille/technique.h"

namespace quadrille::logic {

struct Deduction;

namespace variant {

struct Chain;
struct Search;
struct Workspace;

/// A set of digits that a cage cannot have, and the cell or else the unit that it would leave with nothing.
struct Conflict {
    Mask set;
    Cell cell;
    int unit;
};

struct Finding {
    Technique technique{};
    /// In tenths.
    int rating = 0;
    /// Its cell is `none` if it places nothing.
    CellDigits placement{none, 0};
    /// A cell may be listed more than once.
    std::vector<CellDigits> removals;
    /// The position has no solution: the first unit cannot be filled, or else the first cell.
    bool is_contradiction = false;

    /// What it reasons from, starting with where it is seen.
    std::vector<int> units;
    /// The pattern's cells, and its digits if only some play a part.
    std::vector<Cell> cells;
    Mask digits = 0;

    /// What the rule of 45 gives for the open cells.
    std::vector<Term> terms;
    int total = 0;
    std::vector<Conflict> conflicts;
    /// A classic step, in the cells of the grid that is its first unit.
    std::shared_ptr<const Deduction> classic;
    std::shared_ptr<const Chain> chain;

    bool places() const { return placement.cell != none; }
    void apply_to(State& state) const {
        for (const CellDigits removal : removals) state.remove(removal.cell, removal.digits);
        if (places()) state.place(placement.cell, placement.digits);
    }
};

/// One rung of the ladder: a technique at one of its ratings.
struct Rung {
    /// Which of the units with its roles are searched.
    enum class Visits : std::uint8_t {
        changed,  ///< Those that have changed since it last found nothing there.
        all,      ///< It also reads cells outside them.
        once,     ///< None: if there are any, it is called with `none` and finds its own way.
    };

    int rating;
    Technique technique;
    /// Returns whether to stop.
    bool (*find)(Search& search, int unit);
    Roles roles;
    Visits visits = Visits::changed;
    /// Its search says what it measures by these: cells, digits, houses or ways.
    int least = 0;
    int most = 0;
    /// For the rule of 45: how many open cells are left.
    int cells = 0;

    bool takes(int size) const { return least <= size && size <= most; }
};

struct Search {
    Search(const State& position, Workspace& memory) : state(position), work(memory) {}

    const Network& network() const { return state.network(); }

    /// Starts the next finding, which is seen in `unit` unless that is `none`.
    Finding& start(int unit) {
        finding.technique = rung->technique;
        finding.rating = rung->rating;
        finding.placement.cell = none;
        finding.is_contradiction = false;
        finding.digits = 0;
        finding.removals.clear();
        finding.units.clear();
        finding.cells.clear();
        finding.terms.clear();
        finding.conflicts.clear();
        finding.classic.reset();
        finding.chain.reset();
        if (unit != none) finding.units.push_back(unit);
        return finding;
    }
    /// Removes whichever of these digits are still candidates there.
    void remove(Cell cell, Mask digits) {
        digits &= state.candidates(cell);
        if (digits != 0) finding.removals.push_back({cell, digits});
    }
    /// The digit is in one of `places`, so the cells that see them all lose it.
    void remove_from_peers(const CellList& places, Mask digit) {
        network().peers().for_each_common(places, [&](Cell peer) { remove(peer, digit); });
    }
    bool has_effect() const { return finding.places() || !finding.removals.empty(); }

    /// Drops a finding that neither places nor removes. These three return whether the search should stop.
    bool offer() {
        if (!has_effect()) return false;
        if (all != nullptr) all->push_back(finding);
        return all == nullptr;
    }
    bool offer_placement(Cell cell, Mask digit) {
        finding.placement = {cell, digit};
        return offer();
    }
    bool offer_contradiction() {
        finding.is_contradiction = true;
        return all == nullptr;
    }

    const State& state;
    Workspace& work;
    const Rung* rung = nullptr;
    Finding finding;
    /// If set, every finding is added here, and no search stops early.
    std::vector<Finding>* all = nullptr;
    /// Also lists the longer ways to one effect.
    bool is_thorough = false;
    /// Whether the state rests on an assumption.
    bool is_assumed = false;
};

// houses.cc
bool find_full_house(Search& search, int house);
bool find_hidden_single(Search& search, int house);
/// Those on clues, or the others, as the rung's technique says.
bool find_naked_single(Search& search, int unused);
bool find_in_hidden_window(Search& search, int house);
bool find_locked_candidates(Search& search, int house);
bool find_common_peer(Search& search, int house);
bool find_naked_subset(Search& search, int unit);
bool find_hidden_subset(Search& search, int house);

// clues.cc
bool find_sum_remainder(Search& search, int unit);
bool find_neighbour_digit(Search& search, int unit);
bool find_sum_bounds(Search& search, int unit);
bool find_sandwich_places(Search& search, int unit);
/// Every candidate that no filling of the unit has, if the rung takes its number of open cells.
bool find_unused_candidates(Search& search, int unit);
bool find_required_digit(Search& search, int unit);

// cages.cc
bool find_unique_combination(Search& search, int cage);
bool find_cage_combinations(Search& search, int cage);
bool find_cage_claiming(Search& search, int cage);
bool find_cage_conflict(Search& search, int cage);

// One file each.
bool find_house_totals(Search& search, int unused);
bool find_leftovers(Search& search, int unused);
bool find_classic_step(Search& search, int grid);
bool find_forcing_chain(Search& search, int unused);

}  // namespace variant
}  // namespace quadrille::logic
