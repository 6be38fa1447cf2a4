// Sudoku by CaDiCaL (Biere and others). Learning clauses saves it on the large grids where backtracking takes hours.
#include <cadical.hpp>

#include "base/budget_guard.h"
#include "solve/strategy.h"
#include "variants/encode/cnf.h"

namespace quadrille::solve {
namespace {

/// Spends a node on each learned clause, which is one for each conflict.
class SatMonitor final : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    explicit SatMonitor(const Budget& budget) : meter_(budget) {}

    bool terminate() override { return !meter_.check(); }
    bool learning(int /*size*/) override {
        meter_.spend();
        return false;
    }
    void learn(int /*literal*/) override {}

    [[nodiscard]] std::uint64_t conflicts() const { return meter_.spent(); }

private:
    base::BudgetMeter meter_;
};

void configure(CaDiCaL::Solver& solver, SatMonitor& monitor) {
    // These formulas fall in a fraction of a second, too soon for the machinery of long runs to pay. Deciding that a
    // candidate is true, which `forcephase` does, settles far more than deciding that it is false.
    for (const char* option : {"quiet", "stabilizeonly", "forcephase"}) solver.set(option, 1);
    for (const char* option : {"lucky", "chrono", "shrink", "inprocessing", "walk", "eagersubsume", "bumpreason"}) {
        solver.set(option, 0);
    }
    solver.connect_terminator(&monitor);
    solver.connect_learner(&monitor);
}

void add_clause(CaDiCaL::Solver& solver, std::span<const int> clause) {
    for (const int literal : clause) solver.add(literal);
    solver.add(0);
}

/// The solution just found, which later searches will not find again.
Grid take_solution(CaDiCaL::Solver& solver, Geometry geometry, const sudoku::CnfVariables& variables) {
    Grid grid(geometry);
    std::vector<int> any_change;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        for (int bit = 0; bit < geometry.side(); ++bit) {
            const int variable = variables[cell][bit];
            if (variable == 0 || solver.val(variable) < 0) continue;
            grid[cell] = static_cast<Digit>(bit + 1);
            any_change.push_back(-variable);
        }
    }
    add_clause(solver, any_change);
    return grid;
}

}  // namespace

void search_by_sat(const Puzzle& puzzle, Collector& collector, const Budget& budget) try {
    // CaDiCaL answers 0 if the monitor stopped it.
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    SatMonitor monitor(budget);
    // The clauses of a 36x36 take half a second to write.
    base::BudgetGuard set_up({.seconds = budget.seconds, .cancel = budget.cancel});
    sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
    // Singles are far cheaper here than as clauses.
    if (!sudoku::settle_singles(puzzle.geometry(), candidates)) return collector.finish(false, 0);

    CaDiCaL::Solver solver;
    configure(solver, monitor);
    const auto add = [&](std::span<const int> clause) {
        set_up.spend();
        add_clause(solver, clause);
    };
    const sudoku::CnfVariables variables =
        puzzle.is_variant() ? variants::encode_cnf(puzzle, add)
                            : encode_cnf(puzzle.geometry(), candidates, sudoku::CnfForm::segments, add);
    Grid grid;
    int verdict = 0;
    do {
        verdict = monitor.terminate() ? 0 : solver.solve();
        if (verdict == satisfiable) grid = take_solution(solver, puzzle.geometry(), variables);
    } while (verdict == satisfiable && collector.add([&] { return grid; }));
    collector.finish(verdict != satisfiable && verdict != unsatisfiable, monitor.conflicts());
} catch (const base::OutOfBudget&) {
    collector.finish(true, 0);
}

}  // namespace quadrille::solve
