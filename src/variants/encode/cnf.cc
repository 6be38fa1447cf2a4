#include "variants/encode/cnf.h"

#include <fmt/core.h>

#include <map>

#include "base/bits.h"
#include "variants/encode/choices.h"

namespace quadrille::variants {
namespace {

class CnfEncoder {
public:
    CnfEncoder(const Puzzle& puzzle, const sudoku::AddClause& add)
        : model_(puzzle.geometry(), puzzle.rules),
          candidates_(candidates_in(puzzle, model_)),
          add_(add),
          last_variable_(puzzle.geometry().cell_count() * model_.digits()) {}

    sudoku::CnfVariables run() && {
        sudoku::CnfVariables variables =
            sudoku::encode_cnf(model_.geometry, candidates_, sudoku::CnfForm::direct, add_);
        for (const Cells& house : std::span(model_.houses).subspan(model_.geometry.houses().size()))
            add_group({house, {model_.all_digits()}});
        for (const Group& group : model_.groups) add_group(group);
        for (const Relation& relation : model_.relations) add_relation(relation);
        for (const Chain& chain : chains_of(model_)) add_chain(chain);
        return variables;
    }

private:
    using Clause = std::vector<int>;

    [[nodiscard]] int holds(Cell cell, int bit) const { return cell * model_.digits() + bit + 1; }

    /// That `reason` implies one of these digits in the cell.
    void add_one_of(int reason, Cell cell, DigitSet digits) {
        Clause clause{-reason};
        for (const int bit : base::SetBits(digits & candidates_[cell])) clause.push_back(holds(cell, bit));
        add_(clause);
    }

    /// Gives a variable for each row. A row that is taken limits its cells, and a digit needs a row that has it.
    Clause add_rows(const Table& table) {
        Clause rows(table.row_count());
        for (int& row : rows) row = ++last_variable_;
        add_(rows);
        for (std::size_t place = 0; place < table.cells.size(); ++place) {
            const Cell cell = table.cells[place];
            for (const int bit : base::SetBits(candidates_[cell])) {
                Clause support{-holds(cell, bit)};
                for (std::size_t row = 0; row < rows.size(); ++row) {
                    if ((table.row(row)[place] >> bit & 1) != 0) {
                        support.push_back(rows[row]);
                    } else {
                        add_(std::array{-rows[row], -holds(cell, bit)});
                    }
                }
                add_(support);
            }
        }
        return rows;
    }

    void add_group(const Group& group) {
        for (const Cell first : group.cells) {
            for (const Cell second : group.cells) {
                if (first >= second) continue;
                for (const int bit : base::SetBits(candidates_[first] & candidates_[second]))
                    add_(std::array{-holds(first, bit), -holds(second, bit)});
            }
        }
        if (group.sets.empty()) return;
        Table table{group.cells};
        for (const Mask set : group.sets) table.add_row(set);
        const Clause rows = add_rows(table);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const int bit : base::SetBits(group.sets[row])) {
                Clause somewhere{-rows[row]};
                for (const Cell cell : group.cells) somewhere.push_back(holds(cell, bit));
                add_(somewhere);
            }
        }
    }

    void add_relation(const Relation& relation) {
        const auto [first, second] = relation.cells;
        for (int bit = 0; bit < model_.digits(); ++bit) {
            DigitSet partners = 0;
            for (int other = 0; other < model_.digits(); ++other)
                partners |= static_cast<DigitSet>(relation.allowed[other] >> bit & 1) << other;
            add_one_of(holds(first, bit), second, relation.allowed[bit]);
            add_one_of(holds(second, bit), first, partners);
        }
    }

    /// A state is passed if and only if a row into it is taken, and then so is a row out of it.
    void add_chain(const Chain& chain) {
        std::map<int, Clause> into;
        for (const auto& [table, states] : chain) {
            const Clause rows = add_rows(table);
            std::map<int, Clause> out_of;
            std::map<int, Clause> onward;
            for (std::size_t row = 0; row < rows.size(); ++row) {
                out_of[states[row][0]].push_back(rows[row]);
                onward[states[row][1]].push_back(rows[row]);
            }
            for (const auto& [state, rows_in] : into) {
                const int passed = ++last_variable_;
                for (Clause side : {rows_in, out_of[state]}) {
                    for (const int row : side) add_(std::array{-row, passed});
                    side.push_back(-passed);
                    add_(side);
                }
            }
            into = std::move(onward);
        }
    }

    Model model_;
    sudoku::Candidates candidates_;
    const sudoku::AddClause& add_;
    int last_variable_;
};

}  // namespace

sudoku::CnfVariables encode_cnf(const Puzzle& puzzle, const sudoku::AddClause& add) {
    return CnfEncoder(puzzle, add).run();
}

std::string to_dimacs(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    std::string clauses;
    std::size_t clause_count = 0;
    int variable_count = geometry.cell_count() * geometry.side();
    const sudoku::AddClause add = [&](std::span<const int> clause) {
        for (const int literal : clause) {
            clauses.append(std::to_string(literal)).append(" ");
            variable_count = std::max(variable_count, std::abs(literal));
        }
        clauses += "0\n";
        ++clause_count;
    };
    if (puzzle.is_variant()) {
        encode_cnf(puzzle, add);
    } else {
        sudoku::encode_cnf(geometry, sudoku::candidates_of(puzzle), sudoku::CnfForm::direct, add);
    }
    const std::string cell =
        geometry.corners().size() > 1 ? "cells before it" : fmt::format("(row - 1) * {} + column - 1", geometry.side());
    return fmt::format(
        "c {5}Sudoku {0}x{0} with boxes of {1}\n"
        "c Variable ({6}) * {0} + digit is true if that cell holds that digit.\n"
        "p cnf {2} {3}\n{4}",
        geometry.side(), geometry.box_name(), variable_count, clause_count, clauses,
        puzzle.is_variant() ? "Variant " : "", cell);
}

}  // namespace quadrille::variants
