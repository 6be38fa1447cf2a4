#include "variants/encode/choices.h"

#include <fmt/core.h>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::variants {
namespace {

/// The state is the total so far.
Automaton automaton_of(const Sum& sum, int digits) {
    Cells cells;
    // What the terms after each one can come to.
    std::vector<int> least(sum.terms.size() + 1);
    std::vector<int> greatest(sum.terms.size() + 1);
    for (const Term term : sum.terms) cells.push_back(term.cell);
    for (std::size_t place = sum.terms.size(); place-- > 0;) {
        const int factor = sum.terms[place].factor;
        least[place] = least[place + 1] + std::min(factor, factor * digits);
        greatest[place] = greatest[place + 1] + std::max(factor, factor * digits);
    }
    return unroll(std::move(cells), digits, [&](int so_far, int place, int digit) {
        const int total = so_far + sum.terms[place].factor * digit;
        const bool can_be_met = total + least[place + 1] <= sum.total && total + greatest[place + 1] >= sum.total;
        return can_be_met ? std::optional(total) : std::nullopt;
    });
}

Chain chain_of(const Automaton& automaton) {
    Chain chain;
    for (std::size_t place = 0; place < automaton.cells.size(); ++place) {
        Choice& choice = chain.emplace_back(Choice{{{automaton.cells[place]}}, {}});
        for (const auto [from, to, digits] : automaton.layers[place]) {
            choice.table.add_row(digits);
            choice.states.push_back({from, to});
        }
    }
    return chain;
}

}  // namespace

std::vector<Chain> chains_of(const Model& model) {
    constexpr std::size_t most_entries = 2'000'000;
    std::vector<Chain> chains;
    std::size_t entries = 0;
    const auto add = [&](Chain chain) {
        for (const Choice& choice : chain) entries += choice.table.rows.size();
        if (entries > most_entries) {
            throw Error(fmt::format("the clues take more than the limit of {} entries to encode",
                                    base::with_commas(most_entries)));
        }
        chains.push_back(std::move(chain));
    };
    for (const Table& table : model.tables) add({{table, std::vector<std::array<int, 2>>(table.row_count())}});
    for (const Automaton& automaton : model.automata) add(chain_of(automaton));
    for (const Sum& sum : model.sums) add(chain_of(automaton_of(sum, model.digits())));
    return chains;
}

sudoku::Candidates candidates_in(const Puzzle& puzzle, const Model& model) {
    sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
    for (std::size_t cell = 0; cell < candidates.size(); ++cell) candidates[cell] &= model.domains[cell];
    return candidates;
}

}  // namespace quadrille::variants
