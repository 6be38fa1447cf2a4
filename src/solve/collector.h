// Gathers what a strategy finds for one puzzle.
#pragma once

#include <cstdint>
#include <functional>

#include "quadrille/solve.h"

namespace quadrille::solve {

using GridVisitor = std::function<bool(const Grid&)>;

/// The status of a search that found `count` solutions, having gone to its end or to its limit.
[[nodiscard]] constexpr Status status_for(std::uint64_t count, std::uint64_t limit) {
    if (count == 0) return Status::none;
    if (count > 1) return Status::multiple;
    return limit == first_solution ? Status::solved : Status::unique;
}

class Collector {
public:
    /// Starts `result` afresh. The visitor, if there is one, sees every solution.
    Collector(SolveResult& result, std::uint64_t limit, const GridVisitor* visit = nullptr)
        : result_(result), limit_(limit), visit_(visit) {
        result_.count = 0;
        result_.guesses = 0;
    }

    [[nodiscard]] std::uint64_t limit() const { return limit_; }
    [[nodiscard]] bool has_visitor() const { return visit_ != nullptr; }
    [[nodiscard]] SolveResult& result() { return result_; }

    /// Counts a solution, and tells whether to look for more. `grid_of` gives it, and is called only if it is needed.
    template <class GridOf>
    bool add(GridOf grid_of) {
        ++result_.count;
        if (result_.count <= 2 || has_visitor()) keep(grid_of());
        return result_.count < limit_;
    }

    /// Sets the status.
    void finish(bool is_out_of_budget, std::uint64_t guesses) {
        result_.status = is_out_of_budget ? Status::timeout : status_for(result_.count, limit_);
        result_.guesses += guesses;
    }

private:
    void keep(const Grid& grid) {
        if (result_.count == 1) result_.solution = grid;
        if (result_.count == 2) result_.other_solution = grid;
        if (has_visitor() && !(*visit_)(grid)) limit_ = result_.count;
    }

    SolveResult& result_;
    std::uint64_t limit_;
    const GridVisitor* visit_;
};

}  // namespace quadrille::solve
