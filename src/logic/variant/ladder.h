// The order in which a variant's techniques are tried, and which units each has yet to look at.
#pragma once

#include <span>
#include <vector>

#include "logic/variant/finders/search.h"

namespace quadrille::logic::variant {

/// Easiest first.
std::span<const Rung> all_rungs();

class Ladder {
public:
    /// Keeps the rungs that apply to the network and are wanted. They have every unit to look at.
    template <class Test>
    void reset(const Network& network, Test is_wanted) {
        rungs_.clear();
        for (const Rung& rung : all_rungs()) {
            if ((rung.roles & network.roles()) != 0 && is_wanted(rung)) rungs_.push_back(&rung);
        }
        list_units(network);
    }
    /// For a state in which no rung finds anything.
    void skip_unchanged();

    /// Leaves the easiest step, or a contradiction, in `search.finding`; false if there is none. `state` is the
    /// search's.
    bool find(State& state, Search& search);

private:
    void list_units(const Network& network);

    std::vector<const Rung*> rungs_;
    int words_ = 0;
    /// By word of units, then rung: those that it applies to, and those in which it has not yet failed.
    std::vector<Word> units_;
    std::vector<Word> pending_;
};

}  // namespace quadrille::logic::variant
