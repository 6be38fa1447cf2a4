#include "sudoku/cnf.h"

#include <fmt/core.h>

#include <array>

#include "base/bits.h"

namespace quadrille::sudoku {

void for_each_clause(const Encoding& encoding, std::span<const int> variables,
                     const std::function<void(std::span<const int> clause)>& visit) {
    std::vector<std::vector<int>> users(encoding.problem.items().size());
    for (CoverIndex option = 0; option < encoding.problem.option_count(); ++option) {
        for (const CoverUse use : encoding.problem.uses(option)) users[use.item].push_back(variables[option]);
    }
    for (const std::vector<int>& choices : users) {
        visit(choices);
        for (std::size_t second = 1; second < choices.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) visit(std::array{-choices[first], -choices[second]});
        }
    }
}

std::string to_dimacs(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    std::string clauses;
    std::size_t clause_count = 0;
    const auto write_clause = [&](std::span<const int> clause) {
        for (const int literal : clause) clauses.append(std::to_string(literal)).append(" ");
        clauses += "0\n";
        ++clause_count;
    };

    const Candidates candidates = candidates_of(puzzle);
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        for (const int bit : base::SetBits(geometry.all_digits() & ~candidates[cell])) {
            write_clause(std::array{-(cell * geometry.side() + bit + 1)});
        }
    }
    const Encoding encoding = encode(geometry, candidates);
    std::vector<int> variables;
    for (const auto [cell, digit] : encoding.placements) variables.push_back(cell * geometry.side() + digit);
    for_each_clause(encoding, variables, write_clause);

    return fmt::format(
        "c Sudoku {0}x{0} with boxes of {1}\n"
        "c Variable ((row - 1) * {0} + column - 1) * {0} + digit is true if that cell holds that digit.\n"
        "p cnf {2} {3}\n{4}",
        geometry.side(), geometry.box_name(), geometry.cell_count() * geometry.side(), clause_count, clauses);
}

}  // namespace quadrille::sudoku
