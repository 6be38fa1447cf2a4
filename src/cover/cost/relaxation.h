// The linear relaxation of what is left on a board, and the bound that its prices prove.
//
// Floating point only proposes. The prices are rounded, and the bound and the reduced costs are worked out from them in
// 128-bit integers, by a sum that is a true bound for any prices at all. So an error of the LP solver costs only time.
// Each needy item may also go short, at a price above any solution's. The program is therefore always feasible, and a
// node with no solution shows it by a bound that is too high.
#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "cover/cost/lagrangian_bound.h"
#include "cover/cost/linear_program.h"
#include "cover/trail_board.h"

namespace quadrille::cover {

/// Prices are rounded to one part in this many of a step of cost.
inline constexpr WideCost price_units = 1 << 20;

/// What all the relaxations of one problem share.
struct LpTerms {
    std::span<const std::uint64_t> costs;
    /// The items that need no row, since another's says the same.
    std::vector<bool> implied;
    /// The solver sees costs times this, so that huge ones stay within its tolerances.
    double scale = 1;
    /// The scaled cost of leaving an item short by one use.
    double penalty = 0;
};

/// In price units.
struct ExactBound {
    /// No solution on the board costs less.
    WideCost floor = 0;
    /// For each option that was asked about: what a solution with it costs at least, above `floor`.
    std::vector<WideCost> reduced_costs;
};

class Relaxation {
public:
    struct Share {
        Index option;
        double value;
    };

    /// Has a column for each of `options`, which are live. It starts from the basis of `earlier`, if there is one.
    /// It then serves this board and any that follows from it.
    Relaxation(const TrailBoard& board, const LpTerms& terms, std::vector<Index> options, const Relaxation* earlier);

    [[nodiscard]] std::span<const Index> options() const { return options_; }
    [[nodiscard]] std::size_t row_count() const { return items_.size(); }

    /// Solves for the board as it is now, but may stop at a cost above `ceiling`. False if it ran out of pivots or
    /// budget.
    bool solve(const TrailBoard& board, int most_pivots, WideCost ceiling, const Budget& budget,
               LinearProgram::Method method = LinearProgram::Method::dual);
    /// Of the last solve.
    [[nodiscard]] double objective() const;
    [[nodiscard]] std::vector<Share> support() const;
    /// For each item of the matrix.
    [[nodiscard]] std::span<const double> prices() const { return prices_; }
    /// `options` must have every live option of the board.
    void prove_bound(const TrailBoard& board, std::span<const Index> options, ExactBound& bound);

    [[nodiscard]] LpBasis basis() const { return program_ ? program_->basis() : LpBasis(); }
    void set_basis(const LpBasis& basis) {
        if (program_) program_->set_basis(basis);
    }

    /// The work done since this was last asked, in the units of Effort.
    double take_work() { return std::exchange(work_, 0); }
    /// Of one pivot.
    [[nodiscard]] double pivot_work() const { return pivot_work_; }

private:
    enum class Fate : std::uint8_t { open, dropped, taken };

    [[nodiscard]] std::vector<int> choose_rows(const TrailBoard& board, LpModel& model);
    void add_columns(const TrailBoard& board, std::span<const int> row_of, LpModel& model);
    void inherit_basis(const Relaxation& earlier, const Matrix& matrix);

    const LpTerms& terms_;
    /// The columns are these options, and then a shortfall for each of `short_items_`.
    std::vector<Index> options_;
    std::vector<Index> short_items_;
    std::vector<Index> items_;
    std::vector<double> upper_;
    std::vector<Fate> fates_;
    /// Of the options that were taken before it was made.
    double base_cost_ = 0;
    /// Null if there are no rows.
    std::unique_ptr<LinearProgram> program_;
    std::vector<double> prices_;
    std::vector<WideCost> exact_prices_;
    double pivot_work_ = 0;
    double work_ = 0;
};

/// Whether the shares are whole and make a solution, which is then on the board.
/// The caller undoes it either way.
[[nodiscard]] bool take_if_whole(TrailBoard& board, std::span<const Relaxation::Share> support);

}  // namespace quadrille::cover
