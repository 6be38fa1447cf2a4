// The one file that knows of COIN-OR's Clp (Forrest and others).
#include "cover/cost/linear_program.h"

#ifdef QUADRILLE_HAS_CLP

#include <ClpDualRowSteepest.hpp>
#include <ClpEventHandler.hpp>
#include <ClpSimplex.hpp>

#include <optional>

#include "base/budget_meter.h"

/// LAPACK calls this for a bad argument, and lets a program replace it. Its own prints and exits, and is all that would
/// need the Fortran runtime. This one returns, and the caller then gets the error code.
extern "C" [[gnu::weak]] void xerbla_(const char* /*routine*/, const int* /*argument*/, std::size_t /*name_length*/) {}

namespace quadrille::cover {
namespace {

/// What is known of a solve while it runs.
struct SolveWatch {
    base::BudgetMeter meter;
    /// Clp looks at its own limit only when it factorizes, which may be a hundred pivots late.
    std::optional<double> cutoff;
    /// The cost after the last pivot. What Clp reports of an unfinished solve is far more cautious.
    double objective = 0;
};

class PivotHandler final : public ClpEventHandler {
public:
    explicit PivotHandler(SolveWatch& watch) : watch_(&watch) {}

    int event(Event kind) override {
        constexpr int go_on = -1;
        if (kind != endOfIteration) return go_on;
        watch_->objective = model_->objectiveValue();
        if (!watch_->meter.check() || (watch_->cutoff && watch_->objective > *watch_->cutoff)) {
            model_->setMaximumIterations(model_->numberIterations());
        }
        return go_on;
    }
    [[nodiscard]] ClpEventHandler* clone() const override { return new PivotHandler(*this); }

private:
    SolveWatch* watch_;
};

class ClpProgram final : public LinearProgram {
public:
    explicit ClpProgram(const LpModel& model) {
        clp_.setLogLevel(0);
        const std::vector<double> ones(model.rows.size(), 1);
        const std::vector<CoinBigIndex> starts(model.starts.begin(), model.starts.end());
        clp_.loadProblem(static_cast<int>(model.costs.size()), static_cast<int>(model.row_lower.size()), starts.data(),
                         model.rows.data(), ones.data(), nullptr, model.column_upper.data(), model.costs.data(),
                         model.row_lower.data(), model.row_upper.data());
        clp_.scaling(0);
        constexpr int exact_first_weights = 1;
        ClpDualRowSteepest steepest_edge(exact_first_weights);
        clp_.setDualRowPivotAlgorithm(steepest_edge);
        const PivotHandler handler(watch_);
        clp_.passInEventHandler(&handler);
        clp_.createStatus();
    }

    void set_bounds(int column, double lower, double upper) override { clp_.setColumnBounds(column, lower, upper); }

    [[nodiscard]] LpBasis basis() const override {
        LpBasis basis(static_cast<std::size_t>(clp_.numberColumns() + clp_.numberRows()));
        for (std::size_t place = 0; place < basis.size(); ++place) {
            const ClpSimplex::Status status = clp_.getStatus(static_cast<int>(place));
            basis[place] = status == ClpSimplex::basic          ? LpStatus::basic
                           : status == ClpSimplex::atUpperBound ? LpStatus::at_upper
                                                                : LpStatus::at_lower;
        }
        return basis;
    }

    void set_basis(const LpBasis& basis) override {
        constexpr ClpSimplex::Status statuses[]{ClpSimplex::atLowerBound, ClpSimplex::atUpperBound, ClpSimplex::basic};
        for (std::size_t place = 0; place < basis.size(); ++place) {
            clp_.statusArray()[place] = statuses[static_cast<std::size_t>(basis[place])];
        }
        has_new_basis_ = true;
    }

    bool solve(Method method, int most_pivots, double cutoff, const Budget& budget) override {
        constexpr int keep_work_areas = 1 | 4;
        constexpr int keep_factorization = 2;
        // Clp's codes. Perturbing the costs keeps a long solve from stalling, but would be most of the work of a trial.
        constexpr int always_perturb = 50;
        constexpr int never_perturb = 102;
        constexpr int fewest_pivots_worth_perturbing = 100;
        watch_ = {.meter = base::BudgetMeter(budget),
                  .cutoff = method == Method::dual ? std::optional(cutoff) : std::nullopt};
        clp_.setMaximumIterations(most_pivots);
        clp_.setPerturbation(most_pivots < fewest_pivots_worth_perturbing ? never_perturb : always_perturb);
        clp_.setDualObjectiveLimit(cutoff);
        const int options = keep_work_areas | (has_new_basis_ ? 0 : keep_factorization);
        method == Method::dual ? clp_.dual(0, options) : clp_.primal(0, options);
        has_new_basis_ = false;
        return !clp_.isIterationLimitReached();
    }

    [[nodiscard]] int pivots() const override { return clp_.numberIterations(); }
    [[nodiscard]] double objective() const override {
        return clp_.isIterationLimitReached() && pivots() > 0 ? watch_.objective : clp_.objectiveValue();
    }
    [[nodiscard]] std::span<const double> values() const override {
        return {clp_.getColSolution(), static_cast<std::size_t>(clp_.numberColumns())};
    }
    [[nodiscard]] std::span<const double> prices() const override {
        return {clp_.getRowPrice(), static_cast<std::size_t>(clp_.numberRows())};
    }

private:
    SolveWatch watch_;
    ClpSimplex clp_;
    bool has_new_basis_ = true;
};

}  // namespace

std::unique_ptr<LinearProgram> LinearProgram::make(const LpModel& model) { return std::make_unique<ClpProgram>(model); }
bool LinearProgram::is_available() { return true; }

}  // namespace quadrille::cover

#else

namespace quadrille::cover {

std::unique_ptr<LinearProgram> LinearProgram::make(const LpModel& /*model*/) { return nullptr; }
bool LinearProgram::is_available() { return false; }

}  // namespace quadrille::cover

#endif
