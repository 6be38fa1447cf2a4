// Sudoku by CaDiCaL (Biere and others). Learning clauses saves it on the large grids where backtracking takes hours.
#include <cadical.hpp>
#include <map>

#include "base/bits.h"
#include "base/budget_meter.h"
#include "solve/strategy.h"
#include "sudoku/candidates.h"
#include "sudoku/cnf.h"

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

/// There is a variable for each candidate, and one for each digit in each segment, where a line crosses a box. A house
/// holds a digit in exactly one of its segments. That takes fewer clauses than pairing all its cells, and lets unit
/// propagation find locked candidates (the idea is from Tom Dillon's notes on tdoku).
class Formula {
public:
    static constexpr int satisfiable = 10;
    static constexpr int unsatisfiable = 20;

    /// The clauses of a 36x36 take half a second. If the monitor stops that, the formula is not to be solved.
    Formula(Geometry geometry, const sudoku::Candidates& candidates, SatMonitor& monitor)
        : geometry_(geometry), variables_(geometry.cell_count()) {
        // These formulas fall in a fraction of a second, too soon for the machinery of long runs to pay. Deciding that
        // a candidate is true, which `forcephase` does, settles far more than deciding that it is false.
        for (const char* option : {"quiet", "stabilizeonly", "forcephase"}) solver_.set(option, 1);
        for (const char* option : {"lucky", "chrono", "shrink", "inprocessing", "walk", "eagersubsume", "bumpreason"}) {
            solver_.set(option, 0);
        }
        solver_.connect_terminator(&monitor);
        solver_.connect_learner(&monitor);
        for (Cell cell = 0; cell < geometry.cell_count() && !monitor.terminate(); ++cell) {
            std::vector<int> choices;
            for (const int bit : base::SetBits(candidates[cell])) {
                choices.push_back(variables_[cell][bit] = ++last_variable_);
            }
            add_exactly_one(choices);
        }
        for (int bit = 0; bit < geometry.side() && !monitor.terminate(); ++bit) {
            add_houses(bit, [geometry](Cell cell) { return geometry.row_of(cell); });
            add_houses(bit, [geometry](Cell cell) { return geometry.column_of(cell); });
        }
    }

    /// One of the two constants, or 0 if the monitor stopped the search.
    int solve() { return solver_.solve(); }

    /// The solution just found, which later searches will not find again.
    Grid take_solution() {
        Grid grid(geometry_);
        std::vector<int> any_change;
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            for (int bit = 0; bit < geometry_.side(); ++bit) {
                const int variable = variables_[cell][bit];
                if (variable == 0 || solver_.val(variable) < 0) continue;
                grid[cell] = static_cast<Digit>(bit + 1);
                any_change.push_back(-variable);
            }
        }
        add_clause(any_change);
        return grid;
    }

private:
    /// The rules for one digit in the lines of one direction, and in the boxes as those lines cut them.
    template <class LineOf>
    void add_houses(int bit, LineOf line_of) {
        std::map<std::pair<int, int>, std::vector<int>> segments;
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            if (variables_[cell][bit] != 0)
                segments[{line_of(cell), geometry_.box_of(cell)}].push_back(variables_[cell][bit]);
        }
        std::vector<std::vector<int>> houses(2 * geometry_.side());
        for (auto& [place, spots] : segments) {
            const int segment = spots.size() == 1 ? spots.front() : ++last_variable_;
            houses[place.first].push_back(segment);
            houses[geometry_.side() + place.second].push_back(segment);
            spots.push_back(-segment);
            if (spots.size() > 2) add_exactly_one(spots);
        }
        for (const std::vector<int>& house : houses) add_exactly_one(house);
    }

    void add_exactly_one(std::span<const int> literals) {
        sudoku::exactly_one(literals, [this](std::span<const int> clause) { add_clause(clause); });
    }

    void add_clause(std::span<const int> clause) {
        for (const int literal : clause) solver_.add(literal);
        solver_.add(0);
    }

    CaDiCaL::Solver solver_;
    Geometry geometry_;
    /// By cell and digit; 0 where there is no candidate.
    std::vector<std::array<int, Geometry::max_side>> variables_;
    int last_variable_ = 0;
};

class SatStrategy final : public Strategy {
public:
    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        SatMonitor monitor(budget);
        sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
        // Singles are far cheaper here than as clauses.
        if (!sudoku::settle_singles(puzzle.geometry(), candidates)) return collector.finish(false, 0);
        Formula formula(puzzle.geometry(), candidates, monitor);
        Grid grid;
        int verdict = 0;
        do {
            verdict = monitor.terminate() ? 0 : formula.solve();
            if (verdict == Formula::satisfiable) grid = formula.take_solution();
        } while (verdict == Formula::satisfiable && collector.add([&] { return grid; }));
        collector.finish(verdict != Formula::satisfiable && verdict != Formula::unsatisfiable, monitor.conflicts());
    }
};

}  // namespace

std::unique_ptr<Strategy> make_sat(const Selection& /*selection*/) { return std::make_unique<SatStrategy>(); }

}  // namespace quadrille::solve
