#include "variants/search/plan.h"

#include <algorithm>
#include <cstdlib>


namespace quadrille::variants {
namespace {

bool allows_equal(const Relation& relation) {
    for (int digit = 1; digit <= Geometry::max_variant_side; ++digit) {
        if ((relation.allowed[digit - 1] & mask_of(digit)) != 0) return true;
    }
    return false;
}

bool is_inequality(const Relation& relation, int digits) {
    for (int digit = 1; digit <= digits; ++digit) {
        if (relation.allowed[digit - 1] != (mask_of(1, digits) ^ mask_of(digit))) return false;
    }
    return true;
}

Relation relation_of(const Sum& sum, int digits, bool must_differ) {
    Relation relation{{sum.terms[0].cell, sum.terms[1].cell}, {}};
    for (int first = 1; first <= digits; ++first) {
        const auto [second, rest] = std::div(sum.total - sum.terms[0].factor * first, sum.terms[1].factor);
        if (rest == 0 && second >= 1 && second <= digits && !(must_differ && first == second))
            relation.allowed[first - 1] = mask_of(second);
    }
    return relation;
}

/// Takes the largest part that it can find, again and again.
Equation equation_of(const Sum& sum, const Exclusions& exclusions) {
    Equation equation{.cells = {}, .parts = {}, .total = sum.total};
    for (Terms rest = sum.terms; !rest.empty();) {
        Terms largest;
        for (const Term first : rest) {
            Terms part{first};
            for (const Term term : rest) {
                const auto differs = [&](Term other) { return exclusions.must_differ(term.cell, other.cell); };
                if (term.factor == first.factor && term != first && std::ranges::all_of(part, differs))
                    part.push_back(term);
            }
            if (part.size() > largest.size()) largest = part;
        }
        equation.parts.push_back({static_cast<int>(largest.size()), largest.front().factor});
        for (const Term term : largest) {
            equation.cells.push_back(term.cell);
            rest.erase(std::ranges::find(rest, term));
        }
    }
    return equation;
}

}  // namespace

Exclusions::Exclusions(const Model& model)
    : words_((model.domains.size() + 63) / 64), bits_(words_ * model.domains.size()) {
    const auto add_all = [this](const Cells& cells) {
        for (const Cell first : cells) {
            for (const Cell second : cells) add(first, second);
        }
    };
    for (const Cells& house : model.houses) add_all(house);
    for (const Group& group : model.groups) add_all(group.cells);
    for (const Relation& relation : model.relations) {
        if (allows_equal(relation)) continue;
        add(relation.cells[0], relation.cells[1]);
        add(relation.cells[1], relation.cells[0]);
    }
}

Plan::Plan(Model lowered) : model(std::move(lowered)) {
    for (const Group& group : model.groups) {
        if (group.sets.empty()) {
            distinct.push_back(group.cells);
        } else {
            cages.push_back(group);
        }
    }
    for (const Automaton& automaton : model.automata) {
        for (const std::vector<Automaton::Arc>& layer : automaton.layers) {
            for (const Automaton::Arc& arc : layer) most_states = std::max(most_states, arc.from + 1);
        }
    }
    if (model.relations.empty() && model.sums.empty() && model.tables.empty()) return;

    const Exclusions exclusions(model);
    for (Relation& relation : model.relations) {
        if (!exclusions.must_differ(relation.cells[0], relation.cells[1])) continue;
        for (int digit = 1; digit <= model.digits(); ++digit) relation.allowed[digit - 1] &= ~mask_of(digit);
    }
    for (const Sum& sum : model.sums) add_sum(sum, exclusions);
    for (const Table& table : model.tables) {
        const auto is_this = [&](const Cells& house) { return std::ranges::is_permutation(house, table.cells); };
        is_table_a_house.push_back(std::ranges::any_of(model.houses, is_this));
    }
    // They stay in the model as pairs, so that deriving still knows that their cells differ.
    std::erase_if(model.relations, [&](const Relation& relation) {
        if (!is_inequality(relation, model.digits())) return false;
        const auto [first, second] = relation.cells;
        model.groups.push_back({{first, second}});
        if (!std::ranges::binary_search(model.geometry.peers(first), second)) unequal.push_back(relation.cells);
        return true;
    });
}

void Plan::add_sum(const Sum& sum, const Exclusions& exclusions) {
    Equation equation = equation_of(sum, exclusions);
    const auto [size, factor] = equation.parts.front();
    if (equation.parts.size() == 1 && sum.total % factor == 0) {
        // Testing more sets than this takes longer than it saves.
        constexpr std::size_t most_sets = 100;
        const std::span<const Mask> sets = combinations(model.digits(), size, sum.total / factor);
        if (!sets.empty() && sets.size() <= most_sets) {
            cages.push_back({std::move(equation.cells), {sets.begin(), sets.end()}, sum.total / factor});
            return;
        }
    }
    if (sum.terms.size() == 2) {
        const bool must_differ = exclusions.must_differ(sum.terms[0].cell, sum.terms[1].cell);
        model.relations.push_back(relation_of(sum, model.digits(), must_differ));
    } else {
        equations.push_back(std::move(equation));
    }
}

void Plan::derive() {
    const bool has_sums = !model.sums.empty() || std::ranges::any_of(cages, &Group::sum);
    if (has_sums) derive_sums(*this, Exclusions(model));
    derive_overlaps(*this);
    if (!has_sums || 0) derive_leftovers(*this);
}

std::span<const Cell> Plan::cells_of_filter(std::size_t number) const {
    std::span<const Cell> cells;
    const auto look_in = [&](const auto& filters, auto cells_of) {
        if (number >= filters.size()) {
            number -= filters.size();
            return false;
        }
        const auto& own = std::invoke(cells_of, filters[number]);
        cells = {own.data(), own.size()};
        return true;
    };
    const bool is_found = look_in(model.houses, std::identity()) || look_in(unequal, std::identity()) ||
                          look_in(distinct, std::identity()) || look_in(cages, &Group::cells) ||
                          look_in(model.relations, &Relation::cells) || look_in(equations, &Equation::cells) ||
                          look_in(model.tables, &Table::cells) || look_in(model.automata, &Automaton::cells) ||
                          look_in(leftovers, std::identity());
    return is_found ? cells : std::span<const Cell>();
}

}  // namespace quadrille::variants
