#include "sudoku/cnf.h"

#include <fmt/core.h>

#include "base/bits.h"
#include "sudoku/encoding.h"

namespace quadrille::sudoku {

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
    std::vector<std::vector<int>> variables_by_item(encoding.problem.items().size());
    for (CoverIndex option = 0; option < encoding.problem.option_count(); ++option) {
        const auto [cell, digit] = encoding.placements[option];
        for (const CoverUse use : encoding.problem.uses(option)) {
            variables_by_item[use.item].push_back(cell * geometry.side() + digit);
        }
    }
    for (const std::vector<int>& variables : variables_by_item) exactly_one(variables, write_clause);

    return fmt::format(
        "c Sudoku {0}x{0} with boxes of {1}\n"
        "c Variable ((row - 1) * {0} + column - 1) * {0} + digit is true if that cell holds that digit.\n"
        "p cnf {2} {3}\n{4}",
        geometry.side(), geometry.box_name(), geometry.cell_count() * geometry.side(), clause_count, clauses);
}

}  // namespace quadrille::sudoku
