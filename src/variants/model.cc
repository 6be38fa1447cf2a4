#include "variants/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <boost/range/adaptor/reversed.hpp>
#include <map>

#include "base/bits.h"
#include "base/message.h"
#include "quadrille/error.h"
#include "variants/rule.h"

namespace quadrille::variants {
namespace {

/// Every set of digits, by its size and then its sum. Each list ascends.
using CombinationTable = std::vector<std::vector<std::vector<Mask>>>;

CombinationTable tabulate_combinations(int digits) {
    CombinationTable table(digits + 1, std::vector<std::vector<Mask>>(digits * (digits + 1) / 2 + 1));
    for (unsigned set = 0; set < 1U << digits; ++set) {
        int sum = 0;
        for (const int bit : base::SetBits(set)) sum += bit + 1;
        table[std::popcount(set)][sum].push_back(static_cast<Mask>(set));
    }
    return table;
}

template <int digits>
const CombinationTable& combination_table() {
    static const CombinationTable table = tabulate_combinations(digits);
    return table;
}

/// Drops the arcs into states from which nothing is accepted, and numbers the states that remain.
void keep_useful_arcs(std::vector<std::vector<Automaton::Arc>>& layers) {
    std::map<int, int> numbers{{0, 0}};
    for (auto& layer : boost::adaptors::reverse(layers)) {
        std::erase_if(layer, [&](const Automaton::Arc& arc) { return !numbers.contains(arc.to); });
        std::map<int, int> earlier;
        for (Automaton::Arc& arc : layer) {
            arc.to = numbers[arc.to];
            arc.from = earlier.try_emplace(arc.from, earlier.size()).first->second;
        }
        numbers = std::move(earlier);
    }
}

}  // namespace

std::span<const Mask> combinations(int digits, int size, int sum) {
    if (size < 0 || size > digits || sum < 0 || sum > digits * (digits + 1) / 2) return {};
    const std::vector<Mask>& sets = (digits <= 9 ? combination_table<9>() : combination_table<16>())[size][sum];
    return {sets.begin(), std::ranges::upper_bound(sets, mask_of(1, digits))};
}

bool Relation::allows_equal() const {
    for (int digit = 1; digit <= Geometry::max_variant_side; ++digit) {
        if ((allowed[digit - 1] & mask_of(digit)) != 0) return true;
    }
    return false;
}

bool Relation::is_inequality(int digits) const {
    for (int digit = 1; digit <= digits; ++digit) {
        if (allowed[digit - 1] != (mask_of(1, digits) ^ mask_of(digit))) return false;
    }
    return true;
}

void Relation::forbid_equal() {
    for (int digit = 1; digit <= Geometry::max_variant_side; ++digit) allowed[digit - 1] &= ~mask_of(digit);
}

Automaton unroll(Cells cells, int digits, const Transition& next) {
    constexpr std::size_t most_arcs = 1'000'000;
    const int length = static_cast<int>(cells.size());
    Automaton automaton{std::move(cells), {}};
    std::vector<int> states{0};
    std::size_t arc_count = 0;
    for (int place = 0; place < length; ++place) {
        std::vector<Automaton::Arc>& arcs = automaton.layers.emplace_back();
        for (const int from : states) {
            for (int digit = 1; digit <= digits; ++digit) {
                const std::optional<int> state = next(from, place, digit);
                if (!state) continue;
                const int to = place + 1 == length ? 0 : *state;
                if (arcs.empty() || arcs.back().from != from || arcs.back().to != to) arcs.push_back({from, to, 0});
                arcs.back().digits |= mask_of(digit);
            }
        }
        arc_count += arcs.size();
        if (arc_count > most_arcs)
            throw Error(fmt::format("a clue takes more than the limit of {} arcs", base::with_commas(most_arcs)));
        states.clear();
        for (const Automaton::Arc& arc : arcs) states.push_back(arc.to);
        std::ranges::sort(states);
        states.erase(std::unique(states.begin(), states.end()), states.end());
    }
    keep_useful_arcs(automaton.layers);
    return automaton;
}

Model::Model(Geometry frame, const Rules& rules) : geometry(frame), domains(frame.cell_count(), all_digits()) {
    houses.reserve(geometry.houses().size() + 2 * static_cast<std::size_t>(digits()));
    for (const House& house : geometry.houses()) houses.emplace_back(house.cells.begin(), house.cells.end());
    for (const Clue& clue : rules.clues()) rule_named(clue.rule).lower(Use(geometry, rules.clues(), clue), *this);
}

Model Model::bare(Geometry frame) {
    Model model(frame, {});
    model.houses.clear();
    model.with_implied_houses = false;
    return model;
}

void Model::add_distinct(Cells cells) {
    if (std::ssize(cells) == digits()) {
        houses.push_back(std::move(cells));
    } else if (cells.size() > 1) {
        groups.push_back({std::move(cells)});
    }
}

void Model::add_relations(std::span<const CellPair> pairs, const std::function<bool(int, int)>& allows) {
    Allowed allowed{};
    Mask with_itself = 0;
    for (int first = 1; first <= digits(); ++first) {
        for (int second = 1; second <= digits(); ++second) {
            if (allows(first, second)) allowed[first - 1] |= mask_of(second);
        }
        with_itself |= allowed[first - 1] & mask_of(first);
    }
    for (const CellPair pair : pairs) {
        if (pair.first == pair.second) {
            domains[pair.first] &= with_itself;
        } else {
            relations.push_back({{pair.first, pair.second}, allowed});
        }
    }
}

void Model::add_sum(Terms terms, int total) {
    Sum sum = normalised(std::move(terms), total);
    if (!sum.terms.empty()) {
        sums.push_back(std::move(sum));
    } else if (total != 0) {
        // Nothing is left that could add up to it.
        domains.front() = 0;
    }
}

Terms terms_of(std::span<const Cell> plus, std::span<const Cell> minus) {
    Terms terms;
    for (const Cell cell : plus) terms.push_back({cell, 1});
    for (const Cell cell : minus) terms.push_back({cell, -1});
    return terms;
}

Sum normalised(Terms terms, int total) {
    std::ranges::sort(terms);
    Sum sum{{}, total};
    for (const Term term : terms) {
        if (sum.terms.empty() || sum.terms.back().cell != term.cell) sum.terms.push_back({term.cell, 0});
        sum.terms.back().factor += term.factor;
        if (sum.terms.back().factor == 0) sum.terms.pop_back();
    }
    return sum;
}

}  // namespace quadrille::variants
