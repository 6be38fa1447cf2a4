#include "logic/chains/propagator.h"

#include <algorithm>

#include "logic/chains/inner_chains.h"
#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

constexpr Implications::Entry make_entry(int node, int trigger, int reason, int depth) {
    return {static_cast<std::uint16_t>(node), static_cast<std::uint16_t>(trigger), static_cast<std::uint16_t>(reason),
            static_cast<std::uint16_t>(depth)};
}

/// See `Implications::states_`.
constexpr std::uint16_t make_state(int index, bool on) { return static_cast<std::uint16_t>(2 * index + (on ? 3 : 2)); }

}  // namespace

void Propagator::run(ForcingRules rules, int node, int deepest, Detail detail, Implications& implications) {
    implications_ = &implications;
    detail_ = detail;
    implications.contradicted_ = false;
    implications.rules_.clear();
    implications.sizes_.clear();
    // One more candidate than there are stands for "no consequence". It is always known to be true.
    implications.states_.assign(graph_.size() + 1, 0);
    implications.states_.back() = 1;
    if (rules.style != Style::multiple) group_sums_.assign(graph_.group_sums().begin(), graph_.group_sums().end());
    grow_to(entries_, graph_.size() + 2);
    entries_[0] = make_entry(node, 0, Implications::plain, 1);
    implications.states_[node / 2] = make_state(0, entries_[0].on());
    count_ = 1;
    next_ = 0;

    if (!entries_[0].on() || deny_weak_links(0, rules.style != Style::nishio)) {
        if (rules.style == Style::nishio) {
            follow<Style::nishio>(deepest);
        } else if (rules.style == Style::multiple) {
            follow<Style::multiple>(deepest);
        } else {
            // A rule can rest on early entries alone, so with rules no depth is too great to matter.
            follow<Style::dynamic>(rules.level == 0 ? deepest : no_limit);
            while (rules.level > 0 && !implications.contradicted_ && apply_rules(rules.level))
                follow<Style::dynamic>(no_limit);
        }
    }
    implications.entries_.assign(entries_.begin(), entries_.begin() + count_);
}

/// The scale's two queues are both in `entries_`: true entries go first, so they are dealt with as they are made.
template <Style style>
void Propagator::follow(int deepest) {
    std::uint16_t* const states = implications_->states_.data();
    const std::uint32_t* const group_sums = style == Style::multiple ? graph_.group_sums().data() : group_sums_.data();
    const int nothing = graph_.size();
    for (; next_ < count_; ++next_) {
        const Implications::Entry entry = entries_[next_];
        if (entry.on()) continue;
        if (entry.depth >= deepest) return;
        const int first_new = count_;
        for (int slot = style == Style::nishio ? 1 : 0; slot < 4; ++slot) {
            const int group = graph_.groups(entry.id())[slot];
            const std::uint32_t rest = group_sums[group] - LinkGraph::size_unit - entry.id();
            if constexpr (style != Style::multiple) group_sums_[group] = rest;
            const int last = static_cast<int>(std::min<std::uint32_t>(rest - LinkGraph::size_unit, nothing));
            if (states[last] % 2 != 0) continue;
            entries_[count_++] = make_entry(2 * last + 1, next_, group, entry.depth + 1);
            if (states[last] != 0) {
                implications_->contradicted_ = true;
                return;
            }
            states[last] = make_state(count_ - 1, true);
        }
        for (int index = first_new, end = count_; index < end; ++index) {
            if (!deny_weak_links(index, style != Style::nishio)) return;
        }
    }
}

/// Returns false at a contradiction. Free of branches but for that, since about half the links lead to known entries.
bool Propagator::deny_weak_links(int index, bool in_cell) {
    std::uint16_t* const states = implications_->states_.data();
    Implications::Entry* const entries = entries_.data();
    const int depth = entries[index].depth + 1;
    int count = count_;
    for (const int other : graph_.weak_links(entries[index].id(), in_cell)) {
        const std::uint16_t state = states[other];
        entries[count] = make_entry(2 * other, index, Implications::plain, depth);
        if (state % 2 != 0) {
            count_ = count + 1;
            implications_->contradicted_ = true;
            return false;
        }
        const int is_new = state == 0 ? 1 : 0;
        states[other] = static_cast<std::uint16_t>(state | (make_state(count, false) & -is_new));
        count += is_new;
    }
    count_ = count;
    return true;
}

/// Applies every step of the first rule that has any. Returns whether there was one.
bool Propagator::apply_rules(int level) {
    Marks rest = graph_.marks();
    for (int index = 0; index < count_; ++index) {
        if (!entries_[index].on()) rest.erase(graph_.mark(entries_[index].id()));
    }
    const auto apply = [&](InnerChains::Kind kind) {
        return apply_inner_steps(inner_chains_.find(kind, rest, detail_));
    };
    if (apply_patterns(rest)) return true;
    if ((level == 2 || level == 3) && apply(InnerChains::Kind::simple)) return true;
    if (level == 3) return apply(InnerChains::Kind::multiple);
    if (level >= 4 && apply(InnerChains::Kind::dynamic)) return true;
    return level == 5 && apply(InnerChains::Kind::nested);
}

bool Propagator::apply_patterns(const Marks& rest) {
    const Scope scope = Scope::whole(rest.layout());
    const auto apply_found = [&] {
        bool applied = false;
        for (const Deduction& pattern : patterns_.steps()) {
            Implications::Rule rule;
            rule.parents = parents_of(pattern);
            if (detail_ == Detail::proof) rule.deduction = std::make_shared<Deduction>(pattern);
            MarkList removals = pattern.removals;
            std::ranges::sort(removals);
            applied |= add_rule(std::move(rule), {removals.data(), removals.size()});
        }
        patterns_.clear();
        return applied;
    };
    find_locked_candidates(rest, patterns_);
    if (apply_found()) return true;
    find_hidden_subsets(rest, 2, scope.houses, patterns_);
    if (apply_found()) return true;
    find_naked_subsets(rest, 2, scope.houses, patterns_);
    if (apply_found()) return true;
    find_fish(rest, 2, scope.digits, patterns_);
    return apply_found();
}

bool Propagator::apply_inner_steps(const InnerSteps& steps) {
    bool applied = false;
    for (const InnerStep& step : steps) {
        Implications::Rule rule{{}, step.complexity, step.identity, step.deduction};
        for (const int group : step.groups) add_erased(group, rule.parents);
        applied |= add_rule(std::move(rule), {step.removals.data(), step.removals.size()});
    }
    return applied;
}

/// The erased candidates without which the pattern would not be there.
Propagator::Parents Propagator::parents_of(const Deduction& pattern) const {
    const Layout& layout = graph_.layout();
    Parents parents;
    if (pattern.technique == Technique::naked_pair) {
        for (const int cell : pattern.cells) add_erased(cell, parents);
        return parents;
    }
    for (const int house : SetBits(pattern.bases)) {
        for (const int digit : SetBits(pattern.digits)) add_erased(house_group(layout, house, digit), parents);
    }
    const auto is_harmless = [&](int parent) {
        const int cell = graph_.mark(entries_[parent].id()).cell();
        return (layout.houses_of(cell) & pattern.covers) != 0 || std::ranges::count(pattern.cells, cell) != 0;
    };
    parents.erase(std::remove_if(parents.begin(), parents.end(), is_harmless), parents.end());
    return parents;
}

/// Adds the entries of the group's members that were erased before this round of rules.
void Propagator::add_erased(int group, Parents& parents) const {
    for (const int member : graph_.members(group)) {
        const int index = implications_->find(2 * member);
        if (index >= 0 && index < next_) parents.push_back(static_cast<std::uint16_t>(index));
    }
}

/// Returns whether it removed anything new. A rule that owes nothing to the assumption is ignored.
bool Propagator::add_rule(Implications::Rule rule, std::span<const Mark> removals) {
    if (rule.parents.empty()) return false;
    const int trigger = std::ranges::max(rule.parents, {}, [&](int parent) { return entries_[parent].depth; });
    const int first_new = count_;
    for (const Mark mark : removals) {
        const int id = graph_.id(mark);
        if (implications_->states_[id] != 0) continue;
        implications_->states_[id] = make_state(count_, false);
        entries_[count_++] =
            make_entry(2 * id, trigger, static_cast<int>(implications_->rules_.size()), entries_[trigger].depth + 1);
    }
    if (count_ == first_new) return false;
    implications_->rules_.push_back(std::move(rule));
    return true;
}

}  // namespace quadrille::logic
