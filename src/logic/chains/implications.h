// Everything that follows from one assumption, in the order in which it was found, and from what.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "logic/chains/chain_step.h"
#include "logic/chains/link_graph.h"

namespace quadrille::logic {

class Implications {
public:
    /// Stands in `Entry::reason` for the assumption, and for a candidate that a true one made false.
    static constexpr std::uint16_t plain = 0xFFFF;

    struct Entry {
        /// Twice the candidate's id, plus 1 if it is true.
        std::uint16_t node;
        /// The entry that set it off.
        std::uint16_t trigger;
        /// If true, the group of which it is the last member. If false, the index of the rule that removed it.
        std::uint16_t reason;
        /// The number of entries on its line of triggers, which is at most its size.
        std::uint16_t depth;

        int id() const { return node / 2; }
        bool on() const { return node % 2 != 0; }
    };

    /// A pattern or an inner chain that the assumption left behind.
    struct Rule {
        SmallList<std::uint16_t, 8> parents;
        /// These two are 0 for a pattern.
        int complexity = 0;
        std::uint64_t identity = 0;
        std::shared_ptr<const Deduction> deduction;
    };

    /// The entries that count as reached. The assumption is the first.
    std::span<const Entry> reached() const { return {entries_.data(), entries_.size() - (contradicted_ ? 1 : 0)}; }
    const Entry& operator[](int index) const { return entries_[index]; }
    /// The index of the entry for `node`, or -1 if it was not reached.
    int find(int node) const {
        const int state = states_[node / 2];
        return ((state ^ node) & 1) == 0 ? state / 2 - 1 : -1;
    }
    bool has(int node) const {
        const int state = states_[node / 2];
        return (static_cast<int>(state != 0) & ~(state ^ node)) != 0;
    }
    /// Whether the last entry is the opposite of an earlier one. It is then not among those reached.
    bool is_contradictory() const { return contradicted_; }
    int last() const { return static_cast<int>(entries_.size()) - 1; }

    bool has_rules() const { return !rules_.empty(); }
    const Rule* rule_of(const Entry& entry) const {
        return entry.on() || entry.reason == plain ? nullptr : &rules_[entry.reason];
    }

    /// Calls `visit(index)` for each entry that the one at `index` directly rests on.
    template <class Visit>
    void for_each_parent(const LinkGraph& graph, int index, Visit visit) const {
        if (index == 0) return;
        const Entry& entry = entries_[index];
        if (entry.on()) {
            for (const int member : graph.members(entry.reason)) {
                if (member != entry.id()) visit(states_[member] / 2 - 1);
            }
        } else if (const Rule* rule = rule_of(entry)) {
            for (const int parent : rule->parents) visit(parent);
        } else {
            visit(entry.trigger);
        }
    }

private:
    friend class Propagator;
    friend class Ancestry;

    std::vector<Entry> entries_;
    /// For each candidate: 0 if nothing is known, or else twice one more than its entry's index, plus 1 if it is true.
    std::vector<std::uint16_t> states_;
    std::vector<Rule> rules_;
    /// Filled in as `Ancestry` is asked for them.
    std::vector<std::uint16_t> sizes_;
    bool contradicted_ = false;
};

/// Walks back from one of the implications to the assumption.
class Ancestry {
public:
    explicit Ancestry(const LinkGraph& graph) : graph_(graph) {}

    /// The entry at `index` and all that it rests on, each once. Valid until the next call.
    std::span<const std::uint16_t> of(const Implications& implications, int index);
    /// How many those are.
    int size(Implications& implications, int index);
    /// The same entries, as a part of a proof.
    Branch branch(const Implications& implications, int index);

private:
    const LinkGraph& graph_;
    std::vector<std::uint16_t> found_;
    std::vector<std::uint64_t> seen_;
    std::uint64_t walk_number_ = 0;
};

}  // namespace quadrille::logic
