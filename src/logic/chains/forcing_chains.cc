#include "logic/chains/forcing_chains.h"

#include <algorithm>
#include <tuple>

namespace quadrille::logic {
namespace {

Technique forcing_technique(ForcingRules rules, Argument argument) {
    if (rules.style == Style::nishio) return Technique::nishio;
    if (rules.style == Style::multiple) {
        return argument == Argument::cell ? Technique::cell_forcing_chain : Technique::region_forcing_chain;
    }
    if (rules.level == 0) return Technique::dynamic_forcing_chain;
    return rules.level == 1 ? Technique::dynamic_forcing_chain_plus : Technique::nested_forcing_chain;
}

}  // namespace

std::optional<Deduction> ForcingChains::best(const Marks& marks, ForcingRules rules, int ceiling, Detail detail) {
    keeps_all_ = false;
    search(marks, rules, most_complex_with(ceiling - rules.base_rating()));
    if (kept_.front().node < 0) return std::nullopt;
    return deduction_of(kept_.front(), detail);
}

InnerSteps ForcingChains::all(const Marks& marks, ForcingRules rules, Detail detail) {
    keeps_all_ = true;
    search(marks, rules, no_limit);
    std::erase_if(kept_, [](const Conclusion& kept) { return kept.node < 0; });
    std::ranges::sort(kept_, {},
                      [](const Conclusion& kept) { return std::tuple(kept.complexity, kept.argument, kept.order); });
    InnerSteps steps;
    steps.reserve(kept_.size());
    for (const Conclusion& conclusion : kept_) steps.push_back(inner_step_of(conclusion, detail));
    return steps;
}

void ForcingChains::search(const Marks& marks, ForcingRules rules, int most_complex) {
    graph_.build(marks);
    graph_.list_weak_links();
    rules_ = rules;
    const std::size_t node_count = 2 * static_cast<std::size_t>(graph_.size());
    grow_to(implied_by_, node_count);
    followed_.assign(node_count, 0);
    kept_.assign(keeps_all_ ? node_count : 1, {.complexity = most_complex});
    kept_count_ = 0;
    const std::size_t fewest = rules.style == Style::multiple ? 3 : 2;
    for (int cell = 0; cell < marks.layout().cell_count(); ++cell) {
        if (graph_.members(cell).size() >= fewest) search_cell(cell);
    }
}

void ForcingChains::search_cell(int cell) {
    const bool seeks_contradictions = rules_.style != Style::multiple;
    const bool compares_cases = rules_.style != Style::nishio;
    for (const int id : graph_.members(cell)) {
        if (seeks_contradictions) {
            look_for_contradiction(2 * id + 1);
            look_for_contradiction(2 * id);
        }
        if (!compares_cases) continue;
        if (seeks_contradictions && graph_.members(cell).size() >= 3) compare_cases(Argument::both_ways, 2 * id + 1);
        for (int slot = 1; slot < 4; ++slot) {
            const int group = graph_.groups(id)[slot];
            if (graph_.members(group).size() >= 2 && graph_.members(group)[0] == id)
                compare_cases(Argument::house, group);
        }
    }
    if (compares_cases) compare_cases(Argument::cell, cell);
}

void ForcingChains::look_for_contradiction(int assumption) {
    if (!implications_of(assumption).is_contradictory()) return;
    const Conclusion conclusion{.argument = Argument::contradiction, .node = assumption ^ 1, .source = assumption};
    offer(conclusion, ends_of(conclusion));
}

void ForcingChains::compare_cases(Argument argument, int source) {
    const Cases cases = cases_of(argument, source);
    std::array<const Implications*, max_side> implied{};
    Ends ends;
    for (const int assumption : cases) {
        implied[ends.size()] = &implications_of(assumption);
        ends.push_back({assumption, 0});
    }
    // Most nodes are missing from some other case, so sift them without branches, one case at a time.
    std::size_t count = 0;
    grow_to(common_, implied[0]->reached().size());
    for (const Implications::Entry& entry : implied[0]->reached()) {
        common_[count] = entry.node;
        count += implied[1]->has(entry.node) ? 1 : 0;
    }
    for (std::size_t other = 2; other < cases.size(); ++other) {
        const std::span<const std::uint16_t> nodes(common_.data(), std::exchange(count, 0));
        for (const std::uint16_t node : nodes) {
            common_[count] = node;
            count += implied[other]->has(node) ? 1 : 0;
        }
    }
    for (const int on : {1, 0}) {
        for (const int node : std::span(common_.data(), count)) {
            if (node % 2 != on) continue;
            int least_complexity = 0;
            for (std::size_t each = 0; each < cases.size(); ++each) {
                ends[each].index = implied[each]->find(node);
                least_complexity += (*implied[each])[ends[each].index].depth;
            }
            if (least_complexity > incumbent_for(node).complexity) continue;
            offer({.argument = argument, .node = node, .source = source}, ends);
        }
    }
}

void ForcingChains::offer(Conclusion conclusion, const Ends& ends) {
    Conclusion& incumbent = incumbent_for(conclusion.node);
    const int most = incumbent.complexity - (incumbent.node < 0 || conclusion.argument < incumbent.argument ? 0 : 1);
    conclusion.complexity = 0;
    for (const End end : ends) {
        conclusion.complexity += ancestry_.size(implied_by_[end.assumption], end.index);
        if (conclusion.complexity > most) return;
    }
    if (rules_.level >= 2) conclusion.complexity += inner_complexity(ends);
    if (conclusion.complexity > most) return;
    conclusion.order = kept_count_++;
    incumbent = conclusion;
}

/// The sum over the distinct inner chains of all the branches.
int ForcingChains::inner_complexity(const Ends& ends) {
    counted_rules_.clear();
    int sum = 0;
    for (const End end : ends) {
        const Implications& implications = implied_by_[end.assumption];
        if (!implications.has_rules()) continue;
        for (const int index : ancestry_.of(implications, end.index)) {
            const Implications::Rule* rule = implications.rule_of(implications[index]);
            if (rule == nullptr || std::ranges::count(counted_rules_, rule->identity) != 0) continue;
            counted_rules_.push_back(rule->identity);
            sum += rule->complexity;
        }
    }
    return sum;
}

Implications& ForcingChains::implications_of(int assumption) {
    if (followed_[assumption] == 0) {
        budget_.spend();
        // Every step has a second branch, so no entry as deep as the best step is complex can be part of a better one.
        const int deepest = keeps_all_ ? no_limit : kept_.front().complexity - 1;
        propagator_.run(rules_, assumption, deepest, Detail::conclusion, implied_by_[assumption]);
        followed_[assumption] = 1;
    }
    return implied_by_[assumption];
}

ForcingChains::Cases ForcingChains::cases_of(Argument argument, int source) const {
    if (argument == Argument::both_ways) return {source, source ^ 1};
    Cases cases;
    for (const int id : graph_.members(source)) cases.push_back(2 * id + 1);
    return cases;
}

ForcingChains::Ends ForcingChains::ends_of(const Conclusion& conclusion) {
    Ends ends;
    if (conclusion.argument == Argument::contradiction) {
        const Implications& implications = implied_by_[conclusion.source];
        const int last = implications.last();
        ends.push_back({conclusion.source, implications.find(implications[last].node ^ 1)});
        ends.push_back({conclusion.source, last});
        if (implications[last].on()) std::swap(ends[0], ends[1]);
        return ends;
    }
    for (const int assumption : cases_of(conclusion.argument, conclusion.source)) {
        ends.push_back({assumption, implied_by_[assumption].find(conclusion.node)});
    }
    return ends;
}

Deduction ForcingChains::deduction_of(const Conclusion& conclusion, Detail detail) {
    Deduction step(forcing_technique(rules_, conclusion.argument),
                   rules_.base_rating() + length_bonus(conclusion.complexity));
    conclude({graph_.mark(conclusion.node / 2), conclusion.node % 2 != 0}, step);
    if (detail == Detail::conclusion) return step;

    if (conclusion.argument == Argument::house)
        step.bases = house_bit(house_of_group(graph_.layout(), conclusion.source));
    Proof proof{conclusion.argument, {}};
    Implications detailed;
    int detailed_assumption = -1;
    for (const End end : ends_of(conclusion)) {
        // The search kept no account of its rules, so the few assumptions that matter are followed again.
        if (end.assumption != detailed_assumption) {
            propagator_.run(rules_, end.assumption, no_limit, Detail::proof, detailed);
            detailed_assumption = end.assumption;
        }
        proof.branches.push_back(ancestry_.branch(detailed, end.index));
    }
    step.proof = std::make_shared<Proof>(std::move(proof));
    return step;
}

InnerStep ForcingChains::inner_step_of(const Conclusion& conclusion, Detail detail) {
    InnerStep step;
    step.complexity = conclusion.complexity;
    add_removals(graph_.marks(), {graph_.mark(conclusion.node / 2), conclusion.node % 2 != 0}, step);
    if (conclusion.argument == Argument::cell || conclusion.argument == Argument::house) {
        step.groups.push_back(static_cast<std::uint16_t>(conclusion.source));
    }
    for (const End end : ends_of(conclusion)) {
        const Implications& implications = implied_by_[end.assumption];
        step.identity = base::mix(step.identity +
                                  hash_of({graph_.mark(implications[end.index].id()), implications[end.index].on()}));
        for (const int index : ancestry_.of(implications, end.index)) {
            const Implications::Entry& entry = implications[index];
            step.identity += hash_of({graph_.mark(entry.id()), entry.on()});
            if (entry.on() && index != 0) step.groups.push_back(entry.reason);
        }
    }
    if (detail == Detail::proof) step.deduction = std::make_shared<Deduction>(deduction_of(conclusion, detail));
    return step;
}

}  // namespace quadrille::logic
