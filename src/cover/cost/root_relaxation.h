// The linear relaxation of a whole problem, solved in turns.
//
// Where options far outnumber items, few of them matter. The program then starts with the cheapest of each item, and
// others join only when the prices show that they would lower its cost (sifting).
#pragma once

#include <optional>

#include "cover/cost/relaxation.h"
#include "cover/cost/solution_pool.h"

namespace quadrille::cover {

class RootRelaxation {
public:
    /// Both must outlive it.
    RootRelaxation(const Matrix& matrix, const SolutionPool& pool);

    /// Goes on for about this much work, and returns how much it did.
    double run(double work, const Budget& budget);
    [[nodiscard]] bool is_solved() const { return is_solved_; }

    // Once it is solved.

    /// No solution costs less.
    [[nodiscard]] WideCost floor() const;
    /// The solution of the relaxation, if it is one of the problem.
    [[nodiscard]] std::optional<std::vector<Index>> whole_solution();
    /// The options that every solution has, and those that none has which costs at most `ceiling`.
    [[nodiscard]] Part fixed_by(WideCost ceiling) const;
    /// The options that are in no solution at all.
    [[nodiscard]] std::vector<Index> useless_options() const;
    /// How far above the floor the ceiling must be to leave about `count` options.
    [[nodiscard]] double allowance_for(std::size_t count) const;
    [[nodiscard]] const LpTerms& terms() const { return terms_; }
    /// Null if the problem plainly has no solution.
    [[nodiscard]] const Relaxation* relaxation() const { return relaxation_.get(); }

private:
    [[nodiscard]] bool drop_implied_items();
    [[nodiscard]] std::vector<Index> items_in_every_option_of(Index item) const;
    [[nodiscard]] std::vector<Index> first_columns() const;
    /// False if no other option would help.
    bool sift();

    const SolutionPool& pool_;
    TrailBoard board_;
    LpTerms terms_;
    std::vector<Index> live_;
    std::unique_ptr<Relaxation> relaxation_;
    LinearProgram::Method method_ = LinearProgram::Method::dual;
    /// For the options of `live_`.
    ExactBound bound_;
    bool is_solved_ = false;
};

}  // namespace quadrille::cover
