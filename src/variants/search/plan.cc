#include "variants/search/plan.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/bits.h"

namespace quadrille::variants {
namespace {

Relation relation_of(const Sum& sum, int digits, bool must_differ) {
    Relation relation{{sum.terms[0].cell, sum.terms[1].cell}, {}};
    for (int first = 1; first <= digits; ++first) {
        const auto [second, rest] = std::div(sum.total - sum.terms[0].factor * first, sum.terms[1].factor);
        if (rest == 0 && second >= 1 && second <= digits && !(must_differ && first == second))
            relation.allowed[first - 1] = mask_of(second);
    }
    return relation;
}

/// Cuts up to 64 terms into parts, the largest that it can find first. Each set of terms is a word of bits.
class PartFinder {
public:
    static constexpr std::size_t most_terms = 64;

    PartFinder(std::span<const Term> terms, const auto& may_share_part) : terms_(terms) {
        for (std::size_t first = 0; first < terms.size(); ++first) {
            mates_[first] = 0;
            for (std::size_t second = 0; second < first; ++second) {
                const std::uint64_t are_mates =
                    terms[first].factor == terms[second].factor && may_share_part(terms[first].cell, terms[second].cell)
                        ? 1
                        : 0;
                mates_[first] |= are_mates << second;
                mates_[second] |= are_mates << first;
            }
        }
    }

    void add_parts(Equation& equation) const {
        for (std::uint64_t rest = UINT64_MAX >> (most_terms - terms_.size()); rest != 0;) {
            const std::uint64_t part = large_part_in(rest);
            equation.parts.push_back({std::popcount(part), terms_[std::countr_zero(part)].factor});
            for (const int term : base::SetBits(part)) equation.cells.push_back(terms_[term].cell);
            rest ^= part;
        }
    }

private:
    /// Two cells settle which house a part lies in, so each pair is tried as a start.
    [[nodiscard]] std::uint64_t large_part_in(std::uint64_t rest) const {
        std::uint64_t largest = rest & -rest;
        int largest_size = 1;
        for (const int first : base::SetBits(rest)) {
            for (std::uint64_t later = (mates_[first] & rest) >> first << first; later != 0; later &= later - 1) {
                std::uint64_t part = std::uint64_t{1} << first;
                int size = 1;
                for (std::uint64_t open = later; open != 0; open &= mates_[std::countr_zero(open)], ++size)
                    part |= open & -open;
                if (part == rest) return part;
                if (size > largest_size) largest = part;
                largest_size = std::max(largest_size, size);
            }
        }
        return largest;
    }

    std::span<const Term> terms_;
    /// For each term, those with its factor whose cells must differ from its own.
    std::array<std::uint64_t, most_terms> mates_;
};

Equation cut_into_parts(const Sum& sum, const auto& may_share_part) {
    Equation equation{.cells = {}, .parts = {}, .total = sum.total};
    for (std::size_t start = 0; start < sum.terms.size(); start += PartFinder::most_terms) {
        const std::span terms(&sum.terms[start], std::min(PartFinder::most_terms, sum.terms.size() - start));
        PartFinder(terms, may_share_part).add_parts(equation);
    }
    return equation;
}

}  // namespace

std::array<int, 2> Equation::room(int digits) const {
    std::array room{total, -total};
    for (const auto [size, factor] : parts) {
        const int low = factor * size * (size + 1) / 2;
        const int high = factor * size * (2 * digits + 1 - size) / 2;
        room[0] -= std::min(low, high);
        room[1] += std::max(low, high);
    }
    return room;
}

Equation equation_of(const Sum& sum, Geometry geometry, const Exclusions& exclusions) {
    constexpr std::size_t long_sum = 15;
    Equation free = cut_into_parts(sum, [&](Cell first, Cell second) { return exclusions.must_differ(first, second); });
    if (sum.terms.size() < long_sum) return free;
    // Taking the largest part first may break up many boxes that are nearly as large.
    Equation boxed =
        cut_into_parts(sum, [&](Cell first, Cell second) { return geometry.box_of(first) == geometry.box_of(second); });
    return boxed.room(geometry.side())[0] < free.room(geometry.side())[0] ? boxed : free;
}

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
        if (relation.allows_equal()) continue;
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
        if (exclusions.must_differ(relation.cells[0], relation.cells[1])) relation.forbid_equal();
    }
    for (const Sum& sum : model.sums) add_sum(sum, exclusions);
    for (const Table& table : model.tables) {
        const auto is_this = [&](const Cells& house) { return std::ranges::is_permutation(house, table.cells); };
        is_table_a_house.push_back(std::ranges::any_of(model.houses, is_this));
    }
    // They stay in the model as pairs, so that deriving still knows that their cells differ.
    std::erase_if(model.relations, [&](const Relation& relation) {
        if (!relation.is_inequality(model.digits())) return false;
        const auto [first, second] = relation.cells;
        model.groups.push_back({{first, second}});
        if (!std::ranges::binary_search(model.geometry.peers(first), second)) unequal.push_back(relation.cells);
        return true;
    });
}

void Plan::add_sum(const Sum& sum, const Exclusions& exclusions) {
    Equation equation = equation_of(sum, model.geometry, exclusions);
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
    is_derived = true;
    const bool has_sums = !model.sums.empty() || std::ranges::any_of(cages, &Group::sum);
    if (has_sums) {
        const Exclusions exclusions(model);
        derive_sums(*this, exclusions);
        derive_joint_sums(*this, exclusions);
    }
    derive_overlaps(*this);
    // Beside sums, they cost more than they save.
    if (!has_sums) derive_leftovers(*this);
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
