// Solving and counting Sudoku.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/grid.h"
#include "quadrille/isa.h"
#include "quadrille/status.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// A search ends when it has found this many solutions. These are the usual limits.
inline constexpr std::uint64_t first_solution = 1;
inline constexpr std::uint64_t prove_unique = 2;
inline constexpr std::uint64_t all_solutions = std::numeric_limits<std::uint64_t>::max();

struct SolveOptions {
    /// A name from `solve_strategies()`, alone or with one of its variants: `dlx`, `dlx:first`, `lanes:avx2`.
    std::string strategy = "auto";
    /// Forces a vector kernel.
    std::optional<Isa> isa{};
    /// For each puzzle.
    Budget budget{};
    /// Whether an ambiguous puzzle must report the same solutions whatever the kernel and the rest of its batch.
    /// Turning this off is faster at 9x9, and changes no status, no count and no unique solution.
    bool repeatable = true;
};

struct SolveResult {
    Status status = Status::none;
    /// Solutions found, at most the limit. After a timeout it is a lower bound.
    std::uint64_t count = 0;
    /// Meaningful when `count` is at least 1. When `stuck`, the grid as far as it got.
    Grid solution;
    /// Meaningful when `count` is at least 2.
    Grid other_solution;
    /// Choices made among several candidates, in the strategy's own terms.
    std::uint64_t guesses = 0;
};

struct TrueCandidates {
    /// As for a proof of uniqueness.
    Status status = Status::none;
    /// For each cell, the digits that it has in some solution. After a timeout, in those found so far.
    std::vector<DigitSet> digits;
};

struct StrategyInfo {
    std::string_view name;
    std::string_view summary;
    /// What may follow the name and a colon on this machine.
    std::vector<std::string> variants;
    bool classic_only = false;
    /// Whether it takes puzzles for which `Puzzle::is_variant` holds.
    bool takes_rules = false;
};

/// Every strategy, `auto` first.
[[nodiscard]] std::vector<StrategyInfo> solve_strategies();

/// Keeps its working memory from puzzle to puzzle. Use one for each thread.
class Solver {
public:
    /// Throws Error for an unknown strategy, or a kernel that the processor lacks.
    explicit Solver(const SolveOptions& options = {});
    /// A solver that has been moved from throws Error until another is assigned to it.
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    void set_budget(const Budget& budget);
    /// Whether the strategy takes grids of this shape. Solving any other throws Error.
    [[nodiscard]] bool supports(Geometry geometry) const;
    /// Whether it takes this puzzle's rules too.
    [[nodiscard]] bool accepts(const Puzzle& puzzle) const;

    [[nodiscard]] SolveResult solve(const Puzzle& puzzle, std::uint64_t limit = prove_unique);
    /// Solves a batch, which at 9x9 is several times faster than one at a time. A thousand puzzles is a good size.
    /// Both spans have the same length.
    void solve(std::span<const Puzzle> puzzles, std::span<SolveResult> results, std::uint64_t limit = prove_unique);
    /// The same, for puzzles that are not side by side in memory.
    void solve(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results,
               std::uint64_t limit = prove_unique);

    /// Shows each solution to `visit`, in a repeatable order, for as long as it returns true.
    SolveResult for_each_solution(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit);
    /// Takes about one search for each candidate, however many solutions there are. They share the budget.
    [[nodiscard]] TrueCandidates true_candidates(const Puzzle& puzzle);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace quadrille
#pragma GCC visibility pop
