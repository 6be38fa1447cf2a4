// Following up one assumption, for forcing chains. A true candidate makes the rest of its groups false, and the last
// member of a group that is not false is true. A dynamic chain remembers what it has made false, so its groups shrink
// as it goes. From level 1 up, when nothing more follows, it also looks for patterns and chains in what is left.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/chain_step.h"
#include "logic/chains/implications.h"

namespace quadrille::logic {

class InnerChains;

/// The kinds of forcing chain.
enum class Style : std::uint8_t { nishio, multiple, dynamic };

/// One line of the scale's table from Nishio up.
struct ForcingRules {
    Style style = Style::dynamic;
    /// From 0 to 5, for the dynamic style.
    int level = 0;

    constexpr int base_rating() const { return 75 + 5 * (static_cast<int>(style) + level); }
};

class Propagator {
public:
    Propagator(const LinkGraph& graph, InnerChains& inner_chains) : graph_(graph), inner_chains_(inner_chains) {}

    /// Fills `implications` from the assumption `node`. It may leave out entries that are deeper than `deepest`.
    void run(ForcingRules rules, int node, int deepest, Detail detail, Implications& implications);

private:
    using Parents = decltype(Implications::Rule::parents);

    template <Style style>
    void follow(int deepest);
    bool deny_weak_links(int index, bool in_cell);

    bool apply_rules(int level);
    bool apply_patterns(const Marks& rest);
    bool apply_inner_steps(const InnerSteps& steps);
    Parents parents_of(const Deduction& pattern) const;
    void add_erased(int group, Parents& parents) const;
    bool add_rule(Implications::Rule rule, std::span<const Mark> removals);

    const LinkGraph& graph_;
    InnerChains& inner_chains_;
    Findings patterns_{Findings::Want::all};
    std::vector<std::uint32_t> group_sums_;

    // The run under way. Its entries are built here, where there is room for the most that there can be.
    Implications* implications_ = nullptr;
    Detail detail_ = Detail::conclusion;
    std::vector<Implications::Entry> entries_;
    int count_ = 0;
    /// The first entry whose consequences are not yet drawn.
    int next_ = 0;
};

}  // namespace quadrille::logic
