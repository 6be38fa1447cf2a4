// Sudoku by CaDiCaL (Biere and others). Learning clauses saves it on the large grids where backtracking drowns.
#include <cadical.hpp>
#include <cstdlib>
#include <numeric>
#include <sstream>

#include "base/budget_meter.h"
#include "solve/strategy.h"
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

/// Option k of the encoding is variable k + 1.
class Formula {
public:
    static constexpr int satisfiable = 10;
    static constexpr int unsatisfiable = 20;

    Formula(const sudoku::Encoding& encoding, SatMonitor& monitor) : variables_(encoding.placements.size()) {
        solver_.set("quiet", 1);
        // TUNE
        if (const char* tune = std::getenv("TUNE")) {
            std::istringstream in(tune);
            for (std::string w; in >> w;)
                if (!solver_.set_long_option(w.c_str())) std::abort();
        }
        solver_.connect_terminator(&monitor);
        solver_.connect_learner(&monitor);
        std::iota(variables_.begin(), variables_.end(), 1);
        solver_.reserve(static_cast<int>(variables_.size()));
        sudoku::for_each_clause(encoding, variables_, [this](std::span<const int> clause) {
            for (const int literal : clause) solver_.add(literal);
            solver_.add(0);
        });
    }

    /// One of the two constants, or 0 if the monitor stopped the search.
    int solve() { return solver_.solve(); }

    /// The options of the solution just found, which later searches will not find again.
    std::vector<CoverIndex> take_solution() {
        std::vector<CoverIndex> options;
        for (const int variable : variables_) {
            if (solver_.val(variable) > 0) options.push_back(static_cast<CoverIndex>(variable - 1));
        }
        for (const CoverIndex option : options) solver_.add(-variables_[option]);
        solver_.add(0);
        return options;
    }

private:
    CaDiCaL::Solver solver_;
    std::vector<int> variables_;
};

class SatStrategy final : public Strategy {
public:
    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        SatMonitor monitor(budget);
        sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
        // Singles are far cheaper here than as clauses.
        if (!sudoku::settle_singles(puzzle.geometry(), candidates)) return collector.finish(false, 0);
        const sudoku::Encoding encoding = sudoku::encode(puzzle.geometry(), candidates);
        Formula formula(encoding, monitor);
        Grid grid(puzzle.geometry());
        int verdict = 0;
        do {
            verdict = monitor.terminate() ? 0 : formula.solve();
            if (verdict == Formula::satisfiable) encoding.apply(formula.take_solution(), grid);
        } while (verdict == Formula::satisfiable && collector.add([&] { return grid; }));
        collector.finish(verdict != Formula::satisfiable && verdict != Formula::unsatisfiable, monitor.conflicts());
    }
};

}  // namespace

std::unique_ptr<Strategy> make_sat(const Choice& /*choice*/) { return std::make_unique<SatStrategy>(); }

}  // namespace quadrille::solve
