// A linear program whose coefficients are all 1. Nothing that it says is trusted.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "quadrille/budget.h"

namespace quadrille::cover {

/// Minimise the cost of columns that lie from 0 to their upper bounds, with each row's sum within its own.
struct LpModel {
    std::vector<double> row_lower;
    std::vector<double> row_upper;
    std::vector<double> costs;
    std::vector<double> column_upper;
    /// The rows of each column, end to end, and where each column starts.
    std::vector<int> rows;
    std::vector<int> starts{0};
};

enum class LpStatus : std::uint8_t { at_lower, at_upper, basic };
/// The columns, and then the rows.
using LpBasis = std::vector<LpStatus>;

class LinearProgram {
public:
    enum class Method : std::uint8_t { dual, primal };

    /// Null in a build that has no LP solver.
    [[nodiscard]] static std::unique_ptr<LinearProgram> make(const LpModel& model);
    [[nodiscard]] static bool is_available();
    virtual ~LinearProgram() = default;

    virtual void set_bounds(int column, double lower, double upper) = 0;
    [[nodiscard]] virtual LpBasis basis() const = 0;
    /// It need not be a true basis.
    virtual void set_basis(const LpBasis& basis) = 0;

    /// Pivots from the present basis until it is optimal or proves a cost above `cutoff`. False if it ran out of
    /// pivots or budget first.
    virtual bool solve(Method method, int most_pivots, double cutoff, const Budget& budget) = 0;
    /// Of the last solve.
    [[nodiscard]] virtual int pivots() const = 0;
    [[nodiscard]] virtual double objective() const = 0;
    [[nodiscard]] virtual std::span<const double> values() const = 0;
    /// The dual value of each row.
    [[nodiscard]] virtual std::span<const double> prices() const = 0;
};

}  // namespace quadrille::cover
